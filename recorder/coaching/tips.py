"""One piece of advice, and the parts that all of them are made from."""

from typing import NamedTuple

import numpy as np

from flightgear.state import StickName
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.stages import where


class Tip(NamedTuple):
    key: str  # tips of one key and sign are the same advice
    control: StickName
    sign: int  # which way to move it: 1 is right, forward or open
    change: str  # what to do
    reason: str  # and what was seen
    row: int
    points: float = 0.0  # that it may gain, roughly

    def __str__(self) -> str:
        return f"{self.change}: {self.reason}."

    def worth(self, points: float) -> Tip:
        return self._replace(points=self.points + max(float(points), 0))


class Seen(NamedTuple):
    flight: Flight
    figure: Figure

    def mean(self, signal: str, rows: slice) -> float:
        values = self.flight[signal][max(rows.start, 0) : max(rows.stop, rows.start + 1, 1)]
        return float(values.mean() if len(values) else self.flight[signal][-1])

    def peak(self, signal: str, rows: slice, sign: int = 1) -> tuple[float, int]:
        """Its greatest, or its least, and the row."""
        values = self.flight[signal]
        first = min(int(rows.start), len(values) - 1)
        row = first + int(np.argmax(sign * values[first : max(rows.stop, first + 1)]))
        return float(values[row]), row

    def where(self, row: int) -> str:
        return where(self.flight, self.figure, row)


def sign_of(value: float) -> int:
    return 1 if value > 0 else -1


def side(value: float) -> str:
    return "right" if value > 0 else "left"
