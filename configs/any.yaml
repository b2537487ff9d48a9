# A figure that nobody configured. Its starts, its length and its track come from the recordings,
# and a flight is clean if it strays from the track no further than they do.

track: # how much of each signal is one unit of straying
  nose_ahead: 0.25
  sin_pitch: 0.25
  upright: 0.25
  off_plane_deg: 15
  wing_tilt_deg: 15
  airspeed_kt: 15
  climbed_ft: 300

figure: # for `record`, and the outline that `train` fills in
  name: figure
  seconds: 60
  starts: {airspeed_kt: [80, 110], altitude_ft: [3500, 7000], roll_deg: [-10, 10], engine: [running], turbulence: [0, 1, 2, 3]}
  checks:
    damage: {signal: damage, completed: 0}
    below_200_ft: {signal: height_agl_ft, measure: shortfall, reference: 200, completed: 0, aim: -300}

training:
  states: [5, 5]
  searches: 16
  evaluations: 2500
  change_penalty: 0.015
  ridges: [0.0001, 0.001]
  thresholds: [airspeed_kt, pitch_deg, rotation_deg, rolled_deg, swung_deg]
  controls:
    throttle: {damping: [airspeed_kt], step: 0.1}
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [alpha_deg], jitter: 0.1}
    aileron: {inputs: [off_plane_deg, lean_deg, roll_deg], damping: [roll_rate_rad_s], step: 0.025, jitter: 0.1}
    rudder: {inputs: [off_plane_deg, roll_deg], damping: [yaw_rate_rad_s, beta_deg], step: 0.025, jitter: 0.1}
  refinement:
    steps: 240
    pairs: 32
    hard_share: 0.1
    spreads:
      upright: 0.15
      vertical_speed_fps: 12
      airspeed_kt: 6
      alpha_deg: 1.5
      beta_deg: 2
      off_plane_deg: 3
      lean_deg: 3
      roll_deg: 3
      roll_rate_rad_s: 0.15
      yaw_rate_rad_s: 0.08
