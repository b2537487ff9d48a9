"""aerobat report"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from aerobat.observer import Observer
from aerobat.page.render import check_destination, write_report
from aerobat.page.subject import Entry, Subject, entry_of
from controller.format.files import is_autopilot, load_autopilot
from controller.legs import RoutinePilot
from controller.pilot import AutomatonPilot
from controller.routine import Flyer, Routine, load_flyer
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, load_profile
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import shipped_names
from induction.config import Config, load_config
from induction.lessons.recognition import Sorter
from induction.parallel.workers import Workers
from induction.truth.choosing import for_grading
from induction.truth.embedded import simulator
from induction.truth.sorties import SCARCE_GRADING, Sortie, trials, watched
from recorder.files import find_flights, load_flight
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.takes import TEST_PILOTS, Take, find_takes

FLIGHTS, ROUTINE_FLIGHTS = 200, 20
RECOGNISED = 20  # flights, which tell the figure of the rest

Source = str | Path | Flyer


def _flown(flyer: Flyer, count: int | None, seed: int, observer: Observer) -> Iterator[Take]:
    choice, usual = for_grading(flyer, observer.notify), FLIGHTS
    if choice.connection or isinstance(flyer, Routine):
        usual = SCARCE_GRADING if choice.connection else ROUTINE_FLIGHTS
    starts = [flyer.figure.starts.draw(seed, "test", index) for index in range(count or usual)]
    with Workers() as pool, ExitStack() as stack:
        truth = choice.opened(pool, stack, observer.notify)
        assert truth
        takes = truth.takes(trials(flyer, starts))
        yield from watched(takes, observer.progress, "Flying", len(starts))


def _model(figure: Figure, aircraft: str | None) -> Entry | None:
    """A calm flight by the shipped autopilot for this figure and aircraft, if it can be flown."""
    if figure.name in shipped_names("autopilots"):
        with suppress(AerobatError):
            shipped = load_autopilot(figure.name)
            if (shipped.aircraft, shipped.figure.shape) == (aircraft, figure.shape):
                start = replace(shipped.trial(0, "test", 1, "standard"), turbulence=0)
                sortie = Sortie(shipped, start, name="The shipped autopilot")
                return entry_of(sortie.take(simulator(shipped.profile)), figure)
    return None


def _of_flights(flights: Iterator[Flight], config: Config | None, observer: Observer) -> Subject:
    subject, some = Subject(), list(islice(flights, RECOGNISED))
    try:
        profile = load_profile(some[0].aircraft or DEFAULT_AIRCRAFT)
    except AerobatError:  # its file is elsewhere, and the flights can show all that a report needs
        profile = load_profile("unknown")
    sorter = Sorter(some, config, profile, observer.notify)
    for flight in chain(some, flights):
        for take, figure in sorter.takes(flight):
            if flight.notes.get("pilot") in TEST_PILOTS:
                subject.add_flown(take, figure)
            else:
                subject.add_take(take, figure, sorter.profile.limits)
    if not subject.flown:
        subject.model = _model(sorter.figure, some[0].aircraft)
    return subject


def _of_flyer(flyer: Flyer, flights: Iterable[Flight], observer: Observer) -> Subject:
    subject, routine, figure = Subject(autopilot=flyer), isinstance(flyer, Routine), flyer.figure
    for flight in flights:
        if flight.aircraft != flyer.aircraft:
            raise AerobatError(
                f"{flight.name} was flown in the {flight.aircraft}, and the autopilot is for the "
                f"{flyer.aircraft}. Report on them apart."
            )
        own = flight.notes.get("pilot") == (RoutinePilot if routine else AutomatonPilot).kind
        if not (own or routine):
            for take in find_takes(flight, figure):
                subject.add_take(take, figure, flyer.profile.limits)
        elif own and flyer.flew(flight):
            take = Take(flight, flyer.judge(flight)) if routine else find_takes(flight, figure)[0]
            subject.add_flown(take, figure)
        else:
            observer.notify(f"Left out {flight.name}, which another autopilot flew.")
    return subject


def survey(
    subjects: Source | Iterable[Source],
    *,
    config: str | Path | Config | None = None,
    flights: int | None = None,
    seed: int = 0,
    observer: Observer | None = None,
) -> Subject:
    given: Sequence[Source] = [subjects] if isinstance(subjects, Source) else list(subjects)
    observer = observer or Observer()
    named = [each for each in given if isinstance(each, Routine) or is_autopilot(each)]
    require_at_least(flights=(1 if flights is None else flights, 1), seed=(seed, 0))
    if len(named) > 1 or not given:
        raise AerobatError("A report takes one autopilot, or flights, or both.")
    flyer = load_flyer(named[0]) if named else None
    places = [each for each in given if not (isinstance(each, Flyer) or each in named)]
    recorded = map(load_flight, find_flights(places))
    if flyer is None:
        subject = _of_flights(recorded, load_config(config) if config else None, observer)
    elif not (subject := _of_flyer(flyer, recorded, observer)).flown:
        for take in _flown(flyer, flights, seed, observer):
            subject.add_flown(take, flyer.figure)
    subject.title = "Autopilot" if isinstance(given[0], Flyer) else Path(given[0]).name
    return subject


def listed(subject: Subject) -> list[dict[str, Any]]:
    return [entry.summary() for entry in (*subject.takes, *subject.flown)]


def debrief(subjects: Source | Iterable[Source], **options: Any) -> list[dict[str, Any]]:
    """For each take, and then each flight by an autopilot, what `report` would show as plain data:
    name, figure, completed, clean, mark, faults and advice."""
    return listed(survey(subjects, **options))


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
    Without an autopilot, `config` gives the figure, or else each take shows its own.
    """
    check_destination(Path(out))
    subject = survey(subjects, config=config, flights=flights, seed=seed, observer=observer)
    return write_report(subject, Path(out))
