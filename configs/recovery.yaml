# From inverted flight, a spiral dive or a stall to level flight, on any heading.
elements: [recovery]
cold: true
