"""A routine: autopilots that fly one after another, each handing over when it has settled."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from controller.autopilot import Autopilot
from controller.format.files import load_autopilot
from controller.legs import REGAINING_S, Leg, RoutinePilot
from flightgear.aircraft.profile import Profile
from flightgear.errors import AerobatError
from flightgear.files.documents import Document, read_yaml, validate
from flightgear.files.names import locate, shipped_names
from flightgear.signals import SignalName
from flightgear.simulator import Start
from flightgear.state import RATE_HZ
from recorder.flight import Flight, Pilot
from recorder.judging.figure import Figure
from recorder.judging.judge import Verdict, judge_whole
from recorder.judging.marks import ZERO, Mark
from recorder.judging.wording import FORFEITS, Fault, forfeits
from recorder.starts import Conditions

FIRST_S = 10  # of a flight, which tell whose it is


class Part(NamedTuple):
    """A figure within a longer flight."""

    figure: Figure
    first: int  # its row there
    flight: Flight | None  # None where it was not needed


@dataclass(frozen=True, eq=False)
class Routine:
    """Stands wherever an autopilot is only flown and judged."""

    name: str
    legs: Sequence[Leg]

    @property
    def aircraft(self) -> str:
        return self.legs[0].autopilot.aircraft

    @property
    def profile(self) -> Profile:
        return self.legs[0].autopilot.profile

    @cached_property
    def figure(self) -> Figure:
        """Its name, its starts, and the longest that it can take."""
        seconds = sum(leg.seconds + REGAINING_S for leg in self.legs) - REGAINING_S
        whole = {"name": self.name, "seconds": seconds}
        return self.legs[0].autopilot.figure.model_copy(update=whole)

    @property
    def states(self) -> int:
        return sum(leg.autopilot.states for leg in self.legs)

    @property
    def state_names(self) -> list[str]:
        return [name for leg in self.legs for name in leg.autopilot.state_names]

    def flew(self, flight: Flight) -> bool:
        return self.legs[0].autopilot.flew(flight.head(FIRST_S * RATE_HZ, flight.notes))

    def pilot(self, *, guard: bool = True, release: str | None = None) -> Pilot:
        pilot = RoutinePilot(self.legs, guard=guard, release=release)
        pilot.names = self.state_names
        return pilot

    def trial(self, seed: int, purpose: str, index: int, conditions: Conditions) -> Start:
        if conditions == "upset":
            raise AerobatError("Upsets are for one autopilot, not a routine. Name one of its legs.")
        return self.figure.trial(seed, purpose, index, conditions)

    def release_notice(self, release: str | None) -> str | None:
        return next(filter(None, (x.autopilot.release_notice(release) for x in self.legs)), None)

    def parts(self, flight: Flight) -> Iterator[Part]:
        """The legs that it began. One with an `until` counts for its figure's time."""
        firsts, rows = flight.notes.get("legs", "0").split(), len(flight.samples)
        ends = [*map(int, flight.notes.get("leg_ends", "").split() or firsts[1:]), rows]
        for leg, first, end in zip(self.legs, map(int, firsts), ends, strict=False):
            figure, notes = leg.autopilot.figure, flight.notes if end == rows else {}
            if first >= end or (leg.until and first + 1 == end):  # it was there already
                yield Part(figure, first, None)
                continue
            end = min(end, first + round(figure.seconds * RATE_HZ) + 1) if leg.until else end
            own = replace(flight, samples=flight.samples[first:end], states=[], notes=notes)
            yield Part(figure, first, own)

    def judge(self, flight: Flight) -> Verdict:
        """Each leg by its own figure."""
        verdicts, faults, parts = dict[str, Verdict](), forfeits(flight), list(self.parts(flight))
        for number, (figure, first, own) in enumerate(parts, 1):
            if own:
                leg = f"leg {number} ({figure.name})"
                verdicts[leg] = judge_whole(own, figure, trial=False)
                faults |= {
                    f"{leg} {name}": f._replace(text=f"In {leg}: {f.text}", row=first + f.row)
                    for name, f in verdicts[leg].found.items()
                    if name not in FORFEITS
                }
        completed = len(parts) == len(self.legs) and all(v.completed for v in verdicts.values())
        if not completed and not faults:
            text = f"It ended after {len(verdicts)} of {len(self.legs)} legs."
            faults["stopped"] = Fault("stopped", text, len(flight.samples) - 1)
        lost = {leg: verdict.mark.lost / len(verdicts) for leg, verdict in verdicts.items()}
        return Verdict(completed, faults, {}, Mark(lost) if completed else ZERO)


class _Leg(Document):
    autopilot: str
    until: dict[SignalName, float] = {}


def _spelled_out(leg: object) -> object:
    return {"autopilot": leg} if isinstance(leg, str) else leg


class _File(Document):
    routine: str = Field(pattern=r"^[\w-]+$")
    legs: list[Annotated[_Leg, BeforeValidator(_spelled_out)]] = Field(min_length=1, max_length=25)


Flyer = Autopilot | Routine


def legs_of(flyer: Flyer) -> Sequence[Leg]:
    return [Leg(flyer, {})] if isinstance(flyer, Autopilot) else flyer.legs


def load_flyer(name: str | Path | Flyer) -> Flyer:
    """An autopilot or a routine, by its shipped name or its file."""
    if isinstance(name, Flyer):
        return name
    path = locate(name, "autopilots", "autopilot")
    data = read_yaml(path)
    if not {"routine", "legs"} & {str(key).lower() for key in data}:
        return load_autopilot(path)
    file, legs = validate(_File, data, path), []
    for leg in file.legs:
        shipped = leg.autopilot.lower() in shipped_names("autopilots")
        autopilot = load_autopilot(leg.autopilot if shipped else path.parent / leg.autopilot)
        legs.append(Leg(autopilot, leg.until))
    if len(aircraft := sorted({leg.autopilot.aircraft for leg in legs})) > 1:
        raise AerobatError(f"{path} mixes autopilots for {' and '.join(aircraft)}. Keep to one.")
    if late := [leg for leg in legs[1:] if leg.autopilot.figure.starts.runway]:
        name = late[0].autopilot.figure.name
        raise AerobatError(f"{path}: the {name} starts on a runway, so it must come first.")
    return Routine(file.routine, legs)
