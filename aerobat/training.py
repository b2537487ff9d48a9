"""aerobat train"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from aerobat.observer import Observer
from aerobat.page.render import write_report
from aerobat.page.study import Study, grade_of
from aerobat.tryouts import CANDIDATES, sped_up, try_out
from controller.automaton import Automaton
from controller.autopilot import Autopilot
from controller.files import check_destination, save_autopilot
from controller.skills import Fact
from flightgear import install
from flightgear.errors import AerobatError, require_at_least
from flightgear.profile import load_profile
from induction.config import Config, load_config
from induction.grading import graded_takes
from induction.learner import Learner
from induction.lessons import prepare
from induction.models import choose_model, simulator
from induction.recognition import recognise
from induction.workers import Workers
from recorder.files import gather_flights
from recorder.flight import Flight
from recorder.judge import RELIABLE, Grade
from recorder.takes import Take


@dataclass(frozen=True)
class Trained:
    autopilot: Autopilot
    teacher: Grade  # of the recorded takes
    grade: Grade | None  # on fresh starts; None where it was not flown
    interrupted: bool = False
    report: Path | None = None

    @property
    def verdict(self) -> str:
        if self.grade is None:
            why = "Training was interrupted; this is the best so far. " if self.interrupted else ""
            return f"{why}It has not been graded, and may not fly. Try it with: aerobat evaluate"
        flights, name = self.grade.flights, self.autopilot.figure.name
        if self.grade.reliable:
            return f"It flies the {name}. From fresh starts: {self.grade}."
        if self.grade.completed >= RELIABLE * flights:
            return f"It gets round the {name}, but not cleanly. From fresh starts: {self.grade}."
        return (
            f"It does NOT fly the {name} reliably. From fresh starts: {self.grade}. "
            "Record more takes, or try another --seed."
        )


def train(
    flights: str | Path | Iterable[str | Path | Flight],
    *,
    out: str | Path | None = None,
    config: str | Path | Config | None = None,
    seed: int = 0,
    sim: Literal["embedded", "flightgear", "none"] = "embedded",
    also: Iterable[str | Path] = (),
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Trained:
    """Learn an autopilot from flights, flight files or folders, and save it if `out` is given.

    Without a `config` the takes tell which figure it is. A report goes beside `out`, as .html.
    After Ctrl-C it returns, and saves, the best so far. Called again after that, or after a kill,
    it resumes. `also` names the data folders of other FlightGear releases that it must fly in.
    """
    settings, observer = load_config(config) if config else None, observer or Observer()
    connection = sped_up() if sim == "flightgear" else None
    require_at_least(seed=(seed, 0))
    others = [install.data_folder(folder) for folder in also]
    recordings = gather_flights([flights] if isinstance(flights, str | Path) else flights)
    if not recordings:
        raise AerobatError("There are no flights to learn from. Make some with: aerobat record")
    if out is not None:
        check_destination(Path(out))
    settings = settings or recognise(recordings, observer.notify)
    lessons = prepare(recordings, settings, observer.notify)
    model = choose_model(lessons, seed, observer.notify, embed=sim != "none")
    release = simulator(model).release if isinstance(model, str) else lessons.release
    if others:
        if not (release and isinstance(model, str)):
            raise AerobatError("--also needs test flights in an embedded aircraft of FlightGear's.")
        release = ", ".join([release, *map(install.release, others)])

    def finished(automaton: Automaton | None) -> Autopilot:
        assert automaton
        pilots = sorted({take.notes.get("pilot", "unknown") for take in lessons.takes})
        facts: dict[str, Fact] = {"recordings": len(lessons.takes), "pilot": ", ".join(pilots)}
        facts |= {"seed": seed, "test_flights": learner.flown}
        if settings.published:
            facts["fitness"] = round(max(learner.scores, default=0), 4)
        return Autopilot(
            automaton=automaton.rounded(),
            aircraft=lessons.aircraft,
            figure=lessons.figure,
            release=release,
            trained=facts,
        )

    chosen, flown, interrupted = None, list[Take](), False
    with Workers(workers) as pool:
        wanted = CANDIDATES if connection else 1
        learner = Learner(lessons, seed, pool, observer.progress, observer.notify, wanted, others)
        try:
            run = [settings, seed, wanted, sim, release, load_profile(lessons.aircraft)]
            run += [part for each in recordings for part in (each.notes, each.table.tobytes())]
            with pool.resuming(run, observer.notify):
                learner.learn(settings.method, model)
            if connection:
                candidates = list(map(finished, learner.refined)) or [finished(learner.best)]
                try:
                    chosen, flown = try_out(candidates, seed, connection, observer)
                except AerobatError as error:  # what was learned is still worth saving
                    observer.notify(f"No flights in FlightGear: {error}")
            elif isinstance(model, str):
                indexes = range(settings.method.final_flights)
                starts = [lessons.figure.starts.draw(seed, "grade", index) for index in indexes]
                flown = graded_takes(
                    finished(learner.best), starts, pool, "Grading", observer.progress
                )
        except KeyboardInterrupt:
            if learner.best is None:
                raise
            interrupted = True
    autopilot, grade = chosen or finished(learner.best), grade_of(flown) if flown else None
    autopilot = replace(autopilot, trained={**autopilot.trained, "graded": str(grade or "no")})
    page = None
    if out is not None:
        save_autopilot(autopilot, out)
        curves = {
            "Best fitness on the recordings, as the search goes on": learner.scores,
            "Median cost in flight, by step of refinement": learner.costs,
        }
        study = Study(
            title=Path(out).name,
            figure=lessons.figure,
            autopilot=autopilot,
            flown=flown,
            demonstrations=lessons.judged,
            curves=curves,
        )
        page = _report_beside(Path(out), study, observer) if flown else None
    return Trained(autopilot, grade_of(lessons.judged), grade, interrupted, page)


def _report_beside(autopilot: Path, study: Study, observer: Observer) -> Path | None:
    try:
        write_report(study, page := autopilot.with_suffix(".html"))
    except AerobatError as error:
        observer.notify(f"No report: {error}")
        return None
    return page
