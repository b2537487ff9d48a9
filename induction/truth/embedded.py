"""Embedded JSBSim as the true simulator, and whether it is the aircraft that was recorded."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from flightgear.aircraft.profile import Profile
from flightgear.embedded.assembly import ModelError
from flightgear.embedded.simulator import EmbeddedSimulator
from flightgear.local import install
from flightgear.local.programs import series_of
from flightgear.simulator import Simulator, Start
from flightgear.state import RATE_HZ
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.truth.sorties import Sortie, flown_takes
from recorder.flight import Flight
from recorder.judging.takes import Take

REPLAYED = slice(RATE_HZ, 3 * RATE_HZ)  # rows: after the first bump, before the paths part
MISMATCH_G = 0.25


@cache
def simulator(aircraft: str | Profile, data: Path | None = None) -> EmbeddedSimulator:
    """This process's simulator. Flights leave nothing behind in it."""
    return EmbeddedSimulator(aircraft, data=data)


def load_error_g(embedded: Simulator, takes: Sequence[Flight]) -> float:
    """How much more the model pulls than the takes did, under their own first stick movements."""
    errors = []
    for take in takes[:20]:
        first, *rest = take.samples[: REPLAYED.stop]
        placed = {n: getattr(first, n) for n in ("airspeed_kt", "altitude_ft", "roll_deg")}
        start = Start(
            pitch_deg=first.pitch_deg, alpha_deg=first.alpha_deg, engine="running", **placed
        )
        samples = [embedded.reset(start), *(embedded.step(each.controls) for each in rest)]
        loads = np.array([sample.load_factor_g for sample in samples])
        errors.append((loads[REPLAYED] - take["load_factor_g"][REPLAYED]).mean())
    return float(np.median(errors))


def check_match(lessons: Lessons, notify: Callable[[str], None]) -> str | None:
    """The model's release. Raises ModelError unless there is one that flies as the takes did."""
    embedded = simulator(lessons.profile)
    error_g = 0 if lessons.figure.starts.runway else load_error_g(embedded, lessons.takes)
    if abs(error_g) > MISMATCH_G:
        raise ModelError(
            f"The embedded {lessons.aircraft} does not match the recordings: the same stick pulls "
            f"{abs(error_g):.1f} g {'more' if error_g > 0 else 'less'} in it."
        )
    notify(f"Test flights use {embedded.description}, in {embedded.name}.")
    if embedded.release and series_of(lessons.release or "") not in embedded.release:
        notify(
            f"The recordings are from FlightGear {lessons.release}, and the test flights use the "
            f"aircraft of FlightGear {embedded.release}, which may handle differently."
        )
    return embedded.release


class Embedded:
    """`also` holds the data folders of other releases than the user's own."""

    scarce = False

    def __init__(self, aircraft: Profile, also: Sequence[Path], workers: Workers) -> None:
        self._workers, own = workers, simulator(aircraft)
        self.simulators = [partial(simulator, aircraft)]
        self.simulators += [partial(simulator, aircraft, data) for data in also]
        self.name = f"embedded {own.name}"
        self.releases: Sequence[str | None] = [own.release, *map(install.release, also)]

    def takes(self, sorties: Sequence[Sortie]) -> Iterator[Take]:
        return self._workers.batched(partial(flown_takes, self.simulators), sorties)
