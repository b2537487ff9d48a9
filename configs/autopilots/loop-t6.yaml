# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 255 kt
# state 2 -> 3 when rotation > 82 deg
# state 3 -> 4 when rotation > 186 deg
# state 4 -> 5 when rotation > 348 deg

format: 3
aircraft: t6texan2

thresholds:
  x13: rotation_deg > 81.99
  x14: airspeed_kt > 255.3
  x15: rotation_deg > 348.3
  x16: rotation_deg > 185.9

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.344, yaw_rate_rad_s: -0.2501, beta_deg: 0.01974, off_plane_deg: -0.005061, lean_deg: -0.02031}
    rudder: {roll_rate_rad_s: 0.04697, pitch_rate_rad_s: 0.002573, yaw_rate_rad_s: -0.5814, beta_deg: -0.01228, off_plane_deg: -0.02897, lean_deg: 0.002122}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: -1.402, airspeed_kt: 0.006089, upright: 1.143}
      aileron: {constant: -0.01006}
      elevator: {constant: 0.4191, pitch_rate_rad_s: 0.2572, vertical_speed_fps: 0.0008384, airspeed_kt: -0.0004494, load_factor_g: -0.02137, sin_pitch: 0.09832, upright: -0.1305}
      rudder: {constant: -0.00365}
    transitions:
    - {when: x14, to: 2}
  2:
    gains:
      throttle: {constant: 5.753, airspeed_kt: -0.02604, upright: 1.392}
      aileron: {constant: 0.00173}
      elevator: {constant: -1.341, pitch_rate_rad_s: 0.2767, vertical_speed_fps: 0.0001635, airspeed_kt: 0.003977, load_factor_g: -0.0167, sin_pitch: -0.1212, upright: 0.2354}
      rudder: {constant: -0.00204}
    transitions:
    - {when: x13, to: 3}
  3:
    gains:
      throttle: {constant: 11.23, airspeed_kt: -0.04917, upright: 3.922}
      aileron: {constant: 0.001922}
      elevator: {constant: -0.4419, pitch_rate_rad_s: 0.7435, vertical_speed_fps: -0.003787, airspeed_kt: 0.0007377, load_factor_g: 0.02685, sin_pitch: 0.5975, upright: -0.2881}
      rudder: {constant: 0.0009244}
    transitions:
    - {when: x16, to: 4}
  4:
    gains:
      throttle: {constant: 0.656, airspeed_kt: -0.003122, upright: 0.3401}
      aileron: {constant: 0.001346}
      elevator: {constant: -0.01377, pitch_rate_rad_s: 0.541, vertical_speed_fps: 0.002656, airspeed_kt: -8.404e-05, load_factor_g: 0.05562, sin_pitch: 0.03487, upright: -0.1719}
      rudder: {constant: -0.0004947}
    transitions:
    - {when: x15, to: 5}
  5:
    gains:
      throttle: {constant: 12.76, airspeed_kt: -0.03603, upright: -4.298}
      aileron: {constant: 0.001639}
      elevator: {constant: -0.3366, pitch_rate_rad_s: 0.3032, vertical_speed_fps: 0.004193, airspeed_kt: 0.002233, load_factor_g: 0.02383, sin_pitch: 0.08958, upright: -0.07777}
      rudder: {constant: -0.0009093}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 64
  graded: 200 of 200 clean, 200 completed, mean mark 8.8
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 70.0
  elements: [loop]
  starts:
    airspeed_kt: [190.0, 230.0]
    altitude_ft: [6000.0, 10000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_65: {signal: elapsed_s, measure: shortfall, reference: 65.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 7.0, clean: 5.0, aim: 4.5}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 316.0, clean: 290.0, aim: 270.0}
    kt_short_of_80: {signal: airspeed_kt, measure: shortfall, reference: 80.0, clean: 0.0, aim: -18.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
