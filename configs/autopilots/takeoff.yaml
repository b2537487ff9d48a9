# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 62.9 kt
# state 2 -> 3 when airspeed > 71.7 kt

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 62.9
  x14: airspeed_kt > 71.7

every_state:
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: ground run
    gains:
      throttle: {constant: 0.9999}
      aileron: {constant: -0.0148, roll_rate_rad_s: 0.01264, yaw_rate_rad_s: -0.3463, beta_deg: 0.0003809, off_plane_deg: -0.0005577, lean_deg: -0.02673}
      elevator: {constant: -0.1969, pitch_deg: 0.04242, pitch_rate_rad_s: 0.07202, airspeed_kt: 0.002004}
      rudder: {constant: 0.01339, yaw_rate_rad_s: -0.7618, off_plane_deg: -0.05299, aside_ft: -0.00613}
    transitions:
    - {when: x13, to: 2}
  2:
    name: ground run 2
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: -0.000229, roll_rate_rad_s: -0.2018, yaw_rate_rad_s: 0.0495, beta_deg: -0.002855, off_plane_deg: -0.001667, lean_deg: -0.03468}
      elevator: {constant: 0.1419, pitch_deg: 0.007298, pitch_rate_rad_s: 0.1286, airspeed_kt: -0.003138}
      rudder: {constant: 0.09504, yaw_rate_rad_s: -0.4571, off_plane_deg: -0.06855, aside_ft: 0.002479}
    transitions:
    - {when: x14, to: 3}
  3:
    name: climb
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: 0.03005, roll_rate_rad_s: 0.01551, yaw_rate_rad_s: 0.1098, beta_deg: -0.004235, off_plane_deg: -0.02326, lean_deg: -0.03251}
      elevator: {constant: -0.2501, pitch_deg: 0.018, pitch_rate_rad_s: 0.2158, airspeed_kt: 0.0004164}
      rudder: {constant: 0.04478, yaw_rate_rad_s: -0.6934, off_plane_deg: -0.05342, aside_ft: 3.227e-05}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 496
  graded: 200 of 200 clean, 200 completed, mean mark 8.7
  graded_in: embedded JSBSim 1.3.3

figure:
  name: takeoff
  seconds: 55.0
  elements: [takeoff]
  starts:
    runway: true
    airspeed_kt: [0.0, 0.0]
    altitude_ft: [0.0, 0.0]
    wind_kt: [0.0, 10.0]
    engine: [stopped]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_50: {signal: elapsed_s, measure: shortfall, reference: 50.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0.0, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, reference: 20.0, over: exit, completed: 20.0, clean: 8.0, aim: 3.0}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 80.0, over: exit, clean: 12.0, aim: 4.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    rotation_error_deg: {signal: rotation_deg, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 30.0, clean: 10.0, aim: 2.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    pitch_deg: {signal: pitch_deg, completed: 30.0, clean: 18.0, aim: 13.0}
    off_runway_ft: {signal: aside_ft, over: ground, completed: 75.0, clean: 30.0}
    sink_fps: {signal: vertical_speed_fps, measure: shortfall, completed: 15.0, clean: 5.0, aim: 1.0}
    exit_below_200_ft: {signal: height_agl_ft, measure: shortfall, reference: 200.0, over: exit, completed: 100.0, clean: 0.0, aim: -60.0}
