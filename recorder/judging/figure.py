"""A figure: where its flights start, and the limits that they are held to."""

from typing import Literal, Self

from pydantic import Field, model_validator

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.files.documents import Document
from flightgear.signals import SignalName
from flightgear.simulator import Start
from recorder.judging.elements import FALLING, Element, implied, shape_of
from recorder.judging.track import Track
from recorder.starts import Conditions, Starts, generator, with_upset
from recorder.upsets import RECOVERY_S

MOST_ELEMENTS = 16
MISSED = "elements_missed"  # the name of the check that counts them
Measure = Literal[
    "distance",
    "excess",
    "shortfall",
    "seconds",
    "range",
    "brevity",
    "missed",
    "straying",
    "worst_straying",
]
STRAYINGS: tuple[Measure, ...] = "straying", "worst_straying"  # in the order of Track.straying


class Check(Document):
    """One measure of a flight, and the most that it may be.

    Over a part of the flight, `measure` takes the signal's greatest `distance` from the reference,
    its greatest `excess` over it or `shortfall` under it, or the `seconds` for which it is 1.
    Over the `best` moment, it takes the least instead: the flight must get there at some time.
    `range` is its greatest less its least, and `brevity` is how far that is short of the reference.
    `missed` counts the figure's elements that were not flown, in their order.
    `straying` and `worst_straying` need no signal: they compare the flight with the figure's track.
    """

    signal: SignalName = "constant"
    measure: Measure = "distance"
    reference: float = 0
    during: int | None = Field(default=None, ge=1)  # only the element with this number
    over: Literal["flight", "exit", "start", "end", "ground", "best"] = "flight"
    completed: float | None = None
    clean: float | None = None  # the same as `completed` unless given
    aim: float = 0  # training presses the measure down to this, for margin
    trial: bool = False  # makes a test flight fair; not asked of a person's takes

    @model_validator(mode="after")
    def _has_a_limit(self) -> Self:
        if self.completed is None and self.clean is None:
            raise ValueError("give a limit for completed, for clean or for both")
        if "signal" not in self.model_fields_set and self.measure not in (*STRAYINGS, "missed"):
            raise ValueError("give the signal that it measures")
        return self

    def error[Numbers: (float, Floats)](self, value: Numbers) -> Numbers:
        """The measure at single ticks."""
        offset = value - self.reference
        return (
            abs(offset)
            if self.measure == "distance"
            else -offset
            if self.measure == "shortfall"
            else offset
        )

    @property
    def strictest(self) -> float:
        return min(limit for limit in (self.completed, self.clean) if limit is not None)


class Figure(Document):
    name: str = Field(pattern=r"^[\w-]+$")
    seconds: float = Field(gt=0, le=3600)  # the length of a test flight
    exit_seconds: float = Field(default=10, gt=0)
    elements: list[str] = Field(default=[], max_length=MOST_ELEMENTS)
    starts: Starts
    checks: dict[str, Check] = Field(min_length=1)
    track: Track | None = None
    described: bool = True  # False until takes have given it a track

    @model_validator(mode="after")
    def _has_its_track(self) -> Self:
        if self.track is None and any(c.measure in STRAYINGS for c in self.checks.values()):
            raise ValueError("a check of straying needs a track")
        count = len(self.shape)
        if any((check.during or 0) > count for check in self.checks.values()):
            raise ValueError(f"a check is during an element past the last, which is {count}")
        return self

    @property
    def shape(self) -> tuple[Element, ...]:
        return shape_of(tuple(self.elements)) if self.elements else implied(self.targets)

    @property
    def stalls(self) -> bool:
        """On purpose."""
        return any(element.kind in FALLING for element in self.shape)

    @property
    def targets(self) -> dict[str, float]:
        """The value that each signal should have in the exit."""
        exits = [c for c in self.checks.values() if (c.over, c.measure) == ("exit", "distance")]
        return {check.signal: check.reference for check in exits}

    def trial(
        self, seed: int, purpose: str, index: int, conditions: Conditions = "standard"
    ) -> Start:
        """A start. An upset comes at once, or in the first half of the figure's time."""
        start = self.starts.draw(seed, purpose, index, conditions)
        if conditions != "upset" or start.upset:
            return start
        if start.runway:
            raise AerobatError(f"The {self.name} starts on a runway, too low for an upset.")
        return with_upset(
            start, generator(seed, f"{purpose} upset", index), index, self.seconds / 2
        )

    def seconds_from(self, start: Start) -> float:
        """After an upset there is time to recover, and then to fly the whole figure."""
        if start.upset and not self.starts.upset:
            return start.upset.at_s + RECOVERY_S + self.seconds
        return self.seconds

    def as_recovery(self) -> Self:
        """What is left of it after an upset: its limits on the aircraft, and a level exit."""
        limits = ("load_factor_g", "airspeed_kt", "height_agl_ft")
        checks = {
            name: check
            for name, check in self.checks.items()
            if (check.over, check.during) == ("flight", None)
            and check.signal in limits
            and check.completed is not None
        }
        checks |= {
            "damage": Check(signal="damage", completed=0),
            "exit_bank_deg": Check(signal="roll_deg", over="exit", completed=10, clean=5),
            "exit_vertical_speed_fps": Check(
                signal="vertical_speed_fps", over="exit", completed=15, clean=8
            ),
            "exit_alpha_deg": Check(signal="alpha_deg", over="exit", completed=10),
        }
        starts = self.starts.model_copy(update={"upset": True})
        return self.model_copy(
            update={"starts": starts, "checks": checks, "track": None, "elements": []}
        )

    def with_running_engine(self) -> Self:
        """The same figure for a pilot that cannot start the engine."""
        checks = {
            name: check
            for name, check in self.checks.items()
            if (check.signal, check.over) != ("engine_running", "start")
        }
        starts = self.starts.model_copy(update={"engine": ["running"]})
        return self.model_copy(update={"starts": starts, "checks": checks})
