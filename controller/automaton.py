"""The automaton. It knows arrays, not aircraft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from controller.similarity import Switching
from flightgear.arrays import Floats, Integers

EMPTY = -1  # in a table, no transition; in settings, leave the control alone
MAX_STATES = 32
DIGITS = 4  # significant digits kept by Automaton.rounded


@dataclass(frozen=True, eq=False)
class Skeleton:
    """An automaton without its labels. It starts in state 0.

    The last K predicates are thresholds: predicate P - K + k is `signals[watched[k]] > levels[k]`.
    """

    table: NDArray[np.int8]  # (S states, P predicates, false or true): the next state, or EMPTY
    watched: Integers = field(default_factory=lambda: np.empty(0, np.int64))  # (K,)
    levels: Floats = field(default_factory=lambda: np.empty(0))  # (K,)

    @property
    def states(self) -> int:
        return len(self.table)

    @property
    def given(self) -> int:
        """How many predicates come from outside, ahead of the thresholds."""
        return int(self.table.shape[1]) - len(self.levels)


def reachable(table: NDArray[np.int8]) -> list[int]:
    """The states that a table can lead to, in the order in which it first does."""
    order, rows = [0], table.reshape(len(table), -1).tolist()
    for state in order:
        order += [to for to in dict.fromkeys(rows[state]) if to != EMPTY and to not in order]
    return order


@dataclass(frozen=True, eq=False)
class Network:
    """One hidden layer, with tanh on both. The last column of each layer is its bias."""

    hidden: Floats  # (units, signals + 1)
    output: Floats  # (continuous controls, units + 1)

    def __call__(self, signals: Floats) -> Floats:
        inner = np.tanh(self.hidden[:, :-1].dot(signals) + self.hidden[:, -1])
        return np.tanh(self.output[:, :-1].dot(inner) + self.output[:, -1])  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Automaton:
    """A labelled skeleton.

    Each tick the predicates are taken in ascending order, and each fires the transition in its
    cell for the current state, if there is one. A discrete control keeps its last setting. A
    continuous control is the running sum of its increments, plus the final state's gains times the
    signals, plus the output of its network.

    After the table, the first of `switchings` that is not silent may change the state once more.
    """

    skeleton: Skeleton
    settings: Integers  # (S, P, 2, discrete controls)
    increments: Floats  # (S, P, 2, continuous controls)
    gains: Floats  # (S, continuous controls, signals)
    networks: Mapping[int, Network] = field(default_factory=dict)  # by state
    switchings: Sequence[Switching] = ()
    names: Sequence[str] = ()  # of its states, for people. Any may be empty.
    roles: Sequence[str] = ()  # of its states, where training knows them. No file holds them.

    def __post_init__(self) -> None:
        cells = self.skeleton.table.shape
        fits = self.settings.shape[:3] == cells == self.increments.shape[:3]
        if not fits or self.gains.shape[:2] != (cells[0], self.increments.shape[3]):
            raise ValueError(
                f"a table of {cells} does not fit settings of {self.settings.shape}, "
                f"increments of {self.increments.shape} and gains of {self.gains.shape}"
            )

    def name_of(self, state: int) -> str:
        return self.names[state] if self.names else ""

    @property
    def shared_gains(self) -> Floats:
        """Shape (continuous controls, signals): the gains that are the same in every state."""
        return np.where((self.gains == self.gains[0]).all(axis=0), self.gains[0], 0.0)

    @property
    def parameters(self) -> int:
        """How many real numbers it holds."""
        parts = self.shared_gains, self.gains - self.shared_gains, self.increments
        layers = [layer for each in self.networks.values() for layer in (each.hidden, each.output)]
        conditions = len(self.skeleton.levels) + sum(each.parameters for each in self.switchings)
        return sum(int(np.count_nonzero(part)) for part in (*parts, *layers)) + conditions

    def rounded(self) -> Self:
        """With numbers short enough to read."""
        short = np.vectorize(lambda value: float(f"{value:.{DIGITS}g}"), otypes=[float])
        return replace(
            self,
            skeleton=replace(self.skeleton, levels=short(self.skeleton.levels)),
            increments=short(self.increments),
            gains=short(self.gains),
        )


def is_final(automaton: Automaton, state: int) -> bool:
    """Whether a later state than the first has no way out: the figure has been flown."""
    targets = {*automaton.skeleton.table[state].flat}
    targets |= {c.target for s in automaton.switchings for c in s.conditions if c.source == state}
    return state > 0 and targets <= {EMPTY, state}
