# An Aerobat autopilot. As trained:
# state 1 -> 2 when airspeed > 133 kt
# state 2 -> 3 when airspeed <= 90 kt
# state 3 -> 4 when rotation > 165 deg
# state 4 -> 5 when rotation > 356 deg
# state 6 -> 7 when vertical speed <= -24.4 ft/s
# state 7 -> 8 when vertical speed > -6.26 ft/s
# state 1 -> 6 when like a recovery (cos > -0.343)
# state 2 -> 6 when like a recovery (cos > -0.167)
# state 3 -> 6 when like a recovery (cos > -0.263)
# state 4 -> 6 when like a recovery (cos > -0.168)
# state 5 -> 6 when like a recovery (cos > -0.329)
# state 8 -> 1 when settled, with the figure still to fly

format: 3
aircraft: c172p
flightgear: 2020.3.16, 2024.1.5

thresholds:
  x13: airspeed_kt > 133.1
  x14: rotation_deg > 164.7
  x15: rotation_deg > 355.7
  x16: airspeed_kt > 89.96

every_state:
  gains:
    aileron: {roll_rate_rad_s: -0.568, yaw_rate_rad_s: -0.5256, beta_deg: 0.02054, off_plane_deg: 0.02143, lean_deg: -0.0704}
    rudder: {roll_rate_rad_s: -0.09284, pitch_rate_rad_s: -0.06423, yaw_rate_rad_s: -1.387, beta_deg: -0.0402, off_plane_deg: -0.09948, lean_deg: -0.0254}
  transitions:
  - {when: not x0, set: {magnetos: 3, starter: 1}}
  - {when: x0, set: {magnetos: 3, starter: 0}}

states:
  1:
    name: dive
    gains:
      throttle: {constant: -0.5056, airspeed_kt: -0.01318, upright: 3.347}
      aileron: {constant: -0.007157}
      elevator: {constant: -0.3803, pitch_rate_rad_s: 0.1404, vertical_speed_fps: 0.001856, airspeed_kt: -0.0006263, load_factor_g: 0.05567, sin_pitch: -0.269, upright: 0.6027}
      rudder: {constant: 0.01176}
    transitions:
    - {when: x13, to: 2}
  2:
    name: pull
    gains:
      throttle: {constant: 6.12, airspeed_kt: -0.05986, upright: 2.975}
      aileron: {constant: 0.004926}
      elevator: {constant: -1.24, pitch_rate_rad_s: 0.2771, vertical_speed_fps: -0.001863, airspeed_kt: 0.006234, load_factor_g: 0.04852, sin_pitch: 0.2083, upright: 0.1836}
      rudder: {constant: 0.001635}
    transitions:
    - {when: not x16, to: 3}
  3:
    name: over the top
    gains:
      throttle: {constant: 8.999, airspeed_kt: -0.08482, upright: 4.11}
      aileron: {constant: 0.06916}
      elevator: {constant: -1.426, pitch_rate_rad_s: 0.4492, vertical_speed_fps: -0.006285, airspeed_kt: 0.007048, load_factor_g: 0.1314, sin_pitch: 0.6625, upright: -0.6496}
      rudder: {constant: -0.01993}
    transitions:
    - {when: x14, to: 4}
  4:
    name: pull out
    gains:
      throttle: {constant: 3.354, airspeed_kt: -0.04535, upright: 1.381}
      aileron: {constant: 0.0007822}
      elevator: {constant: -0.8458, pitch_rate_rad_s: 0.5898, vertical_speed_fps: 0.006169, airspeed_kt: 0.005611, load_factor_g: 0.1473, sin_pitch: -0.224, upright: -0.09248}
      rudder: {constant: -0.03913}
    transitions:
    - {when: x15, to: 5}
  5:
    name: level
    gains:
      throttle: {constant: 3.119, airspeed_kt: -0.01374, upright: -1.023}
      aileron: {constant: 0.003686}
      elevator: {constant: -0.758, pitch_rate_rad_s: 0.3082, vertical_speed_fps: 0.01281, airspeed_kt: 0.002756, load_factor_g: 0.1328, sin_pitch: 0.1371, upright: 0.399}
      rudder: {constant: -0.009312}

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
    x13: vertical_speed_fps > -24.38
    x14: vertical_speed_fps > -6.26
  every_state:
    gains:
      throttle: {airspeed_kt: -0.02718, sin_pitch: 3.205}
      rudder: {roll_deg: -0.0001879, yaw_rate_rad_s: -0.4568, beta_deg: -0.001796}
    transitions:
    - {when: not x0, set: {magnetos: 3, starter: 1}}
    - {when: x0, set: {magnetos: 3, starter: 0}}
  states:
    1:
      name: push
      gains:
        throttle: {constant: 3.063}
        aileron: {constant: 0.001825, roll_deg: -0.001708, roll_rate_rad_s: 0.03651, yaw_rate_rad_s: -0.672, beta_deg: 0.01311}
        elevator: {constant: -0.02528, pitch_rate_rad_s: -0.1567, vertical_speed_fps: 0.006064, airspeed_kt: 5.551e-05, alpha_deg: 0.0001719, upright: 0.03813}
        rudder: {constant: -0.04162}
      transitions:
      - {when: not x13, to: 2}
    2:
      name: pull out
      gains:
        throttle: {constant: 4.599}
        aileron: {constant: -0.01164, roll_deg: -0.003791, roll_rate_rad_s: 0.1851, yaw_rate_rad_s: -0.1523, beta_deg: 0.01044}
        elevator: {constant: -0.1012, pitch_rate_rad_s: -0.03921, vertical_speed_fps: 0.0004738, airspeed_kt: 0.0006801, alpha_deg: -0.01369, upright: 0.08004}
        rudder: {constant: 0.004902}
      transitions:
      - {when: x14, to: 3}
    3:
      name: level
      gains:
        throttle: {constant: 3.29}
        aileron: {constant: -0.01289, roll_deg: -0.05966, roll_rate_rad_s: -0.5093, yaw_rate_rad_s: -0.4362, beta_deg: 0.02071}
        elevator: {constant: -1.295, pitch_rate_rad_s: 0.5722, vertical_speed_fps: 0.02634, airspeed_kt: 0.003815, alpha_deg: 0.02145, upright: 0.9762}
        rudder: {constant: -0.01696}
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
      threshold: -0.343
      points:
      - [0.756, 113.136, -0.569, 0.489, 36.05, 1.814]
      - [-0.081, 92.348, -0.416, -0.514, -39.907, 2.104]
      - [0.018, 39.435, 0.228, 0.899, 6.293, 15.81]
      - [0.422, 51.1, -0.267, 0.896, -11.36, 5.173]
      - [-0.084, 92.249, -0.322, -0.651, 32.273, 1.512]
      - [0.701, 111.856, -0.564, 0.509, -36.103, 1.904]
      - [-0.575, 86.403, -0.056, 0.993, 0.153, -0.085]
      - [-0.74, 90.927, -0.334, 0.94, -0.249, -0.571]
      - [0.987, 118.76, -0.078, 0.994, 0.049, -1.045]
      - [-1.361, 129.381, -0.308, 0.946, -0.027, -0.472]
      - [0.042, 110.304, -0.355, 0.931, -0.083, -0.566]
      - [-0.087, 102.219, -0.043, 0.994, -0.326, -0.444]
    - state: 2
      to: 1
      threshold: -0.167
      points:
      - [0.02, 44.753, -0.089, 0.902, -4.848, 8.652]
      - [0.491, 112.292, -0.576, 0.481, 35.684, 1.837]
      - [0.023, 92.074, -0.309, -0.668, 31.91, 1.491]
      - [-0.018, 92.348, -0.416, -0.514, -39.907, 2.104]
      - [0.569, 85.16, -0.297, 0.918, -10.496, 2.569]
      - [0.349, 111.733, -0.569, 0.511, -35.636, 1.917]
      - [1.499, 135.151, 0.118, 0.986, 0.736, 1.825]
      - [-1.391, 124.688, 0.45, 0.882, -1.293, 3.476]
      - [0.096, 99.563, 0.91, 0.402, -0.224, 6.511]
      - [0.451, 111.912, 0.714, 0.688, -1.339, 5.199]
      - [-0.488, 87.961, 0.988, 0.1, -0.15, 8.625]
      - [-1.7, 136.388, -0.196, 0.974, 0.15, 0.693]
    - state: 3
      to: 1
      threshold: -0.263
      points:
      - [0.375, 92.099, -0.409, -0.528, -39.675, 2.085]
      - [-0.086, 114.233, -0.562, 0.53, 34.115, 1.777]
      - [0.131, 117.405, -0.223, 0.945, -2.631, 0.834]
      - [-0.145, 111.568, -0.572, 0.494, -36.464, 1.937]
      - [0.234, 50.93, -0.156, 0.898, -6.92, 7.559]
      - [0.424, 92.428, -0.337, -0.627, 32.892, 1.551]
      - [-0.694, 89.943, 0.971, 0.205, -0.275, 8.189]
      - [0.055, 77.925, 0.984, -0.139, -0.432, 10.783]
      - [-1.029, 44.286, 0.228, -0.97, 0.181, 3.363]
      - [-0.819, 53.914, 0.693, -0.715, -0.368, 7.379]
      - [0.8, 47.716, 0.458, -0.885, -0.106, 5.209]
      - [0.321, 65.063, 0.879, -0.466, -0.502, 9.382]
    - state: 4
      to: 1
      threshold: -0.168
      points:
      - [0.566, 53.975, -0.279, 0.896, -11.771, 4.948]
      - [0.601, 113.474, -0.55, 0.537, -35.023, 1.84]
      - [-0.05, 39.477, 0.218, 0.901, 6.518, 15.421]
      - [0.19, 92.462, -0.426, -0.497, -39.945, 2.123]
      - [0.249, 92.483, -0.337, -0.625, 32.993, 1.553]
      - [0.68, 114.678, -0.553, 0.523, 34.999, 1.749]
      - [-0.992, 108.427, -0.292, 0.94, -0.035, 4.253]
      - [-0.471, 77.34, -0.984, 0.04, 0.449, 7.885]
      - [-0.088, 60.447, -0.847, -0.505, -0.867, 5.95]
      - [-0.364, 45.359, 0.111, -0.977, 0.331, 2.725]
      - [-0.043, 49.266, -0.445, -0.88, -0.095, 2.979]
      - [-0.283, 95.358, -0.789, 0.586, 0.27, 7.864]
    - state: 5
      to: 1
      threshold: -0.329
      points:
      - [0.538, 114.77, -0.537, 0.587, -32.154, 1.768]
      - [0.606, 116.14, -0.541, 0.579, 31.726, 1.691]
      - [-0.058, 92.667, -0.35, -0.605, 33.361, 1.587]
      - [-0.004, 40.094, 0.145, 0.914, 6.993, 13.078]
      - [0.424, 56.961, -0.31, 0.888, -13.907, 4.769]
      - [-0.062, 92.76, -0.44, -0.468, -40.216, 2.147]
      - [0.656, 117.045, -0.059, 0.996, 0.457, 0.098]
      - [-3.076, 89.623, 0.058, 0.995, -1.824, 1.906]
      - [0.267, 105.658, -0.065, 0.996, -0.195, 3.6]
      - [-5.706, 104.378, -0.023, 0.997, -0.013, 0.314]
      - [6.652, 95.987, 0.019, 0.997, -0.801, 0.711]
      - [-0.253, 80.937, 0.113, 0.992, -1.642, 2.651]
