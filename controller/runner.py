"""An automaton at work."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from controller.automaton import EMPTY, Automaton
from controller.program import Program, add_gains, take_transitions
from flightgear.arrays import Floats


def flattened(automata: Sequence[Automaton]) -> tuple[Program, Floats]:
    """One program for automata that differ only in their numbers, and a row of numbers for each."""
    skeleton, settings = automata[0].skeleton, automata[0].settings
    labels = np.array([np.concatenate([a.settings, a.increments], axis=3) for a in automata])
    gains, discrete = np.array([each.gains for each in automata]), settings.shape[3]
    acting = np.concatenate([settings != EMPTY, labels[..., discrete:].any(axis=0)], axis=3)
    acting &= skeleton.table[..., None] != EMPTY
    predicate, state, value, control = np.nonzero(acting.swapaxes(0, 1))
    owner, moved, signal = np.nonzero(gains.any(axis=0))
    cells, end = [], len(skeleton.levels)
    for p, s, v in np.argwhere(skeleton.table.swapaxes(0, 1) != EMPTY).tolist():
        first, end = end, end + int(acting[s, p, v].sum())
        cells.append((p, s, v, int(skeleton.table[s, p, v]), first, end))
    bounds = (end + np.searchsorted(owner, range(skeleton.states + 1))).tolist()
    program = Program(
        given=skeleton.given,
        discrete=discrete,
        controls=labels.shape[4],
        watched=skeleton.watched.tolist(),
        cells=cells,
        spans=list(pairwise(bounds)),
        control_of=[0] * len(skeleton.levels) + control.tolist() + (discrete + moved).tolist(),
        signal_of=[0] * end + signal.tolist(),
    )
    levels = [each.skeleton.levels for each in automata]
    effects = labels[:, state, predicate, value, control]
    return program, np.hstack([levels, effects, gains[:, owner, moved, signal]])


class Runner:
    """Plain lists make a tick several times quicker than arrays would."""

    def __init__(self, automaton: Automaton) -> None:
        self.automaton = automaton
        self._networks, self._switchings = automaton.networks, automaton.switchings
        self._program, numbers = flattened([automaton])
        self._numbers = numbers[0].tolist()
        self.reset()

    def reset(self, found: Sequence[float] = ()) -> None:
        """The discrete controls stay as they are `found`, or at 0, until a transition sets them."""
        self.state = 0
        self._held = [*found, *[0.0] * (self._program.controls - len(found))]

    def step(
        self, predicates: Sequence[bool], signals: Sequence[float] = ()
    ) -> tuple[list[float], list[float]]:
        """The discrete and the unclipped continuous controls for one tick."""
        program, numbers, discrete = self._program, self._numbers, self._program.discrete
        self.state = take_transitions(program, numbers, self.state, predicates, signals, self._held)
        controls = self._held[:]
        if self._switchings or self._networks:
            seen = np.asarray(signals, float)
            for switching in self._switchings:
                if (target := switching.next(self.state, seen)) is not None:
                    self.state = target
                    break
            if network := self._networks.get(self.state):
                controls[discrete:] = (network(seen) + controls[discrete:]).tolist()
        add_gains(program, numbers, self.state, signals, controls)
        return controls[:discrete], controls[discrete:]
