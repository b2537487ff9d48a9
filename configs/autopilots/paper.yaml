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
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.0172, aileron: 0.008032, elevator: -0.009839, rudder: -0.01405}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.02399, aileron: 0.01328, elevator: 0.002039, rudder: -0.01413}}
    - {when: x1, add: {aileron: -0.004778, rudder: -0.002995}}
    - {when: x2, add: {aileron: -0.004778, rudder: -0.002995}}
    - {when: x4, add: {aileron: -0.004778, rudder: -0.002995}}
    - {when: x5, add: {aileron: 0.0001107, rudder: -0.0008009}}
    - {when: x6, add: {aileron: 0.0001107, rudder: -0.0008009}}
    - {when: x8, add: {aileron: 0.001569, rudder: -0.0001586}}
    - {when: x10, to: 2, add: {throttle: 0.4331, aileron: -0.03469, elevator: 0.04189, rudder: 0.01808}}
    - {when: x12, add: {throttle: -0.0123, elevator: 0.001624}}
  2:
    name: pull
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.006295, aileron: -0.0005929, elevator: -0.01615, rudder: 0.0374}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.004394, aileron: -0.001284, elevator: -0.01671, rudder: 0.03716}}
    - {when: x1, add: {aileron: 0.01864, rudder: -0.02602}}
    - {when: x2, add: {aileron: 0.005342, rudder: -0.01177}}
    - {when: x4, add: {aileron: 0.01291, rudder: -0.0002476}}
    - {when: x5, add: {aileron: -0.00862, rudder: -0.01532}}
    - {when: x6, add: {aileron: -0.01249, rudder: -0.01223}}
    - {when: x8, add: {aileron: -0.008341, rudder: -0.02243}}
    - {when: x9, add: {elevator: 0.01719}}
    - {when: not x10, to: 3, add: {throttle: 0.1005, aileron: 0.04717, elevator: -0.07828, rudder: -0.02082}}
    - {when: x11, add: {elevator: -0.01558}}
    - {when: x12, add: {throttle: 0.04415, elevator: -0.001117}}
  3:
    name: over the top
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.03523, aileron: -0.00763, elevator: 0.005542, rudder: 0.003449}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.03551, aileron: -0.006945, elevator: 0.005644, rudder: 0.003863}}
    - {when: x1, add: {aileron: 0.005733, rudder: 0.002652}}
    - {when: x2, add: {aileron: -0.007682, rudder: 0.02155}}
    - {when: x4, add: {aileron: 0.006535, rudder: -0.02112}}
    - {when: x5, add: {aileron: -0.002174, rudder: -0.01166}}
    - {when: x6, add: {aileron: -0.00453, rudder: -0.02109}}
    - {when: x8, add: {aileron: 0.01285, rudder: 0.008908}}
    - {when: x9, add: {elevator: -0.005797}}
    - {when: x11, add: {elevator: 0.01953}}
    - {when: not x12, to: 4, add: {throttle: -0.4675, aileron: 0.09417, elevator: 0.02109, rudder: -0.004996}}
  4:
    name: pull out
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.00239, aileron: 0.04175, elevator: -0.003134, rudder: 0.01892}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.006106, aileron: 0.04165, elevator: -0.004621, rudder: 0.0197}}
    - {when: x1, add: {aileron: -0.0343, rudder: 0.0185}}
    - {when: x2, add: {aileron: -0.01006, rudder: -0.008037}}
    - {when: x4, add: {aileron: 0.007526, rudder: -0.01834}}
    - {when: x5, add: {aileron: -0.02049, rudder: -0.0004553}}
    - {when: x6, add: {aileron: -0.02507, rudder: -0.02692}}
    - {when: x8, add: {aileron: 0.0008537, rudder: -0.007143}}
    - {when: x9, add: {elevator: 0.002666}}
    - {when: x10, to: 5, add: {throttle: -7.821e-05, aileron: -0.009272, elevator: 0.1037, rudder: -0.05}}
  5:
    name: level
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.05364, aileron: 0.04265, elevator: -0.02066, rudder: 0.04532}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.05418, aileron: 0.04276, elevator: -0.01895, rudder: 0.04541}}
    - {when: x1, add: {aileron: -0.01073, rudder: -0.03032}}
    - {when: x2, add: {aileron: -0.006037, rudder: -0.01611}}
    - {when: x4, add: {aileron: 0.003339, rudder: -0.02091}}
    - {when: x5, add: {aileron: -0.01876, rudder: -0.003801}}
    - {when: x6, add: {aileron: -0.02605, rudder: -0.01295}}
    - {when: x8, add: {aileron: -0.02892, rudder: -0.006922}}
    - {when: x9, add: {elevator: 0.01303}}
    - {when: x10, add: {throttle: -0.07037, elevator: 0.01804}}
    - {when: x11, add: {elevator: -0.002201}}
    - {when: x12, add: {throttle: -0.01623, elevator: 0.008171}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 181 of 200 clean, 200 completed, mean mark 1.2 (off the line in 9, too slow in 5, bank in 3, off heading in 2, climbing in 1, wing low in 1, sinking in 1)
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
