"""aerobat report"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from aerobat.observer import Observer
from aerobat.page.render import check_destination, write_report
from aerobat.page.subject import Subject
from controller.autopilot import Autopilot
from controller.format.files import is_autopilot, load_autopilot
from controller.pilot import AutomatonPilot
from flightgear.errors import AerobatError, require_at_least
from induction.config import Config, load_config
from induction.parallel.workers import Workers
from induction.truth.grading import graded_takes
from recorder.files import find_flights, load_flight
from recorder.judging.takes import Take, find_takes, judge

Source = str | Path | Autopilot


def report(
    subjects: Source | Iterable[Source],
    out: str | Path,
    *,
    config: str | Path | Config = "loop",
    flights: int = 200,
    seed: int = 0,
    observer: Observer | None = None,
) -> Path:
    """Write one HTML file on an autopilot, on flights, or on both, and return its path.

    An autopilot is flown `flights` times, unless flights of its own are among the subjects.
    Without an autopilot, `config` gives the figure.
    """
    given = [subjects] if isinstance(subjects, str | Path | Autopilot) else list(subjects)
    observer = observer or Observer()
    named = [each for each in given if is_autopilot(each)]
    require_at_least(flights=(flights, 1), seed=(seed, 0))
    if len(named) > 1 or not given:
        raise AerobatError("A report takes one autopilot, or flights, or both.")
    check_destination(Path(out))
    autopilot = load_autopilot(named[0]) if named else None
    figure = autopilot.figure if autopilot else load_config(config).figure
    places = [each for each in given if not (isinstance(each, Autopilot) or each in named)]
    flown, demonstrations = list[Take](), list[Take]()
    for flight in map(load_flight, find_flights(places)):
        if autopilot and flight.aircraft != autopilot.aircraft:
            raise AerobatError(
                f"{flight.name} was flown in the {flight.aircraft}, and the autopilot is for the "
                f"{autopilot.aircraft}. Report on them apart."
            )
        if flight.notes.get("pilot") != AutomatonPilot.kind:
            demonstrations += find_takes(flight, figure)
        elif autopilot is None or autopilot.flew(flight):
            flown.append(Take(flight, judge(flight, figure)))
        else:
            observer.notify(f"Left out {flight.name}, which another autopilot flew.")
    subject = Subject(
        title=Path(given[0]).name if not isinstance(given[0], Autopilot) else "Autopilot",
        figure=figure,
        autopilot=autopilot,
        flown=flown,
        demonstrations=demonstrations,
    )
    if autopilot and not flown:
        starts = [figure.starts.draw(seed, "test", index) for index in range(flights)]
        with Workers() as pool:
            progress = observer.progress
            subject = replace(
                subject, flown=graded_takes(autopilot, starts, pool, "Flying", progress)
            )
    return write_report(subject, Path(out))
