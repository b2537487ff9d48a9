"""Crossover (the paper's section 4.1)."""

import numpy as np

from controller.automaton import Skeleton


def crossover(one: Skeleton, other: Skeleton, rng: np.random.Generator) -> Skeleton:
    """Take each cell from either parent."""
    return Skeleton(np.where(rng.random(one.table.shape) < 0.5, one.table, other.table))
