"""The paper's whole method (its sections 2 to 4.1), for any controlled object."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from controller.automaton import MAX_STATES, Automaton, Floats, Skeleton
from flightgear.errors import AerobatError, require_at_least
from induction.examples import Example, Examples
from induction.search import GeneticAlgorithm, search
from induction.skeleton import TableSpace
from induction.workers import threads

ELITE = 2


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
    seed: int = 0,
    workers: int | None = None,
    watch: Callable[[Induced], None] | None = None,
) -> Induced:
    """Evolve the automaton whose controls come nearest to those of the examples.

    `watch` sees the best so far after each generation. Run the result with `Runner`.
    """
    from induction.labelling import Labeller  # loads the compiler, so only where it is used

    require_at_least(states=(states, 1), generations=(generations, 1), seed=(seed, 0))
    require_at_least(population=(population, ELITE + 1))
    if states > MAX_STATES:
        raise AerobatError(f"states is {states}; the limit is {MAX_STATES}.")
    data, best = Examples(examples), list[Induced]()
    labeller, space = Labeller(data), TableSpace(states=states, given=data.given)
    rng = np.random.default_rng(seed)
    strategy = GeneticAlgorithm(space, rng, population=population, elite=ELITE, mutation=mutation)
    with threads(workers) as spread:

        def score(skeletons: Sequence[Skeleton]) -> Floats:
            scores = np.concatenate(spread(labeller.score, skeletons))
            if not best or scores.max() > best[0].fitness:
                best[:] = [
                    Induced(labeller.label(skeletons[int(scores.argmax())]), float(scores.max()))
                ]
            if watch:
                watch(best[0])
            return scores

        search(strategy, score, population + (generations - 1) * (population - ELITE))
    return best[0]
