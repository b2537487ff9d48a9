"""What a report is about. Of each flight it keeps only what the page shows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from aerobat.page.packing import packed
from controller.naming import NAMING, state_names
from controller.routine import Flyer, Part, Routine
from flightgear.aircraft.qualities import Limits
from recorder.coaching.advice import advice
from recorder.coaching.tips import Tip
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.judge import Grade, Verdict
from recorder.judging.takes import Take


@dataclass(frozen=True, eq=False, kw_only=True)
class Entry:
    name: str
    figure: str
    verdict: Verdict
    tips: Sequence[Tip]
    notes: Mapping[str, str]
    start: tuple[float, float]  # its airspeed and its altitude
    replay: dict[str, Any]

    def summary(self) -> dict[str, Any]:
        verdict = self.verdict
        return {
            "name": self.name,
            "figure": self.figure,
            "completed": verdict.completed,
            "clean": verdict.clean,
            "mark": round(verdict.mark.value, 2),
            "faults": verdict.faults,
            "advice": [{"text": str(t), "control": t.control, "sign": t.sign} for t in self.tips],
        }


def entry_of(
    take: Take, figure: Figure, parts: Iterable[Part] = (), tips: Sequence[Tip] = ()
) -> Entry:
    flight = take.flight
    return Entry(
        name=flight.name,
        figure=figure.name,
        verdict=take.verdict,
        tips=tips,
        notes=flight.notes,
        start=(round(flight.samples[0].airspeed_kt, 1), round(flight.samples[0].altitude_ft)),
        replay=packed(flight, parts or [Part(figure, 0, flight)]),
    )


@dataclass(kw_only=True)
class Subject:
    title: str = ""
    autopilot: Flyer | None = None
    flown: list[Entry] = field(default_factory=list)  # by an automaton
    takes: list[Entry] = field(default_factory=list)  # by a teacher, in their order
    model: Entry | None = None  # a shipped autopilot's flight, for takes that have no other
    curves: Mapping[tuple[str, str], Sequence[float]] = field(default_factory=dict)  # by axes
    _first_flown: list[Flight] = field(default_factory=list)

    def add_take(self, take: Take, figure: Figure, limits: Limits | None) -> None:
        self.takes.append(entry_of(take, figure, tips=advice(take, figure, limits)))

    def add_flown(self, take: Take, figure: Figure) -> None:
        routine = self.autopilot if isinstance(self.autopilot, Routine) else None
        self.flown.append(entry_of(take, figure, routine.parts(take.flight) if routine else ()))
        if len(self._first_flown) < NAMING and take.flight.states:
            self._first_flown.append(take.flight)

    @property
    def state_names(self) -> list[str]:
        """The flights give those that the autopilot's file does not."""
        given = self.autopilot.state_names if self.autopilot else []
        if not (flights := self._first_flown) or (given and all(given)):
            return given
        seen = state_names(flights, len(given) or max(max(flight.states) for flight in flights))
        return [name or other for name, other in zip(given or seen, seen, strict=True)]


def grade_of(judged: Iterable[Take | Entry]) -> Grade:
    return Grade([each.verdict for each in judged])
