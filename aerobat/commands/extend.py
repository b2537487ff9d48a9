"""aerobat extend"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from aerobat.course import Course
from aerobat.observer import Observer
from controller.autopilot import Autopilot
from controller.format.files import (
    MOST_SKILLS,
    autopilot_text,
    check_destination,
    is_autopilot,
    load_autopilot,
    save_autopilot,
)
from flightgear.errors import AerobatError, require_at_least
from induction.config import Config, load_config
from induction.parallel.workers import Workers
from induction.skills.extension import Extender
from induction.truth.embedded import simulator
from induction.truth.sorties import trials
from recorder.files import gather_flights
from recorder.flight import Flight
from recorder.judging.judge import Grade

GRADING_FLIGHTS = 90

Source = str | Path | Flight | Autopilot


@dataclass(frozen=True)
class Extended:
    autopilot: Autopilot
    references: int  # normal flights that it flew to the very same controls
    grade: Grade | None  # on fresh upsets, if the skill is a recovery
    path: Path | None = None  # where it was saved

    @property
    def verdict(self) -> str:
        same = f"All {self.references} reference flights are unchanged."
        return f"{same} After fresh upsets: {self.grade}." if self.grade else same


def _check_fit(frozen: Autopilot, aircraft: Iterable[str | None]) -> None:
    if others := set(aircraft) - {frozen.aircraft, None}:
        raise AerobatError(
            f"The skill is for the {others.pop()}, and the autopilot for the {frozen.aircraft}. "
            "Stick positions do not carry over."
        )


def extend(
    autopilot: str | Path | Autopilot,
    skill: Source | Iterable[Source],
    *,
    out: str | Path | None = None,
    config: str | Path | Config | None = None,
    seed: int = 0,
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Extended:
    """Add a skill: another autopilot, or one trained now from flights of `config`'s figure.

    It refuses, and saves nothing, if the result would change a reference flight.
    """
    frozen, observer = load_autopilot(autopilot), observer or Observer()
    given = [skill] if isinstance(skill, Source) else list(skill)
    require_at_least(seed=(seed, 0))
    if len(frozen.skills) >= MOST_SKILLS:
        raise AerobatError(f"An autopilot takes at most {MOST_SKILLS} skills.")
    if out is not None:
        check_destination(Path(out))
    release = simulator(frozen.profile).release
    teacher: Autopilot | Course
    if any(map(is_autopilot, given)):
        if len(given) > 1 or config or isinstance(given[0], Flight):
            raise AerobatError("Give one autopilot as the skill, or else flights and a --config.")
        teacher = load_autopilot(given[0])
        _check_fit(frozen, [teacher.aircraft])
        if teacher.skills:
            raise AerobatError("That autopilot has skills of its own. Add each one in turn.")
    else:
        flights = gather_flights(each for each in given if not isinstance(each, Autopilot))
        _check_fit(frozen, (flight.aircraft for flight in flights))
        teacher = Course(flights, load_config(config or "recovery"), seed, observer)
    run = [autopilot_text(frozen), seed, release, frozen.profile]
    run += teacher.inputs if isinstance(teacher, Course) else [autopilot_text(teacher)]
    with Workers(workers) as pool, pool.resuming(run, observer.notify):
        if isinstance(teacher, Course):
            trained = teacher.run(pool)
            observer.notify(trained.verdict)
            teacher = trained.autopilot
        extender = Extender(frozen, seed, pool, observer.progress)
        result, grade = extender.extended(teacher), None
        if teacher.figure.starts.upset and not frozen.figure.starts.runway:
            starts = [result.trial(seed, "grade", n, "upset") for n in range(GRADING_FLIGHTS)]
            grade = Grade([take.verdict for take in extender.truth.takes(trials(result, starts))])
        path = None if out is None else save_autopilot(result, out)
    return Extended(result, len(extender.references), grade, path)
