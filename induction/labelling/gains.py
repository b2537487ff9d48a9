"""Labelling a skeleton's states with gains, by least squares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Skeleton
from flightgear.arrays import Floats, Integers
from flightgear.signals import INDEX
from induction.compiling.compiler import compiled
from induction.config import ControlLaw
from induction.labelling.discrete import switched
from induction.labelling.phases import NEAR, change_prices, realigned
from induction.paper.examples import Examples
from induction.paper.fitness import fitness

SLACK = 0.08  # how far a threshold must be free to move, in standard deviations of its signal
FRAGILE = 0.08  # the share of ticks that may change state for free when all thresholds move so


@dataclass(frozen=True)
class Law:
    """One control as a constant for each state, plus gains on `inputs` (columns of the signals)."""

    inputs: tuple[int, ...]
    shared: bool = False  # every state has the same gains

    @classmethod
    def of(cls, law: ControlLaw) -> Self:
        return cls(tuple(INDEX[name] for name in law.inputs), law.shared)


@compiled
def _walk(
    table: NDArray[np.int8],
    watched: Integers,
    levels: Floats,
    patterns: Integers,
    signals: Floats,
    bounds: Integers,
    prices: Floats,
    prefix: Floats,
    sums: Floats,
    walked: NDArray[np.int8],
) -> float:
    """Add to sums[s] the rows whose prefix sums are given, over the ticks that end in state s.

    Writes each tick's state to `walked`.
    Returns the summed price of the state changes. One soon after another pays in full.
    """
    states, predicates, _ = table.shape
    given = predicates - len(levels)
    following = np.full(
        (states, predicates + 1), predicates
    )  # the next predicate with a transition
    for state in range(states):
        for p in range(predicates - 1, -1, -1):
            used = table[state, p, 0] != EMPTY or table[state, p, 1] != EMPTY
            following[state, p] = p if used else following[state, p + 1]
    paid = 0.0
    for example in range(len(bounds) - 1):
        state, since = 0, bounds[example]
        for tick in range(bounds[example], bounds[example + 1]):
            p = following[state, 0]
            while p < predicates:
                if p < given:
                    value = (patterns[tick] >> p) & 1
                else:
                    value = 1 if signals[tick, watched[p - given]] > levels[p - given] else 0
                target = table[state, p, value]
                if target != EMPTY and target != state:
                    for k in range(prefix.shape[1]):
                        sums[state, k] += prefix[tick, k] - prefix[since, k]
                    paid += prices[tick] if tick - since > 2 * NEAR else 1.0
                    state, since = target, tick
                p = following[state, p + 1]
            walked[tick] = state
        for k in range(prefix.shape[1]):
            sums[state, k] += prefix[bounds[example + 1], k] - prefix[since, k]
    return paid


class GainLabeller:
    """Minimises, for each control y with inputs x, over constants b and gains g,

        sum_t w_t (b[s_t] + g[s_t] . x_t - y_t)^2 + ridge * sum_s |g[s] * spread(x)|^2 * sum_t w_t

    where s_t is the state after tick t. The ridge keeps it well posed where a state sees little
    of an input. Prefix sums of outer products make a state's moments cost one subtraction a visit.
    """

    def __init__(self, examples: Examples, laws: Sequence[Law], *, constant: int) -> None:
        self._examples, self._laws, self._constant = examples, laws, constant
        self._slack = SLACK * examples.signals.std(axis=0)
        self._arrays = examples.patterns, examples.signals, examples.bounds, change_prices(examples)
        self._inputs = sorted({column for law in laws for column in law.inputs})
        inputs = examples.signals[:, self._inputs]
        self._centre, self._spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 1e-9)
        rows = self._rows = np.column_stack(
            [np.ones(len(inputs)), (inputs - self._centre) / self._spread, examples.continuous]
        )
        self._upper = np.triu_indices(rows.shape[1])
        self._prefix = np.zeros((len(rows) + 1, len(self._upper[0])))
        for k, (i, j) in enumerate(zip(*self._upper, strict=True)):
            self._prefix[1:, k] = np.cumsum(examples.tick_weights * rows[:, i] * rows[:, j])

    def _columns(self, law: Law) -> list[int]:
        return [1 + self._inputs.index(column) for column in law.inputs]

    def _solve(self, products: Floats, ridge: float) -> tuple[Floats, Floats]:
        """From sums of outer products (..., states, columns, columns): the coefficients of the
        columns (..., states, controls, columns), and the error with its ridge term (...)."""
        weight = products[..., :1, :1]
        means = products[..., 0, :] / np.maximum(weight[..., 0], 1e-300)
        centred = products - weight * means[..., :, None] * means[..., None, :]
        coefficients = np.zeros((*means.shape[:-1], len(self._laws), means.shape[-1]))
        error = np.zeros(means.shape[:-2])
        for control, law in enumerate(self._laws):
            x, y = self._columns(law), 1 + len(self._inputs) + control
            moments = centred.sum(axis=-3, keepdims=True) if law.shared else centred
            gram = moments[..., x, :][..., x] + ridge * self._prefix[-1, 0] * np.eye(len(x))
            gains = np.linalg.solve(gram, moments[..., x, y, None])[..., 0]
            error += (moments[..., y, y] - (gains * moments[..., x, y]).sum(axis=-1)).sum(axis=-1)
            coefficients[..., control, x] = gains
            coefficients[..., control, 0] = means[..., y] - (gains * means[..., x]).sum(axis=-1)
        return coefficients, error

    def score(self, skeletons: Sequence[Skeleton], ridge: float, change_penalty: float) -> Floats:
        """Fitness on the continuous controls, less penalties for being busy and for being fragile.

        A skeleton is fragile where moving its thresholds a little moves many ticks to another
        state: the recordings only just reach such a threshold, or only just miss it.
        """
        ticks, width = self._rows.shape
        sums = np.zeros((len(skeletons), skeletons[0].states, self._prefix.shape[1]))
        low, high = np.empty((2, ticks), np.int8)
        nothing, no_sums = np.empty((ticks + 1, 0)), np.empty((skeletons[0].states, 0))
        penalties = []
        for s, out in zip(skeletons, sums, strict=True):
            paid = _walk(s.table, s.watched, s.levels, *self._arrays, self._prefix, out, low)
            slack = self._slack[s.watched]
            _walk(s.table, s.watched, s.levels - slack, *self._arrays, nothing, no_sums, low)
            _walk(s.table, s.watched, s.levels + slack, *self._arrays, nothing, no_sums, high)
            busy = paid / len(self._examples) + 0.1 * np.count_nonzero(s.table != EMPTY)
            fragile = np.count_nonzero(low != high) / ticks
            penalties.append(change_penalty * busy + max(fragile - FRAGILE, 0))
        products = np.empty((*sums.shape[:2], width, width))
        products[..., self._upper[0], self._upper[1]] = sums
        products[..., self._upper[1], self._upper[0]] = sums
        return np.subtract(fitness(self._solve(products, ridge)[1]), penalties)

    def gains(self, states: Integers, count: int, weights: Floats, ridge: float) -> Floats:
        """Shape (count, controls, signals), for ticks in these states."""
        weighted = self._rows * weights[:, None]
        products = [weighted[states == s].T @ self._rows[states == s] for s in range(count)]
        coefficients = self._solve(np.array(products), ridge)[0]
        raw = coefficients[..., 1 : 1 + len(self._inputs)] / self._spread
        gains = np.zeros((count, len(self._laws), self._examples.signals.shape[1]))
        gains[..., self._inputs] = raw
        gains[..., self._constant] = coefficients[..., 0] - raw @ self._centre
        return gains

    def label(
        self, skeleton: Skeleton, switches: Integers, ridge: float, *, realign: bool = True
    ) -> Automaton:
        """`realign` lets each demonstration change state a little earlier or later for the fit."""
        data, count = self._examples, skeleton.states
        walked = np.empty(len(self._rows), np.int8)
        shape = skeleton.table, skeleton.watched, skeleton.levels
        _walk(*shape, *self._arrays, self._prefix, np.zeros((count, self._prefix.shape[1])), walked)
        states = walked.astype(np.int64)
        if realign:
            states = realigned(states, data, partial(self.gains, states, count, ridge=ridge))
        return with_gains(skeleton, self.gains(states, count, data.tick_weights, ridge), switches)


def with_gains(skeleton: Skeleton, gains: Floats, switches: Integers) -> Automaton:
    """`switches` (2, discrete controls) are set in every state, by the value of predicate 0."""
    table = skeleton.table.copy()
    table[:, 0] = np.arange(skeleton.states)[:, None]
    increments = np.zeros((*table.shape, gains.shape[1]))
    return Automaton(replace(skeleton, table=table), switched(table, switches), increments, gains)
