# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 135 kt
# state 2 -> 3 when airspeed <= 97.9 kt
# state 3 -> 4 when rotation > 167 deg
# state 4 -> 5 when rotation > 355 deg
# state 6 -> 7 when vertical speed <= -14.7 ft/s
# state 7 -> 8 when vertical speed > -6.33 ft/s
# state 1 -> 6 when like a recovery (cos > -0.348)
# state 2 -> 6 when like a recovery (cos > -0.221)
# state 3 -> 6 when like a recovery (cos > -0.189)
# state 4 -> 6 when like a recovery (cos > -0.18)
# state 5 -> 6 when like a recovery (cos > -0.332)
# state 8 -> 1 when settled, with the figure still to fly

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

skills:
- thresholds:
    x13: vertical_speed_fps > -14.73
    x14: vertical_speed_fps > -6.335
  every_state:
    gains:
      throttle: {airspeed_kt: -0.02643, sin_pitch: 2.599}
      rudder: {roll_deg: -0.0006247, yaw_rate_rad_s: -0.4163, beta_deg: -0.0074}
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}}
    - {when: x0, set: {magnetos: 3, starter: 0}}
  states:
    1:
      name: push
      gains:
        throttle: {constant: 3.062}
        aileron: {constant: -0.01574, roll_deg: -0.001145, roll_rate_rad_s: 0.01976, yaw_rate_rad_s: -0.709, beta_deg: 0.007573}
        elevator: {constant: -0.3993, pitch_rate_rad_s: 0.2278, vertical_speed_fps: 0.007892, airspeed_kt: 0.003995, alpha_deg: 0.008525, upright: 0.08532}
        rudder: {constant: 0.001746}
      transitions:
      - {when: not x13, to: 2}
    2:
      name: dive
      gains:
        throttle: {constant: 4.226}
        aileron: {constant: -0.006475, roll_deg: -0.003099, roll_rate_rad_s: 0.08962, yaw_rate_rad_s: -0.5202, beta_deg: 0.009459}
        elevator: {constant: -0.1109, pitch_rate_rad_s: 0.1329, vertical_speed_fps: 0.0009891, airspeed_kt: 0.001227, alpha_deg: -0.004223, upright: 0.03246}
        rudder: {constant: -0.01673}
      transitions:
      - {when: x14, to: 3}
    3:
      name: level
      gains:
        throttle: {constant: 3.174}
        aileron: {constant: -0.01152, roll_deg: -0.05418, roll_rate_rad_s: -0.4278, yaw_rate_rad_s: -0.4812, beta_deg: 0.02232}
        elevator: {constant: -0.7271, pitch_rate_rad_s: 0.5289, vertical_speed_fps: 0.02481, airspeed_kt: 0.004471, alpha_deg: 0.02382, upright: 0.3391}
        rudder: {constant: -0.01792}
  trained:
    recordings: 24
    pilot: scripted
    seed: 0
    test_flights: 88
    graded: 200 of 200 clean, 200 completed, mean mark 9.8
    graded_in: embedded JSBSim 1.3.3
  figure:
    name: recovery
    seconds: 30.0
    exit_seconds: 5.0
    elements: [recovery]
    starts:
      upset: true
      airspeed_kt: [70.0, 125.0]
      altitude_ft: [3500.0, 7000.0]
      roll_deg: [-25.0, 25.0]
      pitch_deg: [-10.0, 10.0]
      engine: [running, stopped, running, windmilling]
      turbulence: [0, 1, 2, 3]
    checks:
      seconds_short_of_25: {signal: elapsed_s, measure: shortfall, reference: 25.0, over: end, completed: 0.0, trial: true}
      longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
      peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
      negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
      peak_kt: {signal: airspeed_kt, measure: excess, completed: 179.0, clean: 158.0, aim: 147.0}
      exit_bank_deg: {signal: roll_deg, over: exit, completed: 10.0, clean: 5.0, aim: 1.0}
      exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 15.0, clean: 8.0, aim: 3.0}
      exit_airspeed_kt: {signal: airspeed_kt, reference: 95.0, over: exit, clean: 20.0, aim: 5.0}
      below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500.0, completed: 0.0, aim: -1500.0}
      exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1.0, over: exit, completed: 0.0}
      starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2.0, aim: 1.0}
      exit_alpha_deg: {signal: alpha_deg, over: exit, completed: 10.0, aim: 5.0}
      damage: {signal: damage, completed: 0.0}
      height_lost_ft: {signal: climbed_ft, measure: shortfall, clean: 1500.0, aim: 300.0}
  entry:
    encoder: fourier
    dimensions: 10000
    seed: 0
    inputs:
      airspeed_kt: [0.0, 45.0]
      sin_pitch: [0.0, 0.8]
      upright: [0.0, 0.8]
      wing_tilt_deg: [0.0, 40.0]
      alpha_deg: [0.0, 14.0]
    conditions:
    - state: 1
      to: 1
      threshold: -0.348
      points:
      - [0.598, 114.529, -0.532, 0.542, -36.426, 1.419]
      - [-0.072, 93.325, -0.347, -0.515, -43.714, 0.724]
      - [0.309, 53.776, -0.274, 0.818, -24.576, 6.308]
      - [0.084, 40.446, 0.11, 0.924, 5.439, 13.806]
      - [-0.068, 93.328, -0.268, -0.633, 36.692, 0.198]
      - [0.707, 115.712, -0.52, 0.529, 37.361, 1.286]
      - [0.112, 101.148, -0.035, 0.995, -0.108, -0.42]
      - [-1.39, 89.826, -0.27, 0.96, 0.635, 0.09]
      - [0.122, 85.793, -0.04, 0.994, 0.522, 0.1]
      - [-0.688, 128.875, -0.241, 0.969, 0.638, -0.679]
      - [-0.365, 117.868, -0.085, 0.993, 0.387, -1.206]
      - [0.642, 107.729, -0.289, 0.955, 0.538, -0.043]
    - state: 2
      to: 1
      threshold: -0.221
      points:
      - [0.798, 108.97, -0.394, 0.755, -22.618, 1.419]
      - [0.657, 115.952, -0.513, 0.551, 36.115, 1.28]
      - [-0.073, 93.408, -0.269, -0.631, 36.452, 0.19]
      - [-0.025, 96.176, -0.4, -0.341, -46.007, 0.848]
      - [0.066, 57.005, -0.287, 0.833, -22.134, 5.797]
      - [0.068, 40.396, 0.114, 0.924, 4.88, 13.897]
      - [2.096, 133.555, 0.157, 0.983, 0.327, 2.037]
      - [-0.005, 95.261, 0.959, 0.263, -0.086, 7.469]
      - [-2.206, 124.441, 0.467, 0.879, 0.01, 3.344]
      - [-2.238, 136.559, -0.149, 0.985, 0.329, 0.711]
      - [2.031, 113.496, 0.701, 0.706, -0.203, 4.844]
      - [-1.358, 103.124, 0.857, 0.507, -0.359, 6.128]
    - state: 3
      to: 1
      threshold: -0.189
      points:
      - [-0.052, 115.044, -0.518, 0.511, 37.875, 1.284]
      - [0.198, 40.375, 0.114, 0.924, 4.524, 13.888]
      - [0.022, 58.285, -0.294, 0.834, -21.885, 5.614]
      - [0.405, 102.326, -0.466, -0.027, -45.73, 1.122]
      - [0.155, 118.534, -0.259, 0.91, -6.357, 0.822]
      - [0.486, 92.403, -0.244, -0.695, 30.924, 0.093]
      - [-0.208, 47.793, 0.508, -0.855, 0.244, 7.313]
      - [-0.481, 68.874, 0.914, -0.39, -0.316, 10.815]
      - [-0.733, 96.852, 0.917, 0.373, -0.084, 7.337]
      - [0.387, 83.293, 0.991, -0.024, -0.033, 10.76]
      - [0.289, 56.75, 0.749, -0.654, -0.166, 9.762]
      - [-0.556, 46.19, 0.23, -0.967, 0.236, 3.19]
    - state: 4
      to: 1
      threshold: -0.18
      points:
      - [0.227, 93.484, -0.27, -0.625, 37.086, 0.209]
      - [0.533, 55.933, -0.282, 0.827, -23.417, 5.954]
      - [0.169, 93.325, -0.347, -0.515, -43.714, 0.724]
      - [0.653, 116.933, -0.505, 0.551, 36.233, 1.217]
      - [0.018, 40.441, 0.112, 0.924, 5.09, 13.855]
      - [0.51, 114.889, -0.525, 0.547, -36.28, 1.394]
      - [0.113, 48.812, -0.461, -0.873, -0.205, 3.673]
      - [-0.246, 58.605, -0.853, -0.492, -1.046, 6.978]
      - [-0.31, 95.387, -0.764, 0.618, 0.318, 7.687]
      - [-0.278, 75.93, -0.98, 0.081, 0.132, 8.807]
      - [-0.914, 108.772, -0.298, 0.939, 0.359, 4.158]
      - [-0.448, 45.161, 0.081, -0.983, 0.455, 2.674]
    - state: 5
      to: 1
      threshold: -0.332
      points:
      - [0.555, 118.113, -0.499, 0.594, 33.521, 1.213]
      - [0.066, 40.458, 0.111, 0.924, 4.906, 13.831]
      - [0.265, 57.157, -0.292, 0.828, -22.684, 5.807]
      - [-0.034, 93.765, -0.361, -0.479, -44.279, 0.754]
      - [0.394, 115.911, -0.514, 0.598, -33.258, 1.393]
      - [-0.044, 93.7, -0.281, -0.601, 37.832, 0.253]
      - [3.13, 95.202, -0.028, 0.997, 0.453, 0.569]
      - [2.246, 116.64, -0.066, 0.996, 0.33, 0.357]
      - [-1.834, 78.439, 0.126, 0.991, -0.834, 2.736]
      - [-0.777, 102.431, -0.081, 0.995, 0.195, 3.852]
      - [2.612, 89.263, 0.054, 0.997, 0.001, 1.867]
      - [-6.652, 104.829, -0.012, 0.998, 0.701, 0.252]
