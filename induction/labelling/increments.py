"""Labelling a sparse skeleton with increments, by regularised least squares."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Skeleton
from flightgear.arrays import Floats, Integers
from induction.labelling.discrete import switched
from induction.paper.examples import Examples
from induction.paper.fitness import fitness
from induction.paper.labelling import Labeller

WELL_POSED = 1e-9  # the ridge on changes of state, and on predicate 0
BRIEF_TICKS = 7  # a state that lasts no longer only waits
ROUNDING = 1e-6  # what it leaves to a predicate that never changes within its state
ERRATIC = 0.3  # fitness lost for each share of the ticks by which the examples' stays differ


class IncrementLabeller:
    """The skeleton gives the changes of state, and each may move every control.

    Within a state, a control also moves each tick: by one amount for each value of predicate 0,
    and by one more for each of its own predicates that holds. Those get the ridge, since a
    predicate that flickers can explain any drift in a recording, and none in flight. So do all
    the increments of a brief state, or a tick more in it would leave the stick far off.
    """

    def __init__(self, examples: Examples, predicates: Sequence[Sequence[int]]) -> None:
        self._examples, self._labeller = examples, Labeller(examples)
        self._hears = np.zeros((len(predicates), examples.given, 2), bool)
        self._hears[:, 0] = True
        for control, own in enumerate(predicates):
            self._hears[control, list(own), 1] = True
        self._squares = float(examples.tick_weights @ np.square(examples.continuous).sum(axis=1))

    def _fit(
        self, skeleton: Skeleton, ridge: float, brief_ticks: int = -1
    ) -> tuple[NDArray[np.int8], Floats, Floats]:
        """The table with its loops, the increments, and the squared error, the changes of
        state in an example, and how erratic their times are."""
        changes = skeleton.table[:, : self._examples.given]
        stay = np.arange(skeleton.states, dtype=np.int8)[:, None, None]
        table = np.where((changes == EMPTY) & self._hears.any(axis=0), stay, changes)
        cells, gram, right, firings = self._labeller.equations(table)
        state, predicate, value = np.unravel_index(cells, table.shape)
        moves = changes.ravel()[cells] != EMPTY
        stays = firings @ ((predicate == 0)[:, None] & (state[:, None] == stay.ravel()))
        drifts = (predicate == 0) & (np.median(stays, axis=0) > brief_ticks)[state]
        gram += np.diag(np.diag(gram) * np.where(moves | drifts, WELL_POSED, ridge))
        increments, error = np.zeros((*table.shape, len(self._hears))), self._squares
        for control, hears in enumerate(self._hears):
            used = np.flatnonzero(moves | hears[predicate, value])
            labels = np.linalg.solve(gram[used][:, used], right[used, control])
            increments[state[used], predicate[used], value[used], control] = labels
            error -= labels @ right[used, control]
        erratic = np.abs(stays - np.median(stays, axis=0)).sum() / stays.sum()
        return table, increments, np.array([error, firings[:, moves].sum(axis=1).mean(), erratic])

    def score(self, skeletons: Sequence[Skeleton], ridge: float, change_penalty: float) -> Floats:
        """Fitness on the continuous controls, less penalties for being busy and erratic."""
        errors, changes, erratic = np.array([self._fit(each, ridge)[2] for each in skeletons]).T
        sizes = np.array([np.count_nonzero(each.table != EMPTY) for each in skeletons])
        return fitness(errors) - change_penalty * (changes + 0.1 * sizes) - ERRATIC * erratic  # type: ignore[no-any-return]

    def label(self, skeleton: Skeleton, switches: Integers, ridge: float) -> Automaton:
        table, increments, _ = self._fit(skeleton, ridge, BRIEF_TICKS)
        increments[np.abs(increments) < ROUNDING] = 0
        gains = np.zeros((len(table), len(self._hears), self._examples.signals.shape[1]))
        return Automaton(Skeleton(table), switched(table, switches), increments, gains)
