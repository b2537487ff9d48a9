# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 133 kt
# state 2 -> 3 when rotation > 95.5 deg
# state 3 -> 4 when rotation > 162 deg
# state 4 -> 5 when rotation > 352 deg
# state 6 -> 7 when vertical speed <= -16.6 ft/s
# state 7 -> 8 when vertical speed > -4.43 ft/s
# state 1 -> 6 when like a recovery (cos > -0.325)
# state 2 -> 6 when like a recovery (cos > -0.186)
# state 3 -> 6 when like a recovery (cos > -0.219)
# state 4 -> 6 when like a recovery (cos > -0.156)
# state 5 -> 6 when like a recovery (cos > -0.393)
# state 8 -> 1 when settled, with the figure still to fly

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 132.8
  x14: rotation_deg > 162.4
  x15: rotation_deg > 352.2
  x16: rotation_deg > 95.55

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.5506, yaw_rate_rad_s: -0.4971, beta_deg: 0.02105, off_plane_deg: 0.007545, lean_deg: -0.06724}
    rudder: {roll_rate_rad_s: -0.1019, pitch_rate_rad_s: -0.04369, yaw_rate_rad_s: -1.351, beta_deg: -0.03833, off_plane_deg: -0.09758, lean_deg: -0.0177}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    gains:
      throttle: {constant: 4.297, airspeed_kt: -0.006291, upright: -2.36}
      aileron: {constant: -0.006126}
      elevator: {constant: -0.4287, pitch_rate_rad_s: -0.01302, vertical_speed_fps: 0.002872, airspeed_kt: 0.00424, load_factor_g: 0.03518, sin_pitch: 0.0005947, upright: 0.1476}
      rudder: {constant: -0.03834}
    transitions:
    - {when: x13, to: 2}
  2:
    gains:
      throttle: {constant: 4.717, airspeed_kt: -0.03254, upright: 0.6181}
      aileron: {constant: 0.007559}
      elevator: {constant: -1.441, pitch_rate_rad_s: 0.2469, vertical_speed_fps: -0.001023, airspeed_kt: 0.008131, load_factor_g: 0.02083, sin_pitch: 0.1328, upright: 0.2012}
      rudder: {constant: -0.02022}
    transitions:
    - {when: x16, to: 3}
  3:
    gains:
      throttle: {constant: 7.554, airspeed_kt: -0.07014, upright: 3.206}
      aileron: {constant: 0.06334}
      elevator: {constant: -1.753, pitch_rate_rad_s: -0.2133, vertical_speed_fps: -0.009192, airspeed_kt: 0.01527, load_factor_g: 0.1482, sin_pitch: 0.9747, upright: -0.8912}
      rudder: {constant: -0.02671}
    transitions:
    - {when: x14, to: 4}
  4:
    gains:
      throttle: {constant: 2.01, airspeed_kt: -0.02754, upright: 0.7701}
      aileron: {constant: -0.002837}
      elevator: {constant: -1.024, pitch_rate_rad_s: 0.5507, vertical_speed_fps: 0.007107, airspeed_kt: 0.007848, load_factor_g: 0.1601, sin_pitch: -0.3472, upright: -0.1494}
      rudder: {constant: -0.04544}
    transitions:
    - {when: x15, to: 5}
  5:
    gains:
      throttle: {constant: 8.501, airspeed_kt: -0.03551, upright: -4.03}
      aileron: {constant: 0.004964}
      elevator: {constant: -0.2776, pitch_rate_rad_s: 0.3788, vertical_speed_fps: 0.0113, airspeed_kt: 0.001929, load_factor_g: 0.09823, sin_pitch: 0.2062, upright: 0.04625}
      rudder: {constant: -0.007282}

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

skills:
- thresholds:
    x13: vertical_speed_fps > -16.58
    x14: vertical_speed_fps > -4.432
  every_state:
    gains:
      throttle: {airspeed_kt: -0.02664, sin_pitch: 1.833}
      rudder: {roll_deg: -0.0003239, yaw_rate_rad_s: -0.4987, beta_deg: -0.00313}
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}}
    - {when: x0, set: {magnetos: 3, starter: 0}}
  states:
    1:
      gains:
        throttle: {constant: 2.846}
        aileron: {constant: -0.01227, roll_deg: -0.001347, roll_rate_rad_s: -0.07414, yaw_rate_rad_s: -0.7191, beta_deg: 0.005246}
        elevator: {constant: -0.06169, pitch_rate_rad_s: 0.1728, vertical_speed_fps: 0.007445, airspeed_kt: 0.0001484, alpha_deg: 0.001337, upright: 0.03268}
        rudder: {constant: -0.05208}
      transitions:
      - {when: not x13, to: 2}
    2:
      gains:
        throttle: {constant: 4.206}
        aileron: {constant: -0.00371, roll_deg: -0.003154, roll_rate_rad_s: 0.14, yaw_rate_rad_s: -0.4121, beta_deg: 0.006739}
        elevator: {constant: 0.002773, pitch_rate_rad_s: 0.1802, vertical_speed_fps: 0.001233, airspeed_kt: 0.0004285, alpha_deg: -0.007249, upright: 0.02059}
        rudder: {constant: -0.0226}
      transitions:
      - {when: x14, to: 3}
    3:
      gains:
        throttle: {constant: 3.246}
        aileron: {constant: -0.01185, roll_deg: -0.0569, roll_rate_rad_s: -0.5523, yaw_rate_rad_s: -0.4663, beta_deg: 0.01978}
        elevator: {constant: -1.142, pitch_rate_rad_s: 0.5616, vertical_speed_fps: 0.02503, airspeed_kt: 0.004091, alpha_deg: 0.02452, upright: 0.7903}
        rudder: {constant: -0.01588}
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
      threshold: -0.325
      points:
      - [0.655, 113.784, -0.509, 0.558, -36.818, 1.438]
      - [0.282, 55.204, -0.317, 0.807, -24.371, 5.443]
      - [-0.082, 92.94, -0.326, -0.503, -45.305, 0.164]
      - [0.155, 40.549, 0.11, 0.924, 4.864, 13.463]
      - [-0.054, 93.067, -0.246, -0.627, 38.18, -0.284]
      - [0.621, 115.649, -0.501, 0.55, 37.492, 1.302]
      - [-2.585, 94.78, -0.017, 0.995, -0.879, -0.0]
      - [-1.104, 96.602, -0.182, 0.982, -0.034, 0.719]
      - [-4.184, 118.317, -0.119, 0.989, 0.2, -0.892]
      - [5.866, 106.278, -0.07, 0.993, 0.161, -0.257]
      - [-0.1, 83.838, -0.072, 0.992, 0.036, 1.006]
      - [0.531, 129.594, -0.227, 0.973, 0.315, -0.888]
    - state: 2
      to: 1
      threshold: -0.186
      points:
      - [0.629, 115.858, -0.497, 0.564, 36.713, 1.305]
      - [0.239, 64.614, -0.313, 0.841, -19.087, 4.277]
      - [0.551, 112.598, -0.471, 0.654, -30.482, 1.454]
      - [-0.02, 94.013, -0.348, -0.433, -46.509, 0.239]
      - [0.048, 40.48, 0.106, 0.922, 3.014, 13.33]
      - [0.004, 93.125, -0.249, -0.62, 38.392, -0.273]
      - [-1.277, 134.638, -0.11, 0.989, 0.347, 1.014]
      - [-0.772, 77.381, 0.988, -0.114, 0.131, 11.206]
      - [-1.42, 105.15, 0.829, 0.547, -0.063, 5.92]
      - [-0.006, 130.553, 0.218, 0.969, 0.245, 2.241]
      - [1.042, 91.083, 0.97, 0.212, -0.088, 8.347]
      - [0.88, 119.36, 0.558, 0.822, -0.083, 3.999]
    - state: 3
      to: 1
      threshold: -0.219
      points:
      - [-0.035, 114.617, -0.502, 0.517, 38.94, 1.268]
      - [-0.056, 59.128, -0.336, 0.822, -21.572, 4.95]
      - [0.47, 92.138, -0.22, -0.697, 31.887, -0.395]
      - [0.432, 101.713, -0.439, -0.034, -47.477, 0.767]
      - [0.227, 40.448, 0.116, 0.923, 4.269, 13.551]
      - [0.03, 117.975, -0.258, 0.909, -6.413, 0.896]
      - [-0.535, 53.402, 0.764, -0.636, -0.236, 9.228]
      - [-1.096, 79.716, 0.986, -0.125, -0.01, 10.505]
      - [1.033, 67.183, 0.907, -0.412, -0.345, 9.788]
      - [0.19, 52.452, 0.587, -0.804, -0.33, 5.548]
      - [-0.268, 39.478, 0.348, -0.927, 0.728, 7.115]
      - [-0.543, 48.672, 0.334, -0.936, -0.048, 1.986]
    - state: 4
      to: 1
      threshold: -0.156
      points:
      - [0.232, 93.082, -0.247, -0.625, 38.263, -0.281]
      - [0.504, 114.201, -0.505, 0.556, -37.117, 1.409]
      - [0.658, 116.299, -0.491, 0.559, 37.269, 1.27]
      - [0.177, 92.94, -0.326, -0.503, -45.305, 0.164]
      - [0.535, 57.144, -0.324, 0.816, -22.941, 5.191]
      - [0.041, 40.466, 0.112, 0.923, 4.742, 13.514]
      - [-0.22, 93.328, -0.798, 0.574, 0.305, 8.163]
      - [-0.412, 44.26, 0.187, -0.967, 0.473, 3.53]
      - [0.056, 46.982, -0.403, -0.898, -0.128, 3.309]
      - [-0.339, 74.964, -0.984, 0.011, 0.195, 8.064]
      - [-0.167, 57.873, -0.834, -0.526, -0.97, 5.922]
      - [-0.97, 107.436, -0.313, 0.934, 0.242, 4.6]
    - state: 5
      to: 1
      threshold: -0.393
      points:
      - [0.678, 117.139, -0.487, 0.592, 35.206, 1.29]
      - [-0.061, 93.391, -0.337, -0.472, -45.859, 0.202]
      - [-0.06, 93.344, -0.256, -0.603, 38.989, -0.24]
      - [0.403, 59.282, -0.337, 0.821, -21.729, 4.935]
      - [0.505, 114.857, -0.499, 0.594, -34.792, 1.436]
      - [-0.043, 40.471, 0.113, 0.923, 4.161, 13.48]
      - [-1.262, 92.976, 0.055, 0.997, -0.334, 1.385]
      - [0.39, 110.561, -0.117, 0.992, 0.147, 3.102]
      - [-5.596, 107.751, -0.025, 0.998, 0.408, -0.043]
      - [0.779, 118.009, -0.065, 0.995, 0.28, 0.308]
      - [-1.486, 98.821, -0.102, 0.993, 0.258, 4.683]
      - [5.693, 101.137, 0.002, 0.998, 0.169, 0.616]
