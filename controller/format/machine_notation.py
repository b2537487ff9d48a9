"""Networks and similarity conditions as the plain data of a file, and back."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from controller.automaton import MAX_STATES, Automaton, Network
from controller.similarity import ALWAYS, DIMENSIONS, Condition, Encoder, Kind, Switching
from flightgear.arrays import Floats, Integers
from flightgear.files.documents import Document
from flightgear.files.names import unknown

Number = Annotated[float, Field(ge=-1e9, le=1e9)]
_Rows = Annotated[list[list[Number]], Field(min_length=1, max_length=256)]
_VECTOR = "<f8"


def _columns(names: Sequence[str], signals: Sequence[str]) -> Integers:
    for name in names:
        if name.lower() not in signals:
            raise ValueError(unknown("signal", name, list(signals)))
    return np.array([signals.index(name.lower()) for name in names], np.int64)


def _matrix(rows: list[list[float]], width: int, place: str) -> Floats:
    if any(len(row) != width for row in rows):
        raise ValueError(f"{place}: each row needs {width} numbers")
    return np.array(rows)


def _state(number: int, states: int, place: str) -> int:
    if not 1 <= number <= states:
        raise ValueError(f"{place}: there is no state {number}")
    return number - 1


class _Network(Document):
    inputs: list[str]
    hidden: _Rows  # each ends with its bias
    output: _Rows

    def network(self, signals: Sequence[str], controls: int) -> Network:
        if len(self.output) != controls:
            raise ValueError(f"networks: output needs {controls} rows, one for each control")
        hidden = np.zeros((len(self.hidden), len(signals) + 1))
        given = _matrix(self.hidden, len(self.inputs) + 1, "networks: hidden")
        np.add.at(hidden.T, [*_columns(self.inputs, signals), -1], given.T)
        return Network(hidden, _matrix(self.output, len(hidden) + 1, "networks: output"))


class _Condition(Document):
    state: int
    to: int
    threshold: Number = ALWAYS
    points: _Rows | None = None  # each begins with its weight
    vector: bytes | None = None

    def condition(self, encoder: Encoder, sources: int, targets: int) -> Condition:
        place = f"the condition from state {self.state}"
        ends = _state(self.state, sources, place), _state(self.to, targets, place)
        if self.points and not self.vector:
            rows = _matrix(self.points, 1 + len(encoder.columns), f"{place}: points")
            return Condition(*ends, rows[:, 0], rows[:, 1:], self.threshold)
        if self.points or len(self.vector or b"") != 8 * encoder.dimensions:
            raise ValueError(f"{place}: give points, or a vector of {encoder.dimensions} doubles")
        if not np.isfinite(vector := np.frombuffer(self.vector or b"", _VECTOR)).all():
            raise ValueError(f"{place}: its vector holds a number that is not finite")
        return Condition(*ends, vector, None, self.threshold)


class SwitchingData(Document):
    encoder: Kind
    dimensions: int = Field(default=DIMENSIONS, ge=1, le=100_000)
    seed: int = Field(default=0, ge=0, lt=2**32)
    inputs: dict[str, tuple[Number, Annotated[float, Field(ge=1e-9)]]] = Field(min_length=1)
    conditions: list[_Condition] = Field(max_length=MAX_STATES**2)

    def switching(self, signals: Sequence[str], sources: int, targets: int) -> Switching:
        centre, scale = np.array(list(self.inputs.values())).T
        columns = _columns(list(self.inputs), signals)
        encoder = Encoder(self.encoder, columns, centre, scale, self.dimensions, self.seed)
        return Switching(encoder, [c.condition(encoder, sources, targets) for c in self.conditions])


class MachineData(Document):
    networks: dict[int, _Network] = Field(default={}, max_length=MAX_STATES)
    switchings: list[SwitchingData] = Field(default=[], max_length=MAX_STATES)

    def machine(
        self, signals: Sequence[str], controls: int, states: int
    ) -> tuple[dict[int, Network], list[Switching]]:
        networks = {
            _state(number, states, "networks"): each.network(signals, controls)
            for number, each in self.networks.items()
        }
        return networks, [each.switching(signals, states, states) for each in self.switchings]


def _condition_data(condition: Condition) -> dict[str, Any]:
    data: dict[str, Any] = {"state": condition.source + 1, "to": condition.target + 1}
    if condition.threshold != ALWAYS:
        data["threshold"] = condition.threshold
    if condition.points is None:
        return data | {"vector": condition.weights.astype(_VECTOR).tobytes()}
    return data | {"points": np.column_stack([condition.weights, condition.points]).tolist()}


def switching_data(switching: Switching, signals: Sequence[str]) -> dict[str, Any]:
    encoder = switching.encoder
    scales = np.column_stack([encoder.centre, encoder.scale]).tolist()
    return {
        "encoder": encoder.kind,
        "dimensions": encoder.dimensions,
        "seed": encoder.seed,
        "inputs": {signals[at]: pair for at, pair in zip(encoder.columns, scales, strict=True)},
        "conditions": list(map(_condition_data, switching.conditions)),
    }


def _network_data(network: Network, signals: Sequence[str]) -> dict[str, Any]:
    used = np.flatnonzero(network.hidden[:, :-1].any(axis=0)).tolist()
    return {
        "inputs": [signals[at] for at in used],
        "hidden": network.hidden[:, [*used, -1]].tolist(),
        "output": network.output.tolist(),
    }


def machine_data(automaton: Automaton, signals: Sequence[str]) -> dict[str, Any]:
    data = {
        "networks": {s + 1: _network_data(n, signals) for s, n in automaton.networks.items()},
        "switchings": [switching_data(each, signals) for each in automaton.switchings],
    }
    return {key: part for key, part in data.items() if part}
