# Half a loop, then half a roll to the right: it ends upright, higher, and heading back.

extends: roll

figure:
  name: immelmann
  seconds: 50
  checks:
    seconds_short: {reference: 49}
    rotation_error_deg: {reference: 180, over: exit, completed: 40, clean: null, aim: 0}
    roll_error_deg: {reference: 180}
    exit_heading_deg: {signal: off_plane_deg}
    nose_drop_deg: {signal: rotation_deg, measure: excess, reference: 180, completed: 60, clean: 40, aim: 15}

training:
  thresholds: [airspeed_kt, rotation_deg, rolled_deg]
  refinement:
    follow: {rotation_deg: 60, rolled_deg: 90}

script:
  plan:
    - {throttle: 1, pitch_deg: [-28, -24], until: {airspeed_kt: [143, 147]}}
    - {throttle: 1, load_g: [3.0, 3.2], until: {rotation_deg: [140, 148]}}
    - {throttle: 1, load_g: [0, 0.1], aileron: 1, until: {rolled_deg: [150, 160]}}
    - {throttle: [0.9, 1]}
