"""One training, from its recordings to its grade and its report."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from aerobat.observer import Observer
from aerobat.page.render import write_report
from aerobat.page.subject import Subject, grade_of
from controller.automaton import Automaton
from controller.autopilot import Autopilot
from controller.naming import NAMING, state_names
from controller.skills import Fact
from flightgear.errors import AerobatError
from flightgear.state import DISCRETE
from induction.config import Config
from induction.fitted.simulator import FittedSimulator
from induction.labelling.discrete import never_off
from induction.learner import Learner
from induction.lessons.preparing import prepare
from induction.parallel.workers import Workers
from induction.refining.practice import Practice
from induction.truth.choosing import Sim, choose
from induction.truth.sorties import SCARCE_GRADING, TruthLost, flown_takes, trials, watched
from recorder.flight import Flight
from recorder.judging.judge import RELIABLE, Grade
from recorder.judging.takes import Take

FITTED_GRADING = 50  # flights at most, on the fitted model


@dataclass(frozen=True)
class Trained:
    autopilot: Autopilot
    teacher: Grade  # of the recorded takes
    grade: Grade | None  # on fresh starts; None where nothing could fly it
    graded_in: str = ""  # the simulator
    interrupted: bool = False
    report: Path | None = None
    path: Path | None = None  # where the autopilot was saved

    @property
    def verdict(self) -> str:
        name, grade = self.autopilot.figure.name, self.grade
        if self.interrupted:
            return (
                "Training was interrupted; this is the best so far. It has not been graded, and "
                "may not fly. Run the same command again to finish."
            )
        if grade is None:
            return f"Nothing here could fly the {name}, so it has not been graded, and may not fly."
        flown = f"From fresh starts in {self.graded_in}: {grade}."
        if self.graded_in == FittedSimulator.name:
            return (
                f"No true flight has confirmed that it flies the {name}. {flown} Flights that it "
                "flies in FlightGear, given to train beside the takes, improve that model."
            )
        if grade.reliable:
            return f"It flies the {name}. {flown}"
        if grade.completed >= RELIABLE * grade.flights:
            return f"It gets round the {name}, but not cleanly. {flown}"
        return (
            f"It does NOT fly the {name} reliably. {flown} "
            "Record more takes, or try another --seed."
        )


class Course:
    def __init__(
        self,
        recordings: Sequence[Flight],
        settings: Config | None,
        seed: int,
        observer: Observer,
        sim: Sim | None = None,
        also: Sequence[Path] = (),
    ) -> None:
        self._seed, self._observer = seed, observer
        lessons = prepare(recordings, settings, observer.notify)
        self._choice = choose(lessons, sim, also, observer.notify)
        self._lessons = replace(lessons, profile=self._choice.aircraft)
        self.inputs: list[object] = [lessons.config, seed, self._choice]
        self.inputs += [part for each in recordings for part in (each.notes, each.table.tobytes())]
        self.finished = False
        self._learner: Learner | None = None
        self._flown: list[Take] = []
        self._graded_in = ""

    def _autopilot(self, automaton: Automaton | None) -> Autopilot:
        assert automaton and self._learner
        lessons, practice = self._lessons, self._learner.practice
        if not lessons.cuts_engine:
            automaton = never_off(automaton, DISCRETE.index("magnetos"))
        pilots = sorted({take.notes.get("pilot", "unknown") for take in lessons.takes})
        facts: dict[str, Fact] = {"recordings": len(lessons.takes), "pilot": ", ".join(pilots)}
        facts |= {"seed": self._seed, "test_flights": practice.log.flown}
        if lessons.config.published:
            facts["fitness"] = round(max(self._learner.scores, default=0), 4)
        releases = practice.truth.releases if practice.truth else ()
        return replace(
            lessons.autopilot(automaton.rounded()),
            release=", ".join(filter(None, releases)) or lessons.release,
            trained=facts,
        )

    def _graded(self, autopilot: Autopilot) -> Trained:
        grade = grade_of(self._flown) if self._flown and self.finished else None
        facts = {"graded": str(grade), "graded_in": self._graded_in} if grade else {"graded": "no"}
        autopilot = replace(autopilot, trained={**autopilot.trained, **facts})
        if good := [take.flight for take in self._flown if take.verdict.completed][:NAMING]:
            names = state_names(good, autopilot.states)
            autopilot = replace(autopilot, automaton=replace(autopilot.automaton, names=names))
        teacher = grade_of(self._lessons.judged)
        return Trained(autopilot, teacher, grade, self._graded_in, not self.finished)

    def _grade(self, takes: Iterator[Take], count: int) -> None:
        self._flown += watched(takes, self._observer.progress, "Grading", count)

    def run(self, pool: Workers) -> Trained:
        seed, observer, lessons = self._seed, self._observer, self._lessons
        with ExitStack() as stack:
            truth = self._choice.opened(pool, stack, observer.notify)
            practice = Practice(lessons, truth, seed, pool, observer.progress, observer.notify)
            learner = self._learner = Learner(practice)
            learner.learn()
            chosen, count = self._autopilot(learner.best), lessons.config.method.final_flights
            sorties = trials(chosen, (lessons.figure.trial(seed, "grade", n) for n in range(count)))
            if truth := practice.truth:
                few = sorties[: SCARCE_GRADING if truth.scarce else count]
                try:
                    self._grade(truth.takes(few), len(few))
                except TruthLost as error:
                    observer.notify(f"No more true flights: {error}")
                self._graded_in = truth.name
        if practice.dynamics and not self._flown:
            fitted, few = [partial(FittedSimulator, practice.dynamics)], sorties[:FITTED_GRADING]
            self._grade(pool.batched(partial(flown_takes, fitted), few), len(few))
            self._graded_in = FittedSimulator.name
        self.finished = True
        observer.explain()
        return self._graded(self._autopilot(learner.best))

    def best_so_far(self) -> Trained | None:
        best = self._learner and self._learner.best
        return self._graded(self._autopilot(best)) if best else None

    def report(self, trained: Trained, out: Path) -> Path | None:
        """Beside the autopilot's file. Without it, training has still done its job."""
        assert self._learner
        best = self._learner.practice.best
        curves = {
            ("Search", "Fit to the recordings"): self._learner.scores,
            ("Step of practice", "Cost of a flight"): best.costs if best else (),
        }
        subject = Subject(title=out.name, autopilot=trained.autopilot, curves=curves)
        for take in self._lessons.judged:
            subject.add_take(take, self._lessons.figure, self._lessons.profile.limits)
        for take in self._flown:
            subject.add_flown(take, self._lessons.figure)
        try:
            return write_report(subject, out.with_suffix(".html"))
        except (AerobatError, OSError) as error:
            self._observer.notify(
                f"No report: {error} To make one: aerobat report {trained.path} --out FILE"
            )
            return None
