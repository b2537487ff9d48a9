# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 134 kt
# state 2 -> 3 when pitch > 22.9 deg
# state 3 -> 4 when rolled > 306 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 133.6
  x14: pitch_deg > 22.94
  x15: rolled_deg > 306.3

every_state:
  transitions:
  - {when: not x0, set: {magnetos: 3}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: -0.9874, airspeed_kt: 0.02789}
      aileron: {constant: 0.05372, roll_rate_rad_s: -0.336, yaw_rate_rad_s: -0.3581, beta_deg: 0.001455, off_plane_deg: -0.08277, lean_deg: -0.01625}
      elevator: {constant: -0.01085, vertical_speed_fps: 0.001372, airspeed_kt: 0.001357, alpha_deg: -0.0008626, upright: 0.07314}
      rudder: {constant: 0.005809, roll_rate_rad_s: 0.2674, yaw_rate_rad_s: -0.478, beta_deg: -0.03679, off_plane_deg: -0.01617, lean_deg: 0.000408}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: -3.957, airspeed_kt: 0.04151}
      aileron: {constant: -0.07093, roll_rate_rad_s: -0.1825, yaw_rate_rad_s: -0.4036, beta_deg: -0.01041, off_plane_deg: -0.03066, lean_deg: -0.01363}
      elevator: {constant: 0.2037, vertical_speed_fps: -1.232e-05, airspeed_kt: 0.002864, alpha_deg: 0.007488, upright: -0.6514}
      rudder: {constant: -0.03494, roll_rate_rad_s: 0.01511, yaw_rate_rad_s: -0.5849, beta_deg: -0.03509, off_plane_deg: -0.01946, lean_deg: -0.003442}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 7.61, airspeed_kt: -0.06044}
      aileron: {constant: 0.1892, roll_rate_rad_s: 0.6474, yaw_rate_rad_s: -0.07022, beta_deg: 0.002642, off_plane_deg: 0.01801, lean_deg: -0.001042}
      elevator: {constant: 0.1319, vertical_speed_fps: 0.0008889, airspeed_kt: -0.0002749, alpha_deg: 0.006588, upright: -0.04829}
      rudder: {constant: 0.09403, roll_rate_rad_s: 0.2847, yaw_rate_rad_s: -1.263, beta_deg: 0.02104, off_plane_deg: 0.00418, lean_deg: 0.001057}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 5.509, airspeed_kt: -0.04486}
      aileron: {constant: -0.01097, roll_rate_rad_s: -0.4965, yaw_rate_rad_s: -0.2599, beta_deg: 0.01704, off_plane_deg: -0.001401, lean_deg: -0.0371}
      elevator: {constant: -0.1318, vertical_speed_fps: 0.01335, airspeed_kt: 0.004562, alpha_deg: 0.02664, upright: -0.2752}
      rudder: {constant: 0.01395, roll_rate_rad_s: -0.04719, yaw_rate_rad_s: -1.164, beta_deg: -0.03435, off_plane_deg: -0.06127, lean_deg: -0.007302}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 8.9
  graded_in: embedded JSBSim 1.3.3

figure:
  name: roll
  seconds: 40.0
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    rotation_error_deg: {signal: rotation_deg, completed: 80.0, clean: 50.0, aim: 35.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 39.0, over: end, completed: 0.0, trial: true}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    roll_error_deg: {signal: rolled_deg, reference: 360.0, over: exit, completed: 40.0}
