"""An automaton as flat lists, and the two steps that run them.

The same steps fly one aircraft on plain floats, and are compiled to fly many in training. So they
keep to loops and indexes, and choose by `where`.
"""

from typing import Any, NamedTuple

from flightgear.maths import anywhere, where


class Program(NamedTuple):
    """The shape of an automaton. Its numbers lie apart: thresholds, then effects, then gains."""

    given: int  # predicates ahead of the thresholds
    discrete: int  # controls ahead of the continuous ones
    controls: int
    watched: Any  # each threshold's signal
    cells: Any  # (predicate, state, value, target, first number, end), in order of predicate
    spans: Any  # (first number, end) of each state's gains
    control_of: Any  # for each number
    signal_of: Any  # for each number that is a gain


def take_transitions(
    program: Program, numbers: Any, state: Any, predicates: Any, signals: Any, held: Any
) -> Any:
    """The next state. `held` has the discrete controls, and then the sums of the increments."""
    taken, before = -1, state
    for predicate, source, value, target, first, end in program.cells:
        if predicate != taken:
            taken, before = predicate, state
        here = before == source
        if anywhere(here):
            k = predicate - program.given
            holds = predicates[predicate] if k < 0 else signals[program.watched[k]] > numbers[k]
            fires = here & (holds == value)
            if anywhere(fires):
                state = where(fires, target, state)
                for n in range(first, end):
                    control = program.control_of[n]
                    new = numbers[n] if control < program.discrete else held[control] + numbers[n]
                    held[control] = where(fires, new, held[control])
    return state


def add_gains(program: Program, numbers: Any, state: Any, signals: Any, controls: Any) -> None:
    for each in range(len(program.spans)):
        here = state == each
        if anywhere(here):
            first, end = program.spans[each]
            for n in range(first, end):
                control, signal = program.control_of[n], program.signal_of[n]
                controls[control] = controls[control] + here * numbers[n] * signals[signal]
