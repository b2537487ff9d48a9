"""The true flights of one training, and the model that is fitted to all that is known."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from controller.automaton import Automaton
from flightgear.simulator import Start
from induction.fitted.dynamics import Dynamics, Evidence
from induction.lessons.preparing import Lessons
from induction.truth.sorties import Sortie, Truth, TruthLost
from recorder.flight import Flight

TAKES_TRUST = 0.05  # once there are true flights


class Logbook:
    """`truth` becomes None if its simulator fails."""

    def __init__(
        self, lessons: Lessons, truth: Truth | None, seed: int, notify: Callable[[str], None]
    ) -> None:
        self.truth, self.flown = truth, 0
        self._lessons, self._seed, self._notify, self._numbers = lessons, seed, notify, count()
        self._evidence: list[Evidence] = []

    def fitted(self, rng: np.random.Generator) -> Dynamics | None:
        """None for a figure that the model cannot fly."""
        lessons, trust = self._lessons, TAKES_TRUST if self._evidence else 1.0
        if lessons.figure.starts.runway:
            return None
        given = [Evidence(take.flight, trust=trust) for take in lessons.judged]
        given += [Evidence(flight) for flight in lessons.flown]
        return Dynamics.of(given + self._evidence, rng)

    def sortie(self, automaton: Automaton, purpose: str, **changes: float) -> Sortie:
        """From a standard start that no other has had, with these changes."""
        assert self.truth
        figure, number = self._lessons.figure, next(self._numbers)
        start: Start = replace(figure.starts.draw(self._seed, purpose, number), **changes)  # type: ignore[arg-type]
        autopilot = self._lessons.autopilot(automaton)
        return Sortie(autopilot, start, release=number // 2 % len(self.truth.releases))

    def fly(
        self, sorties: Sequence[Sortie], watch: Callable[[int], None] = lambda _: None
    ) -> list[Flight]:
        """Each teaches the next fit. `watch` hears how many are done."""
        assert self.truth
        flights = []
        try:
            for take, sortie in zip(self.truth.takes(sorties), sorties, strict=True):
                flights.append(take.flight)
                weight_lb = sortie.start.extra_weight_lb
                self._evidence.append(Evidence(take.flight, weight_lb, release=sortie.release))
                self.flown += 1
                watch(len(flights))
        except TruthLost as error:
            self._notify(f"No more true flights: {error}")
            self.truth = None
        return flights
