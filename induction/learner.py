"""The stages of training, in order: evolve, select, refine."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path

import numpy as np

from controller.automaton import Automaton
from flightgear.simulator import Start
from induction.compiling import compiler
from induction.config import Published, Refinement, Training
from induction.grading import Progress
from induction.lessons.preparing import Lessons
from induction.paper.method import Induced, induce
from induction.parallel.workers import Workers
from induction.refining.directions import directions, visited_states
from induction.refining.objective import Objective
from induction.refining.refinement import Refiner
from induction.refining.selection import engine_off_settings, halvings, race, starts_engine
from induction.refining.splitting import split
from induction.refining.trials import Trials
from induction.search.candidates import Candidate, distinct, evolve
from induction.simulators import Model, flying
from recorder.starts import generator

CAUTION = 0.3  # what is left of the cost of a point, in each cautious attempt


class Learner:
    """`best` is always the best automaton so far, for a caller who is interrupted."""

    def __init__(
        self,
        lessons: Lessons,
        seed: int,
        workers: Workers,
        progress: Progress,
        notify: Callable[[str], None],
        wanted: int = 1,
        also: Sequence[Path] = (),
    ) -> None:
        """Refinement goes on to `wanted` automata, even after one has passed its stress test.

        `also` holds the data folders of other releases, whose aircraft it must fly as well.
        """
        self._wanted, self._also = wanted, also
        self.best: Automaton | None = None
        self.refined: list[Automaton] = []  # the result of each attempt
        self.flown = 0
        self.scores: list[float] = []  # the best after each search, or generation
        self.costs: list[float] = []  # the median at each step of refinement
        self._lessons, self._seed = lessons, seed
        self._workers, self._progress, self._notify = workers, progress, notify

    def learn(self, method: Training | Published, model: Model | None) -> None:
        if isinstance(method, Published):
            self._as_published(method)
            return
        candidates = self._evolve(method)
        if model:
            self._improve_in_flight(self._able_to_start(candidates, model), method, model)

    def _as_published(self, method: Published) -> None:
        def watch(best: Induced) -> None:
            self.best = best.automaton
            self.scores.append(best.fitness)
            self._progress("Evolving", len(self.scores), method.generations)

        options = method.model_dump(exclude={"final_flights"})
        induce(
            self._lessons.examples,
            strategy="genetic",
            seed=self._seed,
            workers=self._workers.count,
            watch=watch,
            **options,
        )

    def _evolve(self, training: Training) -> list[Candidate]:
        lessons, runs = self._lessons, training.searches
        search = partial(evolve, lessons.examples, lessons.switches, training, self._seed)
        candidates: list[Candidate] = []
        if not compiler.present():
            self._notify(f"The search will take minutes, not seconds. {compiler.ABSENT}")
        self._progress("Evolving", 0, runs)
        for done, found in enumerate(self._workers.map(search, range(runs)), 1):
            candidates = distinct([*candidates, *found])
            self.best = candidates[0].automaton
            self.scores.append(candidates[0].score)
            self._progress("Evolving", done, runs)
        return [each for each in candidates if self._uses_every_state(each)] or candidates

    def _uses_every_state(self, candidate: Candidate) -> bool:
        visited = visited_states(candidate.automaton, self._lessons.examples[0])
        return len(set(visited)) == candidate.automaton.skeleton.states

    def _improve_in_flight(
        self, candidates: list[Candidate], training: Training, model: Model
    ) -> None:
        lessons, settings = self._lessons, training.refinement
        objective = Objective.of(model, self._also, lessons.figure, training, lessons.takes)
        trials = Trials(objective, self._seed, self._workers, settings.hard_share)
        finalists = self._select(candidates, trials)
        stress = trials.new_starts(settings.stress_flights, standard=True)
        refiners = self._refiners(finalists, training, trials)
        risks, attempts = list[float](), max(settings.attempts, self._wanted)
        for refiner in islice(refiners, attempts):
            stage = f"Refining again ({len(risks) + 1})" if risks else "Refining"
            while len(refiner.costs) < refiner.steps:
                self.costs.append(refiner.advance())
                self.best, self.flown = self.best if risks else refiner.automaton, trials.flown
                self._progress(stage, len(refiner.costs), refiner.steps)
            self.refined.append(refiner.automaton)
            if attempts == 1:
                return
            costs = trials.fly([(refiner.automaton, start) for start in stress], guard=True)
            worst = objective.worst_check(costs, lessons.figure)
            # Near misses count too: faults alone are too few to tell two good automata apart.
            risks.append(float(np.square(np.minimum(worst, 1.5)).mean()))
            self.best, self.flown = self.refined[int(np.argmin(risks))], trials.flown
            if len(risks) >= self._wanted and np.count_nonzero(worst > 1) <= settings.stress_faults:
                return

    def _refiners(
        self, finalists: list[Automaton], training: Training, trials: Trials
    ) -> Iterator[Refiner]:
        """Without end, the most promising first."""
        settings, examples = training.refinement, self._lessons.examples
        if settings.split:
            most = training.states[1]
            finalists = [split(a, examples) if a.skeleton.states < most else a for a in finalists]

        def refiner(automaton: Automaton, purpose: str, index: int) -> Refiner:
            ways, rng = (
                directions(automaton, examples, training),
                generator(self._seed, purpose, index),
            )
            return Refiner(automaton, ways, settings, trials, rng, again=purpose == "caution")

        refiners = (refiner(each, "refine", n) for n, each in enumerate(cycle(finalists)))
        count = min(settings.auditions, len(finalists))
        ranked = chain(self._audition(refiners, count, settings), refiners)
        yield next(ranked)
        while settings.cautious_steps:
            objective = trials.objective
            trials.objective = replace(objective, point_cost=CAUTION * objective.point_cost)
            yield refiner(self.refined[-1], "caution", len(self.refined))
        yield from ranked

    def _audition(
        self, refiners: Iterator[Refiner], count: int, settings: Refinement
    ) -> list[Refiner]:
        """The first few, best first. How an automaton flies before any refinement says little."""
        if count < 2:
            return []
        field, steps = list(islice(refiners, count)), min(settings.audition_steps, settings.steps)
        for step in range(steps):
            for refiner in field:
                refiner.advance()
            self._progress("Auditioning", step + 1, steps)
        return sorted(field, key=lambda each: sum(each.costs[-max(steps // 3, 1) :]))

    def _able_to_start(self, candidates: list[Candidate], model: Model) -> list[Candidate]:
        """A pilot who only met windmilling propellers has not shown what the starter is for."""
        if "stopped" not in self._lessons.figure.starts.engine:
            return candidates
        simulator, first = flying(model), candidates[0].automaton
        options = enumerate(engine_off_settings(first))
        working = (
            n for n, each in options if starts_engine(each, simulator, Start(engine="stopped"))
        )
        if not (choice := next(working, 0)):
            return candidates
        self._notify(
            "The recorded switches do not start a stopped propeller; test flights found a way."
        )
        return [
            replace(c, automaton=list(engine_off_settings(c.automaton))[choice]) for c in candidates
        ]

    def _select(self, candidates: list[Candidate], trials: Trials) -> list[Automaton]:
        """The candidates, best first, by how far they got in the race."""
        heats, ranked = len(halvings(len(candidates))), [each.automaton for each in candidates]
        for done, field in enumerate(race(candidates, trials), 1):
            ranked[: len(field)] = [each.automaton for each in field]
            self.best = ranked[0]
            self._progress("Selecting", done, heats)
        return ranked
