# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 138 kt
# state 2 -> 3 when rotation > 124 deg
# state 3 -> 4 when rolled > 93.6 deg
# state 4 -> 5 when rolled > 160 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 138.4
  x14: rolled_deg > 160.0
  x15: rolled_deg > 93.56
  x16: rotation_deg > 123.5

every_state:
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 1.388, airspeed_kt: 0.001132}
      aileron: {constant: -0.02091, roll_rate_rad_s: 0.1766, yaw_rate_rad_s: -0.2228, beta_deg: -0.0009523, off_plane_deg: 0.001211, lean_deg: -0.008405}
      elevator: {constant: -0.368, vertical_speed_fps: 0.0008435, airspeed_kt: 0.001589, alpha_deg: 0.00136, upright: 0.385}
      rudder: {constant: -0.02082, roll_rate_rad_s: -0.0731, yaw_rate_rad_s: -1.172, beta_deg: -0.035, off_plane_deg: -0.05024, lean_deg: 0.0001359}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 4.772, airspeed_kt: -0.0225}
      aileron: {constant: -0.01858, roll_rate_rad_s: -0.5289, yaw_rate_rad_s: 0.1452, beta_deg: 0.00565, off_plane_deg: -0.00178, lean_deg: -0.01576}
      elevator: {constant: -0.9696, vertical_speed_fps: -0.0002954, airspeed_kt: 0.007131, alpha_deg: 0.0004845, upright: -0.07444}
      rudder: {constant: -0.1057, roll_rate_rad_s: -0.04384, yaw_rate_rad_s: -0.9924, beta_deg: -0.01649, off_plane_deg: -0.04959, lean_deg: -0.006135}
    transitions:
    - {when: x16, to: 3}
  3:
    gains:
      throttle: {constant: 3.958, airspeed_kt: -0.03944}
      aileron: {constant: 0.3536, roll_rate_rad_s: 0.5521, yaw_rate_rad_s: 1.012, beta_deg: -0.01958, off_plane_deg: 0.1025, lean_deg: 0.00898}
      elevator: {constant: 0.2749, vertical_speed_fps: -0.0041, airspeed_kt: -0.002375, alpha_deg: -0.002613, upright: -0.265}
      rudder: {constant: 0.02984, roll_rate_rad_s: -0.05566, yaw_rate_rad_s: -3.051, beta_deg: -0.02009, off_plane_deg: -0.08339, lean_deg: -0.005664}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 5.992, airspeed_kt: -0.07885}
      aileron: {constant: 1.181, roll_rate_rad_s: -1.996, yaw_rate_rad_s: 0.6424, beta_deg: 0.02567, off_plane_deg: -0.02719, lean_deg: 0.03098}
      elevator: {constant: 0.9078, vertical_speed_fps: 0.004892, airspeed_kt: -0.009439, alpha_deg: -0.02172, upright: -0.1755}
      rudder: {constant: 1.378, roll_rate_rad_s: -0.6807, yaw_rate_rad_s: -0.7152, beta_deg: -0.02678, off_plane_deg: 0.05273, lean_deg: -0.01115}
    transitions:
    - {when: x14, to: 5}
  5:
    gains:
      throttle: {constant: 5.267, airspeed_kt: -0.04543}
      aileron: {constant: 0.004999, roll_rate_rad_s: -0.4491, yaw_rate_rad_s: -0.1115, beta_deg: 0.0142, off_plane_deg: -0.01665, lean_deg: 0.04557}
      elevator: {constant: 0.6797, vertical_speed_fps: 0.01127, airspeed_kt: 0.002401, alpha_deg: 0.03853, upright: -0.885}
      rudder: {constant: -0.006822, roll_rate_rad_s: -0.05613, yaw_rate_rad_s: -1.001, beta_deg: -0.03768, off_plane_deg: 0.03712, lean_deg: 0.02864}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 140
  graded: 200 of 200 clean, 200 completed, mean mark 7.4
  graded_in: embedded JSBSim 1.3.3

figure:
  name: immelmann
  seconds: 50.0
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    rotation_error_deg: {signal: rotation_deg, reference: 180.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    exit_heading_deg: {signal: off_plane_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 49.0, over: end, completed: 0.0, trial: true}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    roll_error_deg: {signal: rolled_deg, reference: 180.0, over: exit, completed: 40.0}
    nose_drop_deg: {signal: rotation_deg, measure: excess, reference: 180.0, completed: 60.0, clean: 40.0, aim: 15.0}
