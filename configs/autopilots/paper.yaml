# An Aerobat autopilot. As trained:
# state 1 -> 2 when accelerating upwards (x10)
# state 2 -> 3 when descending (not x12)
# state 3 -> 4 when accelerating upwards (x10)
# state 4 -> 5 when climbing (x12)

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

states:
  1:
    name: start
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.9367, aileron: -0.04485, elevator: -0.004198, rudder: -0.01095}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.9517, aileron: -0.02949, elevator: -0.005062, rudder: -0.01532}}
    - {when: x1, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x2, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x4, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x5, add: {aileron: 0.0002588, rudder: -0.0009861}}
    - {when: x6, add: {aileron: 0.0002588, rudder: -0.0009861}}
    - {when: x8, add: {aileron: -0.0007367, rudder: -0.001911}}
    - {when: x10, to: 2, add: {throttle: -0.6965, aileron: 0.1332, elevator: 0.04783, rudder: -0.1043}}
  2:
    name: pull
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.08851, aileron: -0.0004857, elevator: -0.001257, rudder: 0.01817}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.09042, aileron: -0.001769, elevator: -0.001414, rudder: 0.01826}}
    - {when: x1, add: {aileron: -0.001229, rudder: 0.002588}}
    - {when: x2, add: {aileron: 0.004091, rudder: 0.007178}}
    - {when: x4, add: {aileron: 0.009815, rudder: -0.02681}}
    - {when: x5, add: {aileron: 0.004876, rudder: -0.0188}}
    - {when: x6, add: {aileron: -0.01192, rudder: -0.0005546}}
    - {when: x8, add: {aileron: 0.001416, rudder: -0.007642}}
    - {when: x9, add: {elevator: 0.009322}}
    - {when: x10, add: {throttle: 0.1465, elevator: -0.013}}
    - {when: x11, add: {elevator: -0.003995}}
    - {when: not x12, to: 3, add: {throttle: -0.06341, aileron: -0.06949, elevator: 0.04207, rudder: -0.08713}}
  3:
    name: pull out
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.003972, aileron: 0.01964, elevator: -0.006192, rudder: 0.002995}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.008566, aileron: 0.01947, elevator: -0.006068, rudder: 0.003838}}
    - {when: x1, add: {aileron: -0.005846, rudder: 0.01902}}
    - {when: x2, add: {aileron: -0.008375, rudder: 6.584e-05}}
    - {when: x4, add: {aileron: 0.002964, rudder: -0.02107}}
    - {when: x5, add: {aileron: -0.008442, rudder: -0.00155}}
    - {when: x6, add: {aileron: -0.008942, rudder: -0.005077}}
    - {when: x8, add: {aileron: -0.009772, rudder: 0.003305}}
    - {when: x9, add: {elevator: 0.005057}}
    - {when: x10, to: 4, add: {throttle: 0.03145, aileron: 0.06495, elevator: 0.06726, rudder: 0.106}}
  4:
    name: pull out 2
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.01745, aileron: 0.07287, elevator: 0.01259, rudder: 0.05905}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.01556, aileron: 0.07291, elevator: 0.01608, rudder: 0.05895}}
    - {when: x1, add: {aileron: -0.002681, rudder: -0.02668}}
    - {when: x2, add: {aileron: -0.01507, rudder: -0.03464}}
    - {when: x4, add: {aileron: -0.02204, rudder: -0.02353}}
    - {when: x5, add: {aileron: -0.02108, rudder: -0.01853}}
    - {when: x6, add: {aileron: -0.0462, rudder: -0.02446}}
    - {when: x8, add: {aileron: -0.03799, rudder: -0.002668}}
    - {when: x9, add: {elevator: 0.01451}}
    - {when: x10, add: {throttle: 0.007806, elevator: -0.01988}}
    - {when: x11, add: {elevator: -0.0249}}
    - {when: x12, to: 5, add: {throttle: 1.448, aileron: 0.001763, elevator: 0.1243, rudder: -0.04542}}
  5:
    name: level
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.01036, aileron: 0.03673, elevator: -0.0138, rudder: 0.01603}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.0112, aileron: 0.037, elevator: -0.01359, rudder: 0.01613}}
    - {when: x1, add: {aileron: -0.01125, rudder: -0.01759}}
    - {when: x2, add: {aileron: -0.007613, rudder: -0.01336}}
    - {when: x4, add: {aileron: 0.003492, rudder: -0.009717}}
    - {when: x5, add: {aileron: -0.02045, rudder: 0.007916}}
    - {when: x6, add: {aileron: -0.0225, rudder: 0.001556}}
    - {when: x8, add: {aileron: -0.01729, rudder: 0.0009996}}
    - {when: x9, add: {elevator: 0.006031}}
    - {when: x10, add: {throttle: 0.03092, elevator: 0.01701}}
    - {when: x11, add: {elevator: -0.003126}}
    - {when: x12, add: {throttle: -0.007979, elevator: 0.004978}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 173 of 200 clean, 200 completed, mean mark 2.8 (off the line in 17, too slow in 8, wing low in 6, bank in 5, climbing in 3, sinking in 1, too much g in 1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 50.0
  elements: [loop]
  starts:
    airspeed_kt: [136.0, 142.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [stopped, windmilling]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_45: {signal: elapsed_s, measure: shortfall, reference: 45.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0.0, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
