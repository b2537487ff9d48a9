"""The ways in which refinement may change an automaton, all of about one size in flight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from controller.automaton import EMPTY, Automaton
from controller.runner import Runner
from flightgear.arrays import Floats, Integers
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS
from induction.config import ControlLaw, Training
from induction.paper.examples import Example

LATERAL = ("aileron", "rudder")
THRESHOLD_TICKS = 15  # a step makes a threshold fire about this much later
DEFLECTED = 0.06  # a control far from centre has less effect, so its step grows by this share
USUAL_SPREAD = 0.2  # of a signal's standard deviation, where the config gives no spread
FEEDBACK_TICKS = 7  # in which a change to a predicate's increment moves a control by its step
DRIFT_TICKS = 40  # the same, at most, for the increment that every tick adds

Move = tuple[Floats, set[int]]  # a change to one control's labels, and the states that it acts in


@dataclass(frozen=True)
class Directions:
    gains: Floats  # (directions, *gains.shape)
    increments: Floats  # (directions, *increments.shape)
    levels: Floats  # (directions, thresholds)
    lateral: NDArray[np.bool_]  # (directions,): works the aileron or the rudder
    final: NDArray[np.bool_]  # (directions,): acts in a state that a demonstration ends in

    def move(self, automaton: Automaton, steps: Floats) -> Automaton:
        skeleton = automaton.skeleton
        return replace(
            automaton,
            skeleton=replace(skeleton, levels=skeleton.levels + steps @ self.levels),
            increments=automaton.increments + np.einsum("d,d...", steps, self.increments),
            gains=automaton.gains + np.einsum("d,d...", steps, self.gains),
        )


def visited_states(automaton: Automaton, example: Example) -> Integers:
    runner, states = Runner(automaton), []
    for row in zip(example.predicates.tolist(), example.signals.tolist(), strict=True):
        runner.step(*row)
        states.append(runner.state)
    return np.array(states)


class Visits:
    """What the demonstrations show in each state of an automaton."""

    def __init__(self, automaton: Automaton, examples: Sequence[Example]) -> None:
        walks = [visited_states(automaton, example) for example in examples]
        self.table = automaton.skeleton.table
        self.signals = np.concatenate([example.signals for example in examples])
        self.predicates = np.concatenate([example.predicates for example in examples])
        self.states = np.concatenate(walks)
        self.last = {int(walk[-1]) for walk in walks}
        self.rows = {int(s): self.states == s for s in np.unique(self.states)}
        entered = np.concatenate([walk[np.diff(walk, prepend=-1) != 0] for walk in walks])
        self.ticks = {s: rows.sum() / (entered == s).sum() for s, rows in self.rows.items()}

    def step(self, name: str, law: ControlLaw, state: int) -> float:
        return law.step + DEFLECTED * abs(float(self.signals[self.rows[state], INDEX[name]].mean()))


def _gain_moves(
    name: str, law: ControlLaw, states: Sequence[int], visits: Visits, spread: Floats, shifts: bool
) -> Iterator[Move]:
    """Each moves the control by about its step.

    The signals are centred and decorrelated within each state. Otherwise a change to the gain on
    airspeed would mostly shift the stick, and the search would spend its flights learning that.
    """
    constant, rows = np.eye(len(spread))[INDEX["constant"]], np.eye(len(visits.table))
    columns = [INDEX[signal] for signal in dict.fromkeys(law.inputs + law.damping)]
    seen = {state: visits.signals[visits.rows[state]] for state in states}
    means = {state: signals.mean(axis=0) for state, signals in seen.items()}
    steps = {state: visits.step(name, law, state) for state in seen}
    for state in seen if shifts else ():
        yield np.outer(rows[state], steps[state] * constant), {state}
    for group in [list(seen)] if law.shared else [[state] for state in seen]:
        centred = np.concatenate([seen[s] - means[s] for s in group])[:, columns] / spread[columns]
        sizes, axes = np.linalg.eigh(centred.T @ centred / len(centred) + np.eye(len(columns)))
        for whitened in (axes / np.sqrt(sizes)) @ axes.T:
            gains = np.zeros(len(spread))
            gains[columns] = min(steps[state] for state in group) * whitened / spread[columns]
            each = [np.outer(rows[s], gains - (gains @ means[s]) * constant) for s in group]
            yield np.sum(each, axis=0), set(group)


def _increment_moves(name: str, law: ControlLaw, visits: Visits) -> Iterator[Move]:
    """In each state: a shift, a drift, and an answer to each of the control's predicates.

    Increments add up, so each change is undone as its state is left, and no later state feels it.
    """
    table = visits.table
    for state, rows in visits.rows.items():
        step, ticks = visits.step(name, law, state), visits.ticks[state]
        here = np.arange(len(table))[:, None, None] == state
        entering, leaving = ~here & (table == state), here & (table != state) & (table != EMPTY)
        each_tick = np.zeros(table.shape)
        each_tick[state, 0] = 1
        if entering.any() and state:
            yield step * (1.0 * entering - leaving), {state}
        if state in visits.last:
            yield step * each_tick / min(ticks, DRIFT_TICKS), {state}
        else:
            yield step * (2 * each_tick / max(ticks, 4) - entering - leaving), {state}
        for predicate in law.predicates:
            usually = 0.5 if state in visits.last else visits.predicates[rows, predicate].mean()
            if (table[state, predicate] == (EMPTY, state)).all() and ticks > FEEDBACK_TICKS:
                change = -usually * each_tick
                change[state, predicate, 1] = 1
                yield step * change / FEEDBACK_TICKS, {state}


def _threshold_steps(automaton: Automaton, visits: Visits) -> Floats:
    skeleton, steps = automaton.skeleton, np.zeros(len(automaton.skeleton.levels))
    for k, column in enumerate(skeleton.watched):
        owners = np.flatnonzero((skeleton.table[:, skeleton.given + k] != EMPTY).any(axis=1))
        waiting, values = np.isin(visits.states, owners), visits.signals[:, column]
        if len(leaving := np.flatnonzero((np.diff(visits.states) != 0) & waiting[:-1])):
            moves = values[leaving] - values[np.maximum(leaving - THRESHOLD_TICKS, 0)]
            steps[k] = min(np.median(np.abs(moves)), values[waiting].std() / 2.5)
    return steps


def directions(automaton: Automaton, examples: Sequence[Example], training: Training) -> Directions:
    visits, by_gains = Visits(automaton, examples), training.labels == "gains"
    spread = USUAL_SPREAD * visits.signals.std(axis=0) + 1e-9
    for name, value in training.refinement.spreads.items():
        spread[INDEX[name]] = value
    roles = dict[str, list[int]]()
    for state in visits.rows:
        roles.setdefault(automaton.roles[state] if automaton.roles else "", []).append(state)
    laws = [
        (name, law, states)
        for role, states in roles.items()
        for name, law in zip(CONTINUOUS, training.laws_of(role), strict=True)
        if law.step
    ]
    moves = [
        (name, *move)
        for name, law, states in laws
        for move in _gain_moves(name, law, states, visits, spread, by_gains)
    ]
    of_gains = len(moves)
    if not by_gains:
        moves += [(n, *move) for n, law, _ in laws for move in _increment_moves(n, law, visits)]
    steps = _threshold_steps(automaton, visits)
    gains = np.zeros((len(moves) + len(steps), *automaton.gains.shape))
    increments = np.zeros((len(gains), *automaton.increments.shape))
    for index, (name, change, _) in enumerate(moves):
        by_control = np.moveaxis(gains, 2, 1) if index < of_gains else np.moveaxis(increments, 4, 1)
        by_control[index, CONTINUOUS.index(name)] = change
    others = [False] * len(steps)
    return Directions(
        gains,
        increments,
        np.vstack([np.zeros((len(moves), len(steps))), np.diag(steps)]),
        np.array([name in LATERAL for name, _, _ in moves] + others),
        np.array([bool(visits.last & states) for _, _, states in moves] + others),
    )
