"""Aircraft profiles: where each simulator keeps an aircraft's controls, and how to ready it."""

from typing import Literal

from flightgear.documents import Document, locate, read_yaml, validate
from flightgear.state import ControlName, StickName

DEFAULT_AIRCRAFT = "c172p"

Properties = dict[str, float]


class Trim(Document):
    path: str
    neutral: float = 0.0


class LiveProfile(Document):
    """The aircraft in FlightGear. Paths are FlightGear's properties."""

    aircraft: str  # for --aircraft
    airport: str = "BIKF"
    clock: str = "/sim/time/elapsed-sec"  # runs a frame ahead, so prefer the flight model's own
    controls: dict[ControlName, list[str]]  # all are written; the first is read back
    trims: dict[StickName, Trim] = {}  # departures from neutral count as control input
    damage: list[str] = []  # the largest is the flight's damage
    ready: Properties = {}  # set before every flight, and held for an automatic pilot
    assist: Properties = {}  # held for a person too, so nothing that a pilot would touch
    repair: Properties = {}  # set before every flight


class EmbeddedProfile(Document):
    """The aircraft in the jsbsim module. Paths are JSBSim's properties."""

    source: Literal["flightgear", "jsbsim"]  # who ships the model
    model: str
    properties: Properties = {}  # set before every flight
    constants: Properties = {}  # never change in the air, so what computes them is left out
    mirrors: dict[str, str] = {}  # copies that FlightGear would make: to, from
    damage: list[str] = []
    cargo: str = "inertia/pointmass-weight-lbs[1]"  # takes the extra weight


class Feel(Document):
    """What the scripted pilot knows of the aircraft. Lift is g at 100 kt, whatever the speed."""

    elevator_at_no_lift: float
    elevator_per_lift: float
    most_elevator: float
    most_alpha_deg: float
    rudder_per_pull: float = 0  # against the propeller's yaw


class Profile(Document):
    name: str
    description: str
    feel: Feel | None = None
    live: LiveProfile | None = None
    embedded: EmbeddedProfile | None = None


def load_profile(name: str) -> Profile:
    path = locate(name, "aircraft", "aircraft")
    return validate(Profile, read_yaml(path), path)
