"""The mutation-based ant colony that Buzhinsky, Ulyantsev and Shalyto used in 2013.

Ants walk a graph whose nodes are skeletons and whose edges are mutations, and grow it as they go.
"""

from collections.abc import Generator
from dataclasses import dataclass, field

import numpy as np

from flightgear.arrays import Floats
from induction.search.ask_tell import Space

ANTS = 4
MUTANTS = 10  # that an ant tries when it grows the graph
GROWING = 0.6  # the chance of that, where it could follow an edge
ANT_PATIENCE = 8  # steps without a gain, after which an ant stops
COLONY_PATIENCE = 30  # rounds without a gain, after which the colony starts anew
EVAPORATION = 0.35
LEAST = 1e-3  # pheromone on an edge, and its promise


@dataclass(eq=False)
class _Node[Member]:
    member: Member
    score: float
    children: list[_Node[Member]] = field(default_factory=list)
    pheromone: float = LEAST  # on the edge that leads here
    deposit: float = 0.0  # the best that an ant has reached over that edge


@dataclass
class _Ant[Member]:
    path: list[_Node[Member]]
    best: int = 0  # its place in the path


class AntColony[Member]:
    def __init__(self, space: Space[Member], rng: np.random.Generator) -> None:
        self._space, self._rng = space, rng
        self._life = self._live()
        self._asked = next(self._life)

    def ask(self) -> list[Member]:
        return self._asked

    def tell(self, scores: Floats) -> None:
        self._asked = self._life.send(scores)

    def _live(self) -> Generator[list[Member], Floats]:
        while True:
            members = [self._space.random(self._rng) for _ in range(ANTS * MUTANTS)]
            scores = yield members
            best = _Node(members[int(scores.argmax())], float(scores.max()))
            marked, idle = list[_Node[Member]](), 0
            while idle < COLONY_PATIENCE:
                ants, idle = [_Ant([best]) for _ in range(ANTS)], idle + 1
                while walking := [a for a in ants if len(a.path) - a.best <= ANT_PATIENCE]:
                    yield from self._step(walking)
                for ant in ants:
                    top = ant.path[ant.best]
                    for node in ant.path[1 : ant.best + 1]:
                        marked += [node] * (not node.deposit)
                        node.deposit = max(node.deposit, top.score, LEAST)
                    if top.score > best.score:
                        best, idle = top, 0
                for node in marked:
                    node.pheromone = (1 - EVAPORATION) * node.pheromone + node.deposit

    def _step(self, ants: list[_Ant[Member]]) -> Generator[list[Member], Floats]:
        rng = self._rng
        growing = [not ant.path[-1].children or rng.random() < GROWING for ant in ants]
        parents = [ant.path[-1] for ant, grows in zip(ants, growing, strict=True) if grows]
        mutants = [self._space.mutate(p.member, rng) for p in parents for _ in range(MUTANTS)]
        new = map(_Node, mutants, (yield mutants).tolist() if mutants else [])
        for ant, grows in zip(ants, growing, strict=True):
            here = ant.path[-1]
            if grows:
                here.children += [next(new) for _ in range(MUTANTS)]
                there = max(here.children[-MUTANTS:], key=lambda node: node.score)
            else:
                lures = np.cumsum(
                    [n.pheromone * max(n.score - here.score, LEAST) for n in here.children]
                )
                there = here.children[int(np.searchsorted(lures, rng.random() * lures[-1]))]
            ant.path.append(there)
            if there.score > ant.path[ant.best].score:
                ant.best = len(ant.path) - 1
