"""Refining an automaton's numbers in flight, with a mirrored evolution strategy.

Each step flies several random changes, each with its opposite and from a start of its own, and
moves against the cost differences. What spoils a clean rate is the rare start, so a step must see
many starts and heed how much each matters. CMA-ES ranks its members on a few shared starts, and at
the same number of flights it left several times as many failures.
"""

from collections import deque

import numpy as np

from controller.automaton import Automaton
from induction.config import Refinement
from induction.refining.directions import LATERAL, Directions
from induction.refining.objective import SIDEWAYS_MARK
from induction.refining.trials import Trials
from induction.search.mirrored import MirroredStrategy

PROBE = (0.5, 0.15)  # the size of a random change, in steps: at first, and in the end
RATE = 2.5  # of the move that follows, as a share of that
AGAIN = 0.7  # how far from the first sizes to the last a second refinement begins
EARLY_SHARE = 0.2  # how far the states before the last answer for the exit
AVERAGED = 0.3  # the result is the mean over this share of the latest steps


class Refiner:
    def __init__(
        self,
        automaton: Automaton,
        ways: Directions,
        settings: Refinement,
        trials: Trials,
        rng: np.random.Generator,
        *,
        again: bool = False,
    ) -> None:
        """`again` is for an automaton that has been refined: it gets a few small steps."""
        self._base, self._trials = automaton, trials
        self._ways, self._settings = ways, settings
        self.steps = self._settings.cautious_steps if again else self._settings.steps
        self._begun = AGAIN * again
        # A direction hears only the costs that it can be blamed for. The rest would be noise.
        names, checks = trials.objective.names, trials.objective.figure.checks
        sideways = np.isin(names, [*self._settings.lateral_checks, *LATERAL, SIDEWAYS_MARK])
        in_exit = np.array([name in checks and checks[name].over == "exit" for name in names])
        self._blame = np.ones((len(ways.lateral), len(names)))
        if self._settings.lateral_checks:
            self._blame *= ways.lateral[:, None] == sideways
        self._blame[np.ix_(~ways.final & ~ways.lateral, in_exit)] *= EARLY_SHARE
        self._strategy = MirroredStrategy(np.zeros(len(ways.lateral)), rng, pairs=settings.pairs)
        self._recent = deque([self._strategy.centre], maxlen=max(round(AVERAGED * self.steps), 1))
        self.costs: list[float] = []  # the median at each step so far

    @property
    def automaton(self) -> Automaton:
        return self._ways.move(self._base, np.mean(self._recent, axis=0))

    def advance(self) -> float:
        """Take one step, and return the median cost of its flights."""
        done = self._begun + (1 - self._begun) * (len(self.costs) + 1) / self.steps
        self._strategy.probe, self._strategy.rate = PROBE[0] * (PROBE[1] / PROBE[0]) ** done, RATE
        starts = self._trials.new_starts(self._settings.pairs)
        moved = [self._ways.move(self._base, each) for each in self._strategy.ask()]
        costs = self._trials.fly([(each, starts[n // 2]) for n, each in enumerate(moved)])
        self._strategy.tell_each(-costs @ self._blame.T)
        self._recent.append(self._strategy.centre)
        self.costs.append(float(np.median(costs.sum(axis=1))))
        return self.costs[-1]
