name: c172p
description: FlightGear's own Cessna 172P

feel: {elevator_at_no_lift: 0.31, elevator_per_lift: -0.25, most_elevator: -0.6, most_alpha_deg: 13, rudder_per_roll: 0.5}
limits: {stall_kt: 50, entry_kt: 130, slowest_kt: 35, start_kt: [80, 110], start_ft: [3500, 7000], most_g: [3.8, 4.7], negative_g: [0.5, 1.5], most_kt: [158, 179]} # heavy damage begins at 4.75 g or 180 kt
envelope: {most_g: 4.4, high_g: 3.8, least_g: -1.4, pull_g: 3.2, most_kt: 172, most_slip_deg: 15, cruise_kt: 105, floor_ft: 500}
# 2024.1 pulls harder for the same stick. Measured from the lift at 70 to 125 kt, then in flight.
elevators: {"2020.3": [1, 0], "2024.1": [0.86, -0.01]}

live:
  aircraft: c172p
  engines: 1
  clock: /fdm/jsbsim/simulation/sim-time-sec
  controls:
    # The aircraft overwrites the standard engine controls from these.
    magnetos: [/controls/switches/magnetos]
    starter: [/controls/switches/starter]
    # 2024.1 takes the throttle from the first path, and 2020.3 from the second.
    throttle: ["/controls/engines/engine[0]/throttle", /controls/engines/current-engine/throttle]
  trims:
    aileron: {path: /controls/flight/aileron-trim, neutral: 0.022}
    elevator: {path: /controls/flight/elevator-trim}
    rudder: {path: /controls/flight/rudder-trim, neutral: 0.02}
  damage: [/fdm/jsbsim/wing-damage/left-wing, /fdm/jsbsim/wing-damage/right-wing]
  ready:
    /controls/switches/master-bat: 1
    /controls/switches/master-alt: 1
    /controls/engines/current-engine/mixture: 1
    /controls/engines/engine[0]/mixture: 1
    /controls/engines/current-engine/carb-heat: 0
    /controls/flight/flaps: 0 # the aircraft sets full flap 5 s after a start in the air
  assist:
    /controls/engines/engine/use-primer: 0 # the starter sets it, and a cold engine then gets no fuel
    /fdm/jsbsim/damage/repairing: 0 # left on by a reposition, which turns damage off
  repair:
    /sim/model/c172p/brake-parking: 0
    /controls/gear/brake-parking: 0
    /fdm/jsbsim/settings/damage: 1
    # The aircraft restores these from the last time that it was flown.
    /sim/model/c172p/cockpit/control-lock-placed: 0
    /sim/model/c172p/securing/cowl-plugs-visible: 0
    /sim/model/c172p/securing/chock: 0
    /sim/model/c172p/securing/tiedownL: 0
    /sim/model/c172p/securing/tiedownL-visible: 0
    /sim/model/c172p/securing/tiedownR: 0
    /sim/model/c172p/securing/tiedownR-visible: 0
    /sim/model/c172p/securing/tiedownT: 0
    /sim/model/c172p/securing/tiedownT-visible: 0
    /fdm/jsbsim/fcs/stick-force-per-g: 0
    /fdm/jsbsim/fuel/tank: 0
    # What a flight can break or use up.
    /fdm/jsbsim/wing-damage/left-wing: 0
    /fdm/jsbsim/wing-damage/right-wing: 0
    /fdm/jsbsim/crash: 0
    /fdm/jsbsim/gear/unit[0]/broken: 0
    /fdm/jsbsim/gear/unit[1]/broken: 0
    /fdm/jsbsim/gear/unit[2]/broken: 0
    /engines/active-engine/crash-engine: 0
    /systems/electrical/battery-charge-percent: 1
    /consumables/fuel/tank[0]/level-lbs: 32
    /consumables/fuel/tank[1]/level-lbs: 32
    /consumables/fuel/tank[0]/selected: 1
    /consumables/fuel/tank[1]/selected: 1

embedded:
  source: flightgear
  model: c172p
  properties:
    propulsion/tank[0]/contents-lbs: 32
    propulsion/tank[1]/contents-lbs: 32
    propulsion/tank[0]/priority: 1
    propulsion/tank[1]/priority: 1
    propulsion/tank[2]/priority: 0
    propulsion/tank[3]/priority: 0
    propulsion/tank[4]/contents-lbs: 0.05 # the carburettor's float chamber
    inertia/pointmass-weight-lbs[0]: 170
    fcs/roll-trim-cmd-norm: 0.022
    fcs/yaw-trim-cmd-norm: -0.02
    /engines/engine[0]/oil-temperature-degf: 150
    /engines/active-engine/oil-temperature-degf: 150
    /controls/engines/engine/use-primer: 0
    /controls/anti-ice/engine[0]/carb-heat: 0
    settings/damage: 1
  constants:
    # No floats, skis or bush tyres, no ice, and no oil used.
    inertia/pointmass-weight-lbs[5]: 0
    inertia/pointmass-weight-lbs[6]: 0
    inertia/pointmass-weight-lbs[7]: 0
    inertia/pointmass-weight-lbs[8]: 0
    inertia/pointmass-weight-lbs[9]: 0
    inertia/pointmass-weight-lbs[10]: 0
    inertia/pointmass-weight-lbs[11]: 0
    inertia/pointmass-weight-lbs[12]: 0
    inertia/pointmass-weight-lbs[13]: 0
    inertia/pointmass-weight-lbs[14]: 0
    inertia/pointmass-weight-lbs[15]: 0
    inertia/pointmass-weight-lbs[16]: 0
    inertia/pointmass-weight-lbs[17]: 0
    inertia/pointmass-weight-lbs[18]: 0
    inertia/pointmass-weight-lbs[19]: 0
    inertia/pointmass-weight-lbs[20]: 0
    inertia/pointmass-weight-lbs[21]: 0
    inertia/pointmass-weight-lbs[22]: 0
    gear/drag-coef[1]: 1
    gear/drag-coef[2]: 1
    gear/drag-coef[3]: 1
    gear/drag-coef[4]: 1
    gear/drag-coef[5]: 1
    gear/drag-coef[6]: 1
    engine/damage-level: 0
  wheel_mirrors:
    /gear/gear[0]/compression-norm: gear/unit[0]/compression-ft # or the nose wheel does not steer
  damage: [wing-damage/left-wing, wing-damage/right-wing]
