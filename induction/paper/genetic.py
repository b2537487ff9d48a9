"""The genetic algorithm (the paper's section 4.1)."""

import numpy as np

from flightgear.arrays import Floats
from induction.search.ask_tell import Space

ELITE = 2


class GeneticAlgorithm[Member]:
    """The paper's search: tournament selection, crossover, mutation and a small elite."""

    def __init__(
        self,
        space: Space[Member],
        rng: np.random.Generator,
        *,
        population: int = 100,
        elite: int = ELITE,
        mutation: float = 0.5,
    ) -> None:
        self._space, self._rng = space, rng
        self._size, self._elite, self._mutation = population, elite, mutation
        self._members: list[Member] = []
        self._scores = np.empty(0)

    def ask(self) -> list[Member]:
        space, rng = self._space, self._rng
        if not self._members:
            self._children = [space.random(rng) for _ in range(self._size)]
            return self._children
        count = self._size - self._elite
        one, other = rng.integers(self._size, size=(2, count, 2))
        parents = np.where(self._scores[one] >= self._scores[other], one, other).tolist()
        self._children = []
        for (mother, father), chance in zip(parents, rng.random(count), strict=True):
            child = space.cross(self._members[mother], self._members[father], rng)
            self._children.append(space.mutate(child, rng) if chance < self._mutation else child)
        return self._children

    def tell(self, scores: Floats) -> None:
        elite = np.argsort(-self._scores, kind="stable")[: self._elite]
        self._members = [self._members[index] for index in elite] + self._children
        self._scores = np.concatenate([self._scores[elite], scores])
