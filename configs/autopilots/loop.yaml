# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 132 kt
# state 2 -> 3 when rotation > 119 deg
# state 3 -> 4 when rotation > 204 deg
# state 4 -> 5 when rotation > 326 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16

thresholds:
  x13: airspeed_kt > 132.5
  x14: rotation_deg > 326.3
  x15: rotation_deg > 203.5
  x16: rotation_deg > 119.2

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.2564, off_plane_deg: 0.009593, lean_deg: -0.0295}
    rudder: {yaw_rate_rad_s: -0.9561, off_plane_deg: -0.05724, lean_deg: -0.01127}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 1.733, airspeed_kt: -0.004318}
      aileron: {constant: 0.006922}
      elevator: {constant: -0.2221, vertical_speed_fps: 0.001526, airspeed_kt: 0.003133, alpha_deg: 0.005218, upright: 0.1376}
      rudder: {constant: -0.03791}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 2.215, airspeed_kt: -0.007905}
      aileron: {constant: 0.01509}
      elevator: {constant: -1.104, vertical_speed_fps: -0.0004829, airspeed_kt: 0.00746, alpha_deg: 0.008572, upright: 0.04955}
      rudder: {constant: -0.04005}
    transitions:
    - {when: x16, to: 3}
  3:
    gains:
      throttle: {constant: 0.1806, airspeed_kt: 0.001137}
      aileron: {constant: -0.04286}
      elevator: {constant: -1.647, vertical_speed_fps: -0.00207, airspeed_kt: 0.01434, alpha_deg: 0.03116, upright: -0.1687}
      rudder: {constant: -0.01317}
    transitions:
    - {when: x15, to: 4}
  4:
    gains:
      throttle: {constant: 0.4158, airspeed_kt: -0.003501}
      aileron: {constant: 0.004549}
      elevator: {constant: 0.7322, vertical_speed_fps: 0.004518, airspeed_kt: -0.01202, alpha_deg: -0.006006, upright: 0.549}
      rudder: {constant: -0.021}
    transitions:
    - {when: x14, to: 5}
  5:
    gains:
      throttle: {constant: 1.679, airspeed_kt: -0.003835}
      aileron: {constant: -0.004263}
      elevator: {constant: 0.2528, vertical_speed_fps: 0.01037, airspeed_kt: 0.005383, alpha_deg: 0.05343, upright: -0.7328}
      rudder: {constant: -0.007547}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 6876
  graded: 200 of 200 clean, 200 completed, mean mark 5.3

figure:
  name: loop
  seconds: 50.0
  starts:
    airspeed_kt: [80.0, 110.0]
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
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 2.9}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -17.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
