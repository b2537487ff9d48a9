"""Test flights for training."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from controller.automaton import Automaton, Floats
from flightgear.simulator import Start
from induction.config import Refinement
from induction.objective import Objective
from induction.workers import Workers
from recorder.starts import generator


class Trials:
    def __init__(
        self, objective: Objective, seed: int, workers: Workers, settings: Refinement
    ) -> None:
        self.objective = objective
        self.flown = 0
        self._seed, self._workers, self._settings = seed, workers, settings
        self._drawn = 0

    def new_starts(self, count: int, *, standard: bool = False) -> list[Start]:
        """Starts not used before. Calm air teaches little, so all have the figure's roughest, and
        some have hard conditions, which buys margin for the others. Each has a slightly different
        elevator, as the same aircraft has in another release of FlightGear."""
        ranges, share, starts = self.objective.figure.starts, self._settings.hard_share, []
        for index in range(self._drawn, self._drawn + count):
            hard = not standard and int((index + 1) * share) > int(index * share)
            start = ranges.draw(self._seed, "train", index, "hard" if hard else "standard")
            roughest = max(start.turbulence, *ranges.turbulence)
            off, stronger = generator(self._seed, "trim", index).uniform(-1, 1, 2).tolist()
            starts.append(
                replace(
                    start,
                    turbulence=roughest,
                    out_of_trim=off * self._settings.out_of_trim,
                    elevator_strength=1 + stronger * self._settings.elevator_spread,
                )
            )
        self._drawn += count
        return starts

    def fly(self, flights: Sequence[tuple[Automaton, Start]], *, guard: bool = False) -> Floats:
        """Shape (flights, costs)."""
        batches = self._workers.map(
            partial(self.objective.fly, guard=guard), self._workers.split(flights)
        )
        self.flown += len(flights)
        return np.array(list(chain.from_iterable(batches)))
