# Straight and level flight, from a bank and a climb or a dive.

extends: loop

figure:
  name: level
  seconds: 25
  starts:
    airspeed_kt: [70, 125]
    roll_deg: [-25, 25]
    pitch_deg: [-10, 10]
    engine: [running]
  checks:
    seconds_short_of_45: null
    engine_running_at_start: null
    seconds_short: {signal: elapsed_s, measure: shortfall, reference: 24, over: end, completed: 0, trial: true}
    rotation_error_deg: {reference: 0, over: flight}
    wing_tilt_deg: {clean: 30, aim: 26} # it may start at 25
    height_ft: {signal: climbed_ft, completed: 400, clean: 150, aim: 40}
    exit_airspeed_kt: {signal: airspeed_kt, reference: 100, over: exit, clean: 25, aim: 10}

training:
  states: [2, 2]
  searches: 4
  evaluations: 500
  change_penalty: 0 # so that two states are worth having
  thresholds: [elapsed_s]
  controls:
    throttle: {inputs: [airspeed_kt], damping: []}
    elevator: {inputs: [vertical_speed_fps, airspeed_kt], damping: [alpha_deg, pitch_rate_rad_s], shared: false}
  refinement:
    steps: 600
    auditions: 8
    split: false
    hard_share: 0.3
    point_cost: 0.3
    sideways_share: 1
    margins:
      g_margin: null
      push_margin: null
      exit_margin: {signal: vertical_speed_fps, over: exit, aim: 2.5, clean: 6}
      kt_margin: null
      bank_margin: {signal: roll_deg, over: exit, aim: 1, clean: 3.5}
      # From a fast climb, a sudden push would wake the guard.
      stick_margin: {signal: elevator, measure: excess, aim: 0.15, clean: 0.35}
    follow: {rotation_deg: null}
    spreads: {pitch_rate_rad_s: 0.08}

script:
  plan:
    - {throttle: [0.75, 0.85]}
