# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 135 kt
# state 2 -> 3 when airspeed <= 97.9 kt
# state 3 -> 4 when rotation > 167 deg
# state 4 -> 5 when rotation > 355 deg

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 134.7
  x14: rotation_deg > 167.2
  x15: rotation_deg > 354.6
  x16: airspeed_kt > 97.88

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.4719, yaw_rate_rad_s: -0.4501, beta_deg: 0.02045, off_plane_deg: 0.01086, lean_deg: -0.06213}
    rudder: {roll_rate_rad_s: -0.07319, pitch_rate_rad_s: -0.0517, yaw_rate_rad_s: -1.306, beta_deg: -0.04296, off_plane_deg: -0.09802, lean_deg: -0.01528}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: -2.835, airspeed_kt: 0.01204, upright: 2.439}
      aileron: {constant: 0.01545}
      elevator: {constant: -0.1025, pitch_rate_rad_s: 0.2348, vertical_speed_fps: 0.003033, airspeed_kt: 0.00167, load_factor_g: 0.006778, sin_pitch: -0.07611, upright: 0.1686}
      rudder: {constant: -0.03572}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 5.866, airspeed_kt: -0.05014, upright: 1.903}
      aileron: {constant: 0.003602}
      elevator: {constant: -1.071, pitch_rate_rad_s: 0.2317, vertical_speed_fps: -0.0001631, airspeed_kt: 0.005754, load_factor_g: 0.02101, sin_pitch: -0.09333, upright: 0.1454}
      rudder: {constant: -0.01941}
    transitions:
    - {when: not x16, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 9.449, airspeed_kt: -0.09705, upright: 3.614}
      aileron: {constant: 0.04967}
      elevator: {constant: -1.025, pitch_rate_rad_s: 0.361, vertical_speed_fps: -0.007425, airspeed_kt: 0.01186, load_factor_g: -0.00453, sin_pitch: 0.3732, upright: -0.2707}
      rudder: {constant: -0.02722}
    transitions:
    - {when: x14, to: 4}
  4:
    name: pull out
    gains:
      throttle: {constant: 0.06304, airspeed_kt: -0.001622, upright: 0.1132}
      aileron: {constant: 0.0006081}
      elevator: {constant: -0.8492, pitch_rate_rad_s: 0.4192, vertical_speed_fps: 0.004075, airspeed_kt: 0.006429, load_factor_g: 0.126, sin_pitch: 0.06827, upright: -0.1536}
      rudder: {constant: -0.04053}
    transitions:
    - {when: x15, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 7.134, airspeed_kt: -0.0335, upright: -3.334}
      aileron: {constant: 0.00176}
      elevator: {constant: -0.3228, pitch_rate_rad_s: 0.2072, vertical_speed_fps: 0.01306, airspeed_kt: 0.003304, load_factor_g: 0.1304, sin_pitch: 0.1032, upright: -0.08463}
      rudder: {constant: -0.01025}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 7.1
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
