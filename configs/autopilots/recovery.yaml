# An Aerobat autopilot. As trained:
# state 1 -> 2 when upright > 0.914
# state 2 -> 3 when vertical speed > -1.31 ft/s

format: 2
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: upright > 0.9139
  x14: vertical_speed_fps > -1.31

every_state:
  gains:
    throttle: {airspeed_kt: -0.02948, sin_pitch: 2.756}
    rudder: {roll_deg: -0.0006903, yaw_rate_rad_s: -0.8456, beta_deg: -0.0004071}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 3.68}
      aileron: {constant: -0.02694, roll_deg: -0.001157, roll_rate_rad_s: 0.4864, yaw_rate_rad_s: -0.05198, beta_deg: -0.0008886}
      elevator: {constant: -0.08692, pitch_rate_rad_s: 0.03844, vertical_speed_fps: 0.001079, airspeed_kt: 0.001103, alpha_deg: 0.003638, upright: -0.03105}
      rudder: {constant: 0.01508}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 4.937}
      aileron: {constant: -0.007828, roll_deg: -0.009533, roll_rate_rad_s: -0.02191, yaw_rate_rad_s: -0.5034, beta_deg: 0.01038}
      elevator: {constant: 0.176, pitch_rate_rad_s: 0.08298, vertical_speed_fps: 0.002111, airspeed_kt: 0.001515, alpha_deg: 0.005778, upright: -0.3165}
      rudder: {constant: 0.04246}
    transitions:
    - {when: x14, to: 3}
  3:
    gains:
      throttle: {constant: 3.547}
      aileron: {constant: -0.01552, roll_deg: -0.02984, roll_rate_rad_s: -0.516, yaw_rate_rad_s: -0.3915, beta_deg: 0.008847}
      elevator: {constant: -0.05137, pitch_rate_rad_s: 0.3371, vertical_speed_fps: 0.01695, airspeed_kt: 0.002115, alpha_deg: 0.01404, upright: -0.1201}
      rudder: {constant: 0.0435}

trained:
  recordings: 24
  pilot: scripted
  seed: 0
  test_flights: 192
  graded: 199 of 200 clean, 200 completed, mean mark 9.5 (peak_g x1)
  graded_in: embedded JSBSim 1.3.3

figure:
  name: recovery
  seconds: 30.0
  exit_seconds: 5.0
  starts:
    upset: true
    airspeed_kt: [70.0, 125.0]
    altitude_ft: [3500.0, 7000.0]
    roll_deg: [-25.0, 25.0]
    pitch_deg: [-10.0, 10.0]
    engine: [running, stopped, running, windmilling]
    turbulence: [0, 1, 2, 3]
  checks:
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 10.0, clean: 5.0, aim: 1.0}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 15.0, clean: 8.0, aim: 3.0}
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 29.0, over: end, completed: 0.0, trial: true}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 95.0, over: exit, clean: 20.0, aim: 5.0}
    exit_alpha_deg: {signal: alpha_deg, over: exit, completed: 10.0, aim: 5.0}
    damage: {signal: damage, completed: 0.0}
    height_lost_ft: {signal: climbed_ft, measure: shortfall, clean: 1500.0, aim: 300.0}
