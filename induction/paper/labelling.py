"""Transition labelling as published (the paper's section 3.3).

A discrete control gets the weighted majority of the ticks on which its transition was the last to
fire. The continuous controls get the least-squares increments. Their system is always singular or
nearly so: elimination with pivoting gives zero to each transition that adds nothing to the others.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Skeleton
from flightgear.arrays import Floats, Integers
from induction.compiling.compiler import kernel
from induction.paper.examples import Examples
from induction.paper.fitness import fitness
from induction.paper.kernels.equations import normal_equations
from induction.paper.kernels.paths import Prepared, prepared, walk

DEPENDENT = 1e-13  # a pivot this small, beside its diagonal entry, is rounding


@kernel
def _eliminate(gram: Floats, right: Floats) -> tuple[Floats, Integers, float]:
    """The pivots' rows of [gram, right], their order, and the squares that they explain."""
    n = len(gram)
    width = (n + right.shape[1] + 15) // 16 * 16
    rows, order, rank, explained = np.zeros((n, width)), np.empty(n, np.int64), 0, 0.0
    left, scale, row = np.ones(n), 1 / np.diag(gram), np.zeros(width)
    factors = np.zeros((n, n + 4))  # of each pivot's row, in each later row
    while rank < n:
        best = np.argmax(left)  # the share of a diagonal entry that the pivots so far leave
        if left[best] <= DEPENDENT:
            break
        for j in range(n):
            row[j] = gram[best, j]
        for c in range(right.shape[1]):
            row[n + c] = right[best, c]
        for k in range(rank):
            factor = factors[best, k]
            for j in range(width):
                row[j] -= factor * rows[k, j]
        left[best] = -1
        if row[best] * scale[best] <= DEPENDENT:
            continue
        inverse = 1 / row[best]
        for j in range(width):
            rows[rank, j] = row[j]
        for j in range(n):
            factors[j, rank] = row[j] * inverse
        for j in range(n):
            left[j] -= row[j] * row[j] * inverse * scale[j]
        for c in range(right.shape[1]):
            explained += row[n + c] ** 2 * inverse
        order[rank] = best
        rank += 1
    return rows[:rank], order[:rank], explained


@kernel
def _majority(votes: Floats, combinations: Integers) -> tuple[Integers, float]:
    """Each cell's settings, and the weight of the ticks that they get right."""
    settings, right = np.zeros((len(votes), combinations.shape[1]), np.int64), 0.0
    for control in range(combinations.shape[1]):
        by_value = np.zeros((combinations[:, control].max() + 1, len(votes)))
        for combination, value in enumerate(combinations[:, control]):
            for cell in range(len(votes)):
                by_value[value, cell] += votes[cell, combination]
        for cell in range(len(votes)):
            best = 0
            for value in range(1, len(by_value) if cell else 0):
                best = value if by_value[value, cell] > by_value[best, cell] else best
            settings[cell, control] = best
            right += by_value[best, cell]
    return settings[1:], right


@kernel
def _explained(tables: NDArray[np.int8], data: Prepared) -> Floats:
    result = np.empty(len(tables))
    for index in range(len(tables)):
        walked = walk(tables[index], data)
        _, gram, right, _ = normal_equations(walked, data)
        result[index] = _eliminate(gram, right)[2] + _majority(walked.votes, data.combinations)[1]
    return result


class Labeller:
    def __init__(self, examples: Examples) -> None:
        data = self._examples = examples
        self._prepared = prepared(data)
        squares = np.square(data.continuous).sum(axis=1)
        self._all_wrong = float(data.tick_weights @ (squares + data.discrete.shape[1]))

    def equations(self, table: NDArray[np.int8]) -> tuple[Integers, Floats, Floats, Floats]:
        """The cells that fire, their Gram matrix and right-hand side, and how often each fires."""
        return normal_equations(walk(table, self._prepared), self._prepared)  # type: ignore[no-any-return]

    def squared_errors(self, skeletons: Sequence[Skeleton]) -> Floats:
        tables = np.array([skeleton.table for skeleton in skeletons])
        return self._all_wrong - _explained(tables, self._prepared)  # type: ignore[no-any-return]

    def score(self, skeletons: Sequence[Skeleton]) -> Floats:
        return fitness(self.squared_errors(skeletons))

    def label(self, skeleton: Skeleton) -> Automaton:
        """A transition that no example fires does nothing to the controls."""
        data, shape = self._examples, skeleton.table.shape
        walked, controls = walk(skeleton.table, self._prepared), data.continuous.shape[1]
        cells, gram, right, _ = normal_equations(walked, self._prepared)
        rows, order, _ = _eliminate(gram, right)
        settings = np.full((*shape, data.discrete.shape[1]), EMPTY, np.int64)
        chosen = _majority(walked.votes, self._prepared.combinations)[0]
        settings[np.unravel_index(cells, shape)] = chosen[cells]
        increments = np.zeros((*shape, controls))
        increments[np.unravel_index(cells[order], shape)] = np.linalg.solve(
            np.triu(rows[:, order]), rows[:, len(cells) : len(cells) + controls]
        )
        gains = np.zeros((skeleton.states, controls, data.signals.shape[1]))
        return Automaton(skeleton, settings, increments, gains)
