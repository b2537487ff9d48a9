# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 138 kt
# state 2 -> 3 when rotation > 133 deg
# state 3 -> 4 when rotation > 179 deg
# state 4 -> 5 when rolled > 144 deg

format: 1
aircraft: c172p
flightgear: 2024.1.5, 2020.3.16

thresholds:
  x13: airspeed_kt > 137.7
  x14: rotation_deg > 179.4
  x15: rotation_deg > 132.6
  x16: rolled_deg > 143.6

every_state:
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 3.799, airspeed_kt: -0.02122}
      aileron: {constant: 0.07765, roll_rate_rad_s: -0.5304, off_plane_deg: -0.0374, lean_deg: -0.03739}
      elevator: {constant: -0.159, vertical_speed_fps: 9.411e-05, airspeed_kt: 0.0007134, alpha_deg: 0.01312, upright: 0.3096}
      rudder: {constant: -0.05283, yaw_rate_rad_s: -0.08837, off_plane_deg: -0.04195, lean_deg: 0.01442}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 9.657, airspeed_kt: -0.05912}
      aileron: {constant: 0.01291, roll_rate_rad_s: -0.4753, off_plane_deg: -0.07312, lean_deg: -0.01748}
      elevator: {constant: -0.9613, vertical_speed_fps: -0.0002846, airspeed_kt: 0.005498, alpha_deg: 0.007011, upright: 0.1171}
      rudder: {constant: 0.0694, yaw_rate_rad_s: -0.9583, off_plane_deg: -0.05933, lean_deg: 0.006039}
    transitions:
    - {when: x15, to: 3}
  3:
    gains:
      throttle: {constant: 3.48, airspeed_kt: -0.03286}
      aileron: {constant: 1.403, roll_rate_rad_s: -0.273, off_plane_deg: 0.01041, lean_deg: 0.001669}
      elevator: {constant: 0.4001, vertical_speed_fps: -0.002231, airspeed_kt: -0.0003069, alpha_deg: 0.02701, upright: 0.1669}
      rudder: {constant: 0.08075, yaw_rate_rad_s: -0.4678, off_plane_deg: 0.01672, lean_deg: -0.004519}
    transitions:
    - {when: x14, to: 4}
  4:
    gains:
      throttle: {constant: -4.526, airspeed_kt: 0.06676}
      aileron: {constant: 2.634, roll_rate_rad_s: -0.1898, off_plane_deg: -0.06834, lean_deg: -0.0143}
      elevator: {constant: 0.2115, vertical_speed_fps: -0.001496, airspeed_kt: -0.001635, alpha_deg: -0.02125, upright: 0.2061}
      rudder: {constant: 0.7318, yaw_rate_rad_s: 0.04346, off_plane_deg: 0.1071, lean_deg: -0.004156}
    transitions:
    - {when: x16, to: 5}
  5:
    gains:
      throttle: {constant: 4.835, airspeed_kt: -0.0446}
      aileron: {constant: 0.008164, roll_rate_rad_s: -0.6139, off_plane_deg: 0.04347, lean_deg: 0.04046}
      elevator: {constant: -0.4502, vertical_speed_fps: 0.00808, airspeed_kt: 0.002077, alpha_deg: 0.03051, upright: 0.249}
      rudder: {constant: 0.02479, yaw_rate_rad_s: -1.834, off_plane_deg: 0.04053, lean_deg: 0.003502}

trained:
  recordings: 8
  pilot: scripted
  seed: 0
  test_flights: 15680
  graded: 198 of 200 clean, 200 completed, mean mark 7.7 (peak_g x1, exit_bank_deg x1)

figure:
  name: immelmann
  seconds: 50.0
  starts:
    airspeed_kt: [80.0, 110.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    rotation_error_deg: {signal: rotation_deg, reference: 180.0, over: exit, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    exit_heading_deg: {signal: off_plane_deg, over: exit, clean: 5.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 2.9}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -17.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 49.0, over: end, completed: 0.0, trial: true}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    roll_error_deg: {signal: rolled_deg, reference: 180.0, over: exit, completed: 40.0}
    nose_drop_deg: {signal: rotation_deg, measure: excess, reference: 180.0, completed: 60.0, clean: 40.0, aim: 15.0}
