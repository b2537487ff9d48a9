"""Skeletons (the paper's section 3.1): any cell of the table may lead to any state."""

from dataclasses import dataclass

import numpy as np

from controller.automaton import EMPTY, Skeleton
from induction.paper.crossover import crossover
from induction.paper.mutation import mutation


@dataclass(frozen=True, eq=False, kw_only=True)
class TableSpace:
    states: int
    given: int  # predicates
    density: float = 0.5  # the share of cells filled at first

    mutate = staticmethod(mutation)
    cross = staticmethod(crossover)

    def random(self, rng: np.random.Generator) -> Skeleton:
        shape = (self.states, self.given, 2)
        table = np.where(
            rng.random(shape) < self.density, rng.integers(self.states, size=shape), EMPTY
        )
        return Skeleton(table.astype(np.int8))
