# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 138 kt
# state 2 -> 3 when rotation > 98 deg
# state 3 -> 4 when rotation > 156 deg
# state 4 -> 5 when rolled > 127 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 138.2
  x14: rotation_deg > 97.99
  x15: rotation_deg > 156.0
  x16: rolled_deg > 127.2

every_state:
  transitions:
  - {when: not x0}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: -0.8591, airspeed_kt: 0.03406, upright: -1.433}
      aileron: {constant: 0.1043, roll_rate_rad_s: -0.554, yaw_rate_rad_s: -0.2585, beta_deg: 0.01798, nose_right_deg: 0.01296, lean_right_deg: -0.05352}
      elevator: {constant: 0.631, pitch_rate_rad_s: 0.343, vertical_speed_fps: 0.004009, airspeed_kt: 0.001455, load_factor_g: 0.05734, sin_pitch: -0.1963, upright: -0.5815}
      rudder: {constant: -0.0189, roll_rate_rad_s: 0.0561, pitch_rate_rad_s: -0.01388, yaw_rate_rad_s: -1.11, beta_deg: -0.0346, nose_right_deg: -0.07585, lean_right_deg: -0.0142}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 1.915, airspeed_kt: -0.005914, upright: -0.004069}
      aileron: {constant: 0.01272, roll_rate_rad_s: -0.554, yaw_rate_rad_s: -0.2585, beta_deg: 0.01798, nose_right_deg: 0.01296, lean_right_deg: -0.05352}
      elevator: {constant: -1.068, pitch_rate_rad_s: 0.3017, vertical_speed_fps: 0.001848, airspeed_kt: 0.007057, load_factor_g: 0.01697, sin_pitch: -0.5216, upright: -0.04693}
      rudder: {constant: -0.02231, roll_rate_rad_s: 0.0561, pitch_rate_rad_s: -0.01388, yaw_rate_rad_s: -1.11, beta_deg: -0.0346, nose_right_deg: -0.07585, lean_right_deg: -0.0142}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 4.932, airspeed_kt: -0.03635, upright: 1.711}
      aileron: {constant: 0.06592, roll_rate_rad_s: -0.554, yaw_rate_rad_s: -0.2585, beta_deg: 0.01798, nose_right_deg: 0.01296, lean_right_deg: -0.05352}
      elevator: {constant: -0.3432, pitch_rate_rad_s: -0.1997, vertical_speed_fps: -0.0004948, airspeed_kt: 0.009519, load_factor_g: 0.09021, sin_pitch: -0.8616, upright: -0.4147}
      rudder: {constant: 0.04301, roll_rate_rad_s: 0.0561, pitch_rate_rad_s: -0.01388, yaw_rate_rad_s: -1.11, beta_deg: -0.0346, nose_right_deg: -0.07585, lean_right_deg: -0.0142}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 1.022}
      aileron: {constant: 0.8922, airspeed_kt: 0.004871, rolled_deg: -9.994e-05}
      elevator: {constant: 0.1589, pitch_rate_rad_s: 0.1353, upright: 0.07244, wing_tilt_deg: -0.0008238, nose_up_deg: 0.05707, climb_up_fps: 0.002573}
      rudder: {constant: 0.3338, yaw_rate_rad_s: -0.08861, upright: 0.3283, wing_tilt_deg: 0.004213, nose_right_deg: -0.1224, climb_right_fps: -0.008658}
    transitions:
    - {when: x16, to: 5}
  5:
    gains:
      throttle: {constant: 2.154, airspeed_kt: -0.05241, upright: 3.925}
      aileron: {constant: -0.003425, roll_rate_rad_s: -0.554, yaw_rate_rad_s: -0.2585, beta_deg: 0.01798, nose_right_deg: 0.01296, lean_right_deg: -0.05352}
      elevator: {constant: 1.435, pitch_rate_rad_s: 0.5363, vertical_speed_fps: 0.00889, airspeed_kt: 0.0019, load_factor_g: 0.1252, sin_pitch: -0.1223, upright: -1.695}
      rudder: {constant: 0.0008751, roll_rate_rad_s: 0.0561, pitch_rate_rad_s: -0.01388, yaw_rate_rad_s: -1.11, beta_deg: -0.0346, nose_right_deg: -0.07585, lean_right_deg: -0.0142}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 199 of 200 clean, 200 completed, mean mark 7.4 (exit_vertical_speed_fps x1)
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
