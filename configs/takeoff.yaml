# From rest on the runway to a steady climb.
elements: [takeoff]
cold: true
