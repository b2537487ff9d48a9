"""Random automata, and the plainest possible runner to hold the real ones to."""

import numpy as np

from controller.automaton import EMPTY, Automaton, Skeleton
from flightgear.signals import SIGNALS


def random_automaton(seed, *, given=13, signals=None, thresholds=2, density=0.3, states=None):
    rng, signals = np.random.default_rng(seed), len(SIGNALS) if signals is None else signals
    states = states or int(rng.integers(2, 6))
    cells = (states, given + thresholds, 2)
    filled = rng.random(cells) < density
    table = np.where(filled, rng.integers(states, size=cells), EMPTY).astype(np.int8)
    gains = rng.normal(size=(states, 4, signals)) * (rng.random((states, 4, signals)) < 0.1)
    gains[:, 0] = gains[0, 0]
    return Automaton(
        Skeleton(
            table, rng.integers(max(signals, 1), size=thresholds), rng.normal(size=thresholds)
        ),
        np.where(filled[..., None], rng.integers(-1, [4, 2], size=(*cells, 2)), EMPTY),
        filled[..., None] * rng.normal(size=(*cells, 4)) * (rng.random((*cells, 1)) < 0.7),
        gains,
    )


def run_plainly(automaton, predicates, signals):
    """States, discrete controls and continuous controls, for each tick."""
    skeleton, state, rows = automaton.skeleton, 0, []
    discrete = np.zeros(automaton.settings.shape[3])
    total = np.zeros(automaton.increments.shape[3])
    for given, seen in zip(predicates, signals, strict=True):
        for p, value in enumerate([*given, *(seen[skeleton.watched] > skeleton.levels)]):
            cell = state, p, int(value)
            if skeleton.table[cell] != EMPTY:
                setting = automaton.settings[cell]
                discrete = np.where(setting == EMPTY, discrete, setting)
                total = total + automaton.increments[cell]
                state = skeleton.table[cell]
        rows.append((state, discrete, total + automaton.gains[state] @ seen))
    return [np.array(column) for column in zip(*rows, strict=True)]


def random_inputs(seed, ticks=60, given=13, signals=None):
    rng = np.random.default_rng([seed, 1])
    width = len(SIGNALS) if signals is None else signals
    return rng.random((ticks, given)) < 0.5, rng.normal(size=(ticks, width))
