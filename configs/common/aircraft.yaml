# For every aircraft that has no profile: FlightGear's standard paths. Flights show the rest.
name: standard
description: an aircraft with FlightGear's standard property paths
switches: false
live:
  aircraft: standard
  trims:
    aileron: {path: /controls/flight/aileron-trim}
    elevator: {path: /controls/flight/elevator-trim}
    rudder: {path: /controls/flight/rudder-trim}
  ready:
    /controls/engines/engine[0]/mixture: 1
    /controls/engines/engine[1]/mixture: 1
    /controls/engines/engine[2]/mixture: 1
    /controls/engines/engine[3]/mixture: 1
    /controls/engines/engine[0]/propeller-pitch: 1
    /controls/engines/engine[1]/propeller-pitch: 1
    /controls/engines/engine[2]/propeller-pitch: 1
    /controls/engines/engine[3]/propeller-pitch: 1
    /controls/flight/flaps: 0
  repair:
    /controls/gear/brake-parking: 0
    /sim/freeze/fuel: 1 # so that every flight has the same weight
  aloft:
    /controls/gear/gear-down: 0
embedded: {source: flightgear, model: standard, as_in_flightgear: true, cargo: null}
