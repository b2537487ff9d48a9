"""Giving refinement a state that the recordings had no use for."""

from collections.abc import Sequence

import numpy as np

from controller.automaton import EMPTY, Automaton, Skeleton
from controller.simplify import simplified
from induction.paper.examples import Example
from induction.refining.directions import Visits


def split(automaton: Automaton, examples: Sequence[Example]) -> Automaton:
    """The same behaviour, with the state that waits longest for its threshold cut in two.

    Longest is by the distance that the signal goes, beside its spread over the whole figure.
    """
    skeleton, visits, options = automaton.skeleton, Visits(automaton, examples), []
    for state, k, _ in np.argwhere(skeleton.table[:, skeleton.given :] != EMPTY).tolist():
        if state in visits.rows and state not in visits.last:
            signal = visits.signals[:, skeleton.watched[k]]
            low, high = np.quantile(signal[visits.rows[state]], [0.05, 0.95])
            options.append(((high - low) / np.ptp(signal), -state, k, (low + high) / 2))
    if not options:
        return automaton
    _, minus_state, k, level = max(options)
    state, new = -minus_state, skeleton.states
    rows, own = [*range(new), state], skeleton.given + k
    columns = [*range(skeleton.table.shape[1]), own]
    table = skeleton.table[rows][:, columns]
    table[new][table[new] == state] = new
    table[:, -1] = EMPTY
    table[state, -1] = np.where(table[state, own] == EMPTY, EMPTY, new)
    table[state, own] = EMPTY
    # The new threshold goes ahead of the old ones, so that both can fire in one tick.
    order = [*range(skeleton.given), -1, *range(skeleton.given, len(columns) - 1)]
    return simplified(
        Automaton(
            Skeleton(
                table[:, order],
                np.append(skeleton.watched[k], skeleton.watched),
                np.append(level, skeleton.levels),
            ),
            automaton.settings[rows][:, columns][:, order],
            automaton.increments[rows][:, columns][:, order],
            automaton.gains[rows],
        )
    )
