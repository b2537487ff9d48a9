# An Aerobat autopilot. As trained:
# state 1 -> 2 when upward acceleration grows (x9)
# state 2 -> 3 when descending (not x12)
# state 3 -> 4 when accelerating upwards (x10)

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

states:
  1:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.8829, aileron: 0.04709, elevator: -0.05061, rudder: -0.01264}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.9084, aileron: 0.05754, elevator: -0.06275, rudder: -0.006777}}
    - {when: x1, add: {rudder: -0.0009808}}
    - {when: x2, add: {aileron: -0.00205, rudder: -0.0009808}}
    - {when: x4, add: {aileron: -0.00205, rudder: -0.0009808}}
    - {when: x5, add: {aileron: 0.0009979}}
    - {when: x6, add: {aileron: 0.0009979, rudder: -0.001794}}
    - {when: x8, add: {aileron: -0.001539, rudder: -0.002409}}
    - {when: x9, to: 2, add: {throttle: -1.026, aileron: -0.1061, elevator: 0.1667, rudder: -0.008071}}
  2:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.02523, aileron: 9.514e-05, elevator: -0.002627, rudder: 0.01552}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.02314, aileron: -0.0009923, elevator: -0.001178, rudder: 0.01506}}
    - {when: x1, add: {rudder: -0.008492}}
    - {when: x2, add: {aileron: -0.002107, rudder: 0.01979}}
    - {when: x4, add: {aileron: 0.00764, rudder: -0.02545}}
    - {when: x5, add: {aileron: -0.0008452}}
    - {when: x6, add: {aileron: -0.001855, rudder: -0.01217}}
    - {when: x8, add: {aileron: 0.001905, rudder: -0.008085}}
    - {when: x9, add: {elevator: 0.0117}}
    - {when: x10, add: {elevator: -0.0145}}
    - {when: not x12, to: 3, add: {throttle: -1.722, aileron: -0.03885, elevator: 0.03038, rudder: -0.01708}}
  3:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.02098, aileron: 0.01067, elevator: -0.0002759, rudder: 0.02013}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.02578, aileron: 0.01092, elevator: -0.0002243, rudder: 0.02217}}
    - {when: x1, add: {rudder: 0.02041}}
    - {when: x2, add: {aileron: -0.01055, rudder: -0.0118}}
    - {when: x4, add: {aileron: 0.005265, rudder: -0.02226}}
    - {when: x5, add: {aileron: -0.001907}}
    - {when: x6, add: {aileron: -0.0134, rudder: -0.01906}}
    - {when: x8, add: {aileron: -0.005596, rudder: -0.0005507}}
    - {when: x9, add: {elevator: -0.002529}}
    - {when: x10, to: 4, add: {throttle: -0.3029, aileron: -0.01127, elevator: 0.1387, rudder: -0.02711}}
  4:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.006635, aileron: 0.03146, elevator: -0.01292, rudder: 0.0468}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.006935, aileron: 0.0316, elevator: -0.01188, rudder: 0.04687}}
    - {when: x1, add: {rudder: -0.03767}}
    - {when: x2, add: {aileron: -0.001856, rudder: -0.02279}}
    - {when: x4, add: {aileron: 0.005822, rudder: -0.02191}}
    - {when: x5, add: {aileron: -0.02646}}
    - {when: x6, add: {aileron: -0.02501, rudder: -0.01168}}
    - {when: x8, add: {aileron: -0.01415, rudder: -0.0003988}}
    - {when: x9, add: {elevator: 0.007505}}
    - {when: x10, add: {elevator: 0.01257}}
    - {when: x12, add: {elevator: 0.004809}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 151 of 200 clean, 199 completed, mean mark 1.8 (off_plane_deg x29, exit_vertical_speed_fps x23, exit_bank_deg x9, kt_short_of_35 x7, wing_tilt_deg x5, guard x1, seconds_short_of_45 x1, rotation_error_deg
    x1, exit_heading_deg x1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 50.0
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
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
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
