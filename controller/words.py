"""An automaton in words."""

from collections.abc import Iterator, Sequence

import numpy as np

from controller.automaton import EMPTY, Automaton, is_final
from controller.predicates import MEANINGS
from controller.skills import Skill, numbered
from flightgear.arrays import Floats
from flightgear.signals import SIGNALS, spoken
from flightgear.state import CONTINUOUS, DISCRETE


def condition(automaton: Automaton, predicate: int, value: int) -> str:
    """Such as 'airspeed > 131 kt'."""
    skeleton = automaton.skeleton
    if predicate < skeleton.given:
        holds, fails = MEANINGS[predicate]
        return f"{holds} (x{predicate})" if value else f"{fails} (not x{predicate})"
    name, unit = spoken(SIGNALS[skeleton.watched[predicate - skeleton.given]])
    level = skeleton.levels[predicate - skeleton.given]
    return f"{name} {'>' if value else '<='} {level:.3g}{unit}"


def _law(gains: Floats) -> str:
    constant = SIGNALS.index("constant")
    terms = [f"{gains[constant]:+.2f}"] if gains[constant] else []
    terms += [f"{gains[c]:+.2g} {SIGNALS[c]}" for c in np.flatnonzero(gains) if c != constant]
    return " ".join(terms)


def _laws(gains: Floats) -> list[str]:
    return [
        f"{name:8} {_law(row)}" for name, row in zip(CONTINUOUS, gains, strict=True) if row.any()
    ]


def _actions(automaton: Automaton, state: int, first: int) -> list[str]:
    table, lines = automaton.skeleton.table, []
    for predicate, value in np.argwhere(table[state] != EMPTY).tolist():
        cell = state, predicate, value
        settings = zip(DISCRETE, automaton.settings[cell], strict=True)
        increments = zip(CONTINUOUS, automaton.increments[cell], strict=True)
        acts = [f"{name} {setting}" for name, setting in settings if setting != EMPTY]
        acts += [f"{name} {increment:+.2g}" for name, increment in increments if increment]
        move = (
            f"state {first + state} -> {first + int(table[cell])} " if table[cell] != state else ""
        )
        doing = f": {', '.join(acts)}" if acts else ""
        lines.append(f"{move}when {condition(automaton, predicate, value)}{doing}")
    return lines


def similarity_edges(
    automaton: Automaton, skills: Sequence[Skill]
) -> Iterator[tuple[int, int, str]]:
    """The changes of state that no table holds: from, to and when."""
    for switching in automaton.switchings:
        for each in switching.conditions:
            if each.source != each.target:
                yield each.source + 1, each.target + 1, "its condition wins"
    for first, skill in numbered(automaton, skills):
        for each in skill.entry.conditions:
            yield each.source + 1, first, f"like a {skill.figure.name} (cos > {each.threshold:g})"
        states = range(skill.automaton.skeleton.states)
        if any(not is_final(automaton, each.source) for each in skill.entry.conditions):
            for state in [s for s in states if is_final(skill.automaton, s)] or states:
                yield first + state, 1, "settled, with the figure still to fly"


def _describe(automaton: Automaton, first: int, shared_title: str, laws: bool) -> list[str]:
    each = [_actions(automaton, state, first) for state in range(automaton.skeleton.states)]
    if not laws:
        return [line.split(": ")[0] for lines in each for line in lines if line.startswith("state")]
    common = [line for line in each[0] if all(line in others for others in each)]
    shared = automaton.shared_gains
    sections = {shared_title: common + _laws(shared)}
    for state, lines in enumerate(each):
        own = _laws(automaton.gains[state] - shared) + [x for x in lines if x not in common]
        if network := automaton.networks.get(state):
            own.append(f"a network of {len(network.hidden)} hidden units")
        name = automaton.name_of(state)
        sections[f"State {first + state}" + f", {name}" * bool(name)] = own
    return _sections(sections)


def _sections(sections: dict[str, list[str]]) -> list[str]:
    return [
        line
        for title, lines in sections.items()
        if lines
        for line in (title, *(f"  {line}" for line in lines))
    ]


def describe(
    automaton: Automaton, skills: Sequence[Skill] = (), *, laws: bool = True, before: int = 0
) -> list[str]:
    """What every state does, then what each adds. Without `laws`, only the changes of state.

    `before` states come ahead of its first.
    """
    own = f"In states {before + 1} to {before + automaton.skeleton.states}"
    lines = _describe(automaton, before + 1, own if skills or before else "In every state", laws)
    for first, skill in numbered(automaton, skills):
        lines += _describe(
            skill.automaton, before + first, f"Throughout the {skill.figure.name}", laws
        )
    edges = [
        f"state {before + a} -> {before + b} when {text}"
        for a, b, text in similarity_edges(automaton, skills)
    ]
    return lines + (_sections({"By similarity": edges}) if laws else edges)
