# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 131 kt
# state 2 -> 3 when airspeed <= 95.5 kt
# state 3 -> 4 when rotation > 153 deg
# state 4 -> 5 when rotation > 350 deg

format: 1
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 130.8
  x14: rotation_deg > 153.4
  x15: rotation_deg > 349.9
  x16: airspeed_kt > 95.55

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.5306, yaw_rate_rad_s: -0.3965, beta_deg: 0.02279, off_plane_deg: 0.005893, lean_deg: -0.064}
    rudder: {roll_rate_rad_s: -0.09462, yaw_rate_rad_s: -1.47, beta_deg: -0.03956, off_plane_deg: -0.1015, lean_deg: -0.01769}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 6.587, airspeed_kt: 0.008461, upright: -6.719}
      aileron: {constant: -0.01734}
      elevator: {constant: 0.7347, pitch_rate_rad_s: 0.3369, vertical_speed_fps: 0.003372, airspeed_kt: 0.002138, load_factor_g: 0.08713, sin_pitch: -0.02059, upright: -0.7718}
      rudder: {constant: -0.02486}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 5.905, airspeed_kt: -0.05793, upright: 2.816}
      aileron: {constant: 0.009225}
      elevator: {constant: -0.9549, pitch_rate_rad_s: 0.336, vertical_speed_fps: -0.001602, airspeed_kt: 0.003421, load_factor_g: 0.02696, sin_pitch: 0.1308, upright: 0.3182}
      rudder: {constant: -0.04024}
    transitions:
    - {when: not x16, to: 3}
  3:
    gains:
      throttle: {constant: 8.588, airspeed_kt: -0.0879, upright: 3.085}
      aileron: {constant: 0.0557}
      elevator: {constant: -0.1372, pitch_rate_rad_s: 0.2026, vertical_speed_fps: -0.008662, airspeed_kt: 0.005088, load_factor_g: 0.1467, sin_pitch: -0.05113, upright: -0.07917}
      rudder: {constant: -0.05259}
    transitions:
    - {when: x14, to: 4}
  4:
    gains:
      throttle: {constant: 0.6365, airspeed_kt: -0.006459, upright: 0.5001}
      aileron: {constant: 0.00326}
      elevator: {constant: -0.3557, pitch_rate_rad_s: 0.5489, vertical_speed_fps: 0.008097, airspeed_kt: -0.0006644, load_factor_g: 0.142, sin_pitch: -0.4923, upright: 0.1821}
      rudder: {constant: -0.0838}
    transitions:
    - {when: x15, to: 5}
  5:
    gains:
      throttle: {constant: 4.669, airspeed_kt: -0.0437, upright: 0.6832}
      aileron: {constant: 0.003811}
      elevator: {constant: -0.4915, pitch_rate_rad_s: 0.4729, vertical_speed_fps: 0.01091, airspeed_kt: 0.002371, load_factor_g: 0.12, sin_pitch: 0.02689, upright: 0.1927}
      rudder: {constant: -0.01207}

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
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
