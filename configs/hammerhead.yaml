# The stall turn: straight up, round on the rudder, and straight down.
elements: [loop 1/4, line, pivot, line, loop 1/4]
