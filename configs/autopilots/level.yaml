# An Aerobat autopilot. As trained:
# state 1 -> 2 when elapsed > 2.52 s

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: elapsed_s > 2.52

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.4731, yaw_rate_rad_s: -0.3592, beta_deg: 0.01922, off_plane_deg: 0.009734, lean_deg: -0.03252}
    rudder: {roll_rate_rad_s: -0.05563, yaw_rate_rad_s: -1.773, beta_deg: -0.04165, off_plane_deg: -0.112, lean_deg: -0.008175}
  transitions:
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: level
    gains:
      throttle: {constant: -0.1407, airspeed_kt: 0.01534}
      aileron: {constant: 0.004721}
      elevator: {constant: -0.1811, pitch_rate_rad_s: 0.2372, vertical_speed_fps: 0.003825, airspeed_kt: 0.002689, alpha_deg: -0.008967}
      rudder: {constant: -0.0008798}
    transitions:
    - {when: x13, to: 2}
  2:
    name: level 2
    gains:
      throttle: {constant: 4.553, airspeed_kt: -0.03614}
      aileron: {constant: 0.002367}
      elevator: {constant: -0.4422, pitch_rate_rad_s: 0.4274, vertical_speed_fps: 0.02216, airspeed_kt: 0.0049, alpha_deg: 0.02001}
      rudder: {constant: -0.009059}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 88
  graded: 200 of 200 clean, 200 completed, mean mark 6.9
  graded_in: embedded JSBSim 1.3.3

figure:
  name: level
  seconds: 25.0
  elements: [line]
  starts:
    airspeed_kt: [70.0, 125.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-25.0, 25.0]
    pitch_deg: [-10.0, 10.0]
    engine: [running]
    turbulence: [0, 1, 2, 3]
  checks:
    seconds_short_of_20: {signal: elapsed_s, measure: shortfall, reference: 20.0, over: end, completed: 0.0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35.0, clean: 0.0, aim: -8.0}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33.0, clean: 8.0, aim: 3.0}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100.0, over: exit, clean: 25.0, aim: 10.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    rotation_error_deg: {signal: rotation_deg, completed: 40.0}
    off_plane_deg: {signal: off_plane_deg, completed: 45.0, clean: 10.0}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60.0, clean: 30.0, aim: 26.0}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5.0}
    height_ft: {signal: climbed_ft, completed: 400.0, clean: 150.0, aim: 40.0}
