"""Fourier conditions in closed form: the cosine that ever more dimensions tend to.

For a condition with weights w on points p, and k(a, b) = exp(-|a - b|^2 / 2), it is

    sum_i w_i k(z, p_i) / sqrt(sum_ij w_i w_j k(p_i, p_j))

That needs no random matrix, and so is quick enough for a skill to be woken inside FlightGear.
"""

from collections.abc import Sequence
from math import dist, exp, sqrt
from typing import NamedTuple

from controller.similarity import NEVER, Condition, Encoder, Switching
from flightgear.arrays import Floats


class _Input(NamedTuple):
    column: int
    centre: float
    scale: float


class _Point(NamedTuple):
    weight: float
    place: list[float]


class _Region(NamedTuple):
    source: int
    target: int
    threshold: float
    points: list[_Point]


def _cosine(points: Sequence[_Point], seen: Sequence[float]) -> float:
    total = 0.0
    for point in points:
        total += point.weight * exp(-(dist(seen, point.place) ** 2) / 2)
    return total


def _region(condition: Condition, encoder: Encoder) -> _Region:
    assert condition.points is not None
    places = ((condition.points - encoder.centre) / encoder.scale).tolist()
    points = list(map(_Point, condition.weights.tolist(), places))
    length = sqrt(max(sum(weight * _cosine(points, place) for weight, place in points), 0)) or 1
    unit = [_Point(weight / length, place) for weight, place in points]
    return _Region(condition.source, condition.target, condition.threshold, unit)


class Likeness:
    """Stands for a `Switching`."""

    def __init__(self, switching: Switching) -> None:
        encoder = switching.encoder
        parts = encoder.columns, encoder.centre, encoder.scale
        self._inputs = list(map(_Input, *(part.tolist() for part in parts)))
        self._regions = [_region(c, encoder) for c in switching.conditions if c.threshold < NEVER]

    @staticmethod
    def serves(switching: Switching) -> bool:
        by_points = all(each.points is not None for each in switching.conditions)
        return by_points and switching.encoder.kind == "fourier"

    def next(self, state: int, signals: Sequence[float] | Floats, slack: float = 0.0) -> int | None:
        seen, winner, best = [], None, -slack
        for each in self._inputs:
            seen.append((signals[each.column] - each.centre) / each.scale)
        for region in self._regions:
            if region.source == state:
                margin = _cosine(region.points, seen) - region.threshold
                if margin > best:
                    winner, best = region.target, margin
        return winner
