"""The peers: a neural network cloned with scikit-learn, and the same refined in flight."""

from dataclasses import dataclass, replace

import numpy as np
from sklearn.neural_network import MLPRegressor

from controller.automaton import EMPTY, Automaton, Network, Skeleton
from controller.predicates import COUNT
from flightgear.arrays import Floats
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import CONTINUOUS
from induction.config import Training
from induction.labelling.discrete import switched
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.refining.directions import LATERAL, Directions, directions
from induction.refining.objective import Objective
from induction.refining.refinement import Draft, Stint
from induction.refining.trials import SimulatorTrials, training_starts
from induction.truth.embedded import Embedded
from recorder.flight import Signals
from recorder.starts import generator

NO_LOOP_COST = 150.0
PAIRS = 12
LAYERS = (64, 64)
COMPONENTS = 10  # of the last hidden layer, along which refinement moves each control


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


def cloned(lessons: Lessons, training: Training, seed: int) -> Automaton:
    """It gets every signal that our fit and our thresholds read, the same pairing of observation
    and stick, and our rule for the magnetos and the starter."""
    names = {*training.thresholds, *(name for law in training.laws for name in law.inputs)}
    columns = sorted(INDEX[name] for name in names)
    seen = np.concatenate([each.signals[:, columns] for each in lessons.examples])
    stick = np.concatenate([each.continuous for each in lessons.examples])
    centre, spread = seen.mean(axis=0), seen.std(axis=0)
    fit = MLPRegressor(hidden_layer_sizes=LAYERS, max_iter=500, tol=1e-6, random_state=seed)
    fit.fit((seen - centre) / spread, stick)
    first, second, output = (
        np.column_stack([weights.T, biases])
        for weights, biases in zip(fit.coefs_, fit.intercepts_, strict=True)
    )
    hidden = np.zeros((len(first), len(SIGNALS) + 1))
    hidden[:, columns] = first[:, :-1] / spread
    hidden[:, -1] = first[:, -1] - hidden[:, columns] @ centre
    table = np.full((1, COUNT, 2), EMPTY, np.int8)
    table[0, 0] = 0
    return Automaton(
        Skeleton(table),
        switched(table, lessons.switches),
        np.zeros((*table.shape, len(CONTINUOUS))),
        np.zeros((1, len(CONTINUOUS), len(SIGNALS))),
        {0: Deep(hidden, output, second)},
    )


@dataclass(frozen=True)
class _WithOutputs(Directions):
    """Our own directions, damping included, and then changes to the output layer."""

    outputs: Floats  # (further directions, *output.shape)

    def move(self, automaton: Automaton, steps: Floats) -> Automaton:
        own, further = np.split(steps, [len(self.gains)])
        network = _network(automaton)
        output = network.output + np.tensordot(further, self.outputs, 1)
        return replace(super().move(automaton, own), networks={0: replace(network, output=output)})


def _directions(clone: Automaton, lessons: Lessons, training: Training) -> Directions:
    network, ours = _network(clone), directions(clone, lessons.examples, training)
    features = network.features(np.concatenate([each.signals for each in lessons.examples]))
    mean = features.mean(axis=0)
    _, sizes, axes = np.linalg.svd(features - mean, full_matrices=False)
    whitened = axes[:COMPONENTS] / sizes[:COMPONENTS, None] * np.sqrt(len(features))
    rows = np.column_stack([whitened, -whitened @ mean])
    steps = np.diag([law.step / 2 for law in training.laws])
    outputs = np.array([np.outer(step, row) for step in steps for row in rows])
    lateral = np.append(ours.lateral, np.repeat(np.isin(CONTINUOUS, LATERAL), COMPONENTS))
    final = np.ones(len(lateral), bool)
    return _WithOutputs(ours.gains, ours.increments, ours.levels, lateral, final, outputs)


class _Insistent(Objective):
    """A rough loop costs a network more than no loop does, so it would learn to fly none."""

    def costs(self, flights: Signals, lost: np.ndarray | bool = False) -> Floats:
        costs, unlooped = super().costs(flights, lost), flights["rotation_deg"].max(axis=0) < 270
        costs[:, self.names.index("outcome")] += NO_LOOP_COST * unlooped
        return costs


def refined(
    lessons: Lessons, training: Training, seed: int, flights: int, workers: Workers
) -> Automaton:
    """By our own refinement and cost, with every one of so many true flights spent on it."""
    clone = cloned(lessons, training, seed)
    objective = _Insistent.of(lessons.figure, lessons.profile, training, lessons.takes)
    starts = training_starts(lessons.figure.starts, seed, training.refinement)
    simulators = Embedded(lessons.profile, (), workers).simulators
    draft, stint = (
        Draft(clone, _directions(clone, lessons, training)),
        Stint(flights // (2 * PAIRS), PAIRS, 0, 1),
    )
    trials = SimulatorTrials(objective, simulators, starts, workers)
    return trials.refined(draft, stint, generator(seed, "refine"), lambda _: None).automaton
