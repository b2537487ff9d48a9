"""The one loop of training: fit a model, refine on it, fly a few true flights, and fit again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from math import ceil, inf
from sys import maxsize
from typing import NamedTuple

import numpy as np

from controller.automaton import Automaton
from flightgear.arrays import Floats
from flightgear.simulator import Start
from flightgear.state import Controls
from induction.compiling import compiler
from induction.fitted.dynamics import Dynamics
from induction.fitted.simulator import FittedSimulator, beginnings
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.refining.directions import directions
from induction.refining.objective import Objective
from induction.refining.refinement import Draft, Stint
from induction.refining.splitting import split
from induction.refining.trials import (
    ModelTrials,
    OnModel,
    SimulatorTrials,
    in_share,
    training_starts,
)
from induction.truth.embedded import Embedded
from induction.truth.logbook import Logbook
from induction.truth.sorties import Progress, Truth
from recorder.starts import MOST_WEIGHT_LB, generator

STINTS = 5  # at least, with true flights between them
RACE_STARTS = 32
SLOW_PAIRS = 12  # a step, where flights are not compiled
SCARCE_PROBES, SCARCE_STRESS, SCARCE_ATTEMPTS = 3, 5, 2  # in FlightGear
VARIED = 0.4  # steps, by which the automaton of each probing flight differs
SHAKE = (1, 3)  # steps of noise on its stick
FAILED = 0.025  # of a stress test's flights may fail to complete the figure
CAUTION = 0.6  # what is left of the cost of a point, after each stress test that fails
UNCHECKED = 0.2  # and where no true flight will be flown
STAGED = 0.7  # of its cost counts, since at an equal cost it loses fewer true flights


class _Test(NamedTuple):
    draft: Draft
    starts: list[Start]
    worst: Floats  # how near each flight came to a fault, which is 1
    passed: bool

    @property
    def risk(self) -> float:
        """Near misses count too: faults alone are too few to tell two good automata apart."""
        return float(np.square(np.minimum(self.worst, 1.5)).mean())


class Practice:
    """`best` is always the best draft so far."""

    # The network in the benchmarks replaces these two, and `drafted`.
    work = OnModel
    objective = Objective

    def __init__(
        self,
        lessons: Lessons,
        truth: Truth | None,
        seed: int,
        workers: Workers,
        progress: Progress,
        notify: Callable[[str], None],
    ) -> None:
        self.lessons = lessons
        self.seed, self.workers, self.progress, self.notify = seed, workers, progress, notify
        self.log, self.confirmed = Logbook(lessons, truth, seed, notify), False
        self.best: Draft | None = None
        self._rng = generator(seed, "practice")
        self.dynamics = self.log.fitted(self._rng)

    @property
    def truth(self) -> Truth | None:
        return self.log.truth

    def _in_embedded(self) -> SimulatorTrials | None:
        if not isinstance(self.truth, Embedded):
            return None
        return SimulatorTrials(self._objective, self.truth.simulators, self._starts, self.workers)

    def _on_model(self, dynamics: Dynamics) -> ModelTrials:
        objective = self._objective.within(dynamics.most_alpha_deg)
        return ModelTrials(self.work(objective, dynamics, beginnings(self._starts)), self.workers)

    def improve(self, candidates: Sequence[Automaton]) -> None:
        lessons, training = self.lessons, self.lessons.config.training
        assert training
        self._training, self._settings = training, training.refinement
        self._objective = self.objective.of(
            lessons.figure, lessons.profile, training, lessons.takes, lessons.corrections
        )
        self._starts = training_starts(lessons, self.seed, self._settings)
        if not self.truth:  # the best marks lie where a model is least sure
            self._take_care(UNCHECKED)
        if self.dynamics and compiler.present():
            self._by_model(candidates)
        elif trials := self._in_embedded():
            why = compiler.ABSENT if self.dynamics else "The fitted model has no wheels."
            self.notify(f"{why} Refining on true flights instead.")
            self._slowly(self._field(candidates, trials, SLOW_PAIRS)[0], trials)
        elif self.dynamics:
            fitted = [partial(FittedSimulator, self.dynamics)]
            trials = SimulatorTrials(self._objective, fitted, self._starts, self.workers)
            self._slowly(self._field(candidates, trials, SLOW_PAIRS)[0], trials)
        else:
            self.notify("The fitted model has no wheels, so this is the recordings' best fit.")
        if self.truth and self.best and not self.confirmed:
            self.notify(
                "True flights in the roughest air did not confirm it. This is the best tried."
            )

    def _take_care(self, share: float) -> None:
        self._objective = replace(self._objective, point_cost=share * self._objective.point_cost)

    def drafted(self, automaton: Automaton) -> Draft:
        return Draft(automaton, directions(automaton, self.lessons.examples, self._training))

    def _field(
        self, candidates: Sequence[Automaton], trials: ModelTrials | SimulatorTrials, starts: int
    ) -> list[Draft]:
        """The best few from shared starts. Refinement can cure a rare lost flight."""
        training, examples = self._training, self.lessons.examples
        self.progress("Selecting", 0, 1)
        costs = trials.costs(candidates, self._rng.integers(2**30, size=starts)).sum(axis=2)
        evolved = np.array([not each.roles for each in candidates])
        order = np.lexsort((np.log1p(costs).mean(axis=1), evolved))
        most = training.states[1] * self._settings.split
        best = [
            split(each, examples) if each.skeleton.states < most and not each.roles else each
            for each in (candidates[k] for k in order[: self._settings.auditions])
        ]
        field = list(map(self.drafted, best))
        self.best = field[0]
        self.progress("Selecting", 1, 1)
        return field

    def _refined(self, field: Sequence[Draft], stint: Stint) -> list[Draft]:
        assert self.dynamics
        drafts = self._on_model(self.dynamics).refined(field, stint, self._rng.spawn(len(field)))
        return sorted(drafts, key=lambda d: d.cost * (STAGED if d.automaton.roles else 1))

    def _by_model(self, candidates: Sequence[Automaton]) -> None:
        """How an automaton flies before any refinement says little, so several get the first
        stints, and the worse half drops out after each."""
        assert self.dynamics
        settings = self._settings
        field = self._field(candidates, self._on_model(self.dynamics), RACE_STARTS)
        heats = (ceil(len(field) / settings.finalists) - 1).bit_length()
        stints = max(STINTS, heats + 2)
        for k in range(stints):
            self.progress("Refining", k, stints)
            audition = min(settings.audition_steps * (k + 1), settings.steps), settings.pairs // 2
            size = (
                audition if k < heats else (ceil(settings.steps / (stints - heats)), settings.pairs)
            )
            field = self._refined(field, Stint(*size, k / stints, (k + 1) / stints))
            self.best, field = field[0], field[: max(ceil(len(field) / 2), settings.finalists)]
            if k < stints - 1:
                self._probe(field)
        self.progress("Refining", stints, stints)
        self._confirm(field)

    def _confirm(self, field: Sequence[Draft]) -> None:
        settings, least = self._settings, inf
        attempts = min(
            settings.attempts, SCARCE_ATTEMPTS if self.truth and self.truth.scarce else maxsize
        )
        for attempt in range(1, attempts + 1):
            tests = [self._stress(draft, f"Confirming ({attempt})") for draft in field]
            if not (flown := [test for test in tests if test]):
                return
            test = min(flown, key=lambda test: (not test.passed, test.risk))
            if test.passed or test.risk < least:
                self.best, self.confirmed, least = test.draft, test.passed, test.risk
            if test.passed:
                return
            if attempt < attempts:
                self._take_care(CAUTION)
                self._probe(field)
                field = self._refined(field, Stint(settings.steps // 2, settings.pairs, 0.6, 1))
        assert self.dynamics and self.best
        faults, starts = np.count_nonzero(test.worst > 1), test.starts
        model = ModelTrials(
            self.work(self._objective, self.dynamics, beginnings(starts)), self.workers
        )
        (costs,) = model.costs([test.draft.automaton], np.arange(len(starts)))
        foreseen = np.count_nonzero(self._objective.worst(costs) > 1)
        if faults > 2 * foreseen + settings.stress_faults and (trials := self._in_embedded()):
            self.notify(
                f"Of {len(starts)} true flights {faults} had faults, and the fitted model foresaw "
                f"{foreseen}. Refining on true flights instead."
            )
            self._slowly(self.best, trials, begun=0.5)

    def _slowly(self, draft: Draft, trials: SimulatorTrials, begun: float = 0) -> None:
        steps, stage = self._settings.true_steps, "Refining, flight by flight"
        stint = Stint(steps, SLOW_PAIRS, begun, 1)
        self.best = trials.refined(
            draft, stint, self._rng, lambda n: self.progress(stage, n, steps)
        )
        self.log.flown += trials.flown * isinstance(self.truth, Embedded)
        test = self._stress(self.best, "Confirming")
        self.confirmed = bool(test and test.passed)

    def _probe(self, field: Sequence[Draft]) -> None:
        """Calm flights around the drafts' own, to show the model what it must know."""
        if not (truth := self.truth):
            return
        rng, sorties = self._rng, []
        flights = SCARCE_PROBES if truth.scarce else self._settings.probes * len(truth.releases)
        for k, draft in zip(range(flights), cycle(field)):
            steps = VARIED * rng.normal(size=len(draft.ways.lateral))
            weight_lb = 0.0 if truth.scarce or k % 3 < 2 else rng.uniform(0.5, 1) * MOST_WEIGHT_LB
            varied = draft.ways.move(draft.automaton, steps)
            sortie = self.log.sortie(varied, "probe", turbulence=0, extra_weight_lb=weight_lb)
            shake = Controls(0, 0, *(law.step * rng.uniform(*SHAKE) for law in self._training.laws))
            sorties.append(replace(sortie, shake=shake))
        self.log.fly(sorties)
        self.dynamics = self.log.fitted(rng)

    def _stress(self, draft: Draft, stage: str) -> _Test | None:
        """Guarded flights in the roughest standard air, and some in the calmest."""
        if not self.truth:
            return None
        settings, objective, automaton = self._settings, self._objective, draft.automaton.rounded()
        flights = min(settings.stress_flights, SCARCE_STRESS if self.truth.scarce else maxsize)
        airs = objective.figure.starts.turbulence
        sorties = [
            self.log.sortie(automaton, "stress", turbulence=min(airs) if calm else max(airs))
            for calm in in_share(flights, settings.calm_share)
        ]
        flown = self.log.fly(sorties, lambda done: self.progress(stage, done, flights))
        if len(flown) < flights:
            return None
        worst = objective.worst(costs := objective.of_flights(flown))
        allowed = settings.stress_faults * flights // settings.stress_flights
        failed = np.count_nonzero(costs[:, objective.names.index("outcome")])
        passed = bool(np.count_nonzero(worst > 1) <= allowed and failed <= FAILED * flights)
        return _Test(draft, [sortie.start for sortie in sorties], worst, passed)
