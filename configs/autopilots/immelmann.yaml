# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 140 kt
# state 2 -> 3 when rotation > 98.8 deg
# state 3 -> 4 when rotation > 165 deg
# state 4 -> 5 when rolled > 133 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 139.8
  x14: rotation_deg > 98.85
  x15: rotation_deg > 164.7
  x16: rolled_deg > 133.2

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: 2.669, airspeed_kt: 0.005006, upright: -1.863}
      aileron: {constant: 0.01378, roll_rate_rad_s: -0.4705, yaw_rate_rad_s: -0.3043, beta_deg: 0.01969, nose_right_deg: 0.002337, lean_right_deg: -0.04778}
      elevator: {constant: 0.7301, pitch_rate_rad_s: 0.3768, vertical_speed_fps: 0.003424, airspeed_kt: 0.0002258, load_factor_g: 0.04354, sin_pitch: -0.1426, upright: -0.4976}
      rudder: {constant: -0.1012, roll_rate_rad_s: 0.1181, pitch_rate_rad_s: -0.05079, yaw_rate_rad_s: -1.138, beta_deg: -0.04284, nose_right_deg: -0.0742, lean_right_deg: -0.01086}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 2.481, airspeed_kt: -0.01483, upright: 0.6862}
      aileron: {constant: 0.005463, roll_rate_rad_s: -0.4705, yaw_rate_rad_s: -0.3043, beta_deg: 0.01969, nose_right_deg: 0.002337, lean_right_deg: -0.04778}
      elevator: {constant: -0.9263, pitch_rate_rad_s: 0.2587, vertical_speed_fps: 0.001381, airspeed_kt: 0.005545, load_factor_g: 0.02486, sin_pitch: -0.4483, upright: 0.02928}
      rudder: {constant: -0.06535, roll_rate_rad_s: 0.1181, pitch_rate_rad_s: -0.05079, yaw_rate_rad_s: -1.138, beta_deg: -0.04284, nose_right_deg: -0.0742, lean_right_deg: -0.01086}
    transitions:
    - {when: x14, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 2.027, airspeed_kt: -0.01276, upright: 0.1838}
      aileron: {constant: 0.06377, roll_rate_rad_s: -0.4705, yaw_rate_rad_s: -0.3043, beta_deg: 0.01969, nose_right_deg: 0.002337, lean_right_deg: -0.04778}
      elevator: {constant: -1.633, pitch_rate_rad_s: 0.1694, vertical_speed_fps: 6.56e-05, airspeed_kt: 0.01429, load_factor_g: -0.05358, sin_pitch: -0.1131, upright: -0.9866}
      rudder: {constant: 0.002339, roll_rate_rad_s: 0.1181, pitch_rate_rad_s: -0.05079, yaw_rate_rad_s: -1.138, beta_deg: -0.04284, nose_right_deg: -0.0742, lean_right_deg: -0.01086}
    transitions:
    - {when: x15, to: 4}
  4:
    name: roll
    gains:
      throttle: {constant: 0.9667}
      aileron: {constant: 0.639, airspeed_kt: 0.008681, rolled_deg: -0.004851}
      elevator: {constant: -0.08665, pitch_rate_rad_s: 0.1204, upright: -0.111, wing_tilt_deg: -0.004558, nose_up_deg: 0.05376, climb_up_fps: -0.0008173}
      rudder: {constant: 0.4954, yaw_rate_rad_s: -0.1911, upright: 0.4671, wing_tilt_deg: 0.006922, nose_right_deg: -0.1016, climb_right_fps: -0.005441}
    transitions:
    - {when: x16, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 4.625, airspeed_kt: -0.05191, upright: 1.425}
      aileron: {constant: -0.006097, roll_rate_rad_s: -0.4705, yaw_rate_rad_s: -0.3043, beta_deg: 0.01969, nose_right_deg: 0.002337, lean_right_deg: -0.04778}
      elevator: {constant: 1.234, pitch_rate_rad_s: 0.2956, vertical_speed_fps: 0.009225, airspeed_kt: 0.001035, load_factor_g: 0.162, sin_pitch: -0.1099, upright: -1.441}
      rudder: {constant: -0.01114, roll_rate_rad_s: 0.1181, pitch_rate_rad_s: -0.05079, yaw_rate_rad_s: -1.138, beta_deg: -0.04284, nose_right_deg: -0.0742, lean_right_deg: -0.01086}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 199 of 200 clean, 200 completed, mean mark 7.4 (climbing in 1)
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
