# The paper's kind of automaton (x0-x12, constant increments, no gains), made to fly: a sparse
# skeleton, regularised labels, and refinement in flight. See docs/paper.md.

extends: loop

figure:
  starts:
    airspeed_kt: [136, 142] # none of x0-x12 senses airspeed, so it cannot dive until fast enough
    pitch_deg: [-2, 2] # or it would rely on a first climb, which a pilot's own start need not have

training:
  labels: increments
  states: [5, 5]
  searches: 10
  evaluations: 600
  change_penalty: 0.0005
  ridges: [0.01]
  # The others flicker, or hold in a band so narrow that a flight can step over it.
  predicates: [4, 8, 10, 12]
  thresholds: []
  controls:
    throttle: {damping: [], predicates: [10, 12], step: 0.08}
    elevator: {inputs: [], damping: [], predicates: [9, 10, 11, 12], step: 0.025}
    aileron: {inputs: [], damping: [], predicates: [1, 2, 4, 5, 6, 8], step: 0.04}
    rudder: {inputs: [], damping: [], predicates: [1, 2, 4, 5, 6, 8], step: 0.03}
  refinement:
    steps: 1500
    pairs: 80
    auditions: 8
    audition_steps: 200
    finalists: 2
    attempts: 1
    stress_faults: 6
    # Gusts make a predicate flicker, which softens its answer. Calm air can set off a growing swing.
    calm_share: 0.33
    hard_share: 0.1
    # Or its first state may count on ending after one tick, as it does from a centred stick.
    cruising_share: 0.3
    point_cost: 0
    # Predicates give the sign of an error, never its size, so training allows a rougher loop.
    margins:
      off_plane_deg: {signal: off_plane_deg, completed: 45, clean: 12}
      wing_tilt_deg: {signal: wing_tilt_deg, completed: 60, clean: 22, aim: 10}
      exit_heading_deg: {signal: turned_deg, over: exit, clean: 7}
      exit_bank_deg: {signal: roll_deg, over: exit, completed: 30, clean: 7}
      exit_vertical_speed_fps: {signal: vertical_speed_fps, over: exit, completed: 33, clean: 10}
      peak_g: {signal: load_factor_g, measure: excess, completed: 4.7, clean: 3.8, aim: 2.9}
      negative_g: {signal: load_factor_g, measure: shortfall, completed: 1.5, clean: 0.8, aim: -0.3}
      kt_short_of_35: {signal: airspeed_kt, measure: shortfall, reference: 35, clean: 10, aim: -17}
      peak_alpha_deg: {clean: 20}
      g_margin: null
      push_margin: null
      climb_margin: null
      kt_margin: null

script:
  plan:
    - {throttle: 1, load_g: [2.8, 3.1], until: {rotation_deg: [185, 215]}}
    - {throttle: 0.2, load_g: [2.7, 3.0], until: {rotation_deg: [325, 340]}}
    - {throttle: [0.8, 0.9]}
