# A steep level turn to the right, through 180 degrees.

extends: level

figure:
  name: turn
  seconds: 35
  starts: {airspeed_kt: [80, 110], roll_deg: [-10, 10], pitch_deg: 0}
  checks:
    seconds_short: {reference: 34}
    rotation_error_deg: null
    off_plane_deg: null
    wing_tilt_deg: null
    exit_heading_deg: {signal: swung_deg, reference: 180, completed: 40}
    pitch_deg: {signal: pitch_deg, completed: 40, clean: 20, aim: 10}
    bank_deg: {signal: roll_deg, measure: excess, completed: 80, clean: 65, aim: 57}
    left_bank_deg: {signal: roll_deg, measure: shortfall, completed: 45, clean: 20, aim: 10}
    bank_short_of_45: {signal: roll_deg, measure: shortfall, reference: 45, over: best, completed: 10, clean: 0, aim: -7}
    slip_deg: {signal: beta_deg, clean: 10, aim: 5}
    height_ft: {clean: 100, aim: 30}

training:
  states: [3, 4]
  searches: 8
  evaluations: 1500
  change_penalty: 0.006
  thresholds: [swung_deg]
  controls:
    elevator: {inputs: [vertical_speed_fps, airspeed_kt, upright], shared: true}
    aileron: {inputs: [roll_deg, swung_deg], shared: false}
    rudder: {inputs: [swung_deg], damping: [yaw_rate_rad_s, beta_deg], shared: false}
  refinement:
    point_cost: 2
    lateral_checks: [exit_heading_deg, exit_bank_deg, bank_deg, left_bank_deg, bank_short_of_45, slip_deg]
    margins:
      exit_margin: null
      stick_margin: null
    follow: {swung_deg: 50}
    spreads: {roll_deg: 4, swung_deg: 3, beta_deg: 2}

script:
  plan:
    - {throttle: 1, bank_deg: [50, 56], until: {swung_deg: [162, 166]}}
    - {throttle: [0.75, 0.85], bank_deg: 0, until_below: {roll_deg: [8, 12]}}
    - {throttle: [0.75, 0.85]}
