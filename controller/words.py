"""An automaton in words."""

import numpy as np

from controller.automaton import EMPTY, Automaton, Floats
from controller.predicates import MEANINGS
from flightgear.signals import SIGNALS
from flightgear.state import CONTINUOUS, DISCRETE

_UNITS = {
    "_kt": " kt",
    "_deg": " deg",
    "_fps": " ft/s",
    "_ft": " ft",
    "_rad_s": " rad/s",
    "_g": " g",
    "_s": " s",
}


def condition(automaton: Automaton, predicate: int, value: int) -> str:
    """Such as 'airspeed > 131 kt'."""
    skeleton = automaton.skeleton
    if predicate < skeleton.given:
        holds, fails = MEANINGS[predicate]
        return f"{holds} (x{predicate})" if value else f"{fails} (not x{predicate})"
    signal = SIGNALS[skeleton.watched[predicate - skeleton.given]]
    suffix = next((suffix for suffix in _UNITS if signal.endswith(suffix)), "")
    name = signal.removesuffix(suffix).replace("_", " ")
    level = skeleton.levels[predicate - skeleton.given]
    return f"{name} {'>' if value else '<='} {level:.3g}{_UNITS.get(suffix, '')}"


def _law(gains: Floats) -> str:
    constant = SIGNALS.index("constant")
    terms = [f"{gains[constant]:+.2f}"] if gains[constant] else []
    terms += [f"{gains[c]:+.2g} {SIGNALS[c]}" for c in np.flatnonzero(gains) if c != constant]
    return " ".join(terms)


def _laws(gains: Floats) -> list[str]:
    return [
        f"{name:8} {_law(row)}" for name, row in zip(CONTINUOUS, gains, strict=True) if row.any()
    ]


def _actions(automaton: Automaton, state: int) -> list[str]:
    table, lines = automaton.skeleton.table, []
    for predicate, value in np.argwhere(table[state] != EMPTY).tolist():
        cell = state, predicate, value
        settings = zip(DISCRETE, automaton.settings[cell], strict=True)
        increments = zip(CONTINUOUS, automaton.increments[cell], strict=True)
        acts = [f"{name} {setting}" for name, setting in settings if setting != EMPTY]
        acts += [f"{name} {increment:+.2g}" for name, increment in increments if increment]
        move = f"state {state + 1} -> {table[cell] + 1} " if table[cell] != state else ""
        doing = f": {', '.join(acts)}" if acts else ""
        lines.append(f"{move}when {condition(automaton, predicate, value)}{doing}")
    return lines


def describe(automaton: Automaton, *, laws: bool = True) -> list[str]:
    """What every state does, then what each adds. Without `laws`, only the changes of state."""
    each = [_actions(automaton, state) for state in range(automaton.skeleton.states)]
    if not laws:
        return [line.split(": ")[0] for lines in each for line in lines if line.startswith("state")]
    common = [line for line in each[0] if all(line in others for others in each)]
    shared = automaton.shared_gains
    sections = {"In every state": common + _laws(shared)}
    for state, lines in enumerate(each):
        own = _laws(automaton.gains[state] - shared) + [x for x in lines if x not in common]
        sections[f"State {state + 1}"] = own
    return [
        line
        for title, lines in sections.items()
        if lines
        for line in (title, *(f"  {line}" for line in lines))
    ]
