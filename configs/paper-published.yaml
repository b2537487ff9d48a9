# The method of Alexandrov and others (2011), sections 2 to 4.1, and nothing else. It fits the
# recordings well and seldom flies: see docs/paper.md.

extends: loop

training: null

published:
  states: 4
  generations: 2000
  population: 100
  mutation: 0.5
