"""Labelling a skeleton's states with gains, by least squares."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Floats, Integers, Skeleton
from induction.examples import Examples
from induction.fitness import fitness

SLACK = 0.08  # how far a threshold must be free to move, in standard deviations of its signal
JUMP = 0.15  # a control that moves this far within BRIEF ticks has jumped
BRIEF = 5
NEAR = 15  # ticks
FRAGILE = 0.04  # the share of ticks that such a move may take from a state, or give it, for free


@dataclass(frozen=True)
class Law:
    """One control as a constant for each state, plus gains on `inputs` (columns of the signals)."""

    inputs: tuple[int, ...]
    shared: bool = False  # every state has the same gains


@njit(cache=True)  # type: ignore[untyped-decorator]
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
) -> float:
    """Add to sums[s] the rows whose prefix sums are given, over the ticks that end in state s.

    Returns the summed price of the state changes. One soon after another pays in full.
    """
    states, predicates, _ = table.shape
    given = predicates - len(levels)
    following = np.full((states, predicates + 1), predicates)  # the next predicate with a transition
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
                    paid += prices[tick] if tick - since > NEAR else 1.0
                    state, since = target, tick
                p = following[state, p + 1]
        for k in range(prefix.shape[1]):
            sums[state, k] += prefix[bounds[example + 1], k] - prefix[since, k]
    return paid


def change_prices(data: Examples) -> Floats:
    """What a state change at each tick costs: 1 where the controls are calm, down to -1 at a jump.

    Least squares alone lets one state explain two phases by their consequences ("pull while the
    nose rises"), and such a state never starts the second phase in flight. A pilot's phases meet
    where the controls jump, at a slightly different point in each flight.
    """
    prices = []
    fade = 1 - np.abs(np.arange(-NEAR, NEAR + 1)) / (2 * NEAR)
    for controls in np.split(data.continuous, data.bounds[1:-1]):
        padded = np.pad(controls, ((4 * BRIEF, 4 * BRIEF - 1), (0, 0)), "edge")
        means = sliding_window_view(padded, BRIEF, axis=0).mean(axis=2)
        quick = means[4 * BRIEF : -3 * BRIEF] - means[3 * BRIEF : -4 * BRIEF]
        slow = (means[7 * BRIEF :] - means[: -7 * BRIEF]) / 7
        jump = np.abs(quick - slow).max(axis=1)
        near = (sliding_window_view(np.pad(jump, NEAR), 2 * NEAR + 1) * fade).max(axis=1)
        prices.append(1 - np.minimum(near / JUMP, 1) ** 2 * 2)
    return np.concatenate(prices)


def likely_changes(data: Examples) -> Integers:
    """The cheapest third of the ticks at which to change state."""
    prices = change_prices(data)[1:]
    return 1 + np.flatnonzero(prices <= np.quantile(prices, 1 / 3))


class GainLabeller:
    """Minimises, for each control y with inputs x, over constants b and gains g,

        sum_t w_t (b[s_t] + g[s_t] . x_t - y_t)^2 + ridge * sum_s |g[s] * spread(x)|^2 * sum_t w_t

    where s_t is the state after tick t. The ridge keeps it well posed where a state sees little
    of an input. Prefix sums of outer products make a state's moments cost one subtraction a visit.

    The discrete controls follow predicate 0 alike in every state, by weighted majority.
    """

    def __init__(
        self,
        examples: Examples,
        laws: Sequence[Law],
        *,
        constant: int,
        ridge: float,
        change_penalty: float,
    ) -> None:
        self._examples, self._laws, self._constant = examples, laws, constant
        self._ridge, self._change_penalty = ridge, change_penalty
        self._slack = SLACK * examples.signals.std(axis=0)
        self._arrays = examples.patterns, examples.signals, examples.bounds, change_prices(examples)
        self._ticks = np.arange(len(examples.patterns) + 1.0)[:, None]
        self._inputs = sorted({column for law in laws for column in law.inputs})
        inputs = examples.signals[:, self._inputs]
        self._centre, self._spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 1e-9)
        rows = np.column_stack(
            [np.ones(len(inputs)), (inputs - self._centre) / self._spread, examples.continuous]
        )
        self._width = rows.shape[1]
        self._upper = np.triu_indices(self._width)
        self._prefix = np.zeros((len(rows) + 1, len(self._upper[0])))
        for k, (i, j) in enumerate(zip(*self._upper, strict=True)):
            self._prefix[1:, k] = np.cumsum(examples.tick_weights * rows[:, i] * rows[:, j])

    def _moments(self, skeletons: Sequence[Skeleton]) -> tuple[Floats, Floats, Floats, Floats]:
        """For each skeleton and state: weight, means and centred products. Then the changes."""
        data = self._examples
        sums = np.zeros((len(skeletons), skeletons[0].states, self._prefix.shape[1]))
        changes = [
            _walk(s.table, s.watched, s.levels, *self._arrays, self._prefix, out)
            for s, out in zip(skeletons, sums, strict=True)
        ]
        products = np.empty((*sums.shape[:2], self._width, self._width))
        products[..., self._upper[0], self._upper[1]] = sums
        products[..., self._upper[1], self._upper[0]] = sums
        weight = products[..., 0, 0].copy()
        means = products[..., 0, :] / np.maximum(weight, 1e-300)[..., None]
        products -= weight[..., None, None] * means[..., :, None] * means[..., None, :]
        return weight, means, products, np.array(changes) / len(data)

    def _columns(self, law: Law) -> list[int]:
        return [1 + self._inputs.index(column) for column in law.inputs]

    def _solve(self, products: Floats, control: int) -> tuple[Floats, Floats]:
        """Gains on the standardised inputs, and each skeleton's error with the ridge term."""
        law = self._laws[control]
        x, y = self._columns(law), 1 + len(self._inputs) + control
        if law.shared:
            products = products.sum(axis=1, keepdims=True)
        ridge = self._ridge * self._prefix[-1, 0] * np.eye(len(x))
        xy = products[..., x, y]
        gains = np.linalg.solve(products[..., x, :][..., x] + ridge, xy[..., None])[..., 0]
        return gains, (products[..., y, y] - (gains * xy).sum(axis=-1)).sum(axis=1)

    def score(self, skeletons: Sequence[Skeleton]) -> Floats:
        """Fitness on the continuous controls, less penalties for being busy and for being fragile.

        A skeleton is fragile where moving its thresholds a little moves many ticks to another
        state: the recordings only just reach such a threshold, or only just miss it.
        """
        _, _, products, changes = self._moments(skeletons)
        error = sum((self._solve(products, c)[1] for c in range(len(self._laws))), np.zeros(1))
        guards = np.array([np.count_nonzero(s.table != EMPTY) for s in skeletons])
        moved = np.zeros((2, len(skeletons), skeletons[0].states, 1))
        for side, sums in zip((-1, 1), moved, strict=True):
            for s, out in zip(skeletons, sums, strict=True):
                levels = s.levels + side * self._slack[s.watched]
                _walk(s.table, s.watched, levels, *self._arrays, self._ticks, out)
        fragile = np.abs(moved[0] - moved[1]).max(axis=(1, 2)) / self._ticks[-1, 0]
        busy = self._change_penalty * (changes + 0.1 * guards)
        return fitness(error) - busy - np.maximum(fragile - FRAGILE, 0)  # type: ignore[no-any-return]

    def label(self, skeleton: Skeleton) -> Automaton:
        data = self._examples
        _, means, products, _ = self._moments([skeleton])
        gains = np.zeros((skeleton.states, len(self._laws), data.signals.shape[1]))
        for control, law in enumerate(self._laws):
            standard = self._solve(products, control)[0][0]
            x = np.array(self._columns(law), dtype=int)
            raw = standard / self._spread[x - 1]
            offset = (standard * means[0][:, x] + raw * self._centre[x - 1]).sum(axis=1)
            gains[:, control, list(law.inputs)] = raw
            gains[:, control, self._constant] = means[0, :, 1 + len(self._inputs) + control] - offset
        table = skeleton.table.copy()
        table[:, 0] = np.arange(skeleton.states)[:, None]
        settings = np.full((*table.shape, data.discrete.shape[1]), EMPTY, np.int64)
        settings[:, 0] = _majority(data)
        increments = np.zeros((*table.shape, len(self._laws)))
        labelled = Skeleton(table, skeleton.watched, skeleton.levels)
        return Automaton(labelled, settings, increments, gains)


def _majority(data: Examples) -> Integers:
    """Shape (2, discrete controls): the commonest setting while predicate 0 is false, and true.

    The ticks before a pilot first moves a control are reaction time, not intent, and have no vote.
    Counted, they would teach an automaton to wait for ever.
    """
    votes = np.zeros((2, data.discrete.shape[1], data.discrete.max(initial=0) + 1))
    for first, last, weight in zip(data.bounds, data.bounds[1:], data.weights, strict=False):
        values, side = data.discrete[first:last], data.patterns[first:last] & 1
        begun = np.maximum.accumulate(values != 0, axis=0)
        for control, column in enumerate(values.T):
            voting = begun[:, control] if begun[-1, control] else begun.any(axis=1)
            np.add.at(votes[:, control], (side[voting], column[voting]), weight)
    return np.where(votes.any(axis=2), votes.argmax(axis=2), EMPTY)
