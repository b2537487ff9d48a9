"""Labelling the discrete controls of a sparse skeleton, by weighted majority."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton
from flightgear.arrays import Integers
from induction.paper.examples import Examples


def majority(data: Examples) -> Integers:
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


def never_off(automaton: Automaton, control: int) -> Automaton:
    """Without the settings that put a control to 0. Where it is 0 already, it stays so."""
    settings = automaton.settings.copy()
    settings[..., control][settings[..., control] == 0] = EMPTY
    return replace(automaton, settings=settings)


def switched(table: NDArray[np.int8], switches: Integers) -> Integers:
    """Settings for a table in which every state sets the switches by predicate 0, and only so."""
    settings = np.full((*table.shape, switches.shape[1]), EMPTY, np.int64)
    settings[:, 0] = switches
    return settings
