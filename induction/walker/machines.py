"""Machines of networks and similarity conditions, as a space of vectors to search."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import prod, sqrt

import numpy as np

from controller.automaton import EMPTY, Automaton, Network, Skeleton
from controller.similarity import ALWAYS, NEVER, Condition, Encoder, Switching
from flightgear.arrays import Floats

MUTATION = 0.2  # its size, where the genes have a spread of 1
THRESHOLD_STEP = 0.5  # of a threshold, for a step of 1 in its gene


def machine(networks: dict[int, Network], switchings: list[Switching]) -> Automaton:
    """An automaton with no table and no gains."""
    cells, first = (len(networks), 0, 2), networks[0]
    controls, signals = len(first.output), first.hidden.shape[1] - 1
    return Automaton(
        Skeleton(np.full(cells, EMPTY, np.int8)),
        np.empty((*cells, 0), np.int64),
        np.empty((*cells, controls)),
        np.zeros((len(networks), controls, signals)),
        networks,
        switchings,
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class MachineSpace:
    """A member is one vector of genes for the new modes and the new conditions.

    There is a condition for each pair of states of which one at least is new. With a linear encoder
    it competes with the `frozen` machine's own, which must share that encoder. With a Fourier
    encoder it has a threshold, starts switched off, and once above it goes before them.
    """

    encoder: Encoder  # its centre and scale serve the networks too
    controls: int
    signals: int  # of which the encoder may read only some
    modes: int = 3
    hidden: int = 4
    in_observations: bool = True  # evolve a point to encode, not the vector itself
    frozen: Automaton | None = None
    entry: Switching | None = None  # given conditions, in place of any between old and new states

    @property
    def _old(self) -> int:
        return self.frozen.skeleton.states if self.frozen else 0

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        newest = min if self.entry else max
        pairs = product(states := range(self._old + self.modes), states)
        return [pair for pair in pairs if newest(pair) >= self._old]

    @cached_property
    def _shapes(self) -> list[tuple[int, ...]]:
        """The layers have a row for each mode, and a first one that all add to theirs: most of
        what one mode learns holds for the others."""
        inputs, count = len(self.encoder.columns), len(self._pairs)
        return [
            (1 + self.modes, self.hidden, inputs + 1),
            (1 + self.modes, self.controls, self.hidden + 1),
            (count, inputs if self.in_observations else self.encoder.dimensions),
            (count * (self.encoder.kind == "fourier"),),
        ]

    def _parts(self, genes: Floats) -> list[Floats]:
        """Views of the hidden layers, the output layers, the conditions and the thresholds."""
        parts = np.split(genes, np.cumsum([prod(shape) for shape in self._shapes])[:-1], axis=-1)
        pairs = zip(parts, self._shapes, strict=True)
        return [part.reshape(*genes.shape[:-1], *shape) for part, shape in pairs]

    def random(self, rng: np.random.Generator) -> Floats:
        genes = rng.normal(size=sum(map(prod, self._shapes)))
        self._parts(genes)[-1][:] = 0
        return genes

    def copying(self, model: Automaton, rng: np.random.Generator) -> Floats:
        """New modes and conditions that behave as the model's do. Spare units are random,
        and unheard."""
        assert self.in_observations and len(self._pairs) == self.modes**2
        genes, encoder = self.random(rng), self.encoder
        hidden, output, points, _ = self._parts(genes)
        output[:] = 0
        for state in range(self.modes):
            network = model.networks[state]
            units = len(network.hidden)
            weights, biases = network.hidden[:, encoder.columns], network.hidden[:, -1:]
            own = np.hstack([weights * encoder.scale, biases + weights @ encoder.centre[:, None]])
            hidden[0, :units], hidden[1 + state, :units] = 0, own * sqrt(2 * hidden.shape[2])
            output[1 + state][:, [*range(units), -1]] = network.output * sqrt(2 * output.shape[2])
        last = model.switchings[-1]
        for each in last.conditions:
            assert each.points is not None
            point = each.points[0, np.isin(last.encoder.columns, encoder.columns)]
            points[self.modes * each.source + each.target] = (
                point - encoder.centre
            ) / encoder.scale
        return genes

    def mutate(self, genes: Floats, rng: np.random.Generator, /) -> Floats:
        return genes + MUTATION * rng.normal(size=len(genes))

    def cross(self, one: Floats, other: Floats, rng: np.random.Generator) -> Floats:
        """Each layer of a mode, and each condition, comes whole from one parent."""
        child = one.copy()
        for mine, theirs in zip(self._parts(child), self._parts(other), strict=True):
            taken = rng.random(len(mine)) < 0.5
            mine[taken] = theirs[taken]
        return child

    def _unscaled(self, rows: Floats, biases: Floats | float) -> Floats:
        """From weights on the centred and scaled observation, to those on the observation."""
        weights = rows / self.encoder.scale
        return np.concat([weights, (biases - weights @ self.encoder.centre)[..., None]], axis=-1)

    def _layers(self, genes: Floats) -> tuple[Floats, Floats]:
        hidden, output = (
            (each[..., :1, :, :] + each[..., 1:, :, :]) / sqrt(2 * each.shape[-1])
            for each in self._parts(genes)[:2]
        )
        return self._unscaled(hidden[..., :-1], hidden[..., -1]), output

    def numbers(self, genes: Floats) -> Floats:
        """For the stand-in, of many members: each new mode's conditions and then its layers."""
        conditions = self._unscaled(self.encoder.directions(self._parts(genes)[2]), 0)
        parts = conditions, *self._layers(genes)
        return np.concat([each.reshape(len(genes), self.modes, -1) for each in parts], axis=2)

    def build(self, genes: Floats) -> Automaton:
        (hidden, output), (vectors, thresholds) = self._layers(genes), self._parts(genes)[2:]
        encoder, frozen = self.encoder, self.frozen
        wide = np.zeros((*hidden.shape[:2], self.signals + 1))
        wide[..., [*encoder.columns, -1]] = hidden
        networks = dict(enumerate(map(Network, wide, output), self._old))
        levels = NEVER - THRESHOLD_STEP * thresholds if thresholds.size else [ALWAYS] * len(vectors)
        conditions = [
            Condition(*pair, np.ones(1), (encoder.centre + encoder.scale * row)[None], float(level))
            if self.in_observations
            else Condition(*pair, row, None, float(level))
            for pair, row, level in zip(self._pairs, vectors, levels, strict=True)
        ]
        new = Switching(encoder, conditions)
        if frozen is None:
            return machine(networks, [new])
        if self.entry or encoder.kind == "fourier":
            switchings = [*filter(None, [self.entry]), new, *frozen.switchings]
        else:
            *others, last = frozen.switchings
            switchings = [*others, replace(last, conditions=[*last.conditions, *conditions])]
        return machine({**frozen.networks, **networks}, switchings)
