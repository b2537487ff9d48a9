"""A walker's file: the networks and the conditions of an autopilot file, on other signals."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from controller.automaton import Automaton
from controller.format.machine_notation import MachineData, machine_data
from controller.format.writing import check_replaceable, save_result, yaml_blocks
from controller.skills import Fact
from flightgear.errors import AerobatError
from flightgear.files.documents import read_yaml, validate
from induction.walker.episodes import LIDAR, MOTORS
from induction.walker.machines import machine

_LEG = ("hip", "hip_speed", "knee", "knee_speed", "contact")
NAMES = (
    *("hull", "hull_speed", "forward", "upward"),
    *(f"{part}_{leg}" for leg in (1, 2) for part in _LEG),
    *(f"lidar_{ray}" for ray in range(len(LIDAR))),
)
MOST_BYTES = 10_000_000  # a vector of 10,000 dimensions takes 120,000


class _File(MachineData):
    format: Literal[2]
    environment: Literal["BipedalWalker"]
    trained: dict[str, Fact] = {}


def load_machine(path: Path) -> Automaton:
    data = read_yaml(path, MOST_BYTES)
    if "environment" not in {str(key).lower() for key in data}:
        raise AerobatError(f"{path} is not a walker. Make one with: aerobat walk --out FILE")
    file = validate(_File, data, path)
    if not file.networks or not file.switchings:
        raise AerobatError(f"{path}: a walker needs networks and switchings.")
    try:
        return machine(*file.machine(NAMES, MOTORS, len(file.networks)))
    except ValueError as error:
        raise AerobatError(f"{path}: {error}") from error


def check_destination(path: Path) -> None:
    check_replaceable(path, load_machine, "a walker")


def save_machine(
    walker: Automaton, path: Path, trained: Mapping[str, Fact], *, finished: bool = True
) -> Path:
    check_destination(path)
    head = {"format": 2, "environment": "BipedalWalker", "trained": dict(trained)}
    return save_result(path, yaml_blocks(head | machine_data(walker, NAMES)), finished=finished)
