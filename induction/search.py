"""Search over skeletons, as ask and tell."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from controller.automaton import EMPTY, Floats, Skeleton
from induction.skeleton import TableSpace


class Strategy(Protocol):
    def ask(self) -> list[Skeleton]:
        """The skeletons to score next."""

    def tell(self, scores: Floats) -> None:
        """Their scores, in order. Higher is better."""


class GeneticAlgorithm:
    """The paper's search: tournament selection, crossover, mutation and a small elite."""

    def __init__(
        self,
        space: TableSpace,
        rng: np.random.Generator,
        *,
        population: int = 100,
        elite: int = 2,
        mutation: float = 0.5,
    ) -> None:
        self._space, self._rng = space, rng
        self._size, self._elite, self._mutation = population, elite, mutation
        self._members: list[Skeleton] = []
        self._scores = np.empty(0)

    def ask(self) -> list[Skeleton]:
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


def search(
    strategy: Strategy, score: Callable[[Sequence[Skeleton]], Floats], evaluations: int
) -> tuple[Skeleton, list[tuple[int, float]]]:
    """The best skeleton, and the count of evaluations at which each new best score was reached."""
    curve: list[tuple[int, float]] = []
    spent = 0
    while spent < evaluations:
        skeletons = strategy.ask()
        scores = score(skeletons)
        strategy.tell(scores)
        spent += len(skeletons)
        top = int(scores.argmax())
        if not curve or scores[top] > curve[-1][1]:
            best = skeletons[top]
            curve.append((spent, float(scores[top])))
    return best, curve


def trimmed(
    skeleton: Skeleton, score: Callable[[Sequence[Skeleton]], Floats]
) -> tuple[Skeleton, float]:
    """Without each transition that does not earn its place, and its score."""
    best = score([skeleton])[0]
    for cell in np.argwhere(skeleton.table != EMPTY):
        fewer = replace(skeleton, table=skeleton.table.copy())
        fewer.table[tuple(cell)] = EMPTY
        if (value := score([fewer])[0]) >= best:
            skeleton, best = fewer, value
    return skeleton, float(best)
