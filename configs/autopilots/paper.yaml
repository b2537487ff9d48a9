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
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.983, aileron: 0.08608, elevator: -0.03192, rudder: 0.03015}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.998, aileron: 0.1015, elevator: -0.03278, rudder: 0.02578}}
    - {when: x1, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x2, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x4, add: {aileron: -0.002106, rudder: -0.001631}}
    - {when: x5, add: {aileron: 0.0002588, rudder: -0.0009861}}
    - {when: x6, add: {aileron: 0.0002588, rudder: -0.0009861}}
    - {when: x8, add: {aileron: -0.0007367, rudder: -0.001911}}
    - {when: x10, to: 2, add: {throttle: 0.458, aileron: -0.1863, elevator: 0.1137, rudder: -0.08248}}
  2:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.1491, aileron: -0.001696, elevator: -0.0002922, rudder: 0.01989}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.151, aileron: -0.002979, elevator: -0.0004489, rudder: 0.01997}}
    - {when: x1, add: {aileron: -0.001679, rudder: 0.001347}}
    - {when: x2, add: {aileron: 0.003242, rudder: 0.003955}}
    - {when: x4, add: {aileron: 0.007411, rudder: -0.0177}}
    - {when: x5, add: {aileron: 0.006409, rudder: -0.01984}}
    - {when: x6, add: {aileron: -0.009311, rudder: -0.0003192}}
    - {when: x8, add: {aileron: 0.001015, rudder: -0.01002}}
    - {when: x9, add: {elevator: 0.01448}}
    - {when: x10, add: {throttle: 0.241, elevator: -0.01673}}
    - {when: x11, add: {elevator: -0.05068}}
    - {when: not x12, to: 3, add: {throttle: -0.244, aileron: -0.05953, elevator: 0.0163, rudder: -0.1353}}
  3:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: -0.03831, aileron: 0.008798, elevator: -0.0007067, rudder: 0.01109}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: -0.04291, aileron: 0.008621, elevator: -0.0005823, rudder: 0.01194}}
    - {when: x1, add: {aileron: -0.005597, rudder: 0.004967}}
    - {when: x2, add: {aileron: -0.004663, rudder: -0.001449}}
    - {when: x4, add: {aileron: 0.01015, rudder: -0.01608}}
    - {when: x5, add: {aileron: 0.001949, rudder: -0.02255}}
    - {when: x6, add: {aileron: -0.0103, rudder: 0.001548}}
    - {when: x8, add: {aileron: -0.003524, rudder: 0.0115}}
    - {when: x9, add: {elevator: -0.001702}}
    - {when: x10, to: 4, add: {throttle: 0.9131, aileron: 0.03796, elevator: 0.04806, rudder: 0.02209}}
  4:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.004679, aileron: 0.06662, elevator: -0.04386, rudder: 0.0481}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.006571, aileron: 0.06666, elevator: -0.04037, rudder: 0.048}}
    - {when: x1, add: {aileron: -0.02836, rudder: -0.02973}}
    - {when: x2, add: {aileron: -0.00203, rudder: -0.0279}}
    - {when: x4, add: {aileron: -0.01655, rudder: -0.02305}}
    - {when: x5, add: {aileron: -0.03107, rudder: -0.005314}}
    - {when: x6, add: {aileron: -0.03725, rudder: -0.009148}}
    - {when: x8, add: {aileron: -0.02796, rudder: -0.01146}}
    - {when: x9, add: {elevator: 0.01783}}
    - {when: x10, add: {throttle: -0.01371, elevator: 0.03958}}
    - {when: x11, add: {elevator: -0.04485}}
    - {when: x12, to: 5, add: {throttle: 0.9276, aileron: -0.03576, elevator: 0.06323, rudder: 0.07056}}
  5:
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}, add: {throttle: 0.07057, aileron: 0.03563, elevator: -0.01617, rudder: 0.05278}}
    - {when: x0, set: {magnetos: 3, starter: 0}, add: {throttle: 0.07141, aileron: 0.0359, elevator: -0.01596, rudder: 0.05288}}
    - {when: x1, add: {aileron: -0.001003, rudder: -0.03582}}
    - {when: x2, add: {aileron: -9.063e-05, rudder: -0.01811}}
    - {when: x4, add: {aileron: 0.001928, rudder: -0.01633}}
    - {when: x5, add: {aileron: -0.02426, rudder: -0.01204}}
    - {when: x6, add: {aileron: -0.02749, rudder: -0.008218}}
    - {when: x8, add: {aileron: -0.01788, rudder: -0.01042}}
    - {when: x9, add: {elevator: 0.00561}}
    - {when: x10, add: {throttle: -0.09348, elevator: 0.02049}}
    - {when: x11, add: {elevator: -0.001287}}
    - {when: x12, add: {throttle: -0.04343, elevator: 0.005734}}

trained:
  recordings: 20
  pilot: scripted
  seed: 0
  test_flights: 128
  graded: 180 of 200 clean, 200 completed, mean mark 1.9 (off_plane_deg x10, wing_tilt_deg x6, kt_short_of_35 x4, exit_bank_deg x3, exit_heading_deg x2, peak_kt x1, peak_g x1)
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
