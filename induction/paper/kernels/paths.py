"""Running a table over the examples, compiled, and noting what fires.

The predicates are taken in *groups* of a few. A *path* is a group, the state in which a tick
reaches it and the values of its predicates. There are few paths, each fires a fixed set of
transitions, and a tick is one path through each group.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY
from flightgear.arrays import Floats, Integers
from induction.compiling.compiler import kernel
from induction.compiling.vectors import add_four
from induction.paper.examples import Examples

GROUP = 7  # predicates, at most
FOUR = 4  # the continuous controls are padded to a multiple of this

Indexes = NDArray[np.uint32]  # unsigned, so that Numba does not test them for wrapping around


class Prepared(NamedTuple):
    """All that labelling needs of the examples and that no skeleton changes."""

    bounds: Integers
    weights: Floats
    predicates: int
    size: int  # predicates in each group
    parts: Indexes  # (patterns, groups): each distinct pattern's bits. The groups come in pairs.
    ids: Indexes  # (ticks,): the pattern
    ahead: Floats  # (fours, ticks, FOUR): the weight times the sum of a control from this tick on
    controls: int  # continuous ones
    chosen: Indexes  # (ticks,): the combination of discrete controls
    combinations: Integers  # (combinations, discrete controls)
    usual: int  # the commonest of them
    unusual: Indexes  # the ticks with another


def prepared(data: Examples) -> Prepared:
    patterns, ids = np.unique(data.patterns, return_inverse=True)
    groups = 2 * max(-(-data.given // (2 * GROUP)), 1)
    size = max(-(-data.given // groups), 1)
    parts = (patterns[:, None] >> size * np.arange(groups)) & ((1 << size) - 1)
    controls = data.continuous.shape[1]
    weighted = np.zeros((len(ids), max(-(-controls // FOUR), 1) * FOUR))
    weighted[:, :controls] = data.continuous * data.tick_weights[:, None]
    each = [part[::-1].cumsum(axis=0)[::-1] for part in np.split(weighted, data.bounds[1:-1])]
    ahead = np.concatenate(each).reshape(len(ids), -1, FOUR).swapaxes(0, 1)
    combinations, chosen = np.unique(data.discrete, axis=0, return_inverse=True)
    usual = int(np.bincount(chosen.ravel()).argmax())
    return Prepared(
        data.bounds,
        data.weights,
        data.given,
        size,
        parts.astype(np.uint32),
        ids.astype(np.uint32),
        np.ascontiguousarray(ahead),
        controls,
        chosen.ravel().astype(np.uint32),
        np.ascontiguousarray(combinations),
        usual,
        np.flatnonzero(chosen != usual).astype(np.uint32),
    )


class Walk(NamedTuple):
    """A *step* is a pattern and the state that meets it. Cells are flat indexes into the table."""

    steps: Indexes  # (ticks,)
    taken: Indexes  # the steps that occur
    paths: Indexes  # (groups, steps)
    fires: NDArray[np.uint64]  # (paths,): a byte a predicate, 0 or 2 * state + value + 1
    ahead: Floats  # (fours, steps, FOUR): Prepared.ahead, summed by step
    votes: Floats  # (cells + 1, combinations), by the last cell to fire; first, before any has


@kernel
def nonzero(flags: NDArray[np.bool_]) -> Indexes:
    """As np.flatnonzero, but with no branch to guess wrong."""
    found, count = np.empty(len(flags) + 1, np.uint32), np.uint64(0)
    for index in range(len(flags)):
        found[count] = index
        count += np.uint64(flags[index])
    return found[:count]


@kernel
def _paths(
    table: NDArray[np.int8], groups: int, size: int
) -> tuple[NDArray[np.uint64], Indexes, Indexes]:
    """Each path's `fires`, its final state, and one more than its last cell (0 for none)."""
    states, predicates, _ = table.shape
    count = groups * states << size
    fires = np.zeros(count, np.uint64)
    ends, lasts = np.empty(count, np.uint32), np.zeros(count, np.uint32)
    for group in range(groups):
        for start in range(states):
            base = np.uint64((group * states + start) << size)
            ends[base] = start
            for k in range(min(size, predicates - group * size)):  # each doubles the paths
                half, predicate = np.uint64(1 << k), np.uint32(group * size + k)
                for old in range(base, base + half):
                    state, last, fired = ends[old], lasts[old], fires[old]
                    for value in range(2):
                        new, target = old + half * np.uint64(value), table[state, predicate, value]
                        cell, filled = (state * predicates + predicate) * 2 + value, target != EMPTY
                        ends[new] = target if filled else state
                        lasts[new] = cell + 1 if filled else last
                        fires[new] = fired | np.uint64(filled * (2 * state + value + 1) << 8 * k)
    return fires, ends, lasts


@kernel
def _steps(
    parts: Indexes, size: int, ends: Indexes, lasts: Indexes
) -> tuple[Indexes, NDArray[np.uint8], Indexes]:
    """Each step's paths, 8 times its final state, and one more than its last cell.

    The states are by pattern, in rows of whole 64-bit words.
    """
    patterns, groups = parts.shape
    states = (len(ends) >> size) // groups
    paths = np.empty((groups, states * patterns), np.uint32)
    following = np.zeros((patterns, (states + 7) // 8 * 8), np.uint8)
    last_of = np.zeros(states * patterns, np.uint32)
    for group in range(0, groups, 2):
        one, two = np.uint32(group * states << size), np.uint32((group + 1) * states << size)
        for start in range(states):
            for pattern in range(patterns):
                state = np.uint32(following[pattern, start] // 8 if group else start)
                first = np.uint32(one + (state << size) + parts[pattern, group])
                second = np.uint32(two + (ends[first] << size) + parts[pattern, group + 1])
                step = np.uint32(start * patterns + pattern)
                paths[group, step], paths[group + 1, step] = first, second
                following[pattern, start] = ends[second] << 3
                last_of[step] = lasts[second] or lasts[first] or last_of[step]
    return paths, following, last_of


@kernel
def _follow(
    ids: Indexes,
    ahead: Floats,
    weight: float,
    following: NDArray[np.uint8],
    steps: Indexes,
    sums: Floats,
    weights: Floats,
) -> None:
    """One example. Each tick waits for the one before, and a shift answers sooner than a load."""
    state, three, patterns = np.uint64(0), np.uint64(3), np.uint64(len(following))
    words, short = following.view(np.uint64).ravel(), following.shape[1] == 8
    for tick, pattern in enumerate(ids):
        steps[tick] = step = (state >> three) * patterns + pattern
        if short:
            state = (words[pattern] >> state) & np.uint64(63)
        else:
            state = np.uint64(following[pattern, state >> three])
        add_four(sums, step, ahead, tick)
        weights[step] += weight


@kernel
def _vote(steps: Indexes, last_of: Indexes, data: Prepared, votes: Floats) -> None:
    """The votes come as if each tick had the usual controls and fired something. Mend the rest."""
    odd, example, last = data.unusual, 0, np.uint32(0)
    if votes[0, data.usual]:
        flags = data.chosen != data.usual
        for tick, step in enumerate(steps):
            flags[tick] |= last_of[step] == 0
        odd = nonzero(flags)
    for tick in odd:
        while tick >= data.bounds[example + 1]:
            example += 1
        own = last_of[steps[tick]]
        last = own if own or tick == data.bounds[example] else last_of[steps[tick - 1]] or last
        votes[own, data.usual] -= data.weights[example]
        votes[last, data.chosen[tick]] += data.weights[example]


@kernel
def walk(table: NDArray[np.int8], data: Prepared) -> Walk:
    fires, ends, lasts = _paths(table, data.parts.shape[1], data.size)
    paths, following, last_of = _steps(data.parts, data.size, ends, lasts)
    steps, weights = np.empty_like(data.ids), np.zeros(len(last_of))
    sums = np.zeros((len(data.ahead), len(last_of), FOUR))
    for example, weight in enumerate(data.weights):
        at = slice(data.bounds[example], data.bounds[example + 1])
        _follow(data.ids[at], data.ahead[0][at], weight, following, steps[at], sums[0], weights)
    for four in range(1, len(sums)):
        for tick, step in enumerate(steps):
            add_four(sums[four], step, data.ahead[four], tick)
    taken, votes = nonzero(weights > 0), np.zeros((table.size + 1, len(data.combinations)))
    for step in taken:
        votes[last_of[step], data.usual] += weights[step]
    _vote(steps, last_of, data, votes)
    return Walk(steps, taken, paths, fires, sums, votes)
