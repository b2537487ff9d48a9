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
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.6235, aileron: 0.0573, elevator: -0.03605, rudder: -0.005501}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.6248, aileron: 0.0692, elevator: -0.01857, rudder: -0.00597}}
    - {when: x1, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x2, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x4, add: {aileron: -0.004861, rudder: -0.003008}}
    - {when: x5, add: {aileron: 7.772e-05, rudder: -0.0008026}}
    - {when: x6, add: {aileron: 7.772e-05, rudder: -0.0008026}}
    - {when: x8, add: {aileron: 0.001686, rudder: -0.0001372}}
    - {when: x10, to: 2, add: {throttle: -0.024, aileron: -0.1593, elevator: 0.07504, rudder: -0.01192}}
    - {when: x12, add: {throttle: -0.01822, elevator: 0.002302}}
  2:
    name: pull
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.07637, aileron: -0.01262, elevator: -0.01048, rudder: 0.05323}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.07751, aileron: -0.01378, elevator: -0.01142, rudder: 0.05301}}
    - {when: x1, add: {aileron: 0.0337, rudder: -0.04411}}
    - {when: x2, add: {aileron: 0.02831, rudder: -0.007782}}
    - {when: x4, add: {aileron: 0.006592, rudder: -0.02608}}
    - {when: x5, add: {aileron: -0.01133, rudder: -0.004683}}
    - {when: x6, add: {aileron: -0.01602, rudder: -0.02384}}
    - {when: x8, add: {aileron: 0.0002245, rudder: -0.02907}}
    - {when: x9, add: {elevator: 0.009609}}
    - {when: not x10, to: 3, add: {throttle: 0.129, aileron: -0.01435, elevator: -0.1448, rudder: -0.01674}}
    - {when: x11, add: {elevator: -0.01484}}
    - {when: x12, add: {throttle: 0.07446, elevator: -0.002395}}
  3:
    name: over the top
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.007521, aileron: 0.006068, elevator: 0.005502, rudder: -0.001528}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.007835, aileron: 0.006748, elevator: 0.005618, rudder: -0.001113}}
    - {when: x1, add: {aileron: 0.01778, rudder: 0.004879}}
    - {when: x2, add: {aileron: 0.003606, rudder: 0.02292}}
    - {when: x4, add: {aileron: 0.01343, rudder: -0.01169}}
    - {when: x5, add: {aileron: -0.03246, rudder: -0.004637}}
    - {when: x6, add: {aileron: -0.02134, rudder: -0.01423}}
    - {when: x8, add: {aileron: 0.008546, rudder: -0.002762}}
    - {when: x9, add: {elevator: -0.01294}}
    - {when: x11, add: {elevator: -0.004443}}
    - {when: not x12, to: 4, add: {throttle: -0.4002, aileron: 0.03781, elevator: 0.08832, rudder: -0.09073}}
  4:
    name: pull out
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.0003468, aileron: 0.05874, elevator: 0.00816, rudder: 0.009582}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.004145, aileron: 0.05864, elevator: 0.006676, rudder: 0.01036}}
    - {when: x1, add: {aileron: -0.01439, rudder: 0.01755}}
    - {when: x2, add: {aileron: -0.03114, rudder: -0.0007484}}
    - {when: x4, add: {aileron: 0.003664, rudder: -0.008521}}
    - {when: x5, add: {aileron: -0.01249, rudder: -0.009286}}
    - {when: x6, add: {aileron: -0.05171, rudder: -0.009597}}
    - {when: x8, add: {aileron: -0.01429, rudder: -0.002478}}
    - {when: x9, add: {elevator: -0.007809}}
    - {when: x10, to: 5, add: {throttle: 0.5197, aileron: 0.01045, elevator: 0.1405, rudder: -0.02548}}
  5:
    name: level
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.1673, aileron: 0.04007, elevator: -0.02184, rudder: 0.05132}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.1679, aileron: 0.04018, elevator: -0.02012, rudder: 0.05141}}
    - {when: x1, add: {aileron: -0.01712, rudder: -0.03605}}
    - {when: x2, add: {aileron: -6.102e-05, rudder: -0.02355}}
    - {when: x4, add: {aileron: -0.001393, rudder: -0.02197}}
    - {when: x5, add: {aileron: -0.02204, rudder: 0.0004748}}
    - {when: x6, add: {aileron: -0.02203, rudder: -0.01167}}
    - {when: x8, add: {aileron: -0.01815, rudder: -0.01183}}
    - {when: x9, add: {elevator: 0.01479}}
    - {when: x10, add: {throttle: -0.2095, elevator: 0.01591}}
    - {when: x11, add: {elevator: 0.001405}}
    - {when: x12, add: {throttle: -0.09362, elevator: 0.009017}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 175 of 200 clean, 200 completed, mean mark 0.3 (bank in 13, too slow in 5, off the line in 5, climbing in 3, off heading in 1)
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
