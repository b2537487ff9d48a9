# From inverted flight, a spiral dive or a stall to level flight, on any heading.

extends: level

figure:
  name: recovery
  seconds: 30
  exit_seconds: 5
  starts: {upset: true, engine: [running, stopped, running, windmilling]}
  checks:
    seconds_short: {reference: 29}
    rotation_error_deg: null
    off_plane_deg: null
    wing_tilt_deg: null
    exit_heading_deg: null
    height_ft: null
    kt_short_of_35: null
    exit_bank_deg: {completed: 10}
    exit_vertical_speed_fps: {completed: 15}
    exit_airspeed_kt: {reference: 95, clean: 20, aim: 5}
    exit_alpha_deg: {signal: alpha_deg, over: exit, completed: 10, aim: 5}
    damage: {signal: damage, completed: 0}
    height_lost_ft: {signal: climbed_ft, measure: shortfall, clean: 1500, aim: 300}

training:
  states: [2, 3]
  searches: 8
  evaluations: 1000
  change_penalty: 0.006
  thresholds: [upright, vertical_speed_fps]
  controls:
    throttle: {inputs: [airspeed_kt, sin_pitch], shared: true}
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [alpha_deg, pitch_rate_rad_s], shared: false, step: 0.03}
    aileron: {inputs: [roll_deg], shared: false}
    rudder: {inputs: [roll_deg], damping: [yaw_rate_rad_s, beta_deg]}
  refinement:
    lateral_checks: []
    margins: {exit_margin: null, peak_alpha_deg: null, stick_margin: null}
    follow: {airspeed_kt: null}
    spreads: {upright: 0.4, vertical_speed_fps: 25, airspeed_kt: 15, alpha_deg: 3, sin_pitch: 0.2, roll_deg: 12, beta_deg: 3}

script:
  plan:
    - {throttle: [0.1, 0.2], load_g: [0.2, 0.4], bank_deg: 0, yaw_damping: 0.3, until: {upright: [0.5, 0.6]}}
    - {throttle: [0.1, 0.2], bank_deg: 0, yaw_damping: 0.3, until: {vertical_speed_fps: [-20, -10]}}
    - {throttle: [0.7, 0.8], bank_deg: 0, yaw_damping: 0.3}
