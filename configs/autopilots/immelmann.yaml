# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 139 kt
# state 2 -> 3 when rotation > 93.1 deg
# state 3 -> 4 when rotation > 153 deg
# state 4 -> 5 when rolled > 133 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 139.1
  x14: rotation_deg > 93.14
  x15: rotation_deg > 153.4
  x16: rolled_deg > 133.2

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: -0.8608, airspeed_kt: 0.03029, upright: -1.174}
      aileron: {constant: 0.08908, roll_rate_rad_s: -0.5604, yaw_rate_rad_s: -0.181, beta_deg: 0.0199, nose_right_deg: -0.003373, lean_right_deg: -0.04907}
      elevator: {constant: 0.7191, pitch_rate_rad_s: 0.4405, vertical_speed_fps: 0.002868, airspeed_kt: 0.0001359, load_factor_g: 2.817e-05, sin_pitch: -0.04287, upright: -0.4576}
      rudder: {constant: -0.05518, roll_rate_rad_s: -0.0004673, pitch_rate_rad_s: -0.01561, yaw_rate_rad_s: -1.06, beta_deg: -0.03668, nose_right_deg: -0.06396, lean_right_deg: -0.01824}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 4.144, airspeed_kt: -0.03142, upright: 1.483}
      aileron: {constant: 0.004999, roll_rate_rad_s: -0.5604, yaw_rate_rad_s: -0.181, beta_deg: 0.0199, nose_right_deg: -0.003373, lean_right_deg: -0.04907}
      elevator: {constant: -1.147, pitch_rate_rad_s: 0.319, vertical_speed_fps: 0.001088, airspeed_kt: 0.007958, load_factor_g: 0.02914, sin_pitch: -0.4062, upright: -0.109}
      rudder: {constant: -0.03881, roll_rate_rad_s: -0.0004673, pitch_rate_rad_s: -0.01561, yaw_rate_rad_s: -1.06, beta_deg: -0.03668, nose_right_deg: -0.06396, lean_right_deg: -0.01824}
    transitions:
    - {when: x14, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 3.815, airspeed_kt: -0.02648, upright: 0.813}
      aileron: {constant: 0.06895, roll_rate_rad_s: -0.5604, yaw_rate_rad_s: -0.181, beta_deg: 0.0199, nose_right_deg: -0.003373, lean_right_deg: -0.04907}
      elevator: {constant: -1.595, pitch_rate_rad_s: -0.323, vertical_speed_fps: 0.0003778, airspeed_kt: 0.02123, load_factor_g: -0.08589, sin_pitch: -0.3924, upright: -0.9627}
      rudder: {constant: 0.01744, roll_rate_rad_s: -0.0004673, pitch_rate_rad_s: -0.01561, yaw_rate_rad_s: -1.06, beta_deg: -0.03668, nose_right_deg: -0.06396, lean_right_deg: -0.01824}
    transitions:
    - {when: x15, to: 4}
  4:
    name: roll
    gains:
      throttle: {constant: 1.167}
      aileron: {constant: 0.8767, airspeed_kt: 0.006286, rolled_deg: -0.00218}
      elevator: {constant: 0.03523, pitch_rate_rad_s: 0.53, upright: 0.161, wing_tilt_deg: -0.003292, nose_up_deg: 0.04487, climb_up_fps: 0.001424}
      rudder: {constant: 0.3918, yaw_rate_rad_s: -0.4053, upright: 0.3429, wing_tilt_deg: 0.008448, nose_right_deg: -0.1207, climb_right_fps: -0.00885}
    transitions:
    - {when: x16, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 3.625, airspeed_kt: -0.04855, upright: 2.131}
      aileron: {constant: -0.004164, roll_rate_rad_s: -0.5604, yaw_rate_rad_s: -0.181, beta_deg: 0.0199, nose_right_deg: -0.003373, lean_right_deg: -0.04907}
      elevator: {constant: 1.339, pitch_rate_rad_s: 0.4591, vertical_speed_fps: 0.008635, airspeed_kt: 0.0001735, load_factor_g: 0.1393, sin_pitch: -0.1305, upright: -1.436}
      rudder: {constant: -0.005061, roll_rate_rad_s: -0.0004673, pitch_rate_rad_s: -0.01561, yaw_rate_rad_s: -1.06, beta_deg: -0.03668, nose_right_deg: -0.06396, lean_right_deg: -0.01824}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 199 of 200 clean, 200 completed, mean mark 7.5 (climbing in 1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: immelmann
  seconds: 45.0
  elements: [loop 180 deg, roll 180 deg right]
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_40: {signal: elapsed_s, measure: shortfall, reference: 40.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    exit_heading_deg: {signal: off_plane_deg, over: exit, clean: 5.0}
    rotation_error_deg: {signal: rotation_deg, reference: 180.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    roll_error_deg: {signal: rolled_deg, reference: 180.0, over: exit, completed: 40.0}
    elements_missed: {measure: missed, completed: 0.0}
    loop_1_lean_deg: {signal: lean_deg, during: 1, completed: 60.0, clean: 20.0, aim: 8.0}
    roll_2_nose_deg: {signal: rotation_deg, reference: 180.0, during: 2, completed: 80.0, clean: 50.0, aim: 30.0}
    roll_2_off_level_deg: {signal: rotation_deg, reference: 180.0, during: 2, over: best, completed: 25.0, aim: 10.0}
