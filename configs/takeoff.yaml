# From rest on the runway with the engine off, to a steady climb.

extends: level

figure:
  name: takeoff
  seconds: 55
  starts:
    runway: true
    airspeed_kt: 0
    altitude_ft: 0
    roll_deg: 0
    pitch_deg: 0
    wind_kt: [0, 10]
    engine: [stopped]
  checks:
    seconds_short: {reference: 54}
    engine_running_at_start: {signal: engine_running, over: start, completed: 0, trial: true}
    wing_tilt_deg: {completed: 30, clean: 10, aim: 2}
    pitch_deg: {signal: pitch_deg, completed: 30, clean: 18, aim: 13}
    off_runway_ft: {signal: aside_ft, over: ground, completed: 75, clean: 30} # runways are 150 ft wide
    sink_fps: {signal: vertical_speed_fps, measure: shortfall, completed: 15, clean: 5, aim: 1}
    exit_vertical_speed_fps: {reference: 20, completed: 20, clean: 8, aim: 3}
    exit_airspeed_kt: {reference: 80, clean: 12, aim: 4}
    exit_below_200_ft: {signal: height_agl_ft, measure: shortfall, reference: 200, over: exit, completed: 100, clean: 0, aim: -60}
    kt_short_of_35: null
    below_500_ft: null
    height_ft: null

training:
  states: [2, 3]
  searches: 6
  evaluations: 1000
  change_penalty: 0.006
  thresholds: [airspeed_kt]
  controls:
    throttle: {inputs: [], step: 0}
    elevator: {inputs: [], damping: [pitch_deg, pitch_rate_rad_s, airspeed_kt], shared: false}
    aileron: {shared: false}
    rudder: {shared: false}
  refinement:
    hard_share: 0.2
    lateral_checks: [off_plane_deg, wing_tilt_deg, exit_heading_deg, exit_bank_deg, off_runway_ft]
    margins: {exit_margin: null, stick_margin: null, peak_alpha_deg: null} # alpha means nothing at a standstill
    follow: {height_agl_ft: 100, airspeed_kt: 15}
    spreads: {pitch_deg: 1.5}

script:
  plan:
    - {throttle: 1, stick: 0.05, until: {airspeed_kt: [62, 66]}}
    - {throttle: 1, stick: [-0.05, -0.03], until: {airspeed_kt: [74, 77]}}
    - {throttle: 1, pitch_deg: [9, 10]}
