# The inside loop, from level flight with the engine off. docs/configs.md explains every key.

figure:
  name: loop
  seconds: 50
  exit_seconds: 10
  starts:
    airspeed_kt: [80, 110]
    altitude_ft: [3500, 7000]
    heading_deg: [0, 360]
    roll_deg: [-10, 10]
    engine: [stopped, windmilling]
    turbulence: [0, 1, 2, 3] # calm up to what FlightGear calls light
  checks:
    seconds_short_of_45: {signal: elapsed_s, measure: shortfall, reference: 45, over: end, completed: 0, trial: true}
    longest_gap_s: {signal: interval_s, measure: excess, completed: 0.35, aim: 0.35, trial: true}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0, trial: true}
    rotation_error_deg: {signal: rotation_deg, reference: 360, over: exit, completed: 40}
    off_plane_deg: {signal: off_plane_deg, completed: 45, clean: 10}
    wing_tilt_deg: {signal: wing_tilt_deg, completed: 60, clean: 20, aim: 10}
    exit_heading_deg: {signal: turned_deg, over: exit, clean: 5}
    exit_bank_deg: {signal: roll_deg, over: exit, completed: 30, clean: 5, aim: 1}
    exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33, clean: 8, aim: 3}
    # The c172p takes heavy damage at 4.75 g or 180 kt.
    peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 3.4}
    negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.5, aim: -0.1}
    peak_kt: {signal: airspeed_kt, measure: excess, completed: 179, clean: 158, aim: 147}
    kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35, clean: 0, aim: -8}
    below_500_ft: {signal: height_agl_ft, measure: shortfall, reference: 500, completed: 0, aim: -1500}
    exit_engine_stopped: {signal: engine_running, measure: shortfall, reference: 1, over: exit, completed: 0}
    starter_on_running_engine_s: {signal: grinding, measure: seconds, clean: 2, aim: 1}

training:
  states: [4, 5]
  searches: 8
  evaluations: 1500
  change_penalty: 0.006
  ridges: [0.0001, 0.001]
  thresholds: [airspeed_kt, rotation_deg]
  controls:
    throttle: {damping: [airspeed_kt, upright], step: 0.1}
    elevator:
      # Not pitch as well: pitch less flight path is the angle of attack, a consequence.
      inputs: [upright, vertical_speed_fps, airspeed_kt]
      damping: [load_factor_g, pitch_rate_rad_s, sin_pitch]
      step: 0.02
      jitter: 0.06
    aileron: {inputs: [off_plane_deg, lean_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true, step: 0.025, jitter: 0.05}
    rudder: {inputs: [off_plane_deg, lean_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true, step: 0.025, jitter: 0.05}
  refinement:
    steps: 330
    split: true
    hard_share: 0.25
    point_cost: 3
    sideways_share: 0.8
    lateral_checks: [off_plane_deg, wing_tilt_deg, exit_heading_deg, exit_bank_deg]
    margins:
      peak_alpha_deg: {signal: alpha_deg, measure: excess, aim: 12, clean: 16} # it stalls at 17
      # The mark tempts a harder pull and a slower top. These leave room for a gust.
      g_margin: {signal: load_factor_g, measure: excess, aim: 3.1, clean: 3.45}
      push_margin: {signal: load_factor_g, measure: shortfall, aim: 0, clean: 0.3}
      kt_margin: {signal: airspeed_kt, measure: shortfall, reference: 35, aim: -12, clean: -7}
    follow: {rotation_deg: 100, airspeed_kt: 40}
    spreads:
      upright: 0.15
      sin_pitch: 0.15
      pitch_rate_rad_s: 0.08
      vertical_speed_fps: 12
      airspeed_kt: 6
      alpha_deg: 1.5
      beta_deg: 1.5
      load_factor_g: 0.3
      off_plane_deg: 2
      lean_deg: 3
      roll_rate_rad_s: 0.15
      yaw_rate_rad_s: 0.08

# For --pilot scripted. Training never reads this part.
script:
  plan:
    - {throttle: 0.85, until: {elapsed_s: [1.5, 3]}}
    - {throttle: 1, pitch_deg: [-25, -18], until: {airspeed_kt: [124, 134]}}
    - {throttle: 1, load_g: [2.8, 3.1], until: {rotation_deg: [185, 215]}}
    - {throttle: 0.2, load_g: [2.7, 3.0], until: {rotation_deg: [325, 340]}}
    - {throttle: [0.8, 0.9]}
  styles:
    steady: {reaction_s: [0.1, 0.2], noise: 0.008, smoothing: 0.4}
    keyboard: {reaction_s: [0.2, 0.4], noise: 0.005, smoothing: 0, keys: true, switch_s: [0.3, 1.5], eagerness: [0.8, 1]}
    sloppy: {reaction_s: [0.2, 0.3], noise: 0.03, smoothing: 0.5, switch_s: [0.3, 2], eagerness: [1, 1.5], botched: 0.2}
