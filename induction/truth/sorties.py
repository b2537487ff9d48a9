"""What a true flight is asked to be, and what flies it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from controller.pilot import within_travel
from controller.routine import Flyer
from flightgear.errors import AerobatError
from flightgear.maths import PLAIN
from flightgear.simulator import Simulator, Start
from flightgear.state import Controls, Sample
from recorder.flight import Pilot, fly
from recorder.judging.takes import Take

Progress = Callable[[str, int, int], None]  # a stage, how far it is, and its end
SCARCE_GRADING = 8  # flights at most, where each takes seconds
SHAKE_MEMORY = 0.7  # from tick to tick, so that a shake lasts about 0.3 s


class _Shaken(Pilot):
    """Adds noise to the stick. Without it, no flight tells a control's effect from its cause."""

    def __init__(self, pilot: Pilot, sizes: Controls, seed: int) -> None:
        self._pilot, self._random, self.kind = pilot, Random(seed), pilot.kind
        self._kicks = [size * (1 - SHAKE_MEMORY**2) ** 0.5 for size in sizes]
        self._shake = [0.0] * len(sizes)

    def act(self, sample: Sample) -> Controls | None:
        controls, self.state = self._pilot.act(sample), self._pilot.state
        assert controls
        pairs = zip(self._shake, self._kicks, strict=True)
        self._shake = [SHAKE_MEMORY * old + self._random.gauss(0, kick) for old, kick in pairs]
        return within_travel(list(map(sum, zip(controls, self._shake, strict=True))), PLAIN)


@dataclass(frozen=True)
class Sortie:
    autopilot: Flyer
    start: Start
    guard: bool = True
    shake: Controls | None = None  # the size of the noise on each control. It flies unguarded.
    release: int = 0  # which of the simulator's aircraft, where it has several releases'
    name: str = "flight"

    def take(self, simulator: Simulator) -> Take:
        flyer, start = self.autopilot, self.start
        pilot = flyer.pilot(guard=self.guard and not self.shake, release=simulator.release)
        pilot = _Shaken(pilot, self.shake, start.seed) if self.shake else pilot
        flight = fly(simulator, pilot, start, flyer.figure.seconds_from(start), name=self.name)
        return Take(flight, flyer.judge(flight))


def trials(flyer: Flyer, starts: Iterable[Start], *, guard: bool = True) -> list[Sortie]:
    return [Sortie(flyer, start, guard, name=f"Flight {n}") for n, start in enumerate(starts, 1)]


def flown_takes(
    simulators: Sequence[Callable[[], Simulator]], sorties: Sequence[Sortie]
) -> list[Take]:
    """For a worker, which makes its own simulators."""
    return [sortie.take(simulators[sortie.release]()) for sortie in sorties]


class TruthLost(AerobatError):
    """The simulator has failed. What was learned is still worth saving."""


class Truth(Protocol):
    """The truest simulator at hand."""

    name: str  # for "flown in ..."
    releases: Sequence[str | None]  # of FlightGear, one for each of its aircraft
    scarce: bool  # a flight takes seconds

    def takes(self, sorties: Sequence[Sortie]) -> Iterator[Take]:
        """In order."""


def watched(takes: Iterable[Take], progress: Progress, stage: str, count: int) -> Iterator[Take]:
    for done, take in enumerate(takes, 1):
        yield take
        progress(stage, done, count)
