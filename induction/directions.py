"""The ways in which refinement may change an automaton, all of about one size in flight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton, Floats, Integers, Runner
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS
from induction.config import ControlLaw, Training
from induction.examples import Example

LATERAL = ("aileron", "rudder")
THRESHOLD_TICKS = 15  # a step makes a threshold fire about this much later
DEFLECTED = 0.06  # a control far from centre has less effect, so its step grows by this share
USUAL_SPREAD = 0.2  # of a signal's standard deviation, where the config gives no spread


@dataclass(frozen=True)
class Directions:
    gains: Floats  # (directions, states, controls, signals)
    levels: Floats  # (directions, thresholds)
    lateral: NDArray[np.bool_]  # (directions,): works the aileron or the rudder
    final: NDArray[np.bool_]  # (directions,): acts in a state that a demonstration ends in

    def move(self, automaton: Automaton, steps: Floats) -> Automaton:
        skeleton = automaton.skeleton
        return replace(
            automaton,
            skeleton=replace(skeleton, levels=skeleton.levels + steps @ self.levels),
            gains=automaton.gains + np.einsum("d,dscf->scf", steps, self.gains),
        )


def visited_states(automaton: Automaton, example: Example) -> Integers:
    runner, states = Runner(automaton), []
    for row in zip(example.predicates.tolist(), example.signals.tolist(), strict=True):
        runner.step(*row)
        states.append(runner.state)
    return np.array(states)


def _law_moves(
    name: str, law: ControlLaw, seen: dict[int, Floats], spread: Floats
) -> Iterator[dict[int, Floats]]:
    """Changes to one control's gains, by state. Each moves the control by about its step.

    The signals are centred and decorrelated within each state. Otherwise a change to the gain on
    airspeed would mostly shift the stick, and the search would spend its flights learning that.
    """
    constant = np.eye(len(spread))[INDEX["constant"]]
    columns = [INDEX[signal] for signal in dict.fromkeys(law.inputs + law.damping)]
    means = {state: rows.mean(axis=0) for state, rows in seen.items()}
    steps = {state: law.step + DEFLECTED * abs(means[state][INDEX[name]]) for state in seen}
    for state in seen:
        yield {state: steps[state] * constant}
    for group in [list(seen)] if law.shared else [[state] for state in seen]:
        centred = np.concatenate([seen[s] - means[s] for s in group])[:, columns] / spread[columns]
        sizes, axes = np.linalg.eigh(centred.T @ centred / len(centred) + np.eye(len(columns)))
        for whitened in (axes / np.sqrt(sizes)) @ axes.T:
            gains = np.zeros(len(spread))
            gains[columns] = min(steps[state] for state in group) * whitened / spread[columns]
            yield {state: gains - (gains @ means[state]) * constant for state in group}


def _threshold_steps(automaton: Automaton, signals: Floats, states: Integers) -> Floats:
    skeleton, steps = automaton.skeleton, np.zeros(len(automaton.skeleton.levels))
    for k, column in enumerate(skeleton.watched):
        owners = np.flatnonzero((skeleton.table[:, skeleton.given + k] != EMPTY).any(axis=1))
        waiting, values = np.isin(states, owners), signals[:, column]
        if len(leaving := np.flatnonzero((np.diff(states) != 0) & waiting[:-1])):
            moves = values[leaving] - values[np.maximum(leaving - THRESHOLD_TICKS, 0)]
            steps[k] = min(np.median(np.abs(moves)), values[waiting].std() / 2.5)
    return steps


def directions(automaton: Automaton, examples: Sequence[Example], training: Training) -> Directions:
    signals = np.concatenate([example.signals for example in examples])
    walks = [visited_states(automaton, example) for example in examples]
    states, last_states = np.concatenate(walks), {int(walk[-1]) for walk in walks}
    seen = {int(state): signals[states == state] for state in np.unique(states)}
    spread = USUAL_SPREAD * signals.std(axis=0) + 1e-9
    for name, value in training.refinement.spreads.items():
        spread[INDEX[name]] = value
    moves = [
        (control, move)
        for control, law in enumerate(training.laws)
        if law.step
        for move in _law_moves(CONTINUOUS[control], law, seen, spread)
    ]
    steps = _threshold_steps(automaton, signals, states)
    gains = np.zeros((len(moves) + len(steps), *automaton.gains.shape))
    for index, (control, move) in enumerate(moves):
        gains[index, list(move), control] = list(move.values())
    others = [False] * len(steps)
    return Directions(
        gains,
        np.vstack([np.zeros((len(moves), len(steps))), np.diag(steps)]),
        np.array([CONTINUOUS[control] in LATERAL for control, _ in moves] + others),
        np.array([bool(last_states & set(move)) for _, move in moves] + others),
    )
