"""A figure known only by its demonstrations, and how far a flight strays from it.

Flights are aligned by dynamic time warping: each half second of a flight is matched with a point
of the track, in order, and the flight may go at anything up to twice the track's pace.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from pydantic import Field, PositiveFloat, model_validator

from flightgear.arrays import Floats, Integers
from flightgear.files.documents import Document
from flightgear.signals import SignalName
from flightgear.state import RATE_HZ
from recorder.flight import Flight, Signals

EVERY = RATE_HZ // 2  # ticks between the rows of a track
FINE = 4  # points for each row, so that the matching adds little error of its own
FASTEST = 2 * FINE  # points that one row of a flight may advance
LAST_ROWS = 20  # a flight may end anywhere among these
ROUNDS = 3  # of aligning and averaging


def _aligned(rows: Floats, points: Floats) -> tuple[Integers, Floats]:
    """From (rows, flights, signals): the point that each row is matched with, and its distance.

    A flight too short to reach the end is matched there all the same.
    """
    count, flights, _ = rows.shape
    totals = np.full((count, FASTEST + len(points), flights), np.inf, rows.dtype)
    near = points.astype(rows.dtype)
    sizes = np.square(near).sum(axis=1)[:, None]
    best = np.where(np.arange(len(points)) < FASTEST, 0, np.inf)[:, None]
    for row, total in zip(rows, totals, strict=True):
        total[FASTEST:] = best + (sizes - near @ (2 * row.T))  # less the row's own square
        best = total
        for shift in (1, 2, 4, 1):  # the least of each FASTEST + 1
            best = np.minimum(best[shift:], best[:-shift])
    first_end = min(max(len(points) - LAST_ROWS * FINE, 0), FASTEST * count - 1)
    path = np.tile(first_end + totals[-1, FASTEST + first_end :].argmin(axis=0), (count, 1))
    steps, columns = np.arange(FASTEST + 1)[:, None], np.arange(flights)
    for k in range(count - 1, 0, -1):
        path[k - 1] = path[k] - FASTEST + totals[k - 1, path[k] + steps, columns].argmin(axis=0)
    path[-1] = np.maximum(path[-1], len(points) - LAST_ROWS * FINE)
    return path, np.linalg.norm(rows - points[path], axis=2)


def _fine(rows: Floats) -> Floats:
    places = np.arange((len(rows) - 1) * FINE + 1) / FINE
    return np.column_stack([np.interp(places, np.arange(len(rows)), each) for each in rows.T])


def _rows(flight: Signals, units: Mapping[str, float]) -> Floats:
    return np.stack([flight[name][::EVERY] / unit for name, unit in units.items()], axis=-1)


class Track(Document):
    units: dict[SignalName, PositiveFloat] = Field(min_length=1)  # of each signal, one of straying
    rows: list[list[float]] = Field(min_length=3, max_length=1200)  # in those units

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if any(len(row) != len(self.units) for row in self.rows):
            raise ValueError(f"each row needs {len(self.units)} numbers, one for each of units")
        return self

    @classmethod
    def of(cls, flights: Sequence[Flight], units: Mapping[str, float]) -> Self:
        """The mean of the flights once aligned, at the pace of the one of middle length."""
        each = sorted((_rows(flight, units) for flight in flights), key=len)
        mean = each[len(each) // 2]
        for _ in range(ROUNDS):
            paths = [_aligned(mean[:, None], _fine(rows))[0][:, 0] for rows in each]
            mean = np.mean([_fine(rows)[path] for rows, path in zip(each, paths, strict=True)], 0)
        return cls(units=dict(units), rows=(mean.round(2) + 0).tolist())

    def straying(self, flight: Signals) -> tuple[Any, Any]:
        """Each flight's distance from the track: its root mean square, and its greatest."""
        rows = _rows(flight, self.units)
        each = rows.reshape(len(rows), -1, len(self.units))
        gaps = _aligned(each, _fine(np.array(self.rows)))[1].reshape(rows.shape[:-1])
        return np.sqrt(np.square(gaps).mean(axis=0)), gaps.max(axis=0)
