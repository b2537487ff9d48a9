"""A figure known only by its demonstrations, and how far a flight strays from it.

Flights are aligned by dynamic time warping: each half second of a flight is matched with a point
of the track, in order, and the flight may go at anything up to twice the track's pace.
"""

from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pydantic import Field, PositiveFloat, model_validator

from flightgear.arrays import Floats
from flightgear.files.documents import Document
from flightgear.signals import INDEX, SignalName
from flightgear.state import RATE_HZ
from recorder.flight import Flight

EVERY = RATE_HZ // 2  # ticks between the rows of a track
FINE = 4  # points for each row, so that the matching adds little error of its own
FASTEST = 2 * FINE  # points that one row of a flight may advance
LAST_ROWS = 20  # a flight may end anywhere among these
ROUNDS = 3  # of aligning and averaging


def _aligned(rows: Floats, points: Floats) -> tuple[NDArray[np.int64], Floats]:
    """The point that each row is matched with, and its distance. A flight too short to reach the
    end is matched there all the same."""
    squares = np.square(rows[:, None] - points).sum(axis=2)
    totals = np.full((len(rows), FASTEST + len(points)), np.inf)
    earlier = sliding_window_view(totals, FASTEST + 1, axis=1)
    totals[0, FASTEST : 2 * FASTEST] = squares[0, :FASTEST]
    for row in range(1, len(rows)):
        totals[row, FASTEST:] = squares[row] + earlier[row - 1].min(axis=1)
    first_end = min(max(len(points) - LAST_ROWS * FINE, 0), FASTEST * len(rows) - 1)
    path = np.full(len(rows), first_end + totals[-1, FASTEST + first_end :].argmin())
    for row in range(len(rows) - 1, 0, -1):
        path[row - 1] = path[row] - FASTEST + earlier[row - 1, path[row]].argmin()
    path[-1] = max(path[-1], len(points) - LAST_ROWS * FINE)
    return path, np.sqrt(squares[np.arange(len(rows)), path])


def _fine(rows: Floats) -> Floats:
    places = np.arange((len(rows) - 1) * FINE + 1) / FINE
    return np.column_stack([np.interp(places, np.arange(len(rows)), each) for each in rows.T])


def _rows(flight: Flight, units: Mapping[str, float]) -> Floats:
    return flight.signals[::EVERY, [INDEX[name] for name in units]] / list(units.values())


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
            paths = [_aligned(mean, _fine(rows))[0] for rows in each]
            mean = np.mean([_fine(rows)[path] for rows, path in zip(each, paths, strict=True)], 0)
        return cls(units=dict(units), rows=(mean.round(2) + 0).tolist())

    def straying(self, flight: Flight) -> tuple[float, float]:
        """The flight's distance from the track: its root mean square, and its greatest."""
        gaps = _aligned(_rows(flight, self.units), _fine(np.array(self.rows)))[1]
        return float(np.sqrt(np.square(gaps).mean())), float(gaps.max())
