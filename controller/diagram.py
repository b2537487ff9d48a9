"""The states of an autopilot or a routine, and its changes of state, as a diagram."""

from itertools import accumulate, pairwise

import numpy as np

from controller.automaton import EMPTY
from controller.autopilot import Autopilot
from controller.legs import Leg
from controller.routine import Flyer, legs_of
from controller.skills import numbered
from controller.words import condition, describe, similarity_edges

Edges = dict[tuple[int, int], str]


def _own_edges(autopilot: Autopilot) -> Edges:
    automaton, skills = autopilot.automaton, autopilot.skills
    found = dict[tuple[int, int], list[str]]()
    parts = [(1, automaton), *((n, skill.automaton) for n, skill in numbered(automaton, skills))]
    for first, part in parts:
        table = part.skeleton.table
        for state, predicate, value in np.argwhere(table != EMPTY).tolist():
            if (target := int(table[state, predicate, value])) != state:
                pair = first + state, first + target
                found.setdefault(pair, []).append(condition(part, predicate, value))
    for source, target, text in similarity_edges(automaton, skills):
        found.setdefault((source, target), []).append(text)
    return {pair: " or ".join(conditions) for pair, conditions in found.items()}


def _legs(flyer: Flyer) -> list[tuple[Leg, int]]:
    """Each with the number of states before it."""
    legs = legs_of(flyer)
    befores = accumulate((leg.autopilot.states for leg in legs), initial=0)
    return list(zip(legs, befores, strict=False))


def edges(flyer: Flyer) -> Edges:
    """The condition for each change of state, with states counted from 1."""
    legs, found = _legs(flyer), Edges()
    for leg, before in legs:
        found |= {(before + a, before + b): t for (a, b), t in _own_edges(leg.autopilot).items()}
    for (leg, before), (following, after) in pairwise(legs):
        ended = " or ".join(f"{name} > {value:g}" for name, value in leg.until.items()) or "settled"
        last = before + leg.autopilot.automaton.skeleton.states
        found[last, after + 1] = f"{ended}, then the {following.autopilot.figure.name}"
    return dict(sorted(found.items())) if len(legs) > 1 else found


def in_words(flyer: Flyer) -> str:
    legs, lines = _legs(flyer), []
    for number, (leg, before) in enumerate(legs, 1):
        own = describe(leg.autopilot.automaton, leg.autopilot.skills, before=before)
        title = f"Leg {number}: the {leg.autopilot.figure.name}"
        lines += [title, *(f"  {line}" for line in own)] if len(legs) > 1 else own
    return "\n".join(lines)


def _titles(flyer: Flyer) -> dict[int, str]:
    """A name holds nothing that any of these notations would read as its own."""
    return {n: f"{n} {name}".strip() for n, name in enumerate(flyer.state_names, 1)}


def as_text(flyer: Flyer) -> str:
    arrows, titles = edges(flyer), _titles(flyer)
    width = max(map(len, arrows.values()), default=0) + 2
    left = max((len(titles[a]) + 2 for a, _ in arrows), default=0)
    return "\n".join(
        f"{f'({titles[a]})':{left}} --{f' {text} ':-^{width}}-> ({titles[b]})"
        for (a, b), text in arrows.items()
    )


def as_dot(flyer: Flyer) -> str:
    named = [f'  {n} [label="{title}"];' for n, title in _titles(flyer).items() if " " in title]
    arrows = [f'  {a} -> {b} [label="{text}"];' for (a, b), text in edges(flyer).items()]
    head = ["digraph autopilot {", "  start [shape=point];", "  start -> 1;"]
    return "\n".join([*head, *named, *arrows, "}"])


def as_mermaid(flyer: Flyer) -> str:
    escapes = str.maketrans({"<": "#lt;", ">": "#gt;"})
    named = [f"  S{n}: {title}" for n, title in _titles(flyer).items() if " " in title]
    arrows = [
        f"  S{a} --> S{b}: {text.translate(escapes)}" for (a, b), text in edges(flyer).items()
    ]
    return "\n".join(["stateDiagram-v2", *named, "  [*] --> S1", *arrows])
