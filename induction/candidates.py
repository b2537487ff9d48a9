"""Evolving candidate automata from the recordings alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from controller.automaton import Automaton
from controller.simplify import simplified
from flightgear.signals import INDEX
from induction.config import Training
from induction.examples import Example, Examples
from induction.search import GeneticAlgorithm, search, trimmed
from induction.skeleton import SwitchSpace
from recorder.figure import generator


@dataclass(frozen=True)
class Candidate:
    automaton: Automaton
    fitness: float


def evolve(examples: Sequence[Example], training: Training, seed: int, run: int) -> Candidate:
    """One run of the search. The runs take the numbers of states in turn, most first."""
    from induction.gains import GainLabeller, Law, likely_changes  # loads the compiler, so only where it is used

    data, rng = Examples(examples), generator(seed, "search", run)
    labeller = GainLabeller(
        data,
        [Law(tuple(INDEX[name] for name in law.inputs), law.shared) for law in training.laws],
        constant=INDEX["constant"],
        ridge=training.ridge,
        change_penalty=training.change_penalty,
    )
    fewest, most = training.states
    space = SwitchSpace(
        states=most - run % (most - fewest + 1),
        given=data.given,
        usable=tuple(training.predicates),
        signals=data.signals,
        watchable=tuple(INDEX[name] for name in training.thresholds),
        likely=likely_changes(data),
    )
    strategy = GeneticAlgorithm(
        space,
        rng,
        population=training.population,
        mutation=training.mutation,
    )
    skeleton, _ = search(strategy, labeller.score, training.evaluations)
    skeleton, score = trimmed(skeleton, labeller.score)
    return Candidate(simplified(labeller.label(skeleton)), score)
