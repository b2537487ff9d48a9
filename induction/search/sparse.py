"""The skeletons that fly: a few changes of state, each on a threshold or a predicate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Skeleton, reachable
from flightgear.arrays import Floats, Integers


@dataclass(frozen=True, eq=False, kw_only=True)
class SparseSpace:
    """Sparse skeletons whose every transition changes the state.

    State s owns threshold s, and no other state uses it, so a state and its guards can be swapped
    between parents as a whole.
    """

    states: int
    given: int  # predicates
    signals: Floats  # (ticks, signals), as recorded
    watchable: tuple[int, ...]  # the signals that thresholds may be on
    likely: Integers  # ticks, none the first, at which a change of state is worth trying
    usable: tuple[int, ...] = ()  # the given predicates that may change the state

    def random(self, rng: np.random.Generator) -> Skeleton:
        table = np.full((self.states, self.given + self.states, 2), EMPTY, np.int8)
        skeleton = Skeleton(table, np.zeros(self.states, np.int64), np.zeros(self.states))
        for _ in range(rng.integers(1, self.states)):
            self._split(skeleton, _pick(reachable(table), rng), rng)
        return skeleton

    def mutate(self, skeleton: Skeleton, rng: np.random.Generator) -> Skeleton:
        child = Skeleton(skeleton.table.copy(), skeleton.watched.copy(), skeleton.levels.copy())
        state, chance = _pick(reachable(child.table), rng), rng.random()
        if chance < 0.3 and self.watchable:
            spread = self._spread[child.watched[state]]
            child.levels[state] += spread * rng.normal() * 10 ** rng.uniform(-2, -0.5)
        elif chance < 0.5:
            target = int(child.table[state].max())
            child.table[state] = EMPTY
            self._guard(child, state, self._other(state, rng) if target == EMPTY else target, rng)
        elif chance < 0.6:
            self._guard(child, state, self._other(state, rng), rng)
        elif chance < 0.65:
            _bypass(child.table, state)
        else:
            self._split(child, state, rng)
        return child

    def cross(self, one: Skeleton, other: Skeleton, rng: np.random.Generator) -> Skeleton:
        """Take each state, with its threshold, from either parent, but most from the first."""
        first = rng.random(self.states) < 0.85
        return Skeleton(
            np.where(first[:, None, None], one.table, other.table),
            np.where(first, one.watched, other.watched),
            np.where(first, one.levels, other.levels),
        )

    @cached_property
    def _spread(self) -> Floats:
        return self.signals.std(axis=0)

    def _other(self, state: int, rng: np.random.Generator) -> int:
        return (state + int(rng.integers(1, self.states))) % self.states

    def _guard(self, child: Skeleton, state: int, target: int, rng: np.random.Generator) -> None:
        """Add a transition on a given predicate, or on a threshold that a recording crosses."""
        if self.usable and (not self.watchable or rng.random() < 0.25):
            predicate, value = _pick(self.usable, rng), int(rng.integers(2))
        else:
            signal, tick = _pick(self.watchable, rng), _pick(self.likely, rng)
            before, level = self.signals[tick - 1 : tick + 1, signal]
            child.watched[state], child.levels[state] = signal, level
            predicate, value = self.given + state, int(level > before)
        child.table[state, predicate] = EMPTY
        child.table[state, predicate, value] = target

    def _split(self, child: Skeleton, state: int, rng: np.random.Generator) -> None:
        """Hand the later part of `state` to a spare state, or to one taken from elsewhere."""
        table, given = child.table, self.given
        used = reachable(table)
        spare = _pick([s for s in range(self.states) if s not in used] or used[1:], rng)
        if spare == state:
            return
        _bypass(table, spare)
        table[spare, :given] = table[state, :given]
        table[spare, given + spare] = table[state, given + state]
        child.watched[spare], child.levels[spare] = child.watched[state], child.levels[state]
        table[state] = EMPTY
        self._guard(child, state, spare, rng)


def _pick(options: Sequence[int] | Integers, rng: np.random.Generator) -> int:
    return int(options[int(rng.random() * len(options))])


def _bypass(table: NDArray[np.int8], state: int) -> None:
    """Send what led to `state` on to where it led."""
    table[table == state] = table[state].max()
    table[state] = EMPTY
    table[table == np.arange(len(table))[:, None, None]] = EMPTY
