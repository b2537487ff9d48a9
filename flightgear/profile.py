"""Aircraft profiles: where each simulator keeps an aircraft's controls, and how to ready it."""

from typing import Annotated, Literal

from pydantic import Field

from flightgear.documents import Document, locate, read_yaml, validate
from flightgear.state import ControlName, StickName

DEFAULT_AIRCRAFT = "c172p"

Property = Annotated[str, Field(pattern=r"^[\w/\[\].-]+$")]  # nothing that could end a command
Properties = dict[Property, float]


class Trim(Document):
    path: Property
    neutral: float = 0.0


class LiveProfile(Document):
    """The aircraft in FlightGear. Paths are FlightGear's properties."""

    aircraft: str = Field(pattern=r"^[\w.-]+$")  # for --aircraft
    airport: str = "BIKF"
    clock: Property = (
        "/sim/time/elapsed-sec"  # runs a frame ahead, so prefer the flight model's own
    )
    controls: dict[ControlName, list[Property]]  # all are written; the first is read back
    trims: dict[StickName, Trim] = {}  # departures from neutral count as control input
    damage: list[Property] = []  # the largest is the flight's damage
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
    """What the scripted pilot and the guard know of the stick. Lift is the load at 100 kt."""

    elevator_at_no_lift: float
    elevator_per_lift: float
    most_elevator: float
    most_alpha_deg: float
    rudder_per_pull: float = 0  # against the propeller's yaw

    def elevator(self, load_g: float, airspeed_kt: float) -> float:
        return self.elevator_at_no_lift + self.elevator_per_lift * load_g * (100 / airspeed_kt) ** 2

    def load_g(self, elevator: float, airspeed_kt: float) -> float:
        lift = (elevator - self.elevator_at_no_lift) / self.elevator_per_lift
        return lift * (airspeed_kt / 100) ** 2


class Envelope(Document):
    """What the guard keeps the aircraft within."""

    most_g: float
    high_g: float  # above this, a pull that is still tightening is stopped
    least_g: float
    doubt_g: float = 0.2  # how far `feel` may overrate a load
    pull_g: float = Field(gt=1)  # of a recovery
    most_kt: float
    most_slip_deg: float  # at cruise speed; less when faster
    cruise_kt: float
    floor_ft: float


class Profile(Document):
    name: str
    description: str
    feel: Feel | None = None
    envelope: Envelope | None = None
    live: LiveProfile | None = None
    embedded: EmbeddedProfile | None = None


def load_profile(name: str) -> Profile:
    path = locate(name, "aircraft", "aircraft")
    return validate(Profile, read_yaml(path), path)
