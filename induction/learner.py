"""The stages of training, in order: evolve skeletons on the recordings, and then practise."""

from functools import partial

from controller.automaton import Automaton
from flightgear.simulator import Simulator
from induction.compiling import compiler
from induction.config import Published, Training
from induction.fitted.simulator import FittedSimulator
from induction.labelling.starter import able_to_start
from induction.paper.method import Induced, induce
from induction.refining.directions import visited_states
from induction.refining.practice import Practice
from induction.search.candidates import Candidate, distinct, evolve
from induction.search.staged import staged
from induction.truth.embedded import Embedded


class Learner:
    def __init__(self, practice: Practice) -> None:
        self.practice = practice
        self.scores: list[float] = []  # the best after each search, or generation
        self._evolved: Automaton | None = None

    @property
    def best(self) -> Automaton | None:
        """So far, for a caller who is interrupted."""
        return self.practice.best.automaton if self.practice.best else self._evolved

    def learn(self) -> None:
        if isinstance(method := self.practice.lessons.config.method, Published):
            self._as_published(method)
            return
        candidates = [each.automaton for each in self._evolve(method)]
        if method.is_staged:
            lessons = self.practice.lessons
            chained = partial(staged, lessons.examples, lessons.switches, method)
            candidates += self.practice.workers.map(chained, method.ridges)
        if "stopped" in self.practice.lessons.figure.starts.engine and (
            simulator := self._quickest()
        ):
            candidates = able_to_start(candidates, simulator, self.practice.notify)
            self._evolved = candidates[0]
        self.practice.improve(candidates)

    def _quickest(self) -> Simulator | None:
        truth, dynamics = self.practice.truth, self.practice.dynamics
        if isinstance(truth, Embedded):
            return truth.simulators[0]()
        return FittedSimulator(dynamics) if dynamics else None

    def _as_published(self, method: Published) -> None:
        def watch(best: Induced) -> None:
            self._evolved = best.automaton
            self.scores.append(best.fitness)
            self.practice.progress("Evolving", len(self.scores), method.generations)

        options = method.model_dump(exclude={"final_flights"})
        induce(
            self.practice.lessons.examples,
            strategy="genetic",
            seed=self.practice.seed,
            workers=self.practice.workers.count,
            watch=watch,
            **options,
        )

    def _evolve(self, training: Training) -> list[Candidate]:
        lessons, runs = self.practice.lessons, training.searches
        search = partial(evolve, lessons.examples, lessons.switches, training, self.practice.seed)
        candidates: list[Candidate] = []
        if not compiler.present():
            self.practice.notify(f"The search will take minutes, not seconds. {compiler.ABSENT}")
        self.practice.progress("Evolving", 0, runs)
        for done, found in enumerate(self.practice.workers.map(search, range(runs)), 1):
            candidates = distinct([*candidates, *found])
            self._evolved = candidates[0].automaton
            self.scores.append(candidates[0].score)
            self.practice.progress("Evolving", done, runs)
        return [each for each in candidates if self._uses_every_state(each)] or candidates

    def _uses_every_state(self, candidate: Candidate) -> bool:
        visited = visited_states(candidate.automaton, self.practice.lessons.examples[0])
        return len(set(visited)) == candidate.automaton.skeleton.states > 1
