"""The one interface that every simulator meets."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Literal, Protocol

from flightgear.errors import AerobatError
from flightgear.state import FPS_PER_KT, Controls, Sample

Engine = Literal["stopped", "windmilling", "running"]

STILL_RPM = 1.0


@dataclass(frozen=True, kw_only=True)
class Upset:
    """A sudden change of attitude and speed. The aircraft keeps its place, rates and controls."""

    kind: str
    at_s: float
    airspeed_kt: float
    roll_deg: float
    pitch_deg: float
    alpha_deg: float
    turn_deg: float

    def placed(self, start: Start, heading_deg: float, altitude_ft: float) -> Start:
        return replace(
            start,
            airspeed_kt=self.airspeed_kt,
            altitude_ft=altitude_ft,
            heading_deg=(heading_deg + self.turn_deg) % 360,
            roll_deg=self.roll_deg,
            pitch_deg=self.pitch_deg,
            alpha_deg=self.alpha_deg,
        )


@dataclass(frozen=True, kw_only=True)
class Start:
    """Where a flight begins, and the conditions that it is flown in."""

    runway: bool = False  # at rest on the ground, whatever the speed, height and attitude say
    airspeed_kt: float = 100.0
    altitude_ft: float = 5000.0
    heading_deg: float = 0.0
    roll_deg: float = 0.0
    pitch_deg: float = 0.0
    alpha_deg: float = 0.0
    engine: Engine = "windmilling"
    elevator: float = 0.0  # where the stick is found
    turbulence: int = 0  # MIL-F-8785C severity. FlightGear calls 3 light and 4 moderate.
    wind_kt: float = 0.0
    wind_from_deg: float = 0.0
    extra_weight_lb: float = 0.0
    extra_latency_s: float = 0.0
    packet_loss: float = 0.0  # the share of control packets that never arrive
    seed: int = 0  # of the gusts and of the losses
    upset: Upset | None = None  # at 0 s, the fields above already show it

    @property
    def later_upset(self) -> Upset | None:
        return self.upset if self.upset and self.upset.at_s else None

    @property
    def wind_fps(self) -> tuple[float, float]:
        """The air's motion to the north and to the east."""
        speed, source = self.wind_kt * FPS_PER_KT, radians(self.wind_from_deg)
        return -speed * cos(source), -speed * sin(source)

    @property
    def controls(self) -> Controls:
        """The controls as the pilot finds them."""
        found = Controls(elevator=self.elevator)
        return found._replace(magnetos=3, throttle=0.75) if self.engine == "running" else found

    def engine_fault(self, first: Sample) -> str:
        """How the engine differs from this start's, if it does."""
        if bool(first.engine_running) != (self.engine == "running"):
            return f"its engine is {'' if first.engine_running else 'not '}running"
        turning = self.engine == "stopped" and first.engine_rpm > 10 * STILL_RPM
        return f"its propeller turns at {first.engine_rpm:.0f} rpm" if turning else ""


class StartError(AerobatError):
    """Raised by `reset` when the aircraft cannot be had as asked. That is no pilot's fault."""


class FlightEnded(Exception):
    """Raised by `step` when a flight cannot go on, though the simulator can fly another."""

    def __init__(self, mishap: str | None) -> None:
        super().__init__(mishap)
        self.mishap = mishap  # None where the pilot asked for the end


class Simulator(Protocol):
    """An aircraft that advances in ticks of a tenth of a second of simulation time."""

    @property
    def aircraft(self) -> str:
        """The name of the aircraft's profile."""

    @property
    def name(self) -> str:
        """The program and its version, as flight files record it."""

    @property
    def release(self) -> str | None:
        """Of the FlightGear whose aircraft this is."""

    def reset(self, start: Start) -> Sample:
        """Place the aircraft, and return the sample at time 0. Raises StartError if it cannot."""

    def step(self, controls: Controls | None) -> Sample:
        """Apply the controls, or leave them alone for None, and return the next sample."""
