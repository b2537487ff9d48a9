# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 131 kt
# state 2 -> 3 when airspeed <= 95.5 kt
# state 3 -> 4 when rotation > 153 deg
# state 4 -> 5 when rotation > 350 deg
# state 6 -> 7 when upright > 0.914
# state 7 -> 8 when vertical speed > -1.31 ft/s
# state 1 -> 6 when like a recovery (cos > -0.363)
# state 2 -> 6 when like a recovery (cos > -0.204)
# state 3 -> 6 when like a recovery (cos > -0.231)
# state 4 -> 6 when like a recovery (cos > -0.166)
# state 5 -> 6 when like a recovery (cos > -0.479)
# state 8 -> 1 when settled, with the figure still to fly

format: 2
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

skills:
- thresholds:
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
      threshold: -0.363
      points:
      - [0.703, 112.96, -0.486, 0.515, 39.787, 1.675]
      - [-0.072, 92.501, -0.238, -0.646, 37.386, -0.232]
      - [0.709, 113.199, -0.485, 0.546, -38.68, 1.896]
      - [-0.092, 92.163, -0.331, -0.507, -44.601, 0.701]
      - [0.012, 39.73, 0.234, 0.891, 7.134, 16.218]
      - [0.352, 50.482, -0.194, 0.912, -10.351, 7.294]
      - [0.785, 109.424, -0.312, 0.948, -0.164, -0.238]
      - [0.611, 118.658, -0.089, 0.993, 0.096, -1.35]
      - [-1.011, 90.732, -0.257, 0.964, -0.335, -0.001]
      - [-0.397, 86.43, -0.041, 0.995, 0.219, 0.211]
      - [-0.099, 102.435, -0.047, 0.994, -0.679, -0.607]
      - [-1.543, 126.939, -0.306, 0.949, -0.116, -0.779]
    - state: 2
      to: 1
      threshold: -0.204
      points:
      - [-0.052, 92.584, -0.243, -0.637, 37.675, -0.211]
      - [-0.023, 46.447, -0.063, 0.911, -5.096, 9.882]
      - [-0.08, 92.316, -0.341, -0.479, -45.107, 0.821]
      - [0.611, 113.249, -0.473, 0.574, -37.402, 1.928]
      - [0.622, 112.831, -0.478, 0.537, 38.676, 1.691]
      - [0.538, 86.008, -0.149, 0.965, -3.927, 2.504]
      - [-0.449, 94.716, 0.953, 0.28, -0.041, 7.659]
      - [0.417, 117.303, 0.604, 0.791, -0.262, 4.238]
      - [2.489, 133.111, 0.107, 0.99, 0.58, 1.982]
      - [0.049, 104.458, 0.82, 0.564, -0.145, 5.778]
      - [-1.825, 125.65, 0.361, 0.928, 0.238, 2.964]
      - [-2.392, 133.369, -0.195, 0.976, 0.47, 0.738]
    - state: 3
      to: 1
      threshold: -0.231
      points:
      - [0.278, 51.194, -0.099, 0.916, -5.645, 8.816]
      - [0.248, 113.47, -0.172, 0.953, -0.17, 1.342]
      - [-0.088, 112.48, -0.492, 0.495, 40.777, 1.664]
      - [-0.131, 112.189, -0.494, 0.523, -39.845, 1.978]
      - [0.369, 92.085, -0.328, -0.52, -44.263, 0.679]
      - [0.424, 92.433, -0.236, -0.655, 36.931, -0.246]
      - [1.19, 81.779, 0.992, -0.034, -0.095, 10.654]
      - [-1.107, 94.449, 0.933, 0.337, -0.069, 7.545]
      - [-0.261, 48.788, 0.594, -0.799, -0.07, 6.932]
      - [-1.434, 68.127, 0.924, -0.369, -0.412, 11.055]
      - [-0.665, 45.955, 0.425, -0.902, 0.204, 2.795]
      - [0.922, 56.862, 0.78, -0.619, -0.338, 9.665]
    - state: 4
      to: 1
      threshold: -0.166
      points:
      - [0.212, 91.06, -0.238, -0.741, -32.653, -0.148]
      - [0.033, 100.727, -0.493, 0.128, -54.48, 1.944]
      - [0.682, 114.51, -0.47, 0.564, 37.604, 1.685]
      - [0.678, 118.2, -0.443, 0.709, -29.961, 1.952]
      - [0.181, 93.219, -0.273, -0.576, 41.324, -0.063]
      - [0.576, 49.446, -0.093, 0.913, -5.66, 9.161]
      - [0.114, 88.734, -0.867, 0.457, 0.517, 8.402]
      - [0.047, 52.842, -0.713, -0.679, -1.028, 4.6]
      - [-0.542, 68.63, -0.967, -0.175, 0.105, 7.083]
      - [-1.393, 104.921, -0.396, 0.899, 0.497, 5.327]
      - [-0.054, 43.92, -0.23, -0.958, 0.078, 2.517]
      - [-0.38, 45.231, 0.333, -0.93, 0.459, 2.827]
    - state: 5
      to: 1
      threshold: -0.479
      points:
      - [-0.021, 91.531, -0.261, -0.699, -36.223, -0.011]
      - [0.062, 101.712, -0.5, 0.184, -53.519, 2.003]
      - [0.65, 115.13, -0.47, 0.58, 36.297, 1.708]
      - [0.641, 118.595, -0.441, 0.726, -28.861, 1.973]
      - [-0.055, 93.092, -0.263, -0.59, 40.046, -0.098]
      - [0.202, 49.272, -0.097, 0.911, -5.679, 9.213]
      - [0.04, 93.108, 0.074, 0.996, -0.302, 1.237]
      - [0.604, 101.586, 0.002, 0.998, 0.2, 0.583]
      - [-0.291, 98.774, -0.132, 0.989, 0.381, 4.335]
      - [0.314, 119.203, -0.085, 0.993, 0.771, -0.101]
      - [-0.919, 109.879, -0.012, 0.998, 0.459, -0.279]
      - [-1.302, 109.661, -0.137, 0.989, 0.371, 2.884]
