# An Aerobat autopilot. As trained:
# state 1 -> 2 when swung > 25.5 deg
# state 2 -> 3 when swung > 137 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: swung_deg > 25.46
  x14: swung_deg > 137.4

every_state:
  gains:
    elevator: {pitch_rate_rad_s: 0.6279, vertical_speed_fps: 0.03973, airspeed_kt: 0.004968, alpha_deg: 0.01406, upright: 0.7657}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 8.605, airspeed_kt: -0.06512}
      aileron: {constant: 0.2917, roll_deg: -0.004804, roll_rate_rad_s: 0.04482, yaw_rate_rad_s: 0.498, beta_deg: 0.02242, swung_deg: -0.003377}
      elevator: {constant: -1.225}
      rudder: {constant: 0.08635, yaw_rate_rad_s: 0.1043, beta_deg: 0.01036, swung_deg: -0.0088}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 6.74, airspeed_kt: -0.06076}
      aileron: {constant: 2.745, roll_deg: -0.0533, roll_rate_rad_s: -0.7239, yaw_rate_rad_s: -0.4021, beta_deg: 0.0203, swung_deg: 2.524e-05}
      elevator: {constant: -1.198}
      rudder: {constant: 0.071, yaw_rate_rad_s: -0.657, beta_deg: 0.005506, swung_deg: 0.0002644}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 5.276, airspeed_kt: -0.04169}
      aileron: {constant: 3.167, roll_deg: -0.01378, roll_rate_rad_s: -0.7414, yaw_rate_rad_s: -0.1487, beta_deg: 0.01605, swung_deg: -0.01759}
      elevator: {constant: -1.209}
      rudder: {constant: 2.84, yaw_rate_rad_s: -2.376, beta_deg: -0.03812, swung_deg: -0.01585}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 198 of 200 clean, 200 completed, mean mark 8.8 (exit_bank_deg x2, exit_heading_deg x1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: turn
  seconds: 35.0
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    exit_heading_deg: {signal: swung_deg, reference: 180.0, over: exit, completed: 40.0, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 34.0, over: end, completed: 0.0, trial: true}
    height_ft: {signal: climbed_ft, completed: 400.0, clean: 100.0, aim: 30.0}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    pitch_deg: {signal: pitch_deg, completed: 40.0, clean: 20.0, aim: 10.0}
    bank_deg: {signal: roll_deg, measure: excess, completed: 80.0, clean: 65.0, aim: 57.0}
    left_bank_deg: {signal: roll_deg, measure: shortfall, completed: 45.0, clean: 20.0, aim: 10.0}
    bank_short_of_45: {signal: roll_deg, measure: shortfall, reference: 45.0, over: best, completed: 10.0, clean: 0.0, aim: -7.0}
    slip_deg: {signal: beta_deg, clean: 10.0, aim: 5.0}
