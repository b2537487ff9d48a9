"""Refining an automaton's numbers in flight, with a mirrored evolution strategy.

Each step flies several random changes, each with its opposite and from a start of its own, and
moves against the cost differences. What spoils a clean rate is the rare start, so a step must see
many starts and heed how much each matters. CMA-ES ranks its members on a few shared starts, and at
the same number of flights it left several times as many failures.
"""

from collections import deque

import numpy as np

from controller.automaton import Automaton, Floats
from induction.config import Refinement
from induction.refining.directions import LATERAL, Directions
from induction.refining.objective import SIDEWAYS_MARK
from induction.refining.trials import Trials

PROBE = (0.5, 0.15)  # the size of a random change, in steps: at first, and in the end
RATE = (1.3, 0.35)  # the same for the move that follows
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
        self._base, self._trials, self._rng = automaton, trials, rng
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
        self._point: Floats = np.zeros(len(ways.lateral))
        self._recent = deque([self._point], maxlen=max(round(AVERAGED * self.steps), 1))
        self._typical: Floats | None = None
        self.costs: list[float] = []  # the median at each step so far

    @property
    def automaton(self) -> Automaton:
        return self._ways.move(self._base, np.mean(self._recent, axis=0))

    def advance(self) -> float:
        """Take one step, and return the median cost of its flights."""
        done = self._begun + (1 - self._begun) * (len(self.costs) + 1) / self.steps
        probe, rate = (first * (last / first) ** done for first, last in (PROBE, RATE))
        starts = self._trials.new_starts(self._settings.pairs)
        noise = self._rng.normal(size=(len(starts), len(self._point)))
        flights = [
            (self._ways.move(self._base, self._point + side * probe * change), start)
            for change, start in zip(noise, starts, strict=True)
            for side in (1, -1)
        ]
        costs = self._trials.fly(flights)
        differences = (costs[0::2] - costs[1::2]) @ self._blame.T
        typical = np.median(np.abs(differences), axis=0) + 1e-9
        self._typical = typical if self._typical is None else 0.7 * self._typical + 0.3 * typical
        weights = np.arcsinh(differences / self._typical)  # a lost flight counts, but not for all
        weights /= np.sqrt(np.square(weights).mean(axis=0)) + 1e-9
        self._point = self._point - rate * (weights * noise).mean(axis=0)
        self._recent.append(self._point)
        self.costs.append(float(np.median(costs.sum(axis=1))))
        return self.costs[-1]
