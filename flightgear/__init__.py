"""Aircraft, their state and controls, and the two simulators that fly them."""
