"""aerobat train"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from aerobat.commands.tryouts import CANDIDATES, sped_up, try_out
from aerobat.observer import Observer
from aerobat.page.render import write_report
from aerobat.page.subject import Subject, grade_of
from controller.automaton import Automaton
from controller.autopilot import Autopilot
from controller.format.files import check_destination, save_autopilot
from controller.skills import Fact
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from flightgear.live.connection import Connection
from flightgear.local import install
from flightgear.profile import load_profile
from flightgear.state import DISCRETE
from induction.config import Config, load_config
from induction.grading import graded_takes
from induction.labelling.discrete import never_off
from induction.learner import Learner
from induction.lessons.preparing import prepare
from induction.parallel.workers import Workers
from induction.simulators import choose_model, simulator
from recorder.files import gather_flights
from recorder.flight import Flight
from recorder.judging.judge import RELIABLE, Grade
from recorder.judging.takes import Take

Sim = Literal["embedded", "flightgear", "none"]


@dataclass(frozen=True)
class Trained:
    autopilot: Autopilot
    teacher: Grade  # of the recorded takes
    grade: Grade | None  # on fresh starts; None where it was not flown
    interrupted: bool = False
    report: Path | None = None
    path: Path | None = None  # where the autopilot was saved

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
    sim: Sim = "embedded",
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
    require_choice("sim", sim, Sim)
    require_at_least(seed=(seed, 0))
    connection = sped_up() if sim == "flightgear" else None
    others = [install.data_folder(folder) for folder in also]
    recordings = gather_flights([flights] if isinstance(flights, str | Path) else flights)
    if not recordings:
        raise AerobatError("There are no flights to learn from. Make some with: aerobat record")
    if out is not None:
        check_destination(Path(out))
    course = Course(recordings, settings, seed, observer, sim != "none", others, connection)
    try:
        with Workers(workers) as pool, pool.resuming(course.inputs, observer.notify):
            trained = course.run(pool)
            if out is not None:
                trained = replace(trained, path=save_autopilot(trained.autopilot, out))
                trained = replace(trained, report=course.report(trained, Path(out)))
            return trained
    except KeyboardInterrupt:
        # A finished one may be saved already, and the same command does the rest at once.
        if course.finished or (best := course.best_so_far()) is None:
            raise
    path = None if out is None else save_autopilot(best.autopilot, out, finished=False)
    return replace(best, path=path)


class Course:
    """One training, from its recordings to its grade."""

    def __init__(
        self,
        recordings: Sequence[Flight],
        settings: Config | None,
        seed: int,
        observer: Observer,
        embed: bool = True,
        also: Sequence[Path] = (),
        connection: Connection | None = None,
    ) -> None:
        self._seed, self._observer = seed, observer
        self._also, self._connection = also, connection
        lessons = self._lessons = prepare(recordings, settings, observer.notify)
        model = self._model = choose_model(lessons, seed, observer.notify, embed=embed)
        self._release = simulator(model).release if isinstance(model, str) else lessons.release
        if also:
            if not (self._release and isinstance(model, str)):
                raise AerobatError("--also needs test flights in an aircraft of FlightGear's data.")
            self._release = ", ".join([self._release, *map(install.release, also)])
        self.inputs: list[object] = [lessons.config, seed, bool(connection), isinstance(model, str)]
        self.inputs += [self._release, load_profile(lessons.aircraft)]
        self.inputs += [part for each in recordings for part in (each.notes, each.table.tobytes())]
        self.finished = False
        self._learner: Learner | None = None
        self._flown: list[Take] = []

    def _autopilot(self, automaton: Automaton | None) -> Autopilot:
        assert automaton and self._learner
        if not self._lessons.cuts_engine:
            automaton = never_off(automaton, DISCRETE.index("magnetos"))
        takes = self._lessons.takes
        pilots = sorted({take.notes.get("pilot", "unknown") for take in takes})
        facts: dict[str, Fact] = {"recordings": len(takes), "pilot": ", ".join(pilots)}
        facts |= {"seed": self._seed, "test_flights": self._learner.flown}
        if self._lessons.config.published:
            facts["fitness"] = round(max(self._learner.scores, default=0), 4)
        return Autopilot(
            automaton=automaton.rounded(),
            aircraft=self._lessons.aircraft,
            figure=self._lessons.figure,
            release=self._release,
            trained=facts,
        )

    def _graded(self, autopilot: Autopilot) -> Trained:
        grade = grade_of(self._flown) if self._flown else None
        autopilot = replace(autopilot, trained={**autopilot.trained, "graded": str(grade or "no")})
        return Trained(autopilot, grade_of(self._lessons.judged), grade, not self.finished)

    def run(self, pool: Workers) -> Trained:
        seed, observer, method = self._seed, self._observer, self._lessons.config.method
        wanted = CANDIDATES if self._connection else 1
        learner = self._learner = Learner(
            self._lessons, seed, pool, observer.progress, observer.notify, wanted, self._also
        )
        learner.learn(method, self._model)
        chosen = self._autopilot(learner.best)
        if self._connection:
            candidates = list(map(self._autopilot, learner.refined)) or [chosen]
            try:
                chosen, self._flown = try_out(candidates, seed, self._connection, observer)
            except AerobatError as error:  # what was learned is still worth saving
                observer.notify(f"No flights in FlightGear: {error}")
        elif isinstance(self._model, str):
            draw = chosen.figure.starts.draw
            starts = [draw(seed, "grade", index) for index in range(method.final_flights)]
            self._flown = graded_takes(chosen, starts, pool, "Grading", observer.progress)
        self.finished = True
        return self._graded(chosen)

    def best_so_far(self) -> Trained | None:
        best = self._learner and self._learner.best
        return self._graded(self._autopilot(best)) if best else None

    def report(self, trained: Trained, out: Path) -> Path | None:
        """Beside the autopilot's file. Without it, training has still done its job."""
        if not (self._flown and self._learner):
            return None
        subject = Subject(
            title=out.name,
            figure=self._lessons.figure,
            autopilot=trained.autopilot,
            flown=self._flown,
            demonstrations=self._lessons.judged,
            curves={
                "Best fitness on the recordings, as the search goes on": self._learner.scores,
                "Median cost in flight, by step of refinement": self._learner.costs,
            },
        )
        try:
            return write_report(subject, out.with_suffix(".html"))
        except (AerobatError, OSError) as error:
            self._observer.notify(
                f"No report: {error} To make one: aerobat report {trained.path} --out FILE"
            )
            return None
