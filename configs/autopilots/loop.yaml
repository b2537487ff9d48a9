# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 131 kt
# state 2 -> 3 when airspeed <= 68.7 kt
# state 3 -> 4 when rotation > 186 deg
# state 4 -> 5 when rotation > 350 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16

thresholds:
  x13: airspeed_kt > 131.4
  x14: airspeed_kt > 68.69
  x15: rotation_deg > 186.3
  x16: rotation_deg > 350.4

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.3019, off_plane_deg: 0.009036, lean_deg: -0.03627}
    rudder: {yaw_rate_rad_s: -1.111, off_plane_deg: -0.05894, lean_deg: -0.01144}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 0.9278}
      aileron: {constant: 0.02523}
      elevator: {constant: -0.3433, vertical_speed_fps: 0.0002021, airspeed_kt: -0.0001774, alpha_deg: 7.227e-05, upright: 0.5811}
      rudder: {constant: -0.03631}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 1.154}
      aileron: {constant: 0.06261}
      elevator: {constant: -0.8054, vertical_speed_fps: -0.000207, airspeed_kt: 0.005432, alpha_deg: -0.008592, upright: 0.02284}
      rudder: {constant: -0.06539}
    transitions:
    - {when: not x14, to: 3}
  3:
    gains:
      throttle: {constant: 1.031}
      aileron: {constant: 0.06984}
      elevator: {constant: 0.4436, vertical_speed_fps: 6.97e-05, airspeed_kt: -0.01056, alpha_deg: -8.17e-05, upright: 0.4932}
      rudder: {constant: -0.07658}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 0.2902}
      aileron: {constant: 0.05445}
      elevator: {constant: 0.08053, vertical_speed_fps: 0.002028, airspeed_kt: -0.004628, alpha_deg: -0.01786, upright: 0.13}
      rudder: {constant: -0.09667}
    transitions:
    - {when: x16, to: 5}
  5:
    gains:
      throttle: {constant: 0.8358}
      aileron: {constant: 0.007006}
      elevator: {constant: -1.02, vertical_speed_fps: 0.01424, airspeed_kt: 0.005969, alpha_deg: 0.03948, upright: 0.4728}
      rudder: {constant: -0.01259}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 3104
  graded: 199 of 200 clean, 200 completed (kt_short_of_35 x1)

figure:
  name: loop
  seconds: 50.0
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
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.1}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 144.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -14.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
