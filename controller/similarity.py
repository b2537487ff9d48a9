"""Hyperdimensional switching: a condition is the cosine between a fixed random encoding of the
observation and a learned vector, and the largest wins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt, tau
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from flightgear.arrays import Floats

Kind = Literal["linear", "fourier"]
Similarities = Callable[[Floats], Floats]

DIMENSIONS = 10_000
ALWAYS, NEVER = -1.0, 1.0  # as thresholds
_TINY = 1e-30  # the cosine with a zero vector is 0


@lru_cache(maxsize=8)
def _drawn(kind: Kind, inputs: int, dimensions: int, seed: int) -> tuple[Floats, Floats]:
    """K, of shape (inputs, dimensions), and K K' or the phases.

    A file holds only the seed, and RandomState is the one generator whose numbers NumPy never
    changes. Single precision makes the Fourier features several times quicker.
    """
    rng = np.random.RandomState(seed)
    matrix = rng.standard_normal((inputs, dimensions))
    if kind == "linear":
        return matrix, matrix @ matrix.T
    return matrix.astype(np.float32), rng.uniform(0, tau, dimensions).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Encoder:
    """With z = (observation - centre) / scale, `linear` is K z and `fourier` is cos(K z + phases).

    Two Fourier encodings have a cosine of exp(-|z - z'|^2 / 2), give or take 1 / sqrt(dimensions).
    So a linear condition wins on a whole cone, and a Fourier one near its points.
    """

    kind: Kind
    columns: NDArray[np.int64]  # (inputs,): the signals that make up the observation
    centre: Floats  # (inputs,)
    scale: Floats  # (inputs,)
    dimensions: int = DIMENSIONS
    seed: int = 0

    @property
    def _random(self) -> tuple[Floats, Floats]:
        return _drawn(self.kind, len(self.columns), self.dimensions, self.seed)

    def encode(self, observations: Floats) -> Floats:
        """From shape (..., inputs) to (..., dimensions)."""
        matrix, phases = self._random
        projected: Floats = ((observations - self.centre) / self.scale).astype(
            matrix.dtype
        ) @ matrix
        return projected if self.kind == "linear" else np.cos(projected + phases)

    def full(self, vectors: Floats) -> Similarities:
        """The cosines of one observation, or of each of many, with `vectors` (C, dimensions)."""
        units = _units(vectors).T.astype(self._random[0].dtype)
        return lambda observations: _units(self.encode(observations)) @ units

    def folded(self, vectors: Floats) -> Similarities:
        """The same for a linear encoder and one observation, in the observation's own size:

        cos(K z, v) = z . (K'v / |v|) / sqrt(z' K'K z)
        """
        matrix, gram = self._random
        weights, centre, scale = _units(vectors) @ matrix.T, self.centre, self.scale

        def similarities(observation: Floats) -> Floats:
            z = (observation - centre) / scale
            return weights.dot(z) / sqrt(gram.dot(z).dot(z) + _TINY)  # type: ignore[no-any-return]

        return similarities

    def directions(self, z: Floats) -> Floats:
        """K'v / |v|, for the linear encodings v of many points that are centred and scaled."""
        folded: Floats = z @ self._random[1]
        return folded / np.sqrt(np.vecdot(folded, z) + _TINY)[..., None]  # type: ignore[no-any-return]


def _units(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.vecdot(vectors, vectors) + _TINY)[..., None]  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Condition:
    """Leads from one state to another, and is silent unless its cosine is above its threshold.

    With `points` (P, inputs) it lives in observation space: its vector is the sum of their
    encodings, weighted by `weights` (P,). Without, `weights` (dimensions,) is the vector itself.
    """

    source: int
    target: int
    weights: Floats
    points: Floats | None = None
    threshold: float = ALWAYS

    @property
    def parameters(self) -> int:
        points = 0 if self.points is None else self.points.size
        return self.weights.size + points + int(self.threshold != ALWAYS)

    def vector(self, encoder: Encoder) -> Floats:
        return self.weights if self.points is None else self.weights @ encoder.encode(self.points)


@dataclass(frozen=True, eq=False)
class Switching:
    """Conditions that share an encoder. Of a state's own, the furthest above its threshold wins."""

    encoder: Encoder
    conditions: Sequence[Condition]

    def __reduce__(self) -> tuple[object, ...]:
        return Switching, (self.encoder, self.conditions)  # without the cached functions

    @cached_property
    def _by_state(self) -> dict[int, tuple[Similarities, Floats, list[int]]]:
        encoder, result = self.encoder, {}
        form = encoder.folded if encoder.kind == "linear" else encoder.full
        awake = [each for each in self.conditions if each.threshold < NEVER]
        for state in {each.source for each in awake}:
            own = [each for each in awake if each.source == state]
            result[state] = (
                form(np.array([each.vector(encoder) for each in own])),
                np.array([each.threshold for each in own]),
                [each.target for each in own],
            )
        return result

    def next(self, state: int, signals: Sequence[float] | Floats, slack: float = 0.0) -> int | None:
        """Where the winner leads, or None if all are silent, with thresholds lower by `slack`."""
        if state not in self._by_state:
            return None
        similarities, thresholds, targets = self._by_state[state]
        margins = similarities(np.asarray(signals)[self.encoder.columns]) - thresholds
        winner = margins.argmax()
        return targets[winner] if margins[winner] > -slack else None

    @property
    def parameters(self) -> int:
        return sum(each.parameters for each in self.conditions)
