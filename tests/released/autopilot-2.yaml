# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 130 kt
# state 2 -> 3 when airspeed <= 97 kt
# state 3 -> 4 when rotation > 173 deg
# state 4 -> 5 when rotation > 348 deg
# state 6 -> 7 when upright > -0.608
# state 7 -> 8 when vertical speed > -24.9 ft/s
# state 1 -> 6 when like a recovery (cos > -0.344)
# state 2 -> 6 when like a recovery (cos > -0.251)
# state 3 -> 6 when like a recovery (cos > -0.236)
# state 4 -> 6 when like a recovery (cos > -0.209)
# state 5 -> 6 when like a recovery (cos > -0.461)
# state 8 -> 1 when settled, with the figure still to fly

format: 2
aircraft: c172p
flightgear: 2020.3.16

thresholds:
  x13: airspeed_kt > 129.7
  x14: rotation_deg > 173.1
  x15: airspeed_kt > 97.03
  x16: rotation_deg > 347.9

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.3666, off_plane_deg: 0.01509, lean_deg: -0.04391}
    rudder: {yaw_rate_rad_s: -1.402, off_plane_deg: -0.07721, lean_deg: -0.0145}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: -3.262, airspeed_kt: 0.04813}
      aileron: {constant: 0.04077}
      elevator: {constant: -0.4727, vertical_speed_fps: 0.001601, airspeed_kt: -0.002534, alpha_deg: 0.01857, upright: 1.01}
      rudder: {constant: 0.02389}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: -3.083, airspeed_kt: 0.03999}
      aileron: {constant: 0.01876}
      elevator: {constant: -1.472, vertical_speed_fps: -0.001582, airspeed_kt: 0.01159, alpha_deg: 0.03964, upright: -0.1321}
      rudder: {constant: -0.04507}
    transitions:
    - {when: not x15, to: 3}
  3:
    gains:
      throttle: {constant: 0.9404, airspeed_kt: 0.001254}
      aileron: {constant: 0.02479}
      elevator: {constant: -0.4612, vertical_speed_fps: -0.004149, airspeed_kt: 0.004824, alpha_deg: 0.001899, upright: 0.01454}
      rudder: {constant: -0.01045}
    transitions:
    - {when: x14, to: 4}
  4:
    gains:
      throttle: {constant: -1.724, airspeed_kt: 0.02581}
      aileron: {constant: 0.01292}
      elevator: {constant: 0.5562, vertical_speed_fps: 0.009486, airspeed_kt: -0.009357, alpha_deg: 0.04047, upright: 0.6482}
      rudder: {constant: -0.03542}
    transitions:
    - {when: x16, to: 5}
  5:
    gains:
      throttle: {constant: 8.797, airspeed_kt: -0.07435}
      aileron: {constant: 0.0007541}
      elevator: {constant: -2.136, vertical_speed_fps: 0.009989, airspeed_kt: 0.006823, alpha_deg: 0.03032, upright: 1.509}
      rudder: {constant: -0.01974}

trained:
  recordings: 10
  pilot: scripted
  seed: 0
  test_flights: 10180
  graded: 200 of 200 clean, 200 completed, mean mark 6.7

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

skills:
- thresholds:
    x13: upright > -0.6084
    x14: vertical_speed_fps > -24.9
  every_state:
    gains:
      throttle: {airspeed_kt: -0.01091, sin_pitch: 2.533}
      rudder: {roll_deg: -0.002314, yaw_rate_rad_s: -0.2686, beta_deg: 0.003733}
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}}
    - {when: x0, set: {magnetos: 3, starter: 0}}
  states:
    1:
      gains:
        throttle: {constant: 2.469}
        aileron: {constant: 0.1601, roll_deg: -0.006777, roll_rate_rad_s: -0.1113}
        elevator: {constant: 0.09108, pitch_rate_rad_s: 0.9089, vertical_speed_fps: -0.002306, airspeed_kt: -0.0004065, alpha_deg: -0.02337, upright: 0.03115}
        rudder: {constant: 0.05342}
      transitions:
      - {when: x13, to: 2}
    2:
      gains:
        throttle: {constant: 2.1}
        aileron: {constant: 0.03338, roll_deg: -0.01488, roll_rate_rad_s: -0.3327}
        elevator: {constant: -0.7094, pitch_rate_rad_s: 0.2412, vertical_speed_fps: 0.00187, airspeed_kt: 0.006427, alpha_deg: -0.01752, upright: -0.002612}
        rudder: {constant: -0.0128}
      transitions:
      - {when: x14, to: 3}
    3:
      gains:
        throttle: {constant: 1.887}
        aileron: {constant: -0.01033, roll_deg: -0.01252, roll_rate_rad_s: -0.2908}
        elevator: {constant: 0.0633, pitch_rate_rad_s: 0.1326, vertical_speed_fps: 0.009637, airspeed_kt: 0.002244, alpha_deg: 0.006652, upright: -0.2177}
        rudder: {constant: 0.01709}
  trained:
    recordings: 24
    pilot: scripted
    seed: 0
    test_flights: 6728
    graded: 189 of 200 clean, 191 completed, mean mark 9.3 (exit_bank_deg x11, guard x9, exit_vertical_speed_fps x9, seconds_short x9, exit_airspeed_kt x9, exit_engine_stopped x2)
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
      peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 2.9}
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
      threshold: -0.344
      points:
      - [-0.048, 91.065, -0.063, -0.641, 42.54, -2.19]
      - [0.086, 53.916, -0.157, 0.89, -19.356, 9.344]
      - [0.672, 103.473, -0.381, 0.621, -39.806, 3.267]
      - [0.205, 43.125, 0.022, 0.92, 12.829, 11.875]
      - [-0.067, 91.06, -0.141, -0.548, -49.342, -1.299]
      - [0.701, 107.132, -0.381, 0.61, 39.827, 2.522]
      - [-0.766, 84.906, -0.076, 0.991, 0.69, -0.815]
      - [-0.281, 123.42, -0.242, 0.965, 1.269, -0.14]
      - [-0.419, 96.103, -0.352, 0.934, 1.058, -0.473]
      - [-0.626, 112.584, -0.139, 0.985, 0.615, -1.075]
      - [0.06, 97.101, -0.108, 0.992, 1.225, -2.008]
      - [0.515, 100.914, 0.004, 0.995, -0.129, 0.287]
    - state: 2
      to: 1
      threshold: -0.251
      points:
      - [-0.002, 91.449, -0.086, -0.526, 46.425, -1.701]
      - [0.074, 61.375, -0.141, 0.911, -16.348, 7.475]
      - [0.59, 104.038, -0.309, 0.75, -29.97, 3.042]
      - [0.009, 42.673, 0.031, 0.919, 10.216, 12.147]
      - [-0.019, 91.609, -0.168, -0.415, -52.335, -0.577]
      - [0.723, 104.649, -0.265, 0.777, 25.664, 2.28]
      - [-1.229, 132.333, -0.132, 0.988, 0.95, 0.481]
      - [-0.442, 95.914, 0.947, 0.303, 0.087, 7.081]
      - [0.253, 114.892, 0.66, 0.745, -0.161, 4.626]
      - [-0.003, 132.731, 0.154, 0.984, 0.677, 1.556]
      - [-0.198, 104.998, 0.832, 0.547, 0.015, 5.841]
      - [-0.107, 123.112, 0.425, 0.899, 0.36, 3.303]
    - state: 3
      to: 1
      threshold: -0.236
      points:
      - [0.382, 95.752, -0.181, -0.239, 50.649, -0.76]
      - [0.089, 59.437, -0.135, 0.911, -16.636, 8.0]
      - [-0.007, 103.677, -0.356, 0.661, -36.972, 3.239]
      - [0.122, 42.794, 0.028, 0.92, 12.113, 11.995]
      - [0.334, 90.829, -0.129, -0.582, -45.432, -1.332]
      - [0.126, 110.569, -0.18, 0.908, 10.478, 1.713]
      - [-0.923, 95.221, 0.932, 0.331, 0.175, 7.563]
      - [0.335, 45.295, 0.083, -0.993, 0.774, 7.054]
      - [-1.579, 65.065, 0.867, -0.483, 0.419, 12.498]
      - [0.873, 80.709, 0.987, -0.077, 0.549, 11.955]
      - [2.165, 52.838, 0.624, -0.773, 0.993, 11.581]
      - [-2.19, 46.062, 0.35, -0.931, 0.996, 9.682]
    - state: 4
      to: 1
      threshold: -0.209
      points:
      - [0.185, 91.389, -0.078, -0.564, 45.544, -1.853]
      - [0.321, 57.113, -0.14, 0.904, -17.48, 8.537]
      - [0.622, 104.414, -0.374, 0.637, -38.62, 3.165]
      - [0.33, 43.019, 0.026, 0.92, 12.852, 11.944]
      - [0.101, 91.13, -0.141, -0.545, -49.495, -1.277]
      - [0.713, 113.326, -0.354, 0.707, 31.412, 2.148]
      - [-0.219, 44.802, 0.094, -0.989, 0.809, 7.398]
      - [-1.57, 98.278, -0.371, 0.917, 0.293, 5.992]
      - [-0.735, 68.198, -0.983, -0.049, -0.662, 11.707]
      - [0.363, 54.845, -0.792, -0.581, -1.321, 9.733]
      - [0.362, 84.42, -0.813, 0.552, 0.092, 11.642]
      - [-0.349, 46.016, -0.313, -0.936, 0.138, 4.966]
    - state: 5
      to: 1
      threshold: -0.461
      points:
      - [-0.022, 91.163, -0.072, -0.598, 44.401, -1.987]
      - [0.186, 54.863, -0.157, 0.889, -19.393, 9.186]
      - [0.66, 105.099, -0.374, 0.642, -38.09, 3.112]
      - [0.081, 43.157, 0.021, 0.921, 12.753, 11.859]
      - [-0.053, 91.122, -0.14, -0.54, -49.641, -1.269]
      - [0.728, 110.981, -0.37, 0.673, 34.595, 2.326]
      - [-0.771, 101.564, -0.206, 0.978, 0.167, 3.094]
      - [0.563, 113.825, -0.06, 0.996, 0.242, -0.552]
      - [0.7, 92.658, 0.071, 0.996, -0.558, 1.5]
      - [-0.322, 101.217, -0.093, 0.994, -0.38, 5.303]
      - [-1.465, 102.968, 0.008, 0.998, -0.026, 0.439]
      - [-0.265, 110.067, -0.137, 0.988, 0.196, 2.014]
