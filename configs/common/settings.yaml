# How every figure is trained, and the scripted pilot's manners. docs/configs.md explains each key.
# Steps, jitters and spreads are for a c172p, and are scaled to the aircraft.
training:
  searches: 8
  evaluations: 1500
  change_penalty: 0.006
  ridges: [0.0001, 0.001]
  refinement:
    steps: 400
    split: true
    hard_share: 0.25
    calm_share: 0.1
    point_cost: 3
    sideways_share: 0.8
    spreads:
      upright: 0.15
      sin_pitch: 0.15
      nose_ahead: 0.1
      pitch_rate_rad_s: 0.08
      roll_rate_rad_s: 0.15
      yaw_rate_rad_s: 0.08
      airspeed_kt: 6
      vertical_speed_fps: 12
      climb_up_fps: 10
      climb_right_fps: 10
      load_factor_g: 0.3
      alpha_deg: 1.5
      beta_deg: 1.5
      off_plane_deg: 2
      nose_right_deg: 2
      nose_up_deg: 2
      lean_deg: 3
      lean_right_deg: 3
      wing_ahead_deg: 5
      roll_deg: 4
      swung_deg: 3
      aside_ft: 8

controls:
  throttle: {step: 0.1}
  elevator: {step: 0.02, jitter: 0.06}
  aileron: {step: 0.025, jitter: 0.05}
  rudder: {step: 0.025, jitter: 0.05}

# What the controls read in each role that a state can have.
roles:
  plane: # loops, and the lines around them
    throttle: {damping: [airspeed_kt, upright]}
    # Not pitch as well: pitch less flight path is the angle of attack, a consequence.
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [load_factor_g, pitch_rate_rad_s, sin_pitch]}
    aileron: {inputs: [nose_right_deg, lean_right_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true}
    rudder: {inputs: [nose_right_deg, lean_right_deg], damping: [roll_rate_rad_s, pitch_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true}
  roll:
    throttle: {}
    elevator: {inputs: [upright], damping: [climb_up_fps, nose_up_deg, pitch_rate_rad_s, wing_tilt_deg]}
    aileron: {damping: [rolled_deg, airspeed_kt]}
    rudder: {inputs: [wing_tilt_deg], damping: [upright, climb_right_fps, nose_right_deg, yaw_rate_rad_s]}
  pivot:
    throttle: {damping: [sin_pitch]}
    elevator: {inputs: [nose_ahead], damping: [pitch_rate_rad_s, sin_pitch]}
    aileron: {inputs: [wing_ahead_deg], damping: [roll_rate_rad_s, sin_pitch]}
    rudder: {damping: [sin_pitch]}
  spin:
    throttle: {}
    elevator: {}
    aileron: {damping: [roll_rate_rad_s]}
    rudder: {}
  level:
    throttle: {inputs: [airspeed_kt]}
    elevator: {inputs: [vertical_speed_fps, airspeed_kt], damping: [alpha_deg, pitch_rate_rad_s]}
    aileron: {inputs: [nose_right_deg, lean_right_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true}
    rudder: {inputs: [nose_right_deg, lean_right_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg], shared: true}
  turn:
    throttle: {inputs: [airspeed_kt]}
    elevator: {inputs: [vertical_speed_fps, airspeed_kt, upright], damping: [alpha_deg, pitch_rate_rad_s], shared: true}
    aileron: {inputs: [roll_deg, swung_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg]}
    rudder: {inputs: [swung_deg], damping: [yaw_rate_rad_s, beta_deg]}
  takeoff:
    throttle: {step: 0}
    elevator: {damping: [pitch_deg, pitch_rate_rad_s, airspeed_kt]}
    aileron: {inputs: [nose_right_deg, lean_right_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg]}
    rudder: {inputs: [nose_right_deg], damping: [yaw_rate_rad_s, aside_ft], step: 0.06} # it steers, at low speed
  recovery:
    throttle: {inputs: [airspeed_kt, sin_pitch], shared: true}
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [alpha_deg, pitch_rate_rad_s]}
    aileron: {inputs: [roll_deg], damping: [roll_rate_rad_s, yaw_rate_rad_s, beta_deg]}
    rudder: {inputs: [roll_deg], damping: [yaw_rate_rad_s, beta_deg], shared: true}
  unknown: # a state that evolution has found, in a figure with several roles or no description
    throttle: {damping: [airspeed_kt]}
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [alpha_deg]}
    aileron: {inputs: [off_plane_deg, lean_deg, roll_deg], damping: [roll_rate_rad_s]}
    rudder: {inputs: [off_plane_deg, roll_deg], damping: [yaw_rate_rad_s, beta_deg]}

styles:
  steady: {reaction_s: [0.1, 0.2], noise: 0.008, smoothing: 0.4}
  keyboard: {reaction_s: [0.2, 0.4], noise: 0.005, smoothing: 0, keys: true, switch_s: [0.3, 1.5], eagerness: [0.8, 1]}
  sloppy: {reaction_s: [0.2, 0.3], noise: 0.03, smoothing: 0.5, switch_s: [0.3, 2], eagerness: [1, 1.5], botched: 0.2}
