"""Refining an automaton's numbers in flight, with CMA-ES."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from cmaes import CMA

from controller.automaton import Automaton, Floats, Runner
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS
from induction.config import Training
from induction.examples import Example
from induction.trials import Trials

LATERAL = ("aileron", "rudder")
THRESHOLD_STEP = 0.04  # in standard deviations of the signal
LEAST_SPREAD = 0.1  # a state is taken to see at least this share of a signal's whole spread
OTHERS_SHARE = 0.1  # how much a group answers for the other group's checks
CLOSENESS = 2e-4  # the cost of each squared step away from what the recordings taught


@dataclass(frozen=True)
class Directions:
    """Ways to change an automaton, each about as large in flight as any other."""

    gains: Floats  # (directions, states, controls, signals)
    levels: Floats  # (directions, thresholds)

    def move(self, automaton: Automaton, steps: Floats) -> Automaton:
        skeleton = automaton.skeleton
        return replace(
            automaton,
            skeleton=replace(skeleton, levels=skeleton.levels + steps @ self.levels),
            gains=automaton.gains + np.tensordot(steps, self.gains, 1),
        )


def visited_states(automaton: Automaton, examples: Sequence[Example]) -> np.ndarray:
    states = []
    for example in examples:
        runner = Runner(automaton)
        for row in zip(example.predicates.tolist(), example.signals.tolist(), strict=True):
            runner.step(*row)
            states.append(runner.state)
    return np.array(states)


def directions(
    automaton: Automaton, examples: Sequence[Example], training: Training, *, lateral: bool
) -> Directions:
    """Each direction moves one control by its step, in root mean square over the recordings.

    The signals are centred and decorrelated within each state. Otherwise a change to the gain on
    airspeed would mostly shift the stick, and CMA-ES would spend its flights learning that.
    """
    signals = np.concatenate([example.signals for example in examples])
    states, spread = visited_states(automaton, examples), signals.std(axis=0) + 1e-9
    seen = {int(state): signals[states == state] for state in np.unique(states)}
    constant, moves = INDEX["constant"], []
    for control, (name, law) in enumerate(zip(CONTINUOUS, training.laws, strict=True)):
        if (name in LATERAL) != lateral or not law.step:
            continue
        columns = [INDEX[signal] for signal in dict.fromkeys(law.inputs + law.damping)]
        for state in seen:
            moves.append(np.zeros_like(automaton.gains))
            moves[-1][state, control, constant] = law.step
        for group in [list(seen)] if law.shared else [[state] for state in seen]:
            means = np.array([seen[state][:, columns].mean(axis=0) for state in group])
            centred = np.concatenate([seen[s][:, columns] - m for s, m in zip(group, means, strict=True)])
            centred /= spread[columns]
            sizes, axes = np.linalg.eigh(centred.T @ centred / len(centred))
            for gains in (axes / np.sqrt(sizes + LEAST_SPREAD**2)) @ axes.T / spread[columns]:
                moves.append(np.zeros_like(automaton.gains))
                moves[-1][np.ix_(group, [control], columns)] = law.step * gains
                moves[-1][group, control, constant] = -law.step * means @ gains
    watched = automaton.skeleton.watched
    levels = np.diag(THRESHOLD_STEP * spread[watched])[: 0 if lateral else None]
    return Directions(
        np.array(moves + [np.zeros_like(automaton.gains)] * len(levels)),
        np.vstack([np.zeros((len(moves), len(watched))), levels]),
    )


class _Group:
    """One search, over some of the directions, that answers for some of the checks."""

    def __init__(self, ways: Directions, blame: Floats, population: int, seed: int) -> None:
        self.ways, self.blame = ways, blame
        self.search = CMA(np.zeros(len(ways.gains)), 1.0, population_size=population, seed=seed)


class Refiner:
    """Two searches share every test flight: one for aileron and rudder, one for the rest.

    Each is scored mainly by its own checks, so that it does not hear the other's moves as noise.
    """

    def __init__(
        self,
        automaton: Automaton,
        examples: Sequence[Example],
        training: Training,
        trials: Trials,
        rng: np.random.Generator,
    ) -> None:
        self._base, self._trials, self._settings = automaton, trials, training.refinement
        sideways = np.array([name in self._settings.lateral_checks for name in trials.figure.checks])
        self._groups = []
        for lateral in (False, True):
            ways = directions(automaton, examples, training, lateral=lateral)
            own = np.append(sideways == lateral, not lateral) | (not sideways.any())
            if len(ways.gains) > 1:
                blame, seed = np.where(own, 1.0, OTHERS_SHARE), int(rng.integers(2**31))
                self._groups.append(_Group(ways, blame, self._settings.population, seed))

    def _at(self, points: Sequence[Floats]) -> Automaton:
        automaton = self._base
        for group, steps in zip(self._groups, points, strict=True):
            automaton = group.ways.move(automaton, steps)
        return automaton

    @property
    def automaton(self) -> Automaton:
        """The centre of the search, which is better than its members are."""
        return self._at([group.search.mean for group in self._groups])

    def advance(self) -> float:
        """Fly one generation, and return its median cost."""
        members = [[g.search.ask() for g in self._groups] for _ in range(self._settings.population)]
        costs = self._trials.fly([self._at(points) for points in members], self._settings.starts)
        for index, group in enumerate(self._groups):
            points = np.array([member[index] for member in members])
            scores = costs @ group.blame + CLOSENESS * np.square(points).sum(axis=1)
            group.search.tell(list(zip(points, scores, strict=True)))
        return float(np.median(costs.sum(axis=1)))
