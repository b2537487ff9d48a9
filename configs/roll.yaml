# An aileron roll to the right: dive for speed, raise the nose, unload, and roll through 360 degrees.

extends: level

figure:
  name: roll
  seconds: 40
  starts: {airspeed_kt: [80, 110], roll_deg: [-10, 10], pitch_deg: 0}
  checks:
    seconds_short: {reference: 39}
    rotation_error_deg: {completed: 80, clean: 50, aim: 35} # the nose never nears the vertical
    roll_error_deg: {signal: rolled_deg, reference: 360, over: exit, completed: 40}
    wing_tilt_deg: null
    height_ft: null

training:
  states: [4, 5]
  searches: 12
  evaluations: 2000
  change_penalty: 0.006
  thresholds: [airspeed_kt, pitch_deg, rolled_deg]
  controls:
    elevator: {inputs: [upright, vertical_speed_fps, airspeed_kt], damping: [alpha_deg], shared: false}
    aileron: {inputs: [off_plane_deg, lean_deg], shared: false}
    rudder: {inputs: [off_plane_deg, lean_deg], shared: false}
  refinement:
    lateral_checks: []
    margins: {exit_margin: null, stick_margin: null}
    follow: {rolled_deg: 120}

script:
  plan:
    - {throttle: 1, pitch_deg: [-20, -16], until: {airspeed_kt: [122, 128]}}
    - {throttle: 1, load_g: [2.3, 2.6], until: {pitch_deg: [22, 26]}}
    - {throttle: 1, load_g: [0.1, 0.2], aileron: [0.9, 1], until: {rolled_deg: [325, 335]}}
    - {throttle: [0.75, 0.85]}
