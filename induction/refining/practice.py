"""The one loop of training: fit a model, refine on it, fly a few true flights, and fit again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np

from controller.automaton import Automaton
from controller.autopilot import Autopilot
from flightgear.arrays import Floats
from flightgear.simulator import Start
from flightgear.state import Controls
from induction.compiling import compiler
from induction.fitted.dynamics import Dynamics, Evidence
from induction.fitted.simulator import FittedSimulator
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.refining.directions import directions
from induction.refining.objective import Objective
from induction.refining.refinement import Draft, Stint
from induction.refining.splitting import split
from induction.refining.trials import ModelTrials, SimulatorTrials, rough, training_starts
from induction.truth.embedded import Embedded
from induction.truth.grading import Progress
from induction.truth.sorties import Sortie, Truth, TruthLost
from recorder.flight import Flight
from recorder.starts import MOST_WEIGHT_LB, generator

STINTS = 5  # at least, with true flights between them
RACE_STARTS = 32
SLOW_PAIRS = 12  # a step, where flights are not compiled
SCARCE_PROBES, SCARCE_STRESS = 3, 5  # flights in FlightGear
VARIED = 0.4  # steps, by which the automaton of each probing flight differs
SHAKE = (1, 3)  # steps of noise on its stick
TAKES_TRUST = 0.05  # once there are true flights
FAILED = 0.025  # of a stress test's flights may fail to complete the figure
CAUTION = 0.6  # what is left of the cost of a point, after each stress test that fails
UNCHECKED = 0.2  # and where no true flight will be flown


class Practice:
    """`best` is always the best draft so far. `truth` becomes None if its simulator fails."""

    def __init__(
        self,
        lessons: Lessons,
        truth: Truth | None,
        seed: int,
        workers: Workers,
        progress: Progress,
        notify: Callable[[str], None],
    ) -> None:
        self._lessons = lessons
        self._seed, self._workers, self._progress, self._notify = seed, workers, progress, notify
        self.truth, self.flown, self.confirmed = truth, 0, False
        self.best: Draft | None = None
        self._rng, self._numbers = generator(seed, "practice"), count()
        self._evidence: list[Evidence] = []
        self.dynamics = self._fitted()

    def _fitted(self) -> Dynamics | None:
        lessons, trust = self._lessons, TAKES_TRUST if self._evidence else 1.0
        if lessons.figure.starts.runway:
            return None
        given = [Evidence(take.flight, trust=trust) for take in lessons.judged]
        given += [Evidence(flight) for flight in lessons.flown]
        return Dynamics.of(given + self._evidence, self._rng)

    def _in_embedded(self) -> SimulatorTrials | None:
        if not isinstance(self.truth, Embedded):
            return None
        return SimulatorTrials(self._objective, self.truth.simulators, self._starts, self._workers)

    def _on_model(self, dynamics: Dynamics) -> ModelTrials:
        objective = self._objective.within(dynamics.most_alpha_deg)
        return ModelTrials(objective, dynamics, self._starts, self._workers)

    def improve(self, candidates: Sequence[Automaton]) -> None:
        lessons, training = self._lessons, self._lessons.config.training
        assert training
        self._training, self._settings = training, training.refinement
        self._objective = Objective.of(lessons.figure, lessons.aircraft, training, lessons.takes)
        self._starts = training_starts(lessons.figure.starts, self._seed, self._settings.hard_share)
        if not self.truth:  # the best marks lie where a model is least sure
            self._take_care(UNCHECKED)
        if self.dynamics and compiler.present():
            self._by_model(candidates)
        elif trials := self._in_embedded():
            why = compiler.ABSENT if self.dynamics else "The fitted model has no wheels."
            self._notify(f"{why} Refining on true flights instead.")
            self._slowly(self._field(candidates, trials, SLOW_PAIRS)[0], trials)
        elif self.dynamics:
            fitted = [partial(FittedSimulator, self.dynamics)]
            trials = SimulatorTrials(self._objective, fitted, self._starts, self._workers)
            self._slowly(self._field(candidates, trials, SLOW_PAIRS)[0], trials)
        else:
            self._notify("The fitted model has no wheels, so this is the recordings' best fit.")
        if self.truth and self.best and not self.confirmed:
            self._notify(
                "True flights in the roughest air did not confirm it. This is the best tried."
            )

    def _take_care(self, share: float) -> None:
        self._objective = replace(self._objective, point_cost=share * self._objective.point_cost)

    def _field(
        self, candidates: Sequence[Automaton], trials: ModelTrials | SimulatorTrials, starts: int
    ) -> list[Draft]:
        """The best few from shared starts. Refinement can cure a rare lost flight."""
        training, examples = self._training, self._lessons.examples
        self._progress("Selecting", 0, 1)
        costs = trials.costs(candidates, self._rng.integers(2**30, size=starts)).sum(axis=2)
        order = np.argsort(np.log1p(costs).mean(axis=1), kind="stable")[: self._settings.auditions]
        best, most = [candidates[k] for k in order], training.states[1] * self._settings.split
        best = [split(each, examples) if each.skeleton.states < most else each for each in best]
        field = [Draft(each, directions(each, examples, training)) for each in best]
        self.best = field[0]
        self._progress("Selecting", 1, 1)
        return field

    def _refined(self, field: Sequence[Draft], stint: Stint) -> list[Draft]:
        assert self.dynamics
        drafts = self._on_model(self.dynamics).refined(field, stint, self._rng.spawn(len(field)))
        return sorted(drafts, key=lambda draft: draft.cost)

    def _by_model(self, candidates: Sequence[Automaton]) -> None:
        """How an automaton flies before any refinement says little, so several get the first
        stints, and the worse half drops out after each."""
        assert self.dynamics
        settings = self._settings
        field = self._field(candidates, self._on_model(self.dynamics), RACE_STARTS)
        heats = (len(field) - 1).bit_length()
        stints = max(STINTS, heats + 2)
        for k in range(stints):
            self._progress("Refining", k, stints)
            audition = min(settings.audition_steps * (k + 1), settings.steps), settings.pairs // 2
            size = (
                audition if k < heats else (-(-settings.steps // (stints - heats)), settings.pairs)
            )
            field = self._refined(field, Stint(*size, k / stints, (k + 1) / stints))
            self.best, field = field[0], field[: (len(field) + 1) // 2]
            if k < stints - 1:
                self._probe(field)
        self._progress("Refining", stints, stints)
        self._confirm(field[0])

    def _confirm(self, draft: Draft) -> None:
        settings, risks = self._settings, list[float]()
        for attempt in range(1, settings.attempts + 1):
            if (stressed := self._stress(draft, f"Confirming ({attempt})")) is None:
                return
            starts, worst = stressed
            # Near misses count too: faults alone are too few to tell two good automata apart.
            risks.append(float(np.square(np.minimum(worst, 1.5)).mean()))
            if self.confirmed or risks[-1] == min(risks):
                self.best = draft
            if self.confirmed:
                return
            if attempt < settings.attempts:
                self._take_care(CAUTION)
                self._probe([draft])
                (draft,) = self._refined(
                    [draft], Stint(settings.steps // 2, settings.pairs, 0.6, 1)
                )
        assert self.dynamics and self.best
        faults, model = (
            np.count_nonzero(worst > 1),
            ModelTrials(self._objective, self.dynamics, starts, self._workers),
        )
        (costs,) = model.costs([draft.automaton], np.arange(len(starts)))
        foreseen = np.count_nonzero(self._objective.worst(costs) > 1)
        if faults > 2 * foreseen + settings.stress_faults and (trials := self._in_embedded()):
            self._notify(
                f"Of {len(starts)} true flights {faults} had faults, and the fitted model foresaw "
                f"{foreseen}. Refining on true flights instead."
            )
            self._slowly(self.best, trials, begun=0.5)

    def _slowly(self, draft: Draft, trials: SimulatorTrials, begun: float = 0) -> None:
        steps, stage = self._settings.true_steps, "Refining, flight by flight"
        watch = lambda done: self._progress(stage, done, steps)  # noqa: E731
        self.best = trials.refined(draft, Stint(steps, SLOW_PAIRS, begun, 1), self._rng, watch)
        self.flown += trials.flown * isinstance(self.truth, Embedded)
        self._stress(self.best, "Confirming")

    def _sortie(self, automaton: Automaton, purpose: str) -> Sortie:
        assert self.truth
        figure, number = self._lessons.figure, next(self._numbers)
        start = figure.starts.draw(self._seed, purpose, number)
        autopilot = Autopilot(automaton=automaton, aircraft=self._lessons.aircraft, figure=figure)
        return Sortie(autopilot, start, release=number // 2 % len(self.truth.releases))

    def _fly(self, sorties: Sequence[Sortie], stage: str | None = None) -> list[Flight]:
        """Each teaches the model."""
        assert self.truth
        flights = []
        try:
            for take in self.truth.takes(sorties):
                flights.append(take.flight)
                if stage:
                    self._progress(stage, len(flights), len(sorties))
        except TruthLost as error:
            self._notify(f"No more true flights: {error}")
            self.truth = None
        self.flown += len(flights)
        self._evidence += [
            Evidence(flight, sortie.start.extra_weight_lb, release=sortie.release)
            for flight, sortie in zip(flights, sorties, strict=False)
        ]
        return flights

    def _probe(self, field: Sequence[Draft]) -> None:
        """Calm flights around the drafts' own, to show the model what it must know."""
        if not self.truth:
            return
        rng, scarce, sorties = self._rng, self.truth.scarce, []
        for k in range(
            SCARCE_PROBES if scarce else self._settings.probes * len(self.truth.releases)
        ):
            draft = field[k % len(field)]
            steps = VARIED * rng.normal(size=len(draft.ways.lateral))
            sortie = self._sortie(draft.ways.move(draft.automaton, steps), "probe")
            weight_lb = 0.0 if scarce or k % 3 < 2 else rng.uniform(0.5, 1) * MOST_WEIGHT_LB
            start = replace(sortie.start, turbulence=0, extra_weight_lb=weight_lb)
            shake = Controls(0, 0, *(law.step * rng.uniform(*SHAKE) for law in self._training.laws))
            sorties.append(replace(sortie, start=start, shake=shake))
        self._fly(sorties)
        self.dynamics = self._fitted()

    def _stress(self, draft: Draft, stage: str) -> tuple[list[Start], Floats] | None:
        """Guarded flights in the roughest standard air, and how near each came to a fault."""
        if not self.truth:
            return None
        settings, scarce, ranges = self._settings, self.truth.scarce, self._lessons.figure.starts
        flights = min(settings.stress_flights, SCARCE_STRESS) if scarce else settings.stress_flights
        sorties = [self._sortie(draft.automaton.rounded(), "stress") for _ in range(flights)]
        starts = [rough(ranges, sortie.start) for sortie in sorties]
        flown = self._fly(
            [replace(s, start=t) for s, t in zip(sorties, starts, strict=True)], stage
        )
        if not self.truth:
            return None
        worst = self._objective.worst(costs := self._objective.of_flights(flown))
        allowed = settings.stress_faults * flights // settings.stress_flights
        failed = np.count_nonzero(costs[:, self._objective.names.index("outcome")])
        self.confirmed = bool(np.count_nonzero(worst > 1) <= allowed and failed <= FAILED * flights)
        return starts, worst
