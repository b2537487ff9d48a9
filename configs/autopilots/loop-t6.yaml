# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 255 kt
# state 2 -> 3 when rotation > 78.3 deg
# state 3 -> 4 when rotation > 184 deg
# state 4 -> 5 when rotation > 347 deg

format: 3
aircraft: t6texan2

thresholds:
  x13: rotation_deg > 78.32
  x14: airspeed_kt > 254.6
  x15: rotation_deg > 346.9
  x16: rotation_deg > 183.6

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.306, yaw_rate_rad_s: -0.3215, beta_deg: 0.01877, off_plane_deg: -0.004883, lean_deg: -0.01973}
    rudder: {roll_rate_rad_s: 0.07046, pitch_rate_rad_s: -0.0001734, yaw_rate_rad_s: -0.6671, beta_deg: -0.01125, off_plane_deg: -0.02584, lean_deg: 0.003416}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: -1.952, airspeed_kt: 0.006564, upright: 1.546}
      aileron: {constant: -0.003189}
      elevator: {constant: 0.3023, pitch_rate_rad_s: 0.05652, vertical_speed_fps: -0.0004848, airspeed_kt: -0.0002171, load_factor_g: -0.01896, sin_pitch: 0.3595, upright: -0.08287}
      rudder: {constant: -0.004329}
    transitions:
    - {when: x14, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 10.5, airspeed_kt: -0.0493, upright: 2.683}
      aileron: {constant: -0.0003966}
      elevator: {constant: -0.8432, pitch_rate_rad_s: 0.2167, vertical_speed_fps: 0.0003693, airspeed_kt: 0.002047, load_factor_g: -0.02337, sin_pitch: -0.2293, upright: 0.2514}
      rudder: {constant: 0.0009506}
    transitions:
    - {when: x13, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 6.498, airspeed_kt: -0.02379, upright: 2.267}
      aileron: {constant: 0.0009504}
      elevator: {constant: -0.4807, pitch_rate_rad_s: 0.7209, vertical_speed_fps: -0.003985, airspeed_kt: 0.001385, load_factor_g: 0.02979, sin_pitch: 0.6109, upright: -0.2471}
      rudder: {constant: -0.0007138}
    transitions:
    - {when: x16, to: 4}
  4:
    name: pull out
    gains:
      throttle: {constant: -0.8413, airspeed_kt: 0.006189, upright: -0.03861}
      aileron: {constant: 0.0007061}
      elevator: {constant: 0.04716, pitch_rate_rad_s: 0.4403, vertical_speed_fps: 0.002433, airspeed_kt: -0.000777, load_factor_g: 0.06722, sin_pitch: 0.01399, upright: -0.1589}
      rudder: {constant: 0.001273}
    transitions:
    - {when: x15, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 10.38, airspeed_kt: -0.04095, upright: -0.8433}
      aileron: {constant: 0.001643}
      elevator: {constant: 0.3192, pitch_rate_rad_s: 0.1306, vertical_speed_fps: 0.003733, airspeed_kt: 0.001951, load_factor_g: 0.03375, sin_pitch: 0.1186, upright: -0.6824}
      rudder: {constant: -0.001}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 64
  graded: 200 of 200 clean, 200 completed, mean mark 8.7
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
