# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 252 kt
# state 2 -> 3 when rotation > 84.5 deg
# state 3 -> 4 when rotation > 176 deg
# state 4 -> 5 when rotation > 351 deg

format: 1
aircraft: t6texan2

thresholds:
  x13: rotation_deg > 84.5
  x14: airspeed_kt > 251.9
  x15: rotation_deg > 350.7
  x16: rotation_deg > 176.2

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.3361, yaw_rate_rad_s: -0.2586, beta_deg: 0.01881, off_plane_deg: -0.01414, lean_deg: -0.01879}
    rudder: {roll_rate_rad_s: 0.08706, yaw_rate_rad_s: -1.322, beta_deg: -0.01944, off_plane_deg: -0.05203, lean_deg: 0.003094}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 3.918, airspeed_kt: -0.007885, upright: -0.9851}
      aileron: {constant: -0.0008594}
      elevator: {constant: 0.1312, pitch_rate_rad_s: 0.122, vertical_speed_fps: 0.0003157, airspeed_kt: 9.912e-05, load_factor_g: -0.007882, sin_pitch: 0.02338, upright: 0.0006082}
      rudder: {constant: -0.0009787}
    transitions:
    - {when: x14, to: 2}
  2:
    gains:
      throttle: {constant: 5.19, airspeed_kt: -0.02335, upright: 1.452}
      aileron: {constant: 0.001373}
      elevator: {constant: -1.074, pitch_rate_rad_s: 0.08959, vertical_speed_fps: -0.000472, airspeed_kt: 0.002985, load_factor_g: -0.03834, sin_pitch: 0.208, upright: 0.2969}
      rudder: {constant: 0.001036}
    transitions:
    - {when: x13, to: 3}
  3:
    gains:
      throttle: {constant: 4.138, airspeed_kt: -0.01807, upright: 0.4283}
      aileron: {constant: 0.002694}
      elevator: {constant: -0.2619, pitch_rate_rad_s: 0.5853, vertical_speed_fps: -0.001905, airspeed_kt: 0.002277, load_factor_g: -0.08608, sin_pitch: 0.02202, upright: 0.09005}
      rudder: {constant: -0.0003549}
    transitions:
    - {when: x16, to: 4}
  4:
    gains:
      throttle: {constant: 4.154, airspeed_kt: -0.02755, upright: 0.6132}
      aileron: {constant: 0.003523}
      elevator: {constant: -0.1736, pitch_rate_rad_s: 0.544, vertical_speed_fps: 0.002107, airspeed_kt: -0.0005822, load_factor_g: 0.01198, sin_pitch: -0.2536, upright: -0.07753}
      rudder: {constant: -0.001765}
    transitions:
    - {when: x15, to: 5}
  5:
    gains:
      throttle: {constant: 1.57, airspeed_kt: -0.004237, upright: -0.0381}
      aileron: {constant: 0.00152}
      elevator: {constant: 0.1992, pitch_rate_rad_s: 0.1492, vertical_speed_fps: 0.005517, airspeed_kt: 0.001873, load_factor_g: 0.03696, sin_pitch: 0.01409, upright: -0.5411}
      rudder: {constant: -0.0006113}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 64
  graded: 200 of 200 clean, 200 completed, mean mark 8.2
  graded_in: embedded JSBSim 1.3.3

figure:
  name: loop
  seconds: 60.0
  starts:
    airspeed_kt: [190.0, 230.0]
    altitude_ft: [6000.0, 10000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_45: {signal: elapsed_s, measure: shortfall, reference: 45.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    rotation_error_deg: {signal: rotation_deg, reference: 360.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 20.0, aim: 10.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 7.0, clean: 5.0, aim: 4.0}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 316.0, clean: 290.0, aim: 270.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    kt_short_of_80: {signal: airspeed_kt, measure: shortfall, reference: 80.0, clean: 0.0, aim: -25.0}
