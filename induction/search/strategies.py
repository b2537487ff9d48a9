"""The evolution strategy for skeletons, and the choice among all strategies."""

from typing import Literal

import numpy as np

from flightgear.arrays import Floats
from induction.paper.genetic import GeneticAlgorithm
from induction.search.ask_tell import Space, Strategy
from induction.search.colony import AntColony

StrategyName = Literal["genetic", "evolution", "ants"]
DEFAULT: StrategyName = "ants"  # the winner of benchmarks/strategies.py


class EvolutionStrategy[Member]:
    """(1 + lambda). A child has one mutation or more, and replaces a parent that it equals, so the
    search drifts across plateaus. After long without a gain it starts anew."""

    CHILDREN = 20
    PATIENCE = 100  # generations

    def __init__(self, space: Space[Member], rng: np.random.Generator) -> None:
        self._space, self._rng = space, rng
        self._score, self._idle = -np.inf, self.PATIENCE

    def ask(self) -> list[Member]:
        space, rng = self._space, self._rng
        if self._idle >= self.PATIENCE:
            self._score, self._children = -np.inf, [space.random(rng) for _ in range(100)]
            return self._children
        self._children = []
        for mutations in rng.geometric(0.5, self.CHILDREN):
            child = self._parent
            for _ in range(mutations):
                child = space.mutate(child, rng)
            self._children.append(child)
        return self._children

    def tell(self, scores: Floats) -> None:
        best = int(scores.argmax())
        self._idle = 0 if scores[best] > self._score + 1e-9 else self._idle + 1
        if scores[best] >= self._score:
            self._parent: Member = self._children[best]
            self._score = scores[best]


def strategy[Member](
    name: StrategyName,
    space: Space[Member],
    rng: np.random.Generator,
    *,
    population: int = 100,
    mutation: float = 0.5,
) -> Strategy[Member]:
    """`population` and `mutation` are the genetic algorithm's."""
    if name == "genetic":
        return GeneticAlgorithm(space, rng, population=population, mutation=mutation)
    return EvolutionStrategy(space, rng) if name == "evolution" else AntColony(space, rng)
