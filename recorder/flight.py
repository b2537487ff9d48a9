"""A flight, and the one loop that flies a pilot in a simulator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import isfinite
from typing import Any, Protocol

import numpy as np

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.signals import INDEX, SIGNALS, SignalTracker
from flightgear.simulator import FlightEnded, Simulator, Start
from flightgear.state import COLUMNS, TICK_S, Controls, Sample

GROUND_FT = 10.0  # an aircraft this low has hit the ground
AIRBORNE_FT = 30.0  # unless it began on a runway, and has not yet been this high
TIPPED_DEG = 20.0  # a wing tip touches the runway


class Signals(Protocol):
    """A flight, or several of one length. Then each signal has a column a flight."""

    def __getitem__(self, signal: str, /) -> np.ndarray: ...


def ticks_of(signal: np.ndarray) -> np.ndarray:
    """The number of each row, shaped to go with the signal."""
    return np.arange(len(signal), dtype=np.int32).reshape(-1, *[1] * (signal.ndim - 1))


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

    def __post_init__(self) -> None:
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
        rows = map(SignalTracker(self.samples[0]).update, self.samples)
        return np.fromiter(chain.from_iterable(rows), float).reshape(-1, len(SIGNALS))

    def head(self, rows: int, notes: Mapping[str, str]) -> "Flight":
        """Its first rows, whose signals need not be worked out again."""
        head = Flight(self.samples[:rows], notes, self.states[:rows], self.name)
        vars(head)["signals"] = self.signals[:rows]
        return head

    def named(self, name: str) -> "Flight":
        named = self.head(len(self.samples), self.notes)
        vars(named)["name"] = name
        return named

    @property
    def table(self) -> Floats:
        return self.signals[:, : len(COLUMNS)]

    def __getitem__(self, signal: str) -> Floats:
        return self.signals[:, INDEX[signal]]


def of_signals(signals: Floats, *rest: Any) -> Flight:
    """A flight whose signals need not be worked out again."""
    flight = Flight(list(map(Sample._make, signals[:, : len(COLUMNS)].tolist())), *rest)
    vars(flight)["signals"] = signals
    return flight


class Pilot:
    """Answers the samples of one flight, in order. This base class touches nothing."""

    kind = "human"
    state = 0  # counted from 1; 0 for a pilot without states
    finished = False  # a pilot sets this to end the flight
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
) -> Flight:
    """Fly until the time is up, the pilot finishes or the aircraft crashes.

    `watch` sees each sample once the pilot has answered it, and must be quick.
    """
    samples: list[Sample] = []
    states: list[int] = []
    ending: dict[str, str] = {}
    last_s = seconds - TICK_S / 2
    sample, airborne = simulator.reset(start), not start.runway
    while True:
        controls = pilot.act(sample)
        samples.append(sample)
        states.append(pilot.state)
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
    return Flight(
        samples, describe(simulator, pilot, start) | ending, states if any(states) else []
    )
