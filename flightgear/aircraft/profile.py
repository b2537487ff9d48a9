"""Aircraft profiles: where each simulator keeps an aircraft's controls, and how to ready it."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PositiveFloat

from flightgear.aircraft.qualities import Envelope, Feel, Limits
from flightgear.errors import AerobatError
from flightgear.files.documents import Document, read_yaml, validate
from flightgear.files.names import SHIPPED, locate, shipped_names
from flightgear.local import install
from flightgear.local.programs import series_of
from flightgear.state import ControlName, StickName

DEFAULT_AIRCRAFT = "c172p"
ENGINES = 4  # that the standard controls work, where an aircraft has so many

Name = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
Property = Annotated[str, Field(pattern=r"^[\w/\[\].-]+$")]  # nothing that could end a command
Properties = dict[Property, float]

STANDARD_CONTROLS: dict[ControlName, list[str]] = {
    "magnetos": [f"/controls/engines/engine[{n}]/magnetos" for n in range(ENGINES)],
    "starter": [f"/controls/engines/engine[{n}]/starter" for n in range(ENGINES)],
    "throttle": [f"/controls/engines/engine[{n}]/throttle" for n in range(ENGINES)],
    "aileron": ["/controls/flight/aileron"],
    "elevator": ["/controls/flight/elevator"],
    "rudder": ["/controls/flight/rudder"],
}


class Trim(Document):
    path: Property
    neutral: float = 0.0


class LiveProfile(Document):
    """The aircraft in FlightGear. Paths are FlightGear's properties."""

    aircraft: Name  # for --aircraft
    model: Name | None = None  # of the jsbsim package, to fly under that name
    airport: Name = "BIKF"
    engines: int | None = Field(default=None, ge=1, le=ENGINES)  # or as its flight model has
    clock: Property = "/sim/time/elapsed-sec"  # a frame ahead, so prefer the flight model's own
    controls: Annotated[  # all are written; the first is read back
        dict[ControlName, list[Property]], AfterValidator(lambda given: STANDARD_CONTROLS | given)
    ] = STANDARD_CONTROLS
    trims: dict[StickName, Trim] = {}  # departures from neutral count as control input
    damage: list[Property] = []  # the largest is the flight's damage
    ready: Properties = {}  # set before every flight, and held for an automatic pilot
    assist: Properties = {}  # held for a person too, so nothing that a pilot would touch
    repair: Properties = {}  # set before every flight
    aloft: Properties = {}  # switches for a start in the air. On a runway each is the other way
    launch: Properties = {}  # set once, as FlightGear starts


class EmbeddedProfile(Document):
    """The aircraft in the jsbsim module. Paths are JSBSim's properties."""

    source: Literal["flightgear", "jsbsim"]  # who ships the model
    model: Name  # for FlightGear, the name of the aircraft
    as_in_flightgear: bool = False  # find its fuel, propeller pitch and gear in its own files
    properties: Properties = {}  # set before every flight
    constants: Properties = {}  # never change in the air, so what computes them is left out
    mirrors: dict[str, str] = {}  # copies that FlightGear would make: to, from
    damage: list[str] = []
    cargo: str | None = "inertia/pointmass-weight-lbs[1]"  # takes the extra weight
    wheels: int = Field(default=3, ge=3)  # its first ground contacts, kept for a runway start
    wheel_mirrors: dict[str, str] = {}  # further copies, for such a start
    standing_ft: float = 4.3  # the height of its centre of gravity on the ground


class Profile(Document):
    name: str
    description: str
    switches: bool = True  # whether magnetos and a starter work its engine
    feel: Feel | None = None
    limits: Limits | None = None
    envelope: Envelope | None = None
    elevators: dict[str, tuple[PositiveFloat, float]] = {}  # alike ones by release: factor, offset
    live: LiveProfile | None = None
    embedded: EmbeddedProfile | None = None

    def __hash__(self) -> int:
        return hash(self.name)

    def elevator_between(
        self, learned: str | None, flown: str | None
    ) -> tuple[float, float] | None:
        """The factor and the offset that carry an elevator from the first of the releases that it
        was learned in to another. None where that is not known."""
        if series_of(flown or "") in (learned or ""):
            return 1.0, 0.0
        old, new = (self.elevators.get(series_of(each or "")) for each in (learned, flown))
        return (new[0] / old[0], new[1] - old[1] * new[0] / old[0]) if old and new else None

    @property
    def guardable(self) -> bool:
        return bool(self.feel and self.envelope)

    @property
    def is_whole(self) -> bool:
        """Whether nothing is left to measure."""
        return bool(self.guardable and self.limits)

    @property
    def is_shipped(self) -> bool:
        return self.name in shipped_names("aircraft") and self == load_profile(self.name)


def _without_one(word: str) -> set[str]:
    """Words that are one slip apart have one of these in common."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def checked_aircraft(name: str) -> str:
    """For a name that a person has typed. One slip from a shipped name is taken for a slip, unless
    FlightGear has such an aircraft."""
    typed = name.lower()
    for known in shipped_names("aircraft"):
        slip = typed != known and not _without_one(typed).isdisjoint(_without_one(known))
        if slip and not Path(name).is_file() and not install.find().has_aircraft(name):
            raise AerobatError(
                f"There is no aircraft {name!r} in your FlightGear. Did you mean {known!r}? "
                "If not, set FG_AIRCRAFT to the folder above its own."
            )
    return name


def load_profile(name: str | Profile) -> Profile:
    """A shipped profile or a YAML file. Any other aircraft gets FlightGear's standard paths."""
    if isinstance(name, Profile):
        return name
    unknown = name.lower() not in shipped_names("aircraft") and not Path(name).is_file()
    if unknown and re.fullmatch(r"\w[\w.-]*(?<!\.yaml)(?<!\.yml)", name, re.IGNORECASE):
        path = SHIPPED / "common" / "aircraft.yaml"
        data = read_yaml(path)
        data["name"] = data["live"]["aircraft"] = data["embedded"]["model"] = name
        data["description"] = f"FlightGear's {name}"
        return validate(Profile, data, path)
    path = locate(name, "aircraft", "aircraft")
    if path.is_relative_to(SHIPPED):
        return _shipped(path)
    # Flights and autopilots find their profile by this name.
    return validate(Profile, read_yaml(path) | {"name": str(name)}, path)


@cache
def _shipped(path: Path) -> Profile:
    return validate(Profile, read_yaml(path), path)
