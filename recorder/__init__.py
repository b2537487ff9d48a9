"""A flight: how it is flown, stored and judged."""
