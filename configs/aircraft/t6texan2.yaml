name: t6texan2
description: the jsbsim package's T-6 Texan II, a turboprop trainer
switches: false

feel: {elevator_at_no_lift: 0.22, elevator_per_lift: -0.62, most_elevator: -0.7, most_alpha_deg: 13, handling_kt: 70}
limits: {stall_kt: 95, entry_kt: 250, slowest_kt: 80, start_kt: [190, 230], start_ft: [6000, 10000], most_g: [5, 7], negative_g: [0.5, 1.5], most_kt: [290, 316]}
envelope: {most_g: 6.5, high_g: 6, least_g: -3, pull_g: 4.2, most_kt: 316, most_slip_deg: 15, cruise_kt: 220, floor_ft: 1000}

live:
  aircraft: jsbsim-t6texan2
  model: t6texan2
  engines: 1
  clock: /fdm/jsbsim/simulation/sim-time-sec
  launch:
    /sim/presets/running: 1
    /engines/engine[0]/running: 1
  assist:
    /controls/engines/engine[0]/cutoff: 0
  repair:
    /controls/gear/gear-down: 0

embedded:
  source: jsbsim
  model: t6texan2
  cargo: null
  properties:
    gear/gear-cmd-norm: 0
    gear/gear-pos-norm: 0
