"""An aircraft's automaton as the plain data of its file, and back."""

import re
import unicodedata
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from controller import predicates
from controller.automaton import EMPTY, MAX_STATES, Automaton, Skeleton
from controller.format.machine_notation import MachineData, Number, machine_data
from flightgear.files.documents import Document
from flightgear.files.names import unknown
from flightgear.signals import INDEX, SIGNALS, SignalName
from flightgear.state import CONTINUOUS, DISCRETE, StickName

_WHEN = re.compile(r"(not\s+)?(x\d+)", re.IGNORECASE)
_THRESHOLD = re.compile(r"(\w+)\s*>\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)", re.IGNORECASE)


class _Switches(Document):
    magnetos: Literal[0, 1, 2, 3] | None = None
    starter: Literal[0, 1] | None = None


class _Transition(Document):
    when: str
    to: int | None = None  # the same state unless given
    set: _Switches = _Switches()
    add: dict[StickName, Number] = {}


class _State(Document):
    gains: dict[StickName, dict[SignalName, Number]] = {}
    transitions: list[_Transition] = []


def _plain(name: str) -> str:
    """So that it stays text in a diagram, and in a comment of Nasal."""
    if not re.fullmatch(r"[\w ,'-]{0,40}", name := unicodedata.normalize("NFC", name)):
        raise ValueError("write up to 40 letters, digits and spaces")
    return name


class _NamedState(_State):
    name: Annotated[str, AfterValidator(_plain)] = ""


class AutomatonData(MachineData):
    thresholds: dict[str, str] = Field(default={}, max_length=2 * MAX_STATES)
    every_state: _State = _State()
    states: dict[int, _NamedState] = Field(min_length=1, max_length=MAX_STATES)

    @model_validator(mode="after")
    def _is_numbered(self) -> Self:
        if sorted(self.states) != list(range(1, len(self.states) + 1)):
            raise ValueError("states: number them 1, 2, 3 and so on, with none left out")
        return self

    def automaton(self) -> Automaton:
        names = [f"x{p}" for p in range(predicates.COUNT + len(self.thresholds))]
        thresholds = {name.lower(): text for name, text in self.thresholds.items()}
        watched, levels = [], []
        for name in names[predicates.COUNT :]:
            if not (match := _THRESHOLD.fullmatch(thresholds.get(name, "").strip())):
                raise ValueError(f"thresholds: expected a line like '{name}: airspeed_kt > 130'")
            if match[1].lower() not in INDEX:
                raise ValueError(f"thresholds.{name}: {unknown('signal', match[1], list(SIGNALS))}")
            watched.append(INDEX[match[1].lower()])
            levels.append(float(match[2]))
        cells = (len(self.states), len(names), 2)
        result = Automaton(
            Skeleton(np.full(cells, EMPTY, np.int8), np.array(watched, np.int64), np.array(levels)),
            np.full((*cells, len(DISCRETE)), EMPTY, np.int64),
            np.zeros((*cells, len(CONTINUOUS))),
            np.zeros((cells[0], len(CONTINUOUS), len(SIGNALS))),
        )
        for number, own in self.states.items():
            for part in (self.every_state, own):
                for control, terms in part.gains.items():
                    columns = [INDEX[signal] for signal in terms]
                    result.gains[number - 1, CONTINUOUS.index(control), columns] += list(
                        terms.values()
                    )
                for transition in part.transitions:
                    _fill(result, number, transition, names)
        networks, switchings = self.machine(SIGNALS, len(CONTINUOUS), len(self.states))
        titles = [self.states[number].name for number in sorted(self.states)]
        return replace(result, networks=networks, switchings=switchings, names=titles)


def _fill(automaton: Automaton, number: int, transition: _Transition, names: list[str]) -> None:
    table, place = automaton.skeleton.table, f"state {number}, 'when: {transition.when}'"
    match = _WHEN.fullmatch(transition.when.strip())
    if not match or match[2].lower() not in names:
        raise ValueError(f"{place}: write x0 to {names[-1]}, with or without 'not' before it")
    cell = number - 1, names.index(match[2].lower()), int(not match[1])
    target = number if transition.to is None else transition.to
    if not 1 <= target <= len(table):
        raise ValueError(f"{place}: there is no state {target}")
    if table[cell] != EMPTY:
        raise ValueError(f"{place}: two transitions have this condition; remove one")
    table[cell] = target - 1
    settings = [getattr(transition.set, name) for name in DISCRETE]
    automaton.settings[cell] = [EMPTY if value is None else value for value in settings]
    automaton.increments[cell] = [transition.add.get(name, 0.0) for name in CONTINUOUS]


def _transitions(automaton: Automaton, state: int) -> list[dict[str, Any]]:
    table, result = automaton.skeleton.table, []
    for predicate, value in np.argwhere(table[state] != EMPTY).tolist():
        cell = state, predicate, value
        settings = zip(DISCRETE, automaton.settings[cell].tolist(), strict=True)
        increments = zip(CONTINUOUS, automaton.increments[cell].tolist(), strict=True)
        entry = {
            "when": f"x{predicate}" if value else f"not x{predicate}",
            "to": int(table[cell]) + 1 if table[cell] != state else None,
            "set": {name: setting for name, setting in settings if setting != EMPTY},
            "add": {name: increment for name, increment in increments if increment},
        }
        result.append({key: part for key, part in entry.items() if part})
    return result


def _state(gains: np.ndarray, transitions: list[dict[str, Any]], title: str = "") -> dict[str, Any]:
    order = sorted(range(len(SIGNALS)), key=lambda column: SIGNALS[column] != "constant")
    laws = {
        name: {SIGNALS[column]: float(row[column]) for column in order if row[column]}
        for name, row in zip(CONTINUOUS, gains, strict=True)
        if row.any()
    }
    parts = {"name": title, "gains": laws, "transitions": transitions}
    return {key: part for key, part in parts.items() if part}


def automaton_data(automaton: Automaton) -> dict[str, Any]:
    skeleton, shared = automaton.skeleton, automaton.shared_gains
    each = [_transitions(automaton, state) for state in range(skeleton.states)]
    common = [entry for entry in each[0] if all(entry in others for others in each)]
    data = {
        "thresholds": {
            f"x{skeleton.given + k}": f"{SIGNALS[column]} > {float(level)!r}"
            for k, (column, level) in enumerate(zip(skeleton.watched, skeleton.levels, strict=True))
        },
        "every_state": _state(shared, common),
        "states": {
            state + 1: _state(
                automaton.gains[state] - shared,
                [t for t in own if t not in common],
                automaton.name_of(state),
            )
            for state, own in enumerate(each)
        },
    }
    return {key: part for key, part in data.items() if part} | machine_data(automaton, SIGNALS)
