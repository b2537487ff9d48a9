# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 60.2 kt
# state 2 -> 3 when airspeed > 73 kt

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 60.18
  x14: airspeed_kt > 72.95

every_state:
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 0.9999}
      aileron: {constant: -0.01509, roll_rate_rad_s: -0.02726, yaw_rate_rad_s: 0.01635, beta_deg: 0.0004654, off_plane_deg: 0.00365, lean_deg: -0.02371}
      elevator: {constant: 0.01386, pitch_deg: 0.01168, pitch_rate_rad_s: 0.2375, airspeed_kt: -0.0001836}
      rudder: {constant: 0.005643, roll_rate_rad_s: 0.1023, yaw_rate_rad_s: -0.6037, beta_deg: -0.0005675, off_plane_deg: -0.06897, lean_deg: 0.02517}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: 0.03683, roll_rate_rad_s: 0.09646, yaw_rate_rad_s: 0.271, beta_deg: 0.01241, off_plane_deg: 0.004067, lean_deg: -0.03151}
      elevator: {constant: 0.1622, pitch_deg: 0.005612, pitch_rate_rad_s: -0.02385, airspeed_kt: -0.003082}
      rudder: {constant: 0.07179, roll_rate_rad_s: -0.2216, yaw_rate_rad_s: 0.0824, beta_deg: -0.007949, off_plane_deg: -0.036, lean_deg: 0.007855}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: 0.02602, roll_rate_rad_s: 0.06249, yaw_rate_rad_s: -0.1145, beta_deg: 0.001284, off_plane_deg: -0.01146, lean_deg: -0.03276}
      elevator: {constant: 0.004143, pitch_deg: 0.01298, pitch_rate_rad_s: 0.005365, airspeed_kt: -0.002133}
      rudder: {constant: 0.03394, roll_rate_rad_s: -0.1188, yaw_rate_rad_s: -0.1928, beta_deg: -0.01938, off_plane_deg: -0.03061, lean_deg: -0.01119}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 952
  graded: 199 of 200 clean, 200 completed, mean mark 8.8 (off_runway_ft x1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: takeoff
  seconds: 55.0
  starts:
    runway: true
    airspeed_kt: [0.0, 0.0]
    altitude_ft: [0.0, 0.0]
    wind_kt: [0.0, 10.0]
    engine: [stopped]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    rotation_error_deg: {signal: rotation_deg, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 30.0, clean: 10.0, aim: 2.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, reference: 20.0, over: exit, completed: 20.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 54.0, over: end, completed: 0.0, trial: true}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 80.0, over: exit, clean: 12.0, aim: 4.0}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0.0, trial: true}
    pitch_deg: {signal: pitch_deg, completed: 30.0, clean: 18.0, aim: 13.0}
    off_runway_ft: {signal: aside_ft, over: ground, completed: 75.0, clean: 30.0}
    sink_fps: {signal: vertical_speed_fps, measure: shortfall, completed: 15.0, clean: 5.0, aim: 1.0}
    exit_below_200_ft: {signal: height_agl_ft, measure: shortfall, reference: 200.0, over: exit, completed: 100.0, clean: 0.0, aim: -60.0}
