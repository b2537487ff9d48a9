# A steep level turn.
elements: [turn 180 deg]
