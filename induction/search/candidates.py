"""Evolving candidate automata from the recordings alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from controller.automaton import Automaton
from controller.simplify import simplified
from flightgear.arrays import Integers
from flightgear.signals import INDEX
from induction.compiling import compiler
from induction.config import Training
from induction.labelling.phases import likely_changes
from induction.paper.examples import Example, Examples
from induction.search.ask_tell import Score, remembering, search, trimmed
from induction.search.sparse import SparseSpace
from induction.search.strategies import strategy
from recorder.starts import generator

if TYPE_CHECKING:
    from induction.labelling.gains import GainLabeller
    from induction.labelling.increments import IncrementLabeller


@dataclass(frozen=True)
class Candidate:
    automaton: Automaton
    score: float  # fitness on the recordings, less the penalties
    ridge: float = 0.0


def _labeller(data: Examples, training: Training) -> GainLabeller | IncrementLabeller:
    from induction.labelling.gains import GainLabeller, Law  # these load the compiler, so only here

    if training.labels == "increments":
        compiler.require()
        from induction.labelling.increments import IncrementLabeller

        return IncrementLabeller(data, [law.predicates for law in training.laws])
    return GainLabeller(data, list(map(Law.of, training.laws)), constant=INDEX["constant"])


def _score(labeller: GainLabeller | IncrementLabeller, training: Training) -> Score:
    return partial(labeller.score, ridge=training.ridges[0], change_penalty=training.change_penalty)


def evolve(
    examples: Sequence[Example], switches: Integers, training: Training, seed: int, run: int
) -> list[Candidate]:
    """One run of the search: its best skeleton, labelled once with each ridge.

    The runs take the numbers of states in turn, most first. Once each number has had a run, a run
    sees only some of the examples: many skeletons fit alike, and flights need a choice.
    """
    rng, (fewest, most) = generator(seed, "search", run), training.states
    seen = examples
    if run > most - fewest:
        seen = [examples[k] for k in rng.permutation(len(examples))[: len(examples) // 4 + 2]]
    data = Examples(seen)
    space = SparseSpace(
        states=most - run % (most - fewest + 1),
        given=data.given,
        usable=tuple(training.predicates),
        signals=data.signals,
        watchable=tuple(INDEX[name] for name in training.thresholds),
        likely=likely_changes(data),
    )
    searcher = strategy(
        training.strategy, space, rng, population=training.population, mutation=training.mutation
    )
    score = remembering(_score(_labeller(data, training), training))
    found, _ = search(searcher, score, training.evaluations)
    labeller = _labeller(Examples(examples), training)
    skeleton, best = trimmed(found, _score(labeller, training))
    return [
        Candidate(simplified(labeller.label(skeleton, switches, ridge)), best, ridge)
        for ridge in training.ridges
    ]


def distinct(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Best first, without those that differ from a better one only by 3% in their thresholds."""
    kept: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda each: -each.score):
        one = candidate.automaton.skeleton
        others = (each.automaton.skeleton for each in kept if each.ridge == candidate.ridge)
        if not any(
            np.array_equal(one.table, other.table)
            and np.array_equal(one.watched, other.watched)
            and np.allclose(one.levels, other.levels, rtol=0.03)
            for other in others
        ):
            kept.append(candidate)
    return kept
