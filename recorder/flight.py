"""A flight, and the one loop that flies a pilot in a simulator."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from itertools import chain
from math import isfinite
from typing import Any, Protocol

import numpy as np

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.signals import INDEX, SIGNALS, SignalTracker
from flightgear.simulator import FlightEnded, Simulator, Start
from flightgear.state import AIRBORNE_FT, COLUMNS, TICK_S, Controls, Sample

GROUND_FT = 10.0  # an aircraft this low has hit the ground, unless it is yet to be airborne
TIPPED_DEG = 20.0  # a wing tip touches the runway


class Signals(Protocol):
    """A flight, or several of one length. Then each signal has a column a flight."""

    def __getitem__(self, signal: str, /) -> np.ndarray: ...


def ticks_of(signal: np.ndarray) -> np.ndarray:
    """The number of each row, shaped to go with the signal."""
    return np.arange(len(signal), dtype=np.int32).reshape(-1, *[1] * (signal.ndim - 1))


def _table(rows: Iterable[Sequence[float]]) -> Floats:
    return np.fromiter(chain.from_iterable(rows), float).reshape(-1, len(SIGNALS))


@dataclass(frozen=True, eq=False)
class Flight:
    """Ten samples for each second of simulation time.

    `notes` are the `# key: value` lines of its file. `states` holds, for each sample, the state in
    which the pilot answered it, counted from 1; it is empty for a pilot without states.
    """

    samples: list[Sample]
    notes: Mapping[str, str] = field(default_factory=dict)
    states: list[int] = field(default_factory=list)
    name: str = "flight"
    known: InitVar[Floats | None] = None  # its signals, where they have been worked out

    def __post_init__(self, known: Floats | None) -> None:
        if known is not None:
            vars(self)["signals"] = known
        if not self.samples:
            raise AerobatError(f"{self.name} holds no samples.")

    def __reduce__(self) -> tuple[Any, ...]:
        """Travel between processes as one array."""
        return of_signals, (self.signals, self.notes, self.states, self.name)

    @property
    def aircraft(self) -> str | None:
        return self.notes.get("aircraft")

    @property
    def seconds(self) -> float:
        return self.samples[-1].time_s - self.samples[0].time_s

    @cached_property
    def signals(self) -> Floats:
        """Shape (samples, len(SIGNALS)). The first len(COLUMNS) columns are the samples."""
        return _table(map(SignalTracker(self.samples[0]).update, self.samples))

    def head(self, rows: int, notes: Mapping[str, str]) -> Flight:
        """Its first rows, whose signals need not be worked out again."""
        return Flight(
            self.samples[:rows], notes, self.states[:rows], self.name, self.signals[:rows]
        )

    @property
    def table(self) -> Floats:
        return self.signals[:, : len(COLUMNS)]

    def __getitem__(self, signal: str) -> Floats:
        return self.signals[:, INDEX[signal]]


def of_signals(signals: Floats, notes: Mapping[str, str], states: list[int], name: str) -> Flight:
    samples = list(map(Sample._make, signals[:, : len(COLUMNS)].tolist()))
    return Flight(samples, notes, states, name, signals)


class Pilot:
    """Answers the samples of one flight, in order. This base class touches nothing."""

    kind = "human"
    state = 0  # counted from 1; 0 for a pilot without states
    names: Sequence[str] = ()  # of its states, where it knows them
    signals: Sequence[float] = ()  # of the sample, if it has them as counted from the first
    finished = False  # a pilot sets this to end the flight
    reason = ""  # why the guard has taken over
    in_skill = False  # a skill that was added to an autopilot has the controls
    recovering = False  # and that skill is a recovery from upsets
    can_recover = False  # it has a skill for that

    def act(self, sample: Sample) -> Controls | None:
        return None

    def notes(self) -> dict[str, str]:
        """What the flight's file should say about how it was flown."""
        return {"pilot": self.kind}


Watcher = Callable[[Sample, Pilot], None]


def describe(simulator: Simulator, pilot: Pilot, start: Start) -> dict[str, str]:
    notes = {"aircraft": simulator.aircraft, "simulator": simulator.name} | pilot.notes()
    upset = start.upset
    return notes | ({"upset": f"{upset.kind} at {upset.at_s:g} s"} if upset else {})


def fly(
    simulator: Simulator,
    pilot: Pilot,
    start: Start,
    seconds: float,
    *,
    watch: Watcher | None = None,
    name: str = "flight",
) -> Flight:
    """Fly until the time is up, the pilot finishes or the aircraft crashes.

    `watch` sees each sample once the pilot has answered it, and must be quick.
    """
    samples: list[Sample] = []
    states: list[int] = []
    seen: list[Sequence[float]] = []
    ending: dict[str, str] = {}
    last_s = seconds - TICK_S / 2
    sample, airborne = simulator.reset(start), not start.runway
    while True:
        controls = pilot.act(sample)
        samples.append(sample)
        states.append(pilot.state)
        seen.append(pilot.signals)
        if watch:
            watch(sample, pilot)
        airborne = airborne or sample.height_agl_ft > AIRBORNE_FT
        rolling = not airborne and abs(sample.roll_deg) < TIPPED_DEG
        if (sample.height_agl_ft < GROUND_FT and not rolling) or sample.damage >= 1:
            ending["crashed"] = "a wing broke" if sample.damage >= 1 else "it hit the ground"
        if ending or pilot.finished or sample.time_s >= last_s:
            break
        try:
            sample = simulator.step(controls)
        except FlightEnded as end:
            ending |= {"stopped": end.mishap} if end.mishap else {}
            break
        if not isfinite(sum(sample)):
            ending["crashed"] = "the simulator's numbers became invalid"
            break
    notes, known = describe(simulator, pilot, start) | ending, _table(seen) if all(seen) else None
    return Flight(samples, notes, states if any(states) else [], name, known)
