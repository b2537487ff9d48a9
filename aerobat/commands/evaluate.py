"""aerobat evaluate"""

from contextlib import ExitStack
from pathlib import Path

from aerobat.observer import Observer
from controller.routine import Flyer, load_flyer
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from induction.parallel.workers import Workers
from induction.truth.choosing import for_grading
from induction.truth.sorties import trials, watched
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
    """Fly from starts that training never draws, and judge each flight.

    They are flown in embedded JSBSim where that has the aircraft, and else in FlightGear.
    """
    loaded, observer = load_flyer(autopilot), observer or Observer()
    require_at_least(flights=(flights, 1), seed=(seed, 0))
    require_choice("conditions", conditions, Conditions)
    starts = [loaded.trial(seed, "test", i, conditions) for i in range(flights)]
    choice, verdicts = for_grading(loaded, observer.notify), []
    if choice.connection and conditions == "hard":
        raise AerobatError(
            "Only embedded flights can have hard conditions. Leave out --conditions."
        )
    save = FlightSaver(out, loaded.figure.name, flights) if out is not None else None
    alone = choice.connection or flights * loaded.figure.seconds < WORTH_WORKERS_S
    with Workers(workers or (1 if alone else None)) as pool, ExitStack() as stack:
        truth = choice.opened(pool, stack, observer.notify)
        assert truth
        takes = truth.takes(trials(loaded, starts, guard=guard))
        for take in watched(takes, observer.progress, "Flying", flights):
            if save:
                save(take.flight)
            verdicts.append(take.verdict)
    observer.explain()
    return Grade(verdicts)
