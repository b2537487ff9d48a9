"""aerobat evaluate"""

from pathlib import Path

from aerobat.observer import Observer
from controller.routine import Flyer, load_flyer
from flightgear.errors import require_at_least
from flightgear.files.names import require_choice
from induction.parallel.workers import Workers
from induction.truth.embedded import simulator
from induction.truth.grading import graded_flights
from recorder.files import FlightSaver
from recorder.judging.judge import Grade
from recorder.starts import Conditions

WORTH_WORKERS_S = 1500  # of flight. Less is over before a worker has started


def evaluate(
    autopilot: str | Path | Flyer,
    *,
    flights: int = 100,
    seed: int = 0,
    conditions: Conditions = "standard",
    out: str | Path | None = None,
    guard: bool = True,
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Grade:
    """Fly from starts that training never draws, in embedded JSBSim, and judge each flight."""
    loaded, observer = load_flyer(autopilot), observer or Observer()
    require_at_least(flights=(flights, 1), seed=(seed, 0))
    require_choice("conditions", conditions, Conditions)
    embedded = simulator(loaded.aircraft)
    observer.notify(f"Flying {embedded.description}, in {embedded.name}.")
    if notice := loaded.release_notice(embedded.release):
        observer.notify(notice)
    save = FlightSaver(out, loaded.figure.name, flights) if out is not None else None
    starts = [loaded.trial(seed, "test", i, conditions) for i in range(flights)]
    verdicts = []
    with Workers(
        workers or (1 if flights * loaded.figure.seconds < WORTH_WORKERS_S else None)
    ) as pool:
        for verdict, flight in graded_flights(
            loaded, starts, pool, guard=guard, keep=save is not None
        ):
            if save and flight:
                save(flight)
            verdicts.append(verdict)
            observer.progress("Flying", len(verdicts), flights)
    return Grade(verdicts)
