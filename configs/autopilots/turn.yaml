# An Aerobat autopilot. As trained:
# state 1 -> 2 when swung > 168 deg
# state 2 -> 3 when roll <= 26.8 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: swung_deg > 168.1
  x14: roll_deg > 26.78

every_state:
  gains:
    elevator: {pitch_rate_rad_s: 0.6346, vertical_speed_fps: 0.04098, airspeed_kt: 0.00498, alpha_deg: 0.02075, upright: 0.8263}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: turn
    gains:
      throttle: {constant: 6.917, airspeed_kt: -0.06524}
      aileron: {constant: 0.7406, roll_deg: -0.01431, roll_rate_rad_s: -0.4445, yaw_rate_rad_s: -0.3027, beta_deg: 0.02599, swung_deg: -0.0001267}
      elevator: {constant: -1.276}
      rudder: {constant: 0.1214, yaw_rate_rad_s: -0.9888, beta_deg: 0.01637, swung_deg: -1.958e-05}
    transitions:
    - {when: x13, to: 2}
  2:
    name: roll
    gains:
      throttle: {constant: 1.682, airspeed_kt: -0.009556}
      aileron: {constant: 11.04, roll_deg: -0.008782, roll_rate_rad_s: 0.1346, yaw_rate_rad_s: 0.7173, beta_deg: -0.01443, swung_deg: -0.06355}
      elevator: {constant: -1.251}
      rudder: {constant: 4.675, yaw_rate_rad_s: -1.014, beta_deg: 0.02958, swung_deg: -0.02743}
    transitions:
    - {when: not x14, to: 3}
  3:
    name: level
    gains:
      throttle: {constant: 6.036, airspeed_kt: -0.05516}
      aileron: {constant: 3.125, roll_deg: -0.04839, roll_rate_rad_s: -0.6202, yaw_rate_rad_s: -0.3752, beta_deg: 0.02291, swung_deg: -0.01735}
      elevator: {constant: -1.275}
      rudder: {constant: 16.61, yaw_rate_rad_s: -2.076, beta_deg: -0.03442, swung_deg: -0.09244}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 9.3
  graded_in: embedded JSBSim 1.3.3

figure:
  name: turn
  seconds: 35.0
  elements: [turn right]
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_30: {signal: elapsed_s, measure: shortfall, reference: 30.0, over: end, completed: 0.0, trial: true}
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
    exit_heading_deg: {signal: swung_deg, reference: 180.0, over: exit, completed: 40.0, clean: 5.0}
    pitch_deg: {signal: pitch_deg, completed: 40.0, clean: 20.0, aim: 10.0}
    bank_deg: {signal: roll_deg, measure: excess, completed: 80.0, clean: 65.0, aim: 57.0}
    wrong_bank_deg: {signal: roll_deg, measure: shortfall, completed: 45.0, clean: 20.0, aim: 10.0}
    bank_short_of_45: {signal: roll_deg, measure: shortfall, reference: 45.0, over: best, completed: 10.0, clean: 0.0, aim: -7.0}
    slip_deg: {signal: beta_deg, clean: 10.0, aim: 5.0}
    height_ft: {signal: climbed_ft, completed: 400.0, clean: 100.0, aim: 30.0}
