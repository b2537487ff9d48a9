"""The skeleton that a figure's elements suggest: a chain with a state for each stage.

A roll, a pivot and a pull need different laws, and a state that evolution finds has no role to
choose one by. The takes still give every threshold, and least squares every label.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from controller.automaton import EMPTY, Automaton, Skeleton
from flightgear.arrays import Floats, Integers
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS
from induction.config import Stage, Training
from induction.labelling.phases import realigned
from induction.paper.examples import Example, Examples

BRIEF = 3  # ticks. A stage that is usually shorter was not flown.
DRIVERS = {"plane": "elevator", "roll": "aileron", "pivot": "rudder", "spin": "rudder"}


def _crossing(stage: Stage, example: Example, before: int) -> int:
    """The last time that its signal passes its level, or else the nearest that it comes."""
    assert stage.signal and stage.level is not None
    past = (example.signals[:before, INDEX[stage.signal]] - stage.level) * (2 * stage.rising - 1)
    crossings = np.flatnonzero((past[:-1] <= 0) & (past[1:] > 0))
    return int(crossings[-1] + 1 if len(crossings) else past.argmax() if len(past) else 0)


def _step(stick: Floats, sense: float) -> int:
    """Where one step that way explains most of the stick."""
    if len(stick) < 2:
        return 0
    rows = np.arange(1, len(stick))
    lacking = np.cumsum(stick.mean() - stick)[:-1] * sense
    return 1 + int((lacking / np.sqrt(rows * rows[::-1])).argmax())


def _ends(stages: Sequence[Stage], example: Example) -> Integers:
    """The tick at which each stage ends. One with no level ends as the next one's control moves."""
    ends = np.full(len(stages), len(example.signals))
    for k in reversed(range(len(stages) - 1)):
        ends[k] = ends[k + 1]
        if stages[k].level is not None:
            ends[k] = _crossing(stages[k], example, ends[k])
    for k in reversed(range(len(stages) - 1)):
        if stages[k].level is None:
            first = max((ends[j] for j in range(k) if stages[j].level is not None), default=0)
            driver = DRIVERS.get(stages[k + 1].role, "elevator")
            stick = example.continuous[:, CONTINUOUS.index(driver)]
            moved = stick[first : ends[k + 1]]
            sense = np.sign(np.median(moved[-4 * BRIEF :]) - np.median(stick)) if len(moved) else 1
            ends[k] = first + _step(moved, sense)
    return ends


def _states(stages: Sequence[Stage], examples: Sequence[Example]) -> tuple[list[Stage], Integers]:
    """The stages that were flown, and that of each tick."""
    ends = np.array([_ends(stages, example) for example in examples])
    flown = np.median(np.diff(ends, prepend=0), axis=0) >= BRIEF
    flown[-1] = True
    walks = [np.searchsorted(each[flown], np.arange(each[-1]), "right") for each in ends]
    return [stages[k] for k in np.flatnonzero(flown).tolist()], np.concatenate(walks)


def _chain(stages: Sequence[Stage], states: Integers, data: Examples) -> Skeleton:
    """Each threshold lies where the takes usually left its state."""
    table = np.full((len(stages), data.given + len(stages) - 1, 2), EMPTY, np.int8)
    watched, levels = np.array([INDEX[str(stage.signal)] for stage in stages[:-1]], np.int64), []
    for k, column in enumerate(watched):
        table[k, data.given + k, int(stages[k].rising)] = k + 1
        left = np.flatnonzero((states[:-1] <= k) & (states[1:] > k))
        levels.append(np.median(data.signals[left, column] + data.signals[left + 1, column]) / 2)
    return Skeleton(table, watched, np.array(levels))


def staged(
    examples: Sequence[Example], switches: Integers, training: Training, ridge: float
) -> Automaton:
    from induction.labelling.gains import GainLabeller, Law, with_gains  # it loads the compiler

    data, (stages, states) = Examples(examples), _states(training.stages, examples)
    roles = np.array([stage.role for stage in stages])
    labellers = {
        role: GainLabeller(
            data, list(map(Law.of, training.laws_of(role))), constant=INDEX["constant"]
        )
        for role in dict.fromkeys(roles)
    }

    def fit(weights: Floats) -> Floats:
        gains = np.zeros((len(roles), len(CONTINUOUS), data.signals.shape[1]))
        for role, labeller in labellers.items():
            own = roles == role
            gains[own] = labeller.gains(states, len(roles), weights * own[states], ridge)[own]
        return gains

    states = realigned(states, data, fit)
    automaton = with_gains(_chain(stages, states, data), fit(data.tick_weights), switches)
    return replace(automaton, roles=roles.tolist())
