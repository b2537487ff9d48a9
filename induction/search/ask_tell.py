"""Search over skeletons, as ask and tell."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from controller.automaton import EMPTY, Skeleton
from flightgear.arrays import Floats

Score = Callable[[Sequence[Skeleton]], Floats]

REMEMBERED = 20_000  # scores


class Space[Member](Protocol):
    def random(self, rng: np.random.Generator) -> Member: ...

    def mutate(self, member: Member, rng: np.random.Generator, /) -> Member: ...

    def cross(self, one: Member, other: Member, rng: np.random.Generator) -> Member: ...


class Strategy[Member](Protocol):
    def ask(self) -> list[Member]:
        """The members to score next."""

    def tell(self, scores: Floats) -> None:
        """Their scores, in order. Higher is better."""


def search[Member](
    strategy: Strategy[Member],
    score: Callable[[Sequence[Member]], Floats],
    evaluations: int,
    watch: Callable[[int, Member, float], None] | None = None,
) -> tuple[Member, float]:
    """The best of exactly so many members, and its score.

    After each batch, `watch` gets the evaluations spent, and the best so far.
    """
    spent, top = 0, -np.inf
    while spent < evaluations:
        members = strategy.ask()[: evaluations - spent]
        scores = score(members)
        if scores.max() > top or not spent:
            best, top = members[int(scores.argmax())], float(scores.max())
        spent += len(members)
        if watch:
            watch(spent, best, top)
        if spent < evaluations:
            strategy.tell(scores)
    return best, top


def remembering(score: Score) -> Score:
    """The same scores. A search that has settled asks for the same skeletons again and again."""
    known: dict[bytes, float] = {}

    def remembered(skeletons: Sequence[Skeleton]) -> Floats:
        if len(known) > REMEMBERED:
            known.clear()
        keys = [s.table.tobytes() + s.watched.tobytes() + s.levels.tobytes() for s in skeletons]
        if new := {key: s for key, s in zip(keys, skeletons, strict=True) if key not in known}:
            known.update(zip(new, score(list(new.values())).tolist(), strict=True))
        return np.array([known[key] for key in keys])

    return remembered


def trimmed(skeleton: Skeleton, score: Score) -> tuple[Skeleton, float]:
    """Without each transition that does not earn its place, and its score."""
    best = score([skeleton])[0]
    for cell in np.argwhere(skeleton.table != EMPTY):
        fewer = replace(skeleton, table=skeleton.table.copy())
        fewer.table[tuple(cell)] = EMPTY
        if (value := score([fewer])[0]) >= best:
            skeleton, best = fewer, value
    return skeleton, float(best)
