"""The model that test flights fly: an embedded one that matches the recordings, or a fitted one."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from flightgear.embedded.assembly import ModelError
from flightgear.embedded.simulator import STEPS_PER_TICK, EmbeddedSimulator
from flightgear.local.programs import series_of
from flightgear.profile import load_profile
from flightgear.simulator import Simulator, Start
from flightgear.state import RATE_HZ
from induction.fitted.dynamics import Dynamics, FittedSimulator
from induction.lessons.preparing import Lessons
from recorder.flight import Flight
from recorder.starts import generator

Model = str | Dynamics  # a name is that aircraft's embedded model

REPLAYED = slice(RATE_HZ, 3 * RATE_HZ)  # rows: after the first bump, before the paths part
MISMATCH_G = 0.25


@cache
def simulator(
    aircraft: str, *, coarse: bool = False, data: Path | None = None
) -> EmbeddedSimulator:
    """This process's simulator. Flights leave nothing behind in it."""
    embedded = load_profile(aircraft).embedded
    steps = embedded.fewest_steps if coarse and embedded else STEPS_PER_TICK
    return EmbeddedSimulator(aircraft, steps_per_tick=steps, data=data)


def flying(model: Model, *, coarse: bool = False, data: Path | None = None) -> Simulator:
    if not isinstance(model, str):
        return FittedSimulator(model)
    return simulator(model, coarse=coarse, data=data) if coarse or data else simulator(model)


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


def _embedded(lessons: Lessons, notify: Callable[[str], None]) -> None:
    embedded = simulator(lessons.aircraft)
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


def choose_model(
    lessons: Lessons, seed: int, notify: Callable[[str], None], *, embed: bool
) -> Model | None:
    """None where there is nothing to fly."""
    if embed:
        try:
            _embedded(lessons, notify)
            return lessons.aircraft
        except ModelError as error:
            notify(f"{error}\nTraining from the recordings alone, as with --sim none.")
    if lessons.figure.starts.runway:
        notify("A model fitted to the recordings has no wheels, so there are no test flights.")
        return None
    notify(f"Test flights use {FittedSimulator.name}.")
    return Dynamics.of(lessons.takes, generator(seed, "dynamics"))
