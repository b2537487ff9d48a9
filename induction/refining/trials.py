"""Test flights for training."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from controller.automaton import Automaton
from flightgear.arrays import Floats
from flightgear.simulator import Start
from induction.parallel.workers import Workers
from induction.refining.objective import Objective


class Trials:
    def __init__(
        self, objective: Objective, seed: int, workers: Workers, hard_share: float
    ) -> None:
        self.objective = objective
        self.flown = 0
        self._seed, self._workers, self._hard_share = seed, workers, hard_share
        self._drawn = 0

    def new_starts(self, count: int, *, standard: bool = False) -> list[Start]:
        """Starts not used before. Calm air teaches little, so all have the figure's roughest, and
        some have hard conditions, which buys margin for the others."""
        ranges, share, starts = self.objective.figure.starts, self._hard_share, []
        for index in range(self._drawn, self._drawn + count):
            hard = not standard and int((index + 1) * share) > int(index * share)
            start = ranges.draw(self._seed, "train", index, "hard" if hard else "standard")
            starts.append(replace(start, turbulence=max(start.turbulence, *ranges.turbulence)))
        self._drawn += count
        return starts

    def fly(self, flights: Sequence[tuple[Automaton, Start]], *, guard: bool = False) -> Floats:
        """Shape (flights, costs)."""
        self.flown += len(flights)
        flying = partial(self.objective.fly, guard=guard)
        return np.array(list(self._workers.batched(flying, flights)))
