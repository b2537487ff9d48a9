# An Aerobat autopilot. As trained:
# state 1 -> 2 when swung > 74.9 deg
# state 2 -> 3 when swung > 147 deg

format: 1
aircraft: c172p
flightgear: 2024.1.5, 2020.3.16

thresholds:
  x13: swung_deg > 74.86
  x14: swung_deg > 147.4

every_state:
  gains:
    elevator: {pitch_rate_rad_s: 0.3261, vertical_speed_fps: 0.02692, airspeed_kt: 0.006438, alpha_deg: 0.009199, upright: 0.04096}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 5.91, airspeed_kt: -0.04028}
      aileron: {constant: 0.3595, roll_deg: -0.006986, roll_rate_rad_s: -0.2027, swung_deg: -0.0004725}
      elevator: {constant: -0.7892}
      rudder: {constant: 0.3123, yaw_rate_rad_s: -0.6807, beta_deg: 0.01144, swung_deg: -0.00245}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 4.66, airspeed_kt: -0.0407}
      aileron: {constant: 0.5188, roll_deg: -0.01265, roll_rate_rad_s: -0.1138, swung_deg: 0.001056}
      elevator: {constant: -0.8499}
      rudder: {constant: 0.3462, yaw_rate_rad_s: -0.05885, beta_deg: 0.04528, swung_deg: -0.003122}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 3.614, airspeed_kt: -0.02752}
      aileron: {constant: 6.674, roll_deg: -0.02568, roll_rate_rad_s: -0.5955, swung_deg: -0.03715}
      elevator: {constant: -0.6465}
      rudder: {constant: 2.139, yaw_rate_rad_s: -1.774, beta_deg: -0.0294, swung_deg: -0.01194}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 12616
  graded: 196 of 200 clean, 200 completed, mean mark 8.2 (exit_bank_deg x4)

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
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 2.9}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -17.0}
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
