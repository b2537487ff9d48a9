# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 133 kt
# state 2 -> 3 when rotation > 95.5 deg
# state 3 -> 4 when rotation > 162 deg
# state 4 -> 5 when rotation > 352 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 132.8
  x14: rotation_deg > 162.4
  x15: rotation_deg > 352.2
  x16: rotation_deg > 95.55

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.5506, yaw_rate_rad_s: -0.4971, beta_deg: 0.02105, off_plane_deg: 0.007545, lean_deg: -0.06724}
    rudder: {roll_rate_rad_s: -0.1019, pitch_rate_rad_s: -0.04369, yaw_rate_rad_s: -1.351, beta_deg: -0.03833, off_plane_deg: -0.09758, lean_deg: -0.0177}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 4.297, airspeed_kt: -0.006291, upright: -2.36}
      aileron: {constant: -0.006126}
      elevator: {constant: -0.4287, pitch_rate_rad_s: -0.01302, vertical_speed_fps: 0.002872, airspeed_kt: 0.00424, load_factor_g: 0.03518, sin_pitch: 0.0005947, upright: 0.1476}
      rudder: {constant: -0.03834}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 4.717, airspeed_kt: -0.03254, upright: 0.6181}
      aileron: {constant: 0.007559}
      elevator: {constant: -1.441, pitch_rate_rad_s: 0.2469, vertical_speed_fps: -0.001023, airspeed_kt: 0.008131, load_factor_g: 0.02083, sin_pitch: 0.1328, upright: 0.2012}
      rudder: {constant: -0.02022}
    transitions:
    - {when: x16, to: 3}
  3:
    gains:
      throttle: {constant: 7.554, airspeed_kt: -0.07014, upright: 3.206}
      aileron: {constant: 0.06334}
      elevator: {constant: -1.753, pitch_rate_rad_s: -0.2133, vertical_speed_fps: -0.009192, airspeed_kt: 0.01527, load_factor_g: 0.1482, sin_pitch: 0.9747, upright: -0.8912}
      rudder: {constant: -0.02671}
    transitions:
    - {when: x14, to: 4}
  4:
    gains:
      throttle: {constant: 2.01, airspeed_kt: -0.02754, upright: 0.7701}
      aileron: {constant: -0.002837}
      elevator: {constant: -1.024, pitch_rate_rad_s: 0.5507, vertical_speed_fps: 0.007107, airspeed_kt: 0.007848, load_factor_g: 0.1601, sin_pitch: -0.3472, upright: -0.1494}
      rudder: {constant: -0.04544}
    transitions:
    - {when: x15, to: 5}
  5:
    gains:
      throttle: {constant: 8.501, airspeed_kt: -0.03551, upright: -4.03}
      aileron: {constant: 0.004964}
      elevator: {constant: -0.2776, pitch_rate_rad_s: 0.3788, vertical_speed_fps: 0.0113, airspeed_kt: 0.001929, load_factor_g: 0.09823, sin_pitch: 0.2062, upright: 0.04625}
      rudder: {constant: -0.007282}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 7.2
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 50.0
  elements: [loop]
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [stopped, windmilling]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_45: {signal: elapsed_s, measure: shortfall, reference: 45.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0.0, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
