# The loop, from more candidates, and refined for four times as long.

extends: loop

training:
  searches: 20
  refinement: {steps: 1300, auditions: 8, stress_flights: 100}
