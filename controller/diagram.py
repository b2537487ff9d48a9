"""An automaton's states and changes of state, as a diagram."""

import numpy as np

from controller.automaton import EMPTY, Automaton
from controller.words import condition


def edges(automaton: Automaton) -> dict[tuple[int, int], str]:
    """The condition for each change of state, with states counted from 1."""
    table, found = automaton.skeleton.table, dict[tuple[int, int], list[str]]()
    for state, predicate, value in np.argwhere(table != EMPTY).tolist():
        if (target := int(table[state, predicate, value])) != state:
            found.setdefault((state + 1, target + 1), []).append(
                condition(automaton, predicate, value)
            )
    return {pair: " or ".join(conditions) for pair, conditions in found.items()}


def as_text(automaton: Automaton) -> str:
    arrows = edges(automaton)
    width = max(map(len, arrows.values()), default=0) + 2
    return "\n".join(f"({a}) --{f' {text} ':-^{width}}-> ({b})" for (a, b), text in arrows.items())


def as_dot(automaton: Automaton) -> str:
    arrows = [f'  {a} -> {b} [label="{text}"];' for (a, b), text in edges(automaton).items()]
    head = [
        "digraph autopilot {",
        "  node [shape=circle];",
        "  start [shape=point];",
        "  start -> 1;",
    ]
    return "\n".join([*head, *arrows, "}"])


def as_mermaid(automaton: Automaton) -> str:
    escapes = str.maketrans({"<": "#lt;", ">": "#gt;"})
    arrows = [
        f"  S{a} --> S{b}: {text.translate(escapes)}" for (a, b), text in edges(automaton).items()
    ]
    return "\n".join(["stateDiagram-v2", "  [*] --> S1", *arrows])
