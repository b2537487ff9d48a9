# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 66.8 kt
# state 2 -> 3 when airspeed > 72.6 kt

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 66.77
  x14: airspeed_kt > 72.64

every_state:
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 0.9999}
      aileron: {constant: -0.01851, roll_rate_rad_s: -0.1411, yaw_rate_rad_s: 0.1918, beta_deg: 0.001203, off_plane_deg: -0.000615, lean_deg: -0.01862}
      elevator: {constant: 0.03038, pitch_deg: 0.0003362, pitch_rate_rad_s: 0.1916, airspeed_kt: -9.583e-05}
      rudder: {constant: 0.03402, roll_rate_rad_s: 0.1045, yaw_rate_rad_s: -0.3049, beta_deg: -0.0005255, off_plane_deg: -0.05631, lean_deg: 0.02865}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: 0.05878, roll_rate_rad_s: 0.1211, yaw_rate_rad_s: 0.02298, beta_deg: 0.02179, off_plane_deg: -0.001112, lean_deg: -0.03377}
      elevator: {constant: -0.1232, pitch_deg: -0.001083, pitch_rate_rad_s: -0.117, airspeed_kt: 0.001662}
      rudder: {constant: 0.0586, roll_rate_rad_s: -0.01623, yaw_rate_rad_s: -0.003782, beta_deg: -0.002592, off_plane_deg: -0.04727, lean_deg: 0.004551}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 1.0}
      aileron: {constant: 0.02832, roll_rate_rad_s: -0.131, yaw_rate_rad_s: -0.1499, beta_deg: 0.0108, off_plane_deg: -0.01744, lean_deg: -0.02854}
      elevator: {constant: 0.004396, pitch_deg: 0.01885, pitch_rate_rad_s: 0.1897, airspeed_kt: -0.002885}
      rudder: {constant: 0.03434, roll_rate_rad_s: -0.2187, yaw_rate_rad_s: -0.1205, beta_deg: -0.01774, off_plane_deg: -0.03681, lean_deg: -0.009093}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 976
  graded: 200 of 200 clean, 200 completed, mean mark 8.6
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
