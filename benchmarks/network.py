"""A peer: neural networks cloned with scikit-learn, which then get all of our own practice."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from types import FunctionType
from typing import Any

import numpy as np
from numba import njit
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from controller.automaton import EMPTY, Automaton, Network, Skeleton
from controller.predicates import COUNT
from controller.program import Program, add_gains
from flightgear.arrays import Floats
from flightgear.maths import where
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import CONTINUOUS, CONTROLS, DISCRETE
from induction.compiling.compiler import shared
from induction.fitted import kernel
from induction.fitted.batch import Batches
from induction.labelling.discrete import switched
from induction.lessons.preparing import Lessons, example
from induction.refining.directions import LATERAL, Directions
from induction.refining.objective import Objective
from induction.refining.practice import Practice
from induction.refining.refinement import Draft
from induction.refining.trials import OnModel
from recorder.flight import Signals

NO_LOOP_COST = 150.0
UNITS = 64  # in each of two hidden layers
COMPONENTS = 10  # of the last hidden layer, along which refinement moves each control
# Slow signals only. Given load or the rates, a clone learns to pull when it is already pulling.
_ALWAYS = ("airspeed_kt", "rotation_deg", "off_plane_deg", "lean_deg")
_FURTHER = ("upright", "vertical_speed_fps", "sin_pitch", "climbed_ft")
INPUTS = [_ALWAYS + _FURTHER[:count] for count in (0, 1, 2, 4)]
LAGS, PENALTIES = (2, 4), (1e-4, 3e-2)  # with the inputs, they give as many candidates as ours
_COLUMNS = tuple(INDEX[name] for name in INPUTS[-1])
_FIRST, _SECOND, _STICK = len(CONTROLS), len(CONTROLS) + UNITS, len(DISCRETE)
_OUTPUTS = len(CONTINUOUS)


@dataclass(frozen=True, eq=False)
class Deep(Network):
    """Two hidden layers of rectifiers, and a linear output."""

    second: Floats

    def features(self, signals: Floats) -> Floats:
        first = np.maximum(signals @ self.hidden[:, :-1].T + self.hidden[:, -1], 0)
        return np.maximum(first @ self.second[:, :-1].T + self.second[:, -1], 0)

    def __call__(self, signals: Floats) -> Floats:
        return self.output[:, :-1] @ self.features(signals) + self.output[:, -1]


def _network(automaton: Automaton) -> Deep:
    network = automaton.networks[0]
    assert isinstance(network, Deep)
    return network


def parameters(automaton: Automaton) -> int:
    deep = automaton.networks.get(0)
    return automaton.parameters + (deep.second.size if isinstance(deep, Deep) else 0)


def _cloned(lessons: Lessons, seed: int, choice: tuple[Sequence[str], int, float]) -> Automaton:
    """It has our rule for the magnetos and the starter."""
    inputs, lag, penalty = choice
    columns, examples = [INDEX[n] for n in inputs], [example(take, lag) for take in lessons.takes]
    seen = np.concatenate([each.signals[:, columns] for each in examples])
    stick = np.concatenate([each.continuous for each in examples])
    centre, spread = seen.mean(axis=0), seen.std(axis=0)
    fit = MLPRegressor(
        hidden_layer_sizes=(UNITS, UNITS), alpha=penalty, max_iter=100, tol=1e-6, random_state=seed
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fit.fit(((seen - centre) / spread).astype(np.float32), stick.astype(np.float32))
    first, second, output = (
        np.column_stack([weights.T, biases]).astype(float)
        for weights, biases in zip(fit.coefs_, fit.intercepts_, strict=True)
    )
    hidden = np.zeros((UNITS, len(SIGNALS) + 1))
    hidden[:, columns] = first[:, :-1] / spread
    hidden[:, -1] = first[:, -1] - hidden[:, columns] @ centre
    table = np.full((1, COUNT, 2), EMPTY, np.int8)
    table[0, 0] = 0
    return Automaton(
        Skeleton(table),
        switched(table, lessons.switches),
        np.zeros((*table.shape, _OUTPUTS)),
        np.zeros((1, _OUTPUTS, len(SIGNALS))),
        {0: Deep(hidden, output, second)},
    )


def candidates(practice: Practice) -> list[Automaton]:
    choices = list(product(INPUTS, LAGS, PENALTIES))
    lessons, seeds = (
        [practice.lessons] * len(choices),
        practice.seed * len(choices) + np.arange(len(choices)),
    )
    return list(practice.workers.map(_cloned, lessons, seeds, choices))


def _layer(numbers: Any, at: int, values: Any, first: int) -> Any:
    """One unit's sum, in two halves so that neither waits for the other."""
    even, odd = numbers[at + UNITS], numbers[at] * 0.0
    for k in range(0, UNITS, 2):
        even = even + numbers[at + k] * values[first + k]
        odd = odd + numbers[at + k + 1] * values[first + k + 1]
    return even + odd


def _add_network(program: Program, numbers: Any, state: Any, signals: Any, controls: Any) -> None:
    """Its numbers follow the program's, and its layers lie after the controls."""
    add_gains(program, numbers, state, signals, controls)
    at = program.spans[-1, 1]
    for unit in range(UNITS):
        total = numbers[at + len(_COLUMNS)]
        for k in range(len(_COLUMNS)):
            total = total + numbers[at + k] * signals[_COLUMNS[k]]
        controls[_FIRST + unit], at = where(total > 0.0, total, 0.0), at + len(_COLUMNS) + 1
    for unit in range(UNITS):
        total = _layer(numbers, at, controls, _FIRST)
        controls[_SECOND + unit], at = where(total > 0.0, total, 0.0), at + UNITS + 1
    for k in range(_OUTPUTS):
        total = _layer(numbers, at + k * (UNITS + 1), controls, _SECOND)
        controls[_STICK + k] = controls[_STICK + k] + total


@cache
def _kernel() -> Any:
    """Our own, with the network where it adds the gains."""
    shared(_layer, _add_network)
    names = vars(kernel) | {"add_gains": _add_network}
    return njit(FunctionType(kernel.fly.py_func.__code__, names), _nrt=False)  # type: ignore[attr-defined]


class _Insistent(Objective):
    """A rough loop costs a network more than no loop does, so it would learn to fly none."""

    def costs(self, flights: Signals, lost: np.ndarray | bool = False) -> Floats:
        costs, unlooped = super().costs(flights, lost), flights["rotation_deg"].max(axis=0) < 270
        costs[:, self.names.index("outcome")] += NO_LOOP_COST * unlooped
        return costs


class OnModelWithNetwork(OnModel):
    def compiled(self, automata: Sequence[Automaton]) -> tuple[Batches, Program, Floats]:
        batches, program, numbers = super().compiled(automata)
        batches.kernel, batches.room = _kernel(), np.pad(batches.room, ((0, 2 * UNITS), (0, 0)))
        weights = [
            np.concat([n.hidden[:, [*_COLUMNS, -1]], n.second, n.output], axis=None)
            for n in map(_network, automata)
        ]
        return batches, program, np.hstack([numbers, weights])


@dataclass(frozen=True)
class _WithOutputs(Directions):
    """Our own directions, damping included, and then changes to the output layer."""

    outputs: Floats  # (further directions, *output.shape)

    def move(self, automaton: Automaton, steps: Floats) -> Automaton:
        own, further = np.split(steps, [len(self.gains)])
        network = _network(automaton)
        output = network.output + np.tensordot(further, self.outputs, 1)
        return replace(super().move(automaton, own), networks={0: replace(network, output=output)})


class NetworkPractice(Practice):
    work = OnModelWithNetwork
    objective = _Insistent

    def drafted(self, automaton: Automaton) -> Draft:
        ours, examples = super().drafted(automaton).ways, self.lessons.examples
        features = _network(automaton).features(np.concatenate([e.signals for e in examples]))
        mean = features.mean(axis=0)
        _, sizes, axes = np.linalg.svd(features - mean, full_matrices=False)
        whitened = axes[:COMPONENTS] / sizes[:COMPONENTS, None] * np.sqrt(len(features))
        rows = np.column_stack([whitened, -whitened @ mean])
        steps = np.diag([law.step / 2 for law in self._training.laws])
        outputs = np.array([np.outer(step, row) for step in steps for row in rows])
        lateral = np.append(ours.lateral, np.repeat(np.isin(CONTINUOUS, LATERAL), COMPONENTS))
        final = np.ones(len(lateral), bool)
        ways = _WithOutputs(ours.gains, ours.increments, ours.levels, lateral, final, outputs)
        return Draft(automaton, ways)
