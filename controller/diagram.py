"""An automaton's states and changes of state, as a diagram."""

from collections.abc import Sequence

import numpy as np

from controller.automaton import EMPTY, Automaton
from controller.skills import Skill, numbered
from controller.words import condition, similarity_edges


def edges(automaton: Automaton, skills: Sequence[Skill] = ()) -> dict[tuple[int, int], str]:
    """The condition for each change of state, with states counted from 1."""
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


def as_text(automaton: Automaton, skills: Sequence[Skill] = ()) -> str:
    arrows = edges(automaton, skills)
    width = max(map(len, arrows.values()), default=0) + 2
    return "\n".join(f"({a}) --{f' {text} ':-^{width}}-> ({b})" for (a, b), text in arrows.items())


def as_dot(automaton: Automaton, skills: Sequence[Skill] = ()) -> str:
    arrows = [
        f'  {a} -> {b} [label="{text}"];' for (a, b), text in edges(automaton, skills).items()
    ]
    head = [
        "digraph autopilot {",
        "  node [shape=circle];",
        "  start [shape=point];",
        "  start -> 1;",
    ]
    return "\n".join([*head, *arrows, "}"])


def as_mermaid(automaton: Automaton, skills: Sequence[Skill] = ()) -> str:
    escapes = str.maketrans({"<": "#lt;", ">": "#gt;"})
    arrows = [
        f"  S{a} --> S{b}: {text.translate(escapes)}"
        for (a, b), text in edges(automaton, skills).items()
    ]
    return "\n".join(["stateDiagram-v2", "  [*] --> S1", *arrows])
