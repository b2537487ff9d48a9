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
        some have hard conditions, which buys margin for the others. Some have the elevator of
        FlightGear's other release."""
        ranges, share, starts = self.objective.figure.starts, self._settings.hard_share, []
        for index in range(self._drawn, self._drawn + count):
            hard = not standard and int((index + 1) * share) > int(index * share)
            start = ranges.draw(self._seed, "train", index, "hard" if hard else "standard")
            start = replace(start, turbulence=max(start.turbulence, *ranges.turbulence))
            if (
                generator(self._seed, "release", index).random()
                < self._settings.other_release_share
            ):
                start = replace(start, elevator_strength=self.objective.other_elevator)
            starts.append(start)
        self._drawn += count
        return starts

    def fly(self, flights: Sequence[tuple[Automaton, Start]], *, guard: bool = False) -> Floats:
        """Shape (flights, costs)."""
        batches = self._workers.map(
            partial(self.objective.fly, guard=guard), self._workers.split(flights)
        )
        self.flown += len(flights)
        return np.array(list(chain.from_iterable(batches)))
