"""Where one phase of a demonstration ends and the next begins.

Least squares alone lets one state explain two phases by their consequences ("pull while the nose
rises"), and in flight such a state never starts the second phase, or starts it unasked. A pilot's
phases meet where the controls jump, and at a slightly different point in each flight.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from flightgear.arrays import Floats, Integers
from induction.paper.examples import Examples

JUMP = 0.15  # a control that moves this far within BRIEF ticks, beyond its trend, has jumped
BRIEF = 5
NEAR = 15  # how many ticks a pilot's change of phase may lie from the automaton's


def change_prices(data: Examples) -> Floats:
    """The cost of a state change at each tick: 1 amid calm controls, down to -1 at a jump."""
    prices = []
    fade = 1 - np.abs(np.arange(-NEAR, NEAR + 1)) / (2 * NEAR)
    for controls in np.split(data.continuous, data.bounds[1:-1]):
        padded = np.pad(controls, ((4 * BRIEF, 4 * BRIEF - 1), (0, 0)), "edge")
        means = sliding_window_view(padded, BRIEF, axis=0).mean(axis=2)
        quick = means[4 * BRIEF : -3 * BRIEF] - means[3 * BRIEF : -4 * BRIEF]
        trend = (means[7 * BRIEF :] - means[: -7 * BRIEF]) / 7
        jump = np.abs(quick - trend).max(axis=1)
        near = (sliding_window_view(np.pad(jump, NEAR), 2 * NEAR + 1) * fade).max(axis=1)
        prices.append(1 - 2 * np.minimum(near / JUMP, 1) ** 2)
    return np.concatenate(prices)


def likely_changes(data: Examples) -> Integers:
    """The cheapest third of the ticks at which to change state."""
    prices = change_prices(data)[1:]
    return 1 + np.flatnonzero(prices <= np.quantile(prices, 1 / 3))


def borders(states: Integers, bounds: Integers) -> list[slice]:
    """The ticks around each state change. Each slice holds one change, and none overlap."""
    edges = np.union1d(bounds, 1 + np.flatnonzero(np.diff(states)))
    return [
        slice(at - min(NEAR, (at - before + 1) // 2), at + min(NEAR, (after - at) // 2))
        for before, at, after in zip(edges, edges[1:], edges[2:], strict=False)
        if at not in bounds and after - at > 1
    ]


def realigned(states: Integers, data: Examples, fit: Callable[[Floats], Floats]) -> Integers:
    """Move each state change to where this demonstration made it. `fit` gives each state's gains
    for some weights of the ticks."""
    result, weights = states.copy(), data.tick_weights.copy()
    for border in borders(states, data.bounds):
        weights[border] *= 1e-3
    misses = np.tensordot(data.signals, fit(weights), (1, 2)) - data.continuous[:, None]
    errors = np.square(misses).sum(axis=2)
    for border in borders(states, data.bounds):
        old, new = states[border][[0, -1]]
        cost_of_staying = np.cumsum([0, *(errors[border, old] - errors[border, new])])
        stays = np.arange(border.stop - border.start) < cost_of_staying.argmin()
        result[border] = np.where(stays, old, new)
    return result
