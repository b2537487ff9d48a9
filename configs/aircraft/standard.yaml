# For every aircraft that has no profile: FlightGear's standard paths, and no embedded model.

name: standard
description: an aircraft with FlightGear's standard property paths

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
    /controls/flight/flaps: 0
  repair:
    /controls/gear/brake-parking: 0
