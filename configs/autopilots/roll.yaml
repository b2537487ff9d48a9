# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 130 kt
# state 2 -> 3 when pitch > 29.2 deg
# state 3 -> 4 when rolled > 311 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 130.3
  x14: pitch_deg > 29.21
  x15: rolled_deg > 310.9

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: 0.05353, airspeed_kt: 0.007157, upright: 0.5655}
      aileron: {constant: 0.02051, roll_rate_rad_s: -0.4057, yaw_rate_rad_s: -0.5025, beta_deg: 0.02022, nose_right_deg: 0.002447, lean_right_deg: -0.04493}
      elevator: {constant: 0.1849, pitch_rate_rad_s: 0.3482, vertical_speed_fps: 0.002381, airspeed_kt: 0.001687, load_factor_g: 0.04072, sin_pitch: 0.0533, upright: -0.1549}
      rudder: {constant: -0.05051, roll_rate_rad_s: -0.0248, pitch_rate_rad_s: -0.02843, yaw_rate_rad_s: -1.301, beta_deg: -0.04364, nose_right_deg: -0.07921, lean_right_deg: -0.007565}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 5.053, airspeed_kt: -0.04382, upright: 1.92}
      aileron: {constant: -0.08971, roll_rate_rad_s: -0.4057, yaw_rate_rad_s: -0.5025, beta_deg: 0.02022, nose_right_deg: 0.002447, lean_right_deg: -0.04493}
      elevator: {constant: -0.2305, pitch_rate_rad_s: 0.1562, vertical_speed_fps: -0.001335, airspeed_kt: 0.003356, load_factor_g: -0.0006399, sin_pitch: 0.2081, upright: -0.271}
      rudder: {constant: -0.04586, roll_rate_rad_s: -0.0248, pitch_rate_rad_s: -0.02843, yaw_rate_rad_s: -1.301, beta_deg: -0.04364, nose_right_deg: -0.07921, lean_right_deg: -0.007565}
    transitions:
    - {when: x14, to: 3}
  3:
    name: roll
    gains:
      throttle: {constant: 1.25}
      aileron: {constant: 5.133, airspeed_kt: -0.0391, rolled_deg: 0.004553}
      elevator: {constant: 0.1191, pitch_rate_rad_s: 0.3404, upright: -0.01282, wing_tilt_deg: 0.000281, nose_up_deg: 0.05903, climb_up_fps: 0.0009951}
      rudder: {constant: 0.2851, yaw_rate_rad_s: -2.135, upright: -0.04563, wing_tilt_deg: -0.001668, nose_right_deg: -0.08563, climb_right_fps: -0.006789}
    transitions:
    - {when: x15, to: 4}
  4:
    name: level
    gains:
      throttle: {constant: 6.781, airspeed_kt: -0.08037, upright: 2.66}
      aileron: {constant: -0.001644, roll_rate_rad_s: -0.4057, yaw_rate_rad_s: -0.5025, beta_deg: 0.02022, nose_right_deg: 0.002447, lean_right_deg: -0.04493}
      elevator: {constant: 0.02707, pitch_rate_rad_s: 0.403, vertical_speed_fps: 0.01906, airspeed_kt: 0.003055, load_factor_g: 0.1126, sin_pitch: 0.1786, upright: -0.3822}
      rudder: {constant: 0.004761, roll_rate_rad_s: -0.0248, pitch_rate_rad_s: -0.02843, yaw_rate_rad_s: -1.301, beta_deg: -0.04364, nose_right_deg: -0.07921, lean_right_deg: -0.007565}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 9.3
  graded_in: embedded JSBSim 1.3.3

figure:
  name: roll
  seconds: 40.0
  elements: [roll right]
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_35: {signal: elapsed_s, measure: shortfall, reference: 35.0, over: end, completed: 0.0, trial: true}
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
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    rotation_error_deg: {signal: rotation_deg, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    roll_error_deg: {signal: rolled_deg, reference: 360.0, over: exit, completed: 40.0}
    elements_missed: {measure: missed, completed: 0.0}
    roll_1_nose_deg: {signal: rotation_deg, during: 1, completed: 80.0, clean: 50.0, aim: 30.0}
    roll_1_off_level_deg: {signal: rotation_deg, during: 1, over: best, completed: 25.0, aim: 10.0}
    roll_1_stopped: {signal: roll_rate_rad_s, measure: shortfall, reference: 0.05, during: 1, completed: 0.0, aim: -0.2}
