# The loop in the T-6 Texan II: the same limits on its shape, at this aircraft's speeds and loads.

extends: loop
aircraft: t6texan2

figure:
  seconds: 60
  starts: {airspeed_kt: [190, 230], altitude_ft: [6000, 10000], engine: [running]}
  checks:
    engine_running_at_start: null
    starter_on_running_engine_s: null
    peak_g: {completed: 7, clean: 5, aim: 4}
    peak_kt: {completed: 316, clean: 290, aim: 270}
    kt_short_of_35: null
    kt_short_of_80: {signal: airspeed_kt, measure: shortfall, reference: 80, clean: 0, aim: -25}

training:
  controls:
    aileron: {step: 0.008}
    rudder: {step: 0.008}
  refinement:
    hard_share: 0.2
    point_cost: 0.2
    sideways_share: 1
    margins: {g_margin: null, kt_margin: null}
    follow: {airspeed_kt: 60}
    spreads: {vertical_speed_fps: 25, airspeed_kt: 12}

script:
  plan:
    - {throttle: 1, pitch_deg: [-14, -10], until: {airspeed_kt: [245, 252]}}
    - {throttle: 1, load_g: [3.8, 4.1], until: {rotation_deg: [185, 215]}}
    - {throttle: 0.4, load_g: [3.6, 3.9], until: {rotation_deg: [335, 345]}}
    - {throttle: [0.7, 0.8]}
