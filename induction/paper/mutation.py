"""Mutation (the paper's section 4.1)."""

import numpy as np

from controller.automaton import Skeleton


def mutation(skeleton: Skeleton, rng: np.random.Generator) -> Skeleton:
    """Give one cell other contents: add, remove or redirect its transition."""
    table, states = skeleton.table.copy(), skeleton.states
    cells = table.reshape(-1)
    cell, shift = divmod(int(rng.integers(cells.size * states)), states)
    cells[cell] = (cells[cell] + 2 + shift) % (states + 1) - 1
    return Skeleton(table)
