# An Aerobat autopilot. As trained:
# state 1 -> 2 when right of the first heading (x4)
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
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 1.162, aileron: 0.07015, elevator: -0.09478, rudder: -0.0366}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 1.159, aileron: 0.08194, elevator: -0.06546, rudder: -0.03726}}
    - {when: x4, to: 2, add: {throttle: -1.867, aileron: -0.1399, elevator: 0.1985, rudder: -0.007104}}
    - {when: x8, add: {aileron: 0.003019, rudder: -5.878e-05}}
    - {when: x10, to: 2, add: {throttle: -1.861, aileron: -0.1254, elevator: 0.1843, rudder: 0.002083}}
    - {when: x12, add: {throttle: -0.01686, elevator: 8.41e-05}}
  2:
    name: pull
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.05269, aileron: -0.009652, elevator: 0.0004875, rudder: 0.04101}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.05349, aileron: -0.0108, elevator: -0.001304, rudder: 0.04081}}
    - {when: x1, add: {aileron: 0.02815, rudder: -0.0347}}
    - {when: x2, add: {aileron: 0.0191, rudder: -0.03444}}
    - {when: x4, add: {aileron: 0.003292, rudder: -0.006965}}
    - {when: x5, add: {aileron: -0.01424, rudder: 0.003419}}
    - {when: x6, add: {aileron: -0.008603, rudder: -0.0141}}
    - {when: x8, add: {aileron: -0.004624, rudder: -0.005781}}
    - {when: x9, add: {elevator: 0.01457}}
    - {when: not x10, to: 3, add: {throttle: -0.1715, aileron: 0.02305, elevator: -0.08338, rudder: 0.001321}}
    - {when: x11, add: {elevator: -0.01792}}
    - {when: x12, add: {throttle: 0.08369, elevator: -0.01567}}
  3:
    name: over the top
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.02651, aileron: -0.005407, elevator: 0.004418, rudder: -0.001667}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.0267, aileron: -0.004708, elevator: 0.004197, rudder: -0.001288}}
    - {when: x1, add: {aileron: -0.009261, rudder: 0.01956}}
    - {when: x2, add: {aileron: -0.005452, rudder: 0.02074}}
    - {when: x4, add: {aileron: 0.007768, rudder: -0.01831}}
    - {when: x5, add: {aileron: 0.006681, rudder: -0.01014}}
    - {when: x6, add: {aileron: -0.0009096, rudder: -0.01204}}
    - {when: x8, add: {aileron: 0.008431, rudder: -0.007656}}
    - {when: x9, add: {elevator: -0.00979}}
    - {when: x11, add: {elevator: -0.02296}}
    - {when: not x12, to: 4, add: {throttle: -0.07896, aileron: 0.03093, elevator: -0.0129, rudder: 0.004447}}
  4:
    name: pull out
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.0004013, aileron: 0.02577, elevator: 0.007439, rudder: -0.007592}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.003383, aileron: 0.02568, elevator: 0.00572, rudder: -0.006791}}
    - {when: x1, add: {aileron: -0.008979, rudder: 0.01802}}
    - {when: x2, add: {aileron: -0.01784, rudder: 0.008359}}
    - {when: x4, add: {aileron: 0.009988, rudder: -0.01379}}
    - {when: x5, add: {aileron: -0.01656, rudder: 0.01538}}
    - {when: x6, add: {aileron: -0.01704, rudder: -0.001656}}
    - {when: x8, add: {aileron: 0.001223, rudder: -0.006363}}
    - {when: x9, add: {elevator: -0.007079}}
    - {when: x10, to: 5, add: {throttle: -0.05263, aileron: -0.01413, elevator: 0.09194, rudder: -0.1264}}
  5:
    name: level
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.06721, aileron: 0.02508, elevator: -0.02092, rudder: 0.03556}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.06775, aileron: 0.02519, elevator: -0.01919, rudder: 0.03565}}
    - {when: x1, add: {aileron: -0.00486, rudder: -0.03129}}
    - {when: x2, add: {aileron: -0.001852, rudder: -0.02017}}
    - {when: x4, add: {aileron: 0.002518, rudder: -0.01486}}
    - {when: x5, add: {aileron: -0.0139, rudder: 0.00624}}
    - {when: x6, add: {aileron: -0.02293, rudder: -0.01091}}
    - {when: x8, add: {aileron: -0.01006, rudder: -0.003402}}
    - {when: x9, add: {elevator: 0.01155}}
    - {when: x10, add: {throttle: -0.08677, elevator: 0.01975}}
    - {when: x11, add: {elevator: -0.001716}}
    - {when: x12, add: {throttle: -0.01191, elevator: 0.007962}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 185 of 200 clean, 200 completed, mean mark 2.3 (too slow in 5, bank in 5, sinking in 4, off the line in 2, climbing in 1)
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
