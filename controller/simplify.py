"""Dropping the states, transitions and thresholds that can never act."""

import numpy as np

from controller.automaton import EMPTY, Automaton, Skeleton, reachable


def simplified(automaton: Automaton) -> Automaton:
    """The same behaviour on every input, with states numbered in the order they are reached."""
    skeleton = automaton.skeleton
    table = skeleton.table.copy()
    stays = table == np.arange(skeleton.states)[:, None, None]
    idle = (automaton.settings == EMPTY).all(axis=3) & (automaton.increments == 0).all(axis=3)
    table[stays & idle] = EMPTY
    order = reachable(table)
    number = np.full(skeleton.states + 1, EMPTY, np.int8)  # the extra entry maps EMPTY to itself
    number[order] = range(len(order))
    table = number[table[order]]
    used = np.flatnonzero((table[:, skeleton.given :] != EMPTY).any(axis=(0, 2)))
    predicates = [*range(skeleton.given), *(skeleton.given + used)]
    filled = (table[:, predicates] != EMPTY)[..., None]
    return Automaton(
        Skeleton(
            np.ascontiguousarray(table[:, predicates]),
            skeleton.watched[used],
            skeleton.levels[used],
        ),
        np.where(filled, automaton.settings[order][:, predicates], EMPTY),
        np.where(filled, automaton.increments[order][:, predicates], 0.0),
        automaton.gains[order],
    )
