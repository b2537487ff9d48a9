# An Aerobat autopilot. As trained:
# state 1 -> 2 when vertical speed <= -14.7 ft/s
# state 2 -> 3 when vertical speed > -6.33 ft/s

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: vertical_speed_fps > -14.73
  x14: vertical_speed_fps > -6.335

every_state:
  gains:
    throttle: {airspeed_kt: -0.02643, sin_pitch: 2.599}
    rudder: {roll_deg: -0.0006247, yaw_rate_rad_s: -0.4163, beta_deg: -0.0074}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: push
    gains:
      throttle: {constant: 3.062}
      aileron: {constant: -0.01574, roll_deg: -0.001145, roll_rate_rad_s: 0.01976, yaw_rate_rad_s: -0.709, beta_deg: 0.007573}
      elevator: {constant: -0.3993, pitch_rate_rad_s: 0.2278, vertical_speed_fps: 0.007892, airspeed_kt: 0.003995, alpha_deg: 0.008525, upright: 0.08532}
      rudder: {constant: 0.001746}
    transitions:
    - {when: not x13, to: 2}
  2:
    name: dive
    gains:
      throttle: {constant: 4.226}
      aileron: {constant: -0.006475, roll_deg: -0.003099, roll_rate_rad_s: 0.08962, yaw_rate_rad_s: -0.5202, beta_deg: 0.009459}
      elevator: {constant: -0.1109, pitch_rate_rad_s: 0.1329, vertical_speed_fps: 0.0009891, airspeed_kt: 0.001227, alpha_deg: -0.004223, upright: 0.03246}
      rudder: {constant: -0.01673}
    transitions:
    - {when: x14, to: 3}
  3:
    name: level
    gains:
      throttle: {constant: 3.174}
      aileron: {constant: -0.01152, roll_deg: -0.05418, roll_rate_rad_s: -0.4278, yaw_rate_rad_s: -0.4812, beta_deg: 0.02232}
      elevator: {constant: -0.7271, pitch_rate_rad_s: 0.5289, vertical_speed_fps: 0.02481, airspeed_kt: 0.004471, alpha_deg: 0.02382, upright: 0.3391}
      rudder: {constant: -0.01792}

trained:
  recordings: 24
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 9.8
  graded_in: embedded JSBSim 1.3.3

figure:
  name: recovery
  seconds: 30.0
  exit_seconds: 5.0
  elements: [recovery]
  starts:
    upset: true
    airspeed_kt: [70.0, 125.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-25.0, 25.0]
    pitch_deg: [-10.0, 10.0]
    engine: [running, stopped, running, windmilling]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_25: {signal: elapsed_s, measure: shortfall, reference: 25.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 10.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 15.0, clean: 8.0, aim: 3.0}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 95.0, over: exit, clean: 20.0, aim: 5.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    exit_alpha_deg: {signal: alpha_deg, over: exit, completed: 10.0, aim: 5.0}
    damage: {signal: damage, completed: 0.0}
    height_lost_ft: {signal: climbed_ft, measure: shortfall, clean: 1500.0, aim: 300.0}
