"""Transition labelling as published (the paper's section 3.3).

A discrete control gets the weighted majority of the ticks on which its transition was the last to
fire. For the continuous controls, let e_t count the transitions taken in tick t of an example with
T ticks, and a_t be its running sum. The labels u minimise sum_t w (a_t . u - y_t)^2, and

    sum_t a_t a_t' = M + M',    M = sum_t (T - t) e_t (a_t - e_t / 2)'
    sum_t a_t y_t  = sum_t e_t (y_t + ... + y_(T-1))

Since e_t depends only on the state and the pattern of predicates, the walk adds into one row for
each such pair, and the rows are expanded once at the end. The system is always singular or nearly
so: Cholesky with pivoting gives zero to each transition that adds nothing to the others.
"""

from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Floats, Integers, Skeleton
from induction.examples import Examples
from induction.fitness import fitness

DEPENDENT = 1e-13  # a pivot this small, beside its diagonal entry, is rounding
LANES = 8  # rows are padded to whole vectors

kernel = njit(cache=True, nogil=True, fastmath={"contract", "reassoc"})


@kernel  # type: ignore[untyped-decorator]
def _steps(
    table: NDArray[np.int8], patterns: Integers, ids: Integers, bounds: Integers
) -> tuple[Integers, Integers, Integers, Integers]:
    """Number the (state, pattern) pairs that occur, and the transitions that they fire.

    Returns each tick's pair; each pair's transitions, and how many; and each transition's cell.
    """
    states, predicates, _ = table.shape
    most = min(states * len(patterns), len(ids))
    pair_at, pairs = np.full((len(patterns), states), -1), 0
    number, cells, used = np.full(table.size, -1), np.empty(table.size, np.int64), 0
    fired, counts = np.empty((most, predicates), np.int64), np.zeros(most, np.int64)
    ends_in, walk = np.empty(most, np.int64), np.empty(len(ids), np.int64)
    for example in range(len(bounds) - 1):
        state = 0
        for tick in range(bounds[example], bounds[example + 1]):
            pair = pair_at[ids[tick], state]
            if pair < 0:
                pair = pair_at[ids[tick], state] = pairs
                pairs += 1
                for p in range(predicates):
                    value = (patterns[ids[tick]] >> p) & 1
                    if table[state, p, value] != EMPTY:
                        cell = (state * predicates + p) * 2 + value
                        if number[cell] < 0:
                            number[cell], cells[used] = used, cell
                            used += 1
                        fired[pair, counts[pair]] = number[cell]
                        counts[pair] += 1
                        state = table[state, p, value]
                ends_in[pair] = state
            walk[tick], state = pair, ends_in[pair]
    return walk, fired[:pairs], counts[:pairs], cells[:used]


@kernel  # type: ignore[untyped-decorator]
def _normal_equations(
    walk: Integers, fired: Integers, counts: Integers, n: int, bounds: Integers, ahead: Floats
) -> tuple[Floats, Floats]:
    """`ahead[t]` is w (T - t), and then w times the sums of the controls from t on."""
    width, extra = -(-n // LANES) * LANES, ahead.shape[1]
    e = np.zeros((len(counts), width), np.int8)
    for pair in range(len(counts)):
        for k in range(counts[pair]):
            e[pair, fired[pair, k]] = 1
    rows, sums = np.zeros((len(counts), width)), np.zeros((len(counts), extra))
    for example in range(len(bounds) - 1):
        a = np.zeros(width)
        for tick in range(bounds[example], bounds[example + 1]):
            pair, left = walk[tick], ahead[tick, 0]
            for j in range(width):
                a[j] += e[pair, j]
                rows[pair, j] += left * a[j]
            for c in range(extra):
                sums[pair, c] += ahead[tick, c]
    half, right = np.zeros((n, width)), np.zeros((n, extra - 1))
    for pair in range(len(counts)):
        for k in range(counts[pair]):
            rows[pair, fired[pair, k]] -= sums[pair, 0] / 2
        for k in range(counts[pair]):
            i = fired[pair, k]
            for j in range(width):
                half[i, j] += rows[pair, j]
            for c in range(extra - 1):
                right[i, c] += sums[pair, c + 1]
    return half[:, :n] + half[:, :n].T, right


@kernel  # type: ignore[untyped-decorator]
def _solve(gram: Floats, right: Floats) -> tuple[Floats, float]:
    """A least-squares solution, and how much of the squared controls it explains."""
    n, diagonal = len(gram), np.diag(gram).copy()
    order, rank, explained = np.empty(n, np.int64), 0, 0.0
    free = np.ones(n, np.bool_)
    while rank < n:
        best, size = -1, DEPENDENT
        for i in range(n):
            if free[i] and gram[i, i] > size * diagonal[i]:
                best, size = i, gram[i, i] / diagonal[i]
        if best < 0:
            break
        order[rank], free[best] = best, False
        rank += 1
        pivot = gram[best].copy()
        for c in range(right.shape[1]):
            explained += right[best, c] ** 2 / pivot[best]
        for i in range(n):
            if free[i]:
                factor = pivot[i] / pivot[best]
                for j in range(n):
                    gram[i, j] -= factor * pivot[j]
                for c in range(right.shape[1]):
                    right[i, c] -= factor * right[best, c]
    labels = np.zeros((right.shape[1], n))
    for i in order[:rank][::-1]:
        for c in range(right.shape[1]):
            total = right[i, c]
            for j in range(n):
                total -= gram[i, j] * labels[c, j]
            labels[c, i] = total / gram[i, i]
    return labels.T, explained


@kernel  # type: ignore[untyped-decorator]
def _votes(
    walk: Integers,
    last_of: Integers,
    bounds: Integers,
    weights: Floats,
    chosen: Integers,
    votes: Floats,
) -> None:
    """Add to votes[transition, combination]. The last row is for ticks before any transition."""
    for example in range(len(bounds) - 1):
        last = len(votes) - 1
        for tick in range(bounds[example], bounds[example + 1]):
            if last_of[walk[tick]] >= 0:
                last = last_of[walk[tick]]
            votes[last, chosen[tick]] += weights[example]


class Labeller:
    def __init__(self, examples: Examples) -> None:
        data = self._examples = examples
        self._patterns, self._ids = np.unique(data.patterns, return_inverse=True)
        weighted = np.column_stack([np.ones(len(self._ids)), data.continuous])
        weighted *= data.tick_weights[:, None]
        parts = np.split(weighted, data.bounds[1:-1])
        self._ahead = np.concatenate([part[::-1].cumsum(axis=0)[::-1] for part in parts])
        combinations, chosen = np.unique(data.discrete, axis=0, return_inverse=True)
        self._chosen = chosen.ravel()
        self._holds = combinations[..., None] == np.arange(data.discrete.max(initial=0) + 1)
        squares = np.square(data.continuous).sum(axis=1)
        self._all_wrong = float(data.tick_weights @ (squares + data.discrete.shape[1]))

    def _label(self, skeleton: Skeleton) -> tuple[Integers, Integers, Floats, float]:
        """The cells that fire, their settings and increments, and the weighted squared error."""
        data = self._examples
        walk, fired, counts, cells = _steps(skeleton.table, self._patterns, self._ids, data.bounds)
        system = _normal_equations(walk, fired, counts, len(cells), data.bounds, self._ahead)
        increments, explained = _solve(*system)
        last_of = np.where(counts > 0, fired[np.arange(len(counts)), counts - 1], -1)
        by_combination = np.zeros((len(cells) + 1, len(self._holds)))
        _votes(walk, last_of, data.bounds, data.weights, self._chosen, by_combination)
        votes = np.einsum("tk,kdv->tdv", by_combination, self._holds)
        right = votes[:-1].max(axis=2).sum() + votes[-1, :, 0].sum()
        return cells, votes[:-1].argmax(axis=2), increments, self._all_wrong - explained - right

    def squared_error(self, skeleton: Skeleton) -> float:
        return self._label(skeleton)[3]

    def score(self, skeletons: Sequence[Skeleton]) -> Floats:
        return fitness(np.array([self.squared_error(skeleton) for skeleton in skeletons]))

    def label(self, skeleton: Skeleton) -> Automaton:
        """A transition that no example fires does nothing to the controls."""
        data, shape = self._examples, skeleton.table.shape
        cells, chosen, amounts, _ = self._label(skeleton)
        settings = np.full((*shape, data.discrete.shape[1]), EMPTY, np.int64)
        increments = np.zeros((*shape, data.continuous.shape[1]))
        place = np.unravel_index(cells, shape)
        settings[place], increments[place] = chosen, amounts
        gains = np.zeros((skeleton.states, data.continuous.shape[1], data.signals.shape[1]))
        return Automaton(skeleton, settings, increments, gains)
