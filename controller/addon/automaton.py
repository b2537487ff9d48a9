"""An automaton as Nasal that reads like its file. It stands for a `Runner`."""

from collections.abc import Iterable, Iterator

import numpy as np

from controller.automaton import EMPTY, Automaton
from controller.words import condition
from flightgear.arrays import Floats
from flightgear.nasal.syntax import WIDTH, Untranslatable, indented, literal
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import CONTINUOUS, DISCRETE


def _added(target: str, terms: Iterable[tuple[float, str]]) -> str:
    """As many lines as it takes."""
    lines = [f"{target} +="]
    for number, (factor, name) in enumerate(terms):
        term = literal(abs(factor)) + f" * {name}" * (name != "constant")
        term = f"{'-' if factor < 0 else '+'} {term}" if number else "-" * (factor < 0) + term
        if len(lines[-1]) + len(term) > WIDTH - 16:
            lines.append(" " * (len(target) + 1))
        lines[-1] += f" {term}"
    return "\n".join(lines) + ";"


def _laws(gains: Floats) -> Iterator[str]:
    for control, row in zip(CONTINUOUS, gains, strict=True):
        columns = sorted(np.flatnonzero(row).tolist(), key=lambda c: c != INDEX["constant"])
        if columns:
            yield _added(control, [(float(row[c]), SIGNALS[c]) for c in columns])


def _effects(automaton: Automaton, cell: tuple[int, int, int]) -> str:
    settings = zip(DISCRETE, automaton.settings[cell].tolist(), strict=True)
    increments = zip(CONTINUOUS, automaton.increments[cell].tolist(), strict=True)
    acts = [f"me.{name} = {setting};" for name, setting in settings if setting != EMPTY]
    acts += [_added(f"me.{name}", [(step, "constant")]) for name, step in increments if step]
    target = int(automaton.skeleton.table[cell])
    return " ".join(acts + [f"state = {target + 1};"] * (target != cell[0]))


def _test(automaton: Automaton, predicate: int, value: int) -> str:
    skeleton = automaton.skeleton
    if (k := predicate - skeleton.given) < 0:
        return f"{'' if value else '!'}x[{predicate}]"
    level = literal(float(skeleton.levels[k]))
    return f"{SIGNALS[skeleton.watched[k]]} {'>' if value else '<='} {level}"


def _transitions(automaton: Automaton, predicate: int) -> Iterator[str]:
    """At most one of them fires."""
    table, word = automaton.skeleton.table, "if"
    for value in (0, 1):
        test, states = _test(automaton, predicate, value), range(len(table))
        cells = [(s, predicate, value) for s in states if table[s, predicate, value] != EMPTY]
        tests = {f"state == {c[0] + 1} and {test}": _effects(automaton, c) for c in cells}
        if len(tests) == len(table) and len(set(tests.values())) == 1:
            tests = {test: _effects(automaton, cells[0])}
        if any(tests.values()) and predicate < automaton.skeleton.given:
            yield f"# When {condition(automaton, predicate, value)}"
        for whole, effects in tests.items():
            if effects:
                yield f"{word} ({whole}) {{ {effects} }}"
                word = "elsif"


def _step(automaton: Automaton) -> Iterator[str]:
    skeleton, shared = automaton.skeleton, automaton.shared_gains
    read = {*skeleton.watched.tolist(), *np.flatnonzero(automaton.gains.any(axis=(0, 1))).tolist()}
    yield from (f"var {SIGNALS[c]} = seen[{c}];" for c in sorted(read - {INDEX["constant"]}))
    yield from ("var state = me.state + 1;", "")
    for predicate in range(skeleton.table.shape[1]):
        yield from _transitions(automaton, predicate)
    yield from ("me.state = state - 1;", "")
    yield from (f"var new_{name} = me.{name};" for name in CONTINUOUS)
    yield from (f"new_{law}" for law in _laws(shared))
    for state, gains in enumerate(automaton.gains):
        if laws := [f"new_{law}" for law in _laws(gains - shared)]:
            title = f"  # {name}" if (name := automaton.name_of(state)) else ""
            yield from (f"if (state == {state + 1}) {{{title}", *indented(laws), "}")
    yield f"return [[me.magnetos, me.starter], [{', '.join(f'new_{n}' for n in CONTINUOUS)}]];"


def as_nasal(automaton: Automaton) -> str:
    if automaton.networks or automaton.switchings:
        raise Untranslatable("it has networks or similarity conditions between its own states")
    zeroed = " = ".join(f"me.{name}" for name in ("state", *CONTINUOUS))
    reset = ["(me.magnetos, me.starter) = found;", f"{zeroed} = 0;"]
    lines = ["reset: func(found) {", *indented(reset), "},"]
    lines += ["# One tick, on the predicates x0-x12 and the signals.", "step: func(x, seen) {"]
    return "\n".join(["{", *indented([*lines, *indented(_step(automaton)), "},"]), "}"])
