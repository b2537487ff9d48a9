"""The paper's whole method (its sections 2 to 4.1), for any controlled object."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from controller.automaton import MAX_STATES, Automaton, Skeleton
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from induction.compiling import compiler
from induction.paper.examples import Example, Examples
from induction.paper.genetic import ELITE
from induction.paper.skeleton import TableSpace
from induction.parallel.workers import threads
from induction.search import strategies
from induction.search.ask_tell import remembering, search
from induction.search.strategies import DEFAULT, StrategyName


@dataclass(frozen=True)
class Induced:
    automaton: Automaton
    fitness: float


def induce(
    examples: Sequence[Example],
    *,
    states: int = 4,
    generations: int = 2000,
    population: int = 100,
    mutation: float = 0.5,
    strategy: StrategyName = DEFAULT,
    seed: int = 0,
    workers: int | None = None,
    watch: Callable[[Induced], None] | None = None,
) -> Induced:
    """Evolve the automaton whose controls come nearest to those of the examples.

    Every strategy scores as many skeletons as the genetic algorithm would in `generations`, and
    `watch` sees the best so far after each generation's worth. Run the result with `Runner`.
    """
    compiler.require()
    from induction.paper.labelling import Labeller  # loads the compiler, so only where it is used

    require_at_least(states=(states, 1), generations=(generations, 1), seed=(seed, 0))
    require_at_least(population=(population, ELITE + 1))
    if states > MAX_STATES:
        raise AerobatError(f"states is {states}; the limit is {MAX_STATES}.")
    require_choice("strategy", strategy, StrategyName)
    data, rng = Examples(examples), np.random.default_rng(seed)
    labeller, space = Labeller(data), TableSpace(states=states, given=data.given)
    searcher = strategies.strategy(strategy, space, rng, population=population, mutation=mutation)
    label, children, shown = lru_cache(1)(labeller.label), population - ELITE, 0

    def show(spent: int, skeleton: Skeleton, fitness: float) -> None:
        nonlocal shown
        while watch and shown < (spent - ELITE) // children:
            shown += 1
            watch(Induced(label(skeleton), fitness))

    with threads(workers) as spread:
        score = remembering(lambda skeletons: np.concatenate(spread(labeller.score, skeletons)))
        best, fitness = search(searcher, score, ELITE + generations * children, show)
    return Induced(label(best), fitness)
