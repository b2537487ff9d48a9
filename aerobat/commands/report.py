"""aerobat report"""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from aerobat.course import SCARCE_GRADING
from aerobat.observer import Observer
from aerobat.page.render import check_destination, write_report
from aerobat.page.subject import Subject
from controller.format.files import is_autopilot
from controller.legs import RoutinePilot
from controller.pilot import AutomatonPilot
from controller.routine import Flyer, Routine, load_flyer
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, load_profile
from flightgear.errors import AerobatError, require_at_least
from induction.config import Config, load_config
from induction.lessons.recognition import recognise
from induction.parallel.workers import Workers
from induction.truth.choosing import for_grading
from induction.truth.sorties import trials, watched
from recorder.files import find_flights, load_flight
from recorder.flight import Flight
from recorder.judging.takes import Take, find_takes, judge

FLIGHTS, ROUTINE_FLIGHTS = 200, 20
RECOGNISED = 20  # flights, which tell the figure of the rest

Source = str | Path | Flyer


def _flown(flyer: Flyer, count: int | None, seed: int, observer: Observer) -> list[Take]:
    choice, usual = for_grading(flyer, observer.notify), FLIGHTS
    if choice.connection or isinstance(flyer, Routine):
        usual = SCARCE_GRADING if choice.connection else ROUTINE_FLIGHTS
    starts = [flyer.figure.starts.draw(seed, "test", index) for index in range(count or usual)]
    with Workers() as pool, ExitStack() as stack:
        truth = choice.opened(pool, stack, observer.notify)
        assert truth
        takes = watched(
            truth.takes(trials(flyer, starts)), observer.progress, "Flying", len(starts)
        )
        return [Take(replace(take.flight), take.verdict) for take in takes]  # less their signals


def _of_flights(flights: Sequence[Flight], config: Config | None, observer: Observer) -> Subject:
    try:
        profile = load_profile(flights[0].aircraft or DEFAULT_AIRCRAFT)
    except AerobatError:  # its file is elsewhere, and the flights can show all that a report needs
        profile = load_profile("unknown")
    figure = recognise(flights[:RECOGNISED], config, profile, observer.notify).config.figure
    flown = [flight for flight in flights if flight.notes.get("pilot") == AutomatonPilot.kind]
    return Subject(
        figure=figure,
        flown=[Take(flight, judge(flight, figure)) for flight in flown],
        demonstrations=[take for f in flights if f not in flown for take in find_takes(f, figure)],
    )


def _of_flyer(flyer: Flyer, flights: Sequence[Flight], observer: Observer) -> Subject:
    flown, demonstrations, routine = list[Take](), list[Take](), isinstance(flyer, Routine)
    for flight in flights:
        if flight.aircraft != flyer.aircraft:
            raise AerobatError(
                f"{flight.name} was flown in the {flight.aircraft}, and the autopilot is for the "
                f"{flyer.aircraft}. Report on them apart."
            )
        own = flight.notes.get("pilot") == (RoutinePilot if routine else AutomatonPilot).kind
        if not (own or routine):
            demonstrations += find_takes(flight, flyer.figure)
        elif own and flyer.flew(flight):
            flown.append(
                Take(flight, flyer.judge(flight) if routine else judge(flight, flyer.figure))
            )
        else:
            observer.notify(f"Left out {flight.name}, which another autopilot flew.")
    return Subject(figure=flyer.figure, autopilot=flyer, flown=flown, demonstrations=demonstrations)


def report(
    subjects: Source | Iterable[Source],
    out: str | Path,
    *,
    config: str | Path | Config | None = None,
    flights: int | None = None,
    seed: int = 0,
    observer: Observer | None = None,
) -> Path:
    """Write one HTML file on an autopilot or routine, on flights, or both, and return its path.

    An autopilot is flown `flights` times, unless flights of its own are among the subjects.
    Without an autopilot, `config` gives the figure, or else the flights show it.
    """
    given = [subjects] if isinstance(subjects, Source) else list(subjects)
    observer = observer or Observer()
    named = [each for each in given if isinstance(each, Routine) or is_autopilot(each)]
    require_at_least(flights=(1 if flights is None else flights, 1), seed=(seed, 0))
    if len(named) > 1 or not given:
        raise AerobatError("A report takes one autopilot, or flights, or both.")
    check_destination(Path(out))
    flyer = load_flyer(named[0]) if named else None
    places = [each for each in given if not (isinstance(each, Flyer) or each in named)]
    recorded = list(map(load_flight, find_flights(places)))
    if flyer is None:
        subject = _of_flights(recorded, load_config(config) if config else None, observer)
    elif not (subject := _of_flyer(flyer, recorded, observer)).flown:
        subject = replace(subject, flown=_flown(flyer, flights, seed, observer))
    title = "Autopilot" if isinstance(given[0], Flyer) else Path(given[0]).name
    return write_report(replace(subject, title=title), Path(out))
