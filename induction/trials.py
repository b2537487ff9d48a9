"""Test flights: flying automata in the workers, and what each flight costs."""

from collections.abc import Sequence
from functools import cache
from itertools import repeat

import numpy as np

from controller.automaton import Automaton, Floats
from controller.pilot import AutomatonPilot
from flightgear.embedded import EmbeddedSimulator
from flightgear.simulator import Start
from induction.workers import Workers
from recorder.figure import Figure
from recorder.flight import fly
from recorder.judge import Verdict, judge

CRASH_COST = 20.0
INCOMPLETE_COST = 3.0


@cache
def simulator(aircraft: str) -> EmbeddedSimulator:
    """This process's simulator. Flights leave nothing behind in it."""
    return EmbeddedSimulator(aircraft)


def costs(verdict: Verdict, figure: Figure) -> Floats:
    """A cost for each check, and last one for the outcome.

    A check costs nothing at its aim and 1 at its limit. The cost is cubic in between, so that the
    measures nearest their limits matter most, and logarithmic beyond, so that lost flights can still
    be told apart without drowning the rest.
    """
    result = []
    for name, check in figure.checks.items():
        over, room = verdict.measures[name] - check.aim, check.strictest - check.aim
        share = max(over, 0) / room if room > 0 else 2.0 * (name in verdict.faults)
        result.append(0.1 * share + 0.9 * share**3 if share <= 1 else 1 + 2.8 * np.log(share))
    outcome = CRASH_COST * ("crashed" in verdict.faults) + INCOMPLETE_COST * (not verdict.completed)
    return np.array([*result, outcome])


def _fly_all(
    automaton: Automaton, aircraft: str, figure: Figure, starts: Sequence[Start]
) -> list[Verdict]:
    flights = (fly(simulator(aircraft), AutomatonPilot(automaton), s, figure.seconds) for s in starts)
    return [judge(flight, figure) for flight in flights]


class Trials:
    """Flies automata side by side from the same starts, and never uses a start twice."""

    def __init__(self, aircraft: str, figure: Figure, seed: int, workers: Workers) -> None:
        self.figure = figure
        self.flown = 0
        self._aircraft, self._seed, self._workers = aircraft, seed, workers
        self._drawn = 0

    def _starts(self, count: int) -> list[Start]:
        """Every third start is a hard one, which buys margin for the others."""
        indexes = range(self._drawn, self._drawn + count)
        self._drawn += count
        draw = self.figure.starts.draw
        return [draw(self._seed, "train", i, "hard" if i % 3 == 2 else "standard") for i in indexes]

    def fly(self, automata: Sequence[Automaton], starts: int) -> Floats:
        """Shape (automata, checks + 1): mean costs over new starts."""
        shared = [repeat(x, len(automata)) for x in (self._aircraft, self.figure, self._starts(starts))]
        results = self._workers.map(_fly_all, automata, *shared)
        self.flown += starts * len(automata)
        return np.array([np.mean([costs(v, self.figure) for v in each], axis=0) for each in results])
