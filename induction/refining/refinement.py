"""Refining an automaton's numbers in flight, with the mirrored evolution strategy.

Each pair of flights has a start of its own. What spoils a clean rate is the rare start, so a step
must see many starts and heed how much each matters. CMA-ES ranks its members on a few shared
starts, and at the same number of flights it left several times as many failures.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from controller.automaton import Automaton
from flightgear.arrays import Floats, Integers
from induction.refining.directions import LATERAL, Directions
from induction.refining.objective import CORRECTED, SIDEWAYS_GUARD, SIDEWAYS_MARK, Objective
from induction.search.mirrored import MirroredStrategy

PROBE = (0.5, 0.12)  # the size of a random change, in steps: at first, and in the end
RATE = 0.45  # of the move that follows, as a share of that, times the root of the pairs
EARLY_SHARE = 0.2  # how far the states before the last answer for the exit
AVERAGED = 0.3  # the result is the mean over this share of the latest steps

# The costs (flights, names) of flights, each with its own steps along the directions and its seed.
Flying = Callable[[Floats, Integers], Floats]


@dataclass(frozen=True)
class Draft:
    automaton: Automaton
    ways: Directions
    costs: tuple[float, ...] = ()  # the mean at each step so far

    @property
    def cost(self) -> float:
        return float(np.mean(self.costs[-max(len(self.costs) // 8, 8) :] or 0))


class Stint(NamedTuple):
    steps: int
    pairs: int
    begun: float  # how far the probes have shrunk from their first size to their last
    ended: float


def _blame(ways: Directions, objective: Objective) -> Floats:
    """A direction hears only the costs that it can be blamed for. The rest would be noise."""
    names, checks = objective.names, objective.checks
    corrected = [name for name in CORRECTED if name.endswith(LATERAL)]
    sideways = np.isin(names, [*objective.lateral_checks, *LATERAL, *corrected, SIDEWAYS_MARK])
    in_exit = np.array([name in checks and checks[name].over == "exit" for name in names])
    blame = np.ones((len(names), len(ways.lateral)))
    if objective.lateral_checks:
        blame *= sideways[:, None] == ways.lateral
        blame[np.isin(names, [SIDEWAYS_GUARD, "outcome"])] = 1
    blame[np.ix_(in_exit, ~ways.final & ~ways.lateral)] *= EARLY_SHARE
    return blame


def refined(
    draft: Draft,
    objective: Objective,
    flying: Flying,
    stint: Stint,
    rng: np.random.Generator,
) -> Draft:
    blame, centres, means = _blame(draft.ways, objective), [], []
    strategy = MirroredStrategy(np.zeros(blame.shape[1]), rng, pairs=stint.pairs)
    strategy.rate = RATE * stint.pairs**0.5
    for done in np.linspace(stint.begun, stint.ended, stint.steps):
        strategy.probe = PROBE[0] * (PROBE[1] / PROBE[0]) ** done
        costs = flying(np.array(strategy.ask()), rng.integers(2**30, size=stint.pairs).repeat(2))
        strategy.tell_each(-costs @ blame)
        centres.append(strategy.centre)
        means.append(float(costs.sum(axis=1).mean()))
    if not centres:
        return draft
    point = np.mean(centres[-max(round(AVERAGED * stint.steps), 1) :], axis=0)
    automaton = draft.ways.move(draft.automaton, point)
    return replace(draft, automaton=automaton, costs=(*draft.costs, *means))
