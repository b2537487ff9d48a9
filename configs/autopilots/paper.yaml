# An Aerobat autopilot. As trained:
# state 1 -> 2 when accelerating upwards (x10)
# state 2 -> 3 when accelerating downwards (not x10)
# state 3 -> 4 when descending (not x12)
# state 4 -> 5 when accelerating upwards (x10)

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

states:
  1:
    name: start
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.6836, aileron: -0.07775, elevator: -0.05372, rudder: -0.03486}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.6848, aileron: -0.06586, elevator: -0.03624, rudder: -0.03533}}
    - {when: x1, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x2, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x4, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x5, add: {aileron: 7.772e-05, rudder: -0.0008026}}
    - {when: x6, add: {aileron: 7.772e-05, rudder: -0.0008026}}
    - {when: x8, add: {aileron: 0.001686, rudder: -0.0001372}}
    - {when: x10, to: 2, add: {throttle: 0.2477, aileron: 0.1227, elevator: 0.1646, rudder: 0.137}}
    - {when: x12, add: {throttle: -0.01822, elevator: 0.002302}}
  2:
    name: pull
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.03272, aileron: 0.001274, elevator: 0.008206, rudder: 0.02023}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.03158, aileron: 0.0001155, elevator: 0.007268, rudder: 0.02001}}
    - {when: x1, add: {aileron: 0.02211, rudder: -0.02258}}
    - {when: x2, add: {aileron: -0.0003668, rudder: 0.0001988}}
    - {when: x4, add: {aileron: 0.006343, rudder: -0.01061}}
    - {when: x5, add: {aileron: -0.01923, rudder: 0.01256}}
    - {when: x6, add: {aileron: -0.006774, rudder: -0.01871}}
    - {when: x8, add: {aileron: -0.004521, rudder: -0.009386}}
    - {when: x9, add: {elevator: 0.01246}}
    - {when: not x10, to: 3, add: {throttle: -0.5643, aileron: 0.03457, elevator: -0.08746, rudder: 0.1089}}
    - {when: x11, add: {elevator: -0.02659}}
    - {when: x12, add: {throttle: -0.02407, elevator: -0.02287}}
  3:
    name: over the top
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.01153, aileron: 0.002253, elevator: 0.002806, rudder: -0.004213}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.01184, aileron: 0.002933, elevator: 0.002922, rudder: -0.003798}}
    - {when: x1, add: {aileron: 0.0002562, rudder: 0.0129}}
    - {when: x2, add: {aileron: -0.0005345, rudder: 0.02863}}
    - {when: x4, add: {aileron: 0.0001256, rudder: -0.02111}}
    - {when: x5, add: {aileron: -0.00572, rudder: -0.02308}}
    - {when: x6, add: {aileron: -0.007769, rudder: -0.0198}}
    - {when: x8, add: {aileron: 0.007927, rudder: 0.004809}}
    - {when: x9, add: {elevator: 0.0008945}}
    - {when: x11, add: {elevator: -0.006704}}
    - {when: not x12, to: 4, add: {throttle: -0.7064, aileron: -0.05697, elevator: 0.001419, rudder: -0.08309}}
  4:
    name: pull out
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.01878, aileron: 0.04147, elevator: -0.003944, rudder: 0.0025}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.02258, aileron: 0.04137, elevator: -0.005429, rudder: 0.00328}}
    - {when: x1, add: {aileron: -0.02497, rudder: 0.0244}}
    - {when: x2, add: {aileron: -0.01849, rudder: 0.008245}}
    - {when: x4, add: {aileron: 0.01415, rudder: -0.01567}}
    - {when: x5, add: {aileron: -0.01224, rudder: -0.01791}}
    - {when: x6, add: {aileron: -0.02982, rudder: -0.006948}}
    - {when: x8, add: {aileron: 4.984e-05, rudder: -0.002867}}
    - {when: x9, add: {elevator: 0.002992}}
    - {when: x10, to: 5, add: {throttle: 1.516, aileron: -0.09915, elevator: 0.08189, rudder: -0.03631}}
  5:
    name: level
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.07314, aileron: 0.03212, elevator: -0.02314, rudder: 0.04084}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.07369, aileron: 0.03223, elevator: -0.02142, rudder: 0.04093}}
    - {when: x1, add: {aileron: -0.01146, rudder: -0.03161}}
    - {when: x2, add: {aileron: -0.004813, rudder: -0.01196}}
    - {when: x4, add: {aileron: -0.0007168, rudder: -0.02545}}
    - {when: x5, add: {aileron: -0.01477, rudder: 0.001025}}
    - {when: x6, add: {aileron: -0.02027, rudder: -0.006287}}
    - {when: x8, add: {aileron: -0.01276, rudder: -0.006694}}
    - {when: x9, add: {elevator: 0.01132}}
    - {when: x10, add: {throttle: -0.1038, elevator: 0.02357}}
    - {when: x11, add: {elevator: -0.001369}}
    - {when: x12, add: {throttle: 0.005559, elevator: 0.008466}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 174 of 200 clean, 200 completed, mean mark 3.0 (off the line in 12, bank in 9, too slow in 8, climbing in 2, off heading in 1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 50.0
  elements: [loop]
  starts:
    airspeed_kt: [136.0, 142.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    pitch_deg: [-2.0, 2.0]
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
