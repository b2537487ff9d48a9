# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 129 kt
# state 2 -> 3 when pitch > 31.9 deg
# state 3 -> 4 when rolled > 312 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 129.1
  x14: pitch_deg > 31.95
  x15: rolled_deg > 311.7

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 0.71, airspeed_kt: 0.001596, upright: 0.251}
      aileron: {constant: 0.0167, roll_rate_rad_s: -0.5174, yaw_rate_rad_s: -0.4171, beta_deg: 0.01872, nose_right_deg: 0.005727, lean_right_deg: -0.04929}
      elevator: {constant: 0.112, pitch_rate_rad_s: 0.5211, vertical_speed_fps: 0.003785, airspeed_kt: 0.001801, load_factor_g: 0.01219, sin_pitch: -0.2985, upright: -0.08543}
      rudder: {constant: 0.003918, roll_rate_rad_s: 0.04256, pitch_rate_rad_s: -0.1106, yaw_rate_rad_s: -1.529, beta_deg: -0.04224, nose_right_deg: -0.07095, lean_right_deg: -0.004514}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 1.76, airspeed_kt: 0.007018, upright: -1.488}
      aileron: {constant: -0.08144, roll_rate_rad_s: -0.5174, yaw_rate_rad_s: -0.4171, beta_deg: 0.01872, nose_right_deg: 0.005727, lean_right_deg: -0.04929}
      elevator: {constant: -0.3888, pitch_rate_rad_s: 0.05806, vertical_speed_fps: -0.002258, airspeed_kt: 0.002956, load_factor_g: 0.008639, sin_pitch: 0.4146, upright: -0.06033}
      rudder: {constant: -0.00632, roll_rate_rad_s: 0.04256, pitch_rate_rad_s: -0.1106, yaw_rate_rad_s: -1.529, beta_deg: -0.04224, nose_right_deg: -0.07095, lean_right_deg: -0.004514}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 1.279}
      aileron: {constant: 4.484, airspeed_kt: -0.03381, rolled_deg: 0.003235}
      elevator: {constant: 0.1301, pitch_rate_rad_s: 0.3511, upright: 0.02576, wing_tilt_deg: 0.0002673, nose_up_deg: 0.06097, climb_up_fps: 0.0006396}
      rudder: {constant: 0.3252, yaw_rate_rad_s: -2.199, upright: -0.05412, wing_tilt_deg: -0.001157, nose_right_deg: -0.07868, climb_right_fps: -0.007043}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 9.34, airspeed_kt: -0.06182, upright: -1.921}
      aileron: {constant: -0.0005774, roll_rate_rad_s: -0.5174, yaw_rate_rad_s: -0.4171, beta_deg: 0.01872, nose_right_deg: 0.005727, lean_right_deg: -0.04929}
      elevator: {constant: 0.04276, pitch_rate_rad_s: 0.3636, vertical_speed_fps: 0.01676, airspeed_kt: 0.003043, load_factor_g: 0.08698, sin_pitch: 0.2523, upright: -0.3731}
      rudder: {constant: 0.001247, roll_rate_rad_s: 0.04256, pitch_rate_rad_s: -0.1106, yaw_rate_rad_s: -1.529, beta_deg: -0.04224, nose_right_deg: -0.07095, lean_right_deg: -0.004514}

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
