# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 126 kt
# state 2 -> 3 when pitch > 27.2 deg
# state 3 -> 4 when rolled > 311 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 126.4
  x14: pitch_deg > 27.21
  x15: rolled_deg > 311.3

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: 0.5167, airspeed_kt: 0.008069, upright: -0.2997}
      aileron: {constant: -0.002895, roll_rate_rad_s: -0.4574, yaw_rate_rad_s: -0.3631, beta_deg: 0.02046, nose_right_deg: 0.01579, lean_right_deg: -0.05007}
      elevator: {constant: 0.7544, pitch_rate_rad_s: 0.218, vertical_speed_fps: 0.003349, airspeed_kt: 0.001418, load_factor_g: 0.06885, sin_pitch: -0.1372, upright: -0.7377}
      rudder: {constant: -0.02633, roll_rate_rad_s: -0.05852, pitch_rate_rad_s: -0.1023, yaw_rate_rad_s: -1.622, beta_deg: -0.04485, nose_right_deg: -0.06865, lean_right_deg: -0.012}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 13.45, airspeed_kt: -0.1001, upright: 0.9416}
      aileron: {constant: -0.1048, roll_rate_rad_s: -0.4574, yaw_rate_rad_s: -0.3631, beta_deg: 0.02046, nose_right_deg: 0.01579, lean_right_deg: -0.05007}
      elevator: {constant: -0.2953, pitch_rate_rad_s: 0.2977, vertical_speed_fps: -0.0005848, airspeed_kt: 0.002217, load_factor_g: -0.01323, sin_pitch: -0.06647, upright: -0.0402}
      rudder: {constant: -0.05506, roll_rate_rad_s: -0.05852, pitch_rate_rad_s: -0.1023, yaw_rate_rad_s: -1.622, beta_deg: -0.04485, nose_right_deg: -0.06865, lean_right_deg: -0.012}
    transitions:
    - {when: x14, to: 3}
  3:
    name: roll
    gains:
      throttle: {constant: 1.196}
      aileron: {constant: 3.329, airspeed_kt: -0.02395, rolled_deg: 0.003998}
      elevator: {constant: 0.1221, pitch_rate_rad_s: 0.3286, upright: 0.01098, wing_tilt_deg: 0.0003081, nose_up_deg: 0.06391, climb_up_fps: 0.0007698}
      rudder: {constant: 0.2905, yaw_rate_rad_s: -2.408, upright: -0.05345, wing_tilt_deg: 1.358e-05, nose_right_deg: -0.06593, climb_right_fps: -0.006868}
    transitions:
    - {when: x15, to: 4}
  4:
    name: level
    gains:
      throttle: {constant: 2.891, airspeed_kt: -0.01823, upright: -0.1214}
      aileron: {constant: 0.0007905, roll_rate_rad_s: -0.4574, yaw_rate_rad_s: -0.3631, beta_deg: 0.02046, nose_right_deg: 0.01579, lean_right_deg: -0.05007}
      elevator: {constant: 0.421, pitch_rate_rad_s: 0.3179, vertical_speed_fps: 0.01492, airspeed_kt: 0.002744, load_factor_g: 0.08748, sin_pitch: 0.1516, upright: -0.7187}
      rudder: {constant: -0.007602, roll_rate_rad_s: -0.05852, pitch_rate_rad_s: -0.1023, yaw_rate_rad_s: -1.622, beta_deg: -0.04485, nose_right_deg: -0.06865, lean_right_deg: -0.012}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 9.4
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
