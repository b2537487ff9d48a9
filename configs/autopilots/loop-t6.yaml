# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 247 kt
# state 2 -> 3 when rotation > 87.8 deg
# state 3 -> 4 when rotation > 193 deg
# state 4 -> 5 when rotation > 344 deg

format: 3
aircraft: t6texan2

thresholds:
  x13: rotation_deg > 87.84
  x14: airspeed_kt > 247.2
  x15: rotation_deg > 344.1
  x16: rotation_deg > 192.8

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.3532, yaw_rate_rad_s: -0.3, beta_deg: 0.01883, off_plane_deg: -0.006101, lean_deg: -0.02362}
    rudder: {roll_rate_rad_s: 0.05116, pitch_rate_rad_s: -4.971e-06, yaw_rate_rad_s: -0.5954, beta_deg: -0.01279, off_plane_deg: -0.02877, lean_deg: 0.002383}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: 2.815, airspeed_kt: 0.006749, upright: -3.418}
      aileron: {constant: 0.005044}
      elevator: {constant: 0.06813, pitch_rate_rad_s: 0.2562, vertical_speed_fps: 0.0009044, airspeed_kt: -0.0005881, load_factor_g: -0.02047, sin_pitch: 0.08401, upright: 0.2502}
      rudder: {constant: -0.01098}
    transitions:
    - {when: x14, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 0.184, airspeed_kt: 0.004776, upright: -0.03967}
      aileron: {constant: 0.003601}
      elevator: {constant: -1.534, pitch_rate_rad_s: 0.2202, vertical_speed_fps: -0.0002525, airspeed_kt: 0.004908, load_factor_g: -0.04866, sin_pitch: 0.1977, upright: 0.2669}
      rudder: {constant: -0.004073}
    transitions:
    - {when: x13, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 6.588, airspeed_kt: -0.02724, upright: 2.781}
      aileron: {constant: 0.002172}
      elevator: {constant: -0.08774, pitch_rate_rad_s: 0.8444, vertical_speed_fps: -0.003933, airspeed_kt: -0.001187, load_factor_g: 0.02788, sin_pitch: 0.5886, upright: -0.1267}
      rudder: {constant: -0.0007296}
    transitions:
    - {when: x16, to: 4}
  4:
    name: pull out
    gains:
      throttle: {constant: 2.215, airspeed_kt: -0.01237, upright: 0.7337}
      aileron: {constant: 0.003364}
      elevator: {constant: -0.2806, pitch_rate_rad_s: 0.5073, vertical_speed_fps: 0.002437, airspeed_kt: 0.0015, load_factor_g: 0.05192, sin_pitch: 0.06216, upright: -0.2666}
      rudder: {constant: 0.0001398}
    transitions:
    - {when: x15, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 2.415, airspeed_kt: -0.01814, upright: 2.189}
      aileron: {constant: 0.001567}
      elevator: {constant: -0.4273, pitch_rate_rad_s: 0.2106, vertical_speed_fps: 0.004263, airspeed_kt: 0.002141, load_factor_g: 0.02726, sin_pitch: -0.01176, upright: 0.03088}
      rudder: {constant: -0.000662}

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
