"""The autopilot file: versioned YAML that a person can read and edit."""

from pathlib import Path
from typing import Any

from pydantic import Field

from controller.autopilot import Autopilot
from controller.format.machine_notation import SwitchingData, switching_data
from controller.format.notation import AutomatonData, automaton_data
from controller.format.writing import check_replaceable, save_result, yaml_blocks
from controller.skills import Fact, Skill
from controller.words import describe
from flightgear.aircraft.profile import Profile
from flightgear.errors import AerobatError
from flightgear.files.documents import read_yaml, validate
from flightgear.files.names import locate, shipped_names
from flightgear.signals import SIGNALS
from recorder.judging.figure import Figure

FORMAT = 3  # each is the one before with more that it may hold
MOST_SKILLS = 8


class _Part(AutomatonData):
    figure: Figure
    trained: dict[str, Fact] = {}


class _Skill(_Part):
    entry: SwitchingData

    def skill(self, number: int, frozen_states: int) -> Skill:
        try:
            return Skill(
                automaton=self.automaton(),
                figure=self.figure,
                entry=self.entry.switching(SIGNALS, frozen_states, 1),
                trained=self.trained,
            )
        except ValueError as error:
            raise ValueError(f"skill {number}: {error}") from error


class _File(_Part):
    format: int
    aircraft: str
    flightgear: str | float | None = None
    skills: list[_Skill] = Field(default=[], max_length=MOST_SKILLS)
    profile: Profile | None = None


def is_autopilot(subject: object) -> bool:
    """As against a flight, its file or a folder of them."""
    if not isinstance(subject, str | Path):
        return isinstance(subject, Autopilot)
    suffix = Path(subject).suffix.lower()
    return subject in shipped_names("autopilots") or suffix in (".yaml", ".yml")


def load_autopilot(name: str | Path | Autopilot) -> Autopilot:
    """A shipped autopilot, or a YAML file."""
    if isinstance(name, Autopilot):
        return name
    path = locate(name, "autopilots", "autopilot")
    data = {str(key).lower(): value for key, value in read_yaml(path).items()}
    if "legs" in data:
        raise AerobatError(f"{path} is a routine. Name one of its autopilots here.")
    if "format" not in data or "environment" in data:
        raise AerobatError(f"{path} is not an autopilot. Make one with: aerobat train")
    if str(data["format"]) not in map(str, range(1, FORMAT + 1)):
        raise AerobatError(
            f"{path} is in autopilot format {data['format']}; update Aerobat to read it."
        )
    file = validate(_File, data, path)
    try:
        automaton = file.automaton()
        skills = [each.skill(n, len(file.states)) for n, each in enumerate(file.skills, 1)]
    except ValueError as error:
        raise AerobatError(f"{path}: {error}") from error
    return Autopilot(
        automaton=automaton,
        aircraft=file.aircraft,
        figure=file.figure,
        release=None if file.flightgear is None else str(file.flightgear),
        trained=file.trained,
        skills=skills,
        own_profile=file.profile,
    )


def _part_data(part: Autopilot | Skill) -> dict[str, Any]:
    return automaton_data(part.automaton) | {
        "trained": dict(part.trained),
        "figure": part.figure.model_dump(mode="json", exclude_defaults=True),
    }


def autopilot_text(autopilot: Autopilot) -> str:
    automaton, skills = autopilot.automaton, autopilot.skills
    profile = autopilot.own_profile
    data = {
        "format": FORMAT,
        "aircraft": autopilot.aircraft,
        "flightgear": autopilot.release,
        **_part_data(autopilot),
        "skills": [_part_data(s) | {"entry": switching_data(s.entry, SIGNALS)} for s in skills],
        "profile": profile and profile.model_dump(mode="json", exclude_defaults=True),
    }
    comment = "".join(f"# {line}\n" for line in describe(automaton, skills, laws=False))
    return f"# An Aerobat autopilot. As trained:\n{comment}\n{yaml_blocks(data)}"


def check_destination(path: Path) -> None:
    check_replaceable(path, load_autopilot, "an autopilot")


def save_autopilot(autopilot: Autopilot, path: str | Path, *, finished: bool = True) -> Path:
    """Write the file whole or not at all, and return its path. A different autopilot there becomes
    NAME.previous."""
    check_destination(Path(path))
    return save_result(Path(path), autopilot_text(autopilot), finished=finished)
