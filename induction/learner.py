"""The stages of training, in order: evolve, select, refine."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from controller.automaton import Automaton
from flightgear.simulator import Start
from induction.candidates import Candidate, distinct, evolve
from induction.config import Published, Training
from induction.lessons import Lessons
from induction.objective import Objective, simulator
from induction.published import Induced, induce
from induction.refinement import Refiner
from induction.selection import engine_off_settings, halvings, race, starts_engine
from induction.trials import Trials
from induction.workers import Workers
from recorder.figure import generator

Progress = Callable[[str, int, int], None]


class Learner:
    """`best` is always the best automaton so far, for a caller who is interrupted."""

    def __init__(
        self,
        lessons: Lessons,
        seed: int,
        workers: Workers,
        progress: Progress,
        notify: Callable[[str], None],
    ) -> None:
        self.best: Automaton | None = None
        self.flown = 0
        self.scores: list[float] = []  # the best after each search, or generation
        self.costs: list[float] = []  # the median at each step of refinement
        self._lessons, self._seed = lessons, seed
        self._workers, self._progress, self._notify = workers, progress, notify

    def learn(self, method: Training | Published, *, fly: bool) -> None:
        if isinstance(method, Published):
            self._as_published(method)
            return
        self._training = method
        candidates = self._evolve()
        if fly:
            self._improve_in_flight(candidates)

    def _as_published(self, method: Published) -> None:
        def watch(best: Induced) -> None:
            self.best = best.automaton
            self.scores.append(best.fitness)
            self._progress("Evolving", len(self.scores), method.generations)

        options = method.model_dump(exclude={"final_flights"})
        induce(
            self._lessons.examples,
            seed=self._seed,
            workers=self._workers.count,
            watch=watch,
            **options,
        )

    def _evolve(self) -> list[Candidate]:
        lessons, runs = self._lessons, self._training.searches
        search = partial(evolve, lessons.examples, lessons.switches, self._training, self._seed)
        candidates: list[Candidate] = []
        self._progress("Evolving", 0, runs)
        for done, found in enumerate(self._workers.map(search, range(runs)), 1):
            candidates = distinct([*candidates, *found])
            self.best = candidates[0].automaton
            self.scores.append(candidates[0].score)
            self._progress("Evolving", done, runs)
        return candidates

    def _improve_in_flight(self, candidates: list[Candidate]) -> None:
        lessons, settings = self._lessons, self._training.refinement
        objective = Objective.of(lessons.aircraft, lessons.figure, self._training, lessons.takes)
        trials = Trials(objective, self._seed, self._workers, settings.hard_share)
        winner = self._select(self._able_to_start(candidates), trials)
        rng = generator(self._seed, "refine")
        refiner = Refiner(winner, lessons.examples, self._training, trials, rng)
        self._refine(refiner, trials, "Refining", settings.steps)
        if not (settings.extensions and settings.steps):
            return
        stress = trials.new_starts(settings.stress_flights, standard=True)
        kept: list[tuple[float, Automaton]] = []
        for extension in range(settings.extensions + 1):
            if extension:
                self._refine(
                    refiner, trials, f"Refining further ({extension})", settings.steps // 2
                )
            costs = trials.fly([(refiner.automaton, start) for start in stress])
            kept.append((float(costs.sum(axis=1).mean()), refiner.automaton))
            faults = objective.faulty(costs, lessons.figure)
            self.best = min(kept, key=lambda each: each[0])[1]
            self.flown = trials.flown
            if faults <= settings.stress_faults:
                self.best = refiner.automaton
                break

    def _refine(self, refiner: Refiner, trials: Trials, stage: str, steps: int) -> None:
        for step in range(steps):
            self.costs.append(refiner.advance())
            self.best, self.flown = refiner.automaton, trials.flown
            self._progress(stage, step + 1, steps)

    def _able_to_start(self, candidates: list[Candidate]) -> list[Candidate]:
        """A pilot who only met windmilling propellers has not shown what the starter is for."""
        if "stopped" not in self._lessons.figure.starts.engine:
            return candidates
        embedded, first = simulator(self._lessons.aircraft), candidates[0].automaton
        options = enumerate(engine_off_settings(first))
        working = (
            n for n, each in options if starts_engine(each, embedded, Start(engine="stopped"))
        )
        if not (choice := next(working, 0)):
            return candidates
        self._notify(
            "The recorded switches do not start a stopped propeller; test flights found a way."
        )
        return [
            replace(c, automaton=list(engine_off_settings(c.automaton))[choice]) for c in candidates
        ]

    def _select(self, candidates: list[Candidate], trials: Trials) -> Automaton:
        heats, winner = len(halvings(len(candidates))), candidates[0].automaton
        for done, field in enumerate(race(candidates, trials), 1):
            self.best = winner = field[0].automaton
            self._progress("Selecting", done, heats)
        return winner
