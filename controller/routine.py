"""A routine: autopilots that fly one after another, each handing over when it has settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from controller.autopilot import Autopilot
from controller.format.files import load_autopilot
from controller.regaining import Regaining
from controller.safety.guard import Guard
from flightgear.aircraft.profile import Profile
from flightgear.errors import AerobatError
from flightgear.files.documents import Document, read_yaml, validate
from flightgear.files.names import locate, shipped_names
from flightgear.signals import INDEX, SignalName, SignalTracker
from flightgear.simulator import Start
from flightgear.state import RATE_HZ, Controls, Sample
from recorder.flight import Flight, Pilot
from recorder.judging.figure import Figure
from recorder.judging.judge import FORFEITS, Verdict, judge_whole
from recorder.judging.marks import ZERO, Mark
from recorder.judging.settling import Settling
from recorder.starts import Conditions

FIRST_S = 10  # of a flight, which tell whose it is
PATIENCE = 2  # times its test flight, for which a figure may try to settle
UNTIL_S = 600.0  # and the longest that a leg may take to reach its `until`
REGAINING_S = 900.0  # enough to climb from a take-off


@dataclass(frozen=True)
class Leg:
    autopilot: Autopilot
    until: Mapping[str, float]  # hands over once a signal is past its value, settled or not

    @property
    def seconds(self) -> float:
        return UNTIL_S if self.until else PATIENCE * self.autopilot.figure.seconds

    def is_reached(self, signals: Sequence[float]) -> bool:
        return any(signals[INDEX[name]] > value for name, value in self.until.items())


class RoutinePilot(Pilot):
    """The states are numbered on from one leg to the next, and are 0 between them. The last leg
    flies its full time."""

    kind = "routine"

    def __init__(self, legs: Sequence[Leg], *, guard: bool, release: str | None) -> None:
        self._legs, self._guard, self._release = legs, guard, release
        self._first_rows: list[int] = []
        self._end_rows: list[int] = []
        self._rows = 0
        self._pilot = Pilot()
        self._regaining: Regaining | None = None
        self._mishap: dict[str, str] = {}

    def _begin(self, sample: Sample) -> None:
        index = len(self._first_rows)
        self._first_rows.append(self._rows)
        self._leg, self._regaining, self._began_s = self._legs[index], None, sample.time_s
        self._pilot = self._leg.autopilot.pilot(guard=self._guard, release=self._release)
        self._states_before = sum(x.autopilot.states for x in self._legs[:index])
        self._settling = Settling(self._leg.autopilot.figure, sample)

    def _is_over(self, sample: Sample) -> bool:
        leg, settled = self._leg, self._settling.update(sample)
        signals, figure = self._settling.signals, leg.autopilot.figure
        if leg.until:
            return leg.is_reached(signals)
        timed = figure.track is not None or leg is self._legs[-1]
        return signals[INDEX["elapsed_s"]] >= figure.seconds if timed else settled

    def _end(self, sample: Sample) -> None:
        self._end_rows.append(self._rows)
        self._leg, self._began_s = self._legs[len(self._end_rows)], sample.time_s
        profile = self._leg.autopilot.profile
        self._regaining = Regaining(profile, self._leg.autopilot.figure)
        self._pilot = Guard(self._regaining, profile) if self._guard else self._regaining

    def _go_on(self, sample: Sample) -> None:
        while not self.finished:
            if self._regaining:
                needless = self._leg.is_reached(SignalTracker(sample).update(sample))
                if not (needless or self._regaining.is_ready(sample)):
                    break
                self._begin(sample)
            if not self._is_over(sample):
                break
            self.finished = self._leg is self._legs[-1]
            if not self.finished:
                self._end(sample)
        most_s = REGAINING_S if self._regaining else self._leg.seconds
        if not self.finished and sample.time_s - self._began_s > most_s:
            what = "had not the speed and height to begin" if self._regaining else "did not end"
            name, self.finished = self._leg.autopilot.figure.name, True
            self._mishap = {"stopped": f"the {name} {what} in {most_s:g} s"}

    def act(self, sample: Sample) -> Controls | None:
        if not self._first_rows:
            self._begin(sample)
        if "guard" not in self._pilot.notes():
            self._go_on(sample)
        controls = self._pilot.act(sample)
        self.state = 0 if self._regaining else self._states_before + self._pilot.state
        self.finished = self.finished or self._pilot.finished
        self._rows += 1
        return controls

    def notes(self) -> dict[str, str]:
        if len(self._first_rows) < 2 and self._rows < 2:  # the rest is not known yet
            return super().notes()
        rows = {"legs": self._first_rows, "leg_ends": self._end_rows}
        legs = {key: " ".join(map(str, each)) for key, each in rows.items() if each}
        return self._pilot.notes() | super().notes() | legs | self._mishap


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

    def flew(self, flight: Flight) -> bool:
        return self.legs[0].autopilot.flew(flight.head(FIRST_S * RATE_HZ, flight.notes))

    def pilot(self, *, guard: bool = True, release: str | None = None) -> Pilot:
        return RoutinePilot(self.legs, guard=guard, release=release)

    def trial(self, seed: int, purpose: str, index: int, conditions: Conditions) -> Start:
        if conditions == "upset":
            raise AerobatError("Upsets are for one autopilot, not a routine. Name one of its legs.")
        return self.figure.trial(seed, purpose, index, conditions)

    def release_notice(self, release: str | None) -> str | None:
        return next(filter(None, (x.autopilot.release_notice(release) for x in self.legs)), None)

    def judge(self, flight: Flight) -> Verdict:
        """Each leg by its own figure. One with an `until` is judged for the figure's time."""
        firsts, rows = flight.notes.get("legs", "0").split(), len(flight.samples)
        ends = [*map(int, flight.notes.get("leg_ends", "").split() or firsts[1:]), rows]
        verdicts, passed = {}, 0
        for number, (leg, first, end) in enumerate(
            zip(self.legs, map(int, firsts), ends, strict=False), 1
        ):
            if first == end or (leg.until and first + 1 == end):  # it was there already
                passed += 1
                continue
            figure, notes = leg.autopilot.figure, flight.notes if end == rows else {}
            end = min(end, first + round(figure.seconds * RATE_HZ) + 1) if leg.until else end
            part = replace(flight, samples=flight.samples[first:end], states=[], notes=notes)
            verdicts[f"leg {number} ({figure.name})"] = judge_whole(part, figure, trial=False)
        completed = len(verdicts) + passed == len(self.legs) and all(
            v.completed for v in verdicts.values()
        )
        faults = {
            f"{leg} {name}": f"{leg}: {reason}"
            for leg, verdict in verdicts.items()
            for name, reason in verdict.faults.items()
        }
        if not completed and not any(
            verdict.faults.keys() & FORFEITS for verdict in verdicts.values()
        ):
            faults |= {
                key: f"{key}: {flight.notes[key]}" for key in FORFEITS if key in flight.notes
            }
        if not completed and not faults:
            faults["stopped"] = f"it ended after {len(verdicts)} of {len(self.legs)} legs"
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
