# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 133 kt
# state 2 -> 3 when airspeed <= 90 kt
# state 3 -> 4 when rotation > 165 deg
# state 4 -> 5 when rotation > 356 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 133.1
  x14: rotation_deg > 164.7
  x15: rotation_deg > 355.7
  x16: airspeed_kt > 89.96

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.568, yaw_rate_rad_s: -0.5256, beta_deg: 0.02054, off_plane_deg: 0.02143, lean_deg: -0.0704}
    rudder: {roll_rate_rad_s: -0.09284, pitch_rate_rad_s: -0.06423, yaw_rate_rad_s: -1.387, beta_deg: -0.0402, off_plane_deg: -0.09948, lean_deg: -0.0254}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: -0.5056, airspeed_kt: -0.01318, upright: 3.347}
      aileron: {constant: -0.007157}
      elevator: {constant: -0.3803, pitch_rate_rad_s: 0.1404, vertical_speed_fps: 0.001856, airspeed_kt: -0.0006263, load_factor_g: 0.05567, sin_pitch: -0.269, upright: 0.6027}
      rudder: {constant: 0.01176}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 6.12, airspeed_kt: -0.05986, upright: 2.975}
      aileron: {constant: 0.004926}
      elevator: {constant: -1.24, pitch_rate_rad_s: 0.2771, vertical_speed_fps: -0.001863, airspeed_kt: 0.006234, load_factor_g: 0.04852, sin_pitch: 0.2083, upright: 0.1836}
      rudder: {constant: 0.001635}
    transitions:
    - {when: not x16, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 8.999, airspeed_kt: -0.08482, upright: 4.11}
      aileron: {constant: 0.06916}
      elevator: {constant: -1.426, pitch_rate_rad_s: 0.4492, vertical_speed_fps: -0.006285, airspeed_kt: 0.007048, load_factor_g: 0.1314, sin_pitch: 0.6625, upright: -0.6496}
      rudder: {constant: -0.01993}
    transitions:
    - {when: x14, to: 4}
  4:
    name: pull out
    gains:
      throttle: {constant: 3.354, airspeed_kt: -0.04535, upright: 1.381}
      aileron: {constant: 0.0007822}
      elevator: {constant: -0.8458, pitch_rate_rad_s: 0.5898, vertical_speed_fps: 0.006169, airspeed_kt: 0.005611, load_factor_g: 0.1473, sin_pitch: -0.224, upright: -0.09248}
      rudder: {constant: -0.03913}
    transitions:
    - {when: x15, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 3.119, airspeed_kt: -0.01374, upright: -1.023}
      aileron: {constant: 0.003686}
      elevator: {constant: -0.758, pitch_rate_rad_s: 0.3082, vertical_speed_fps: 0.01281, airspeed_kt: 0.002756, load_factor_g: 0.1328, sin_pitch: 0.1371, upright: 0.399}
      rudder: {constant: -0.009312}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 7.2
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 50.0
  elements: [loop]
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
