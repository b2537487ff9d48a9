# An Aerobat autopilot. As trained:
# state 1 -> 2 when elapsed > 1.12 s

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: elapsed_s > 1.119

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.4075, yaw_rate_rad_s: -0.295, beta_deg: 0.01995, off_plane_deg: 0.001795, lean_deg: -0.03597}
    rudder: {roll_rate_rad_s: -0.04883, yaw_rate_rad_s: -1.81, beta_deg: -0.04033, off_plane_deg: -0.113, lean_deg: -0.01046}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: climb
    gains:
      throttle: {constant: 2.583, airspeed_kt: -0.01667}
      aileron: {constant: 0.01058}
      elevator: {constant: -0.193, pitch_rate_rad_s: 0.3386, vertical_speed_fps: 0.007242, airspeed_kt: 0.00252, alpha_deg: -0.02013}
      rudder: {constant: -0.00418}
    transitions:
    - {when: x13, to: 2}
  2:
    name: level
    gains:
      throttle: {constant: 7.594, airspeed_kt: -0.06778}
      aileron: {constant: 0.004302}
      elevator: {constant: -0.4943, pitch_rate_rad_s: 0.5975, vertical_speed_fps: 0.03276, airspeed_kt: 0.005401, alpha_deg: 0.02929}
      rudder: {constant: -0.006819}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 7.0
  graded_in: embedded JSBSim 1.3.3

figure:
  name: level
  seconds: 25.0
  elements: [line]
  starts:
    airspeed_kt: [70.0, 125.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-25.0, 25.0]
    pitch_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_20: {signal: elapsed_s, measure: shortfall, reference: 20.0, over: end, completed: 0.0, trial: true}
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
    rotation_error_deg: {signal: rotation_deg, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 30.0, aim: 26.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    height_ft: {signal: climbed_ft, completed: 400.0, clean: 150.0, aim: 40.0}
