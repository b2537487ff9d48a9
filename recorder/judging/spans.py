"""Where each element lies in a flight. Arrays have a row a tick, and may have a column a flight."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from recorder.flight import Signals, ticks_of
from recorder.judging.elements import Element

UNDER_WAY_DEG = 45.0  # an element is flown if it gets from this near its start to this near its end
EDGE_DEG = {"loop": 5.0, "roll": 20.0, "turn": 5.0, "pivot": 30.0, "spin": 30.0}  # are left out
ROLLING_ROWS = 7  # beside a roll, in which it gets under way or stops. No loop answers for them.


def at(values: np.ndarray, rows: Any) -> Any:
    """Each flight's values in its own rows. Those past an end are at that end."""
    rows = np.minimum(np.maximum(rows, 0), len(values) - 1)
    flights = values.size // len(values)
    return values.take(rows if values.ndim == 1 else rows * flights + np.arange(flights))


class Span(NamedTuple):
    first: Any
    last: Any
    flown: Any = True

    def of(self, signal: np.ndarray) -> Any:
        """Its rows. A flight in which it is shorter than in others has its last row repeated."""
        longest = int(np.max(self.last - self.first)) + 1
        places = np.arange(flights := signal.size // len(signal))
        first, last = self.first * flights + places, self.last * flights + places
        return signal.take(np.minimum(first + flights * ticks_of(signal)[:longest], last))


def gone_deg(flight: Signals, element: Element) -> Any:
    assert element.progress
    signal, origin, sense = element.progress
    return sense * (flight[signal] - origin)


def _first(rows: np.ndarray) -> tuple[Any, Any]:
    """The first that holds, or else the last. And whether any holds."""
    found = rows.any(axis=0)
    return np.where(found, rows.argmax(axis=0), len(rows) - 1).astype(np.int32), found


def _moving(flight: Signals, element: Element, after: Any) -> tuple[Span, Any]:
    """With the row from which the next element is looked for."""
    gone, edge = gone_deg(flight, element), EDGE_DEG[element.kind]
    ticks, near = ticks_of(gone), min(UNDER_WAY_DEG, element.size_deg / 2)
    ready, _ = _first((gone < near) & (ticks >= after))
    later = ticks >= ready
    begun, _ = _first((gone >= near) & later)
    nearly, flown = _first((gone >= element.size_deg - near) & later)
    leading = later & (ticks <= begun)
    least = np.maximum(edge, gone.min(axis=0, where=leading, initial=near))
    most = np.minimum(element.size_deg - edge, gone.max(axis=0, where=later, initial=-np.inf))
    first = (ticks * (leading & (gone <= least))).max(axis=0)
    return Span(first, _first((gone >= most) & later)[0], flown & (ready < nearly)), nearly


def spans(flight: Signals, shape: Sequence[Element]) -> list[Span]:
    """In order. A line lies between its neighbours, and no element outlasts the next's start."""
    moving, after = dict[int, Span](), 0
    for index, element in enumerate(shape):
        if element.progress:
            moving[index], after = _moving(flight, element, after)
    for (before, one), (index, other) in pairwise(list(moving.items())):
        if (shape[before].kind, shape[index].kind) == ("roll", "loop"):
            first = np.minimum(np.maximum(other.first, one.last + ROLLING_ROWS), other.last)
            moving[index] = other._replace(first=first)
        elif (shape[before].kind, shape[index].kind) == ("loop", "roll"):
            last = np.minimum(one.last, other.first - ROLLING_ROWS)
            moving[before] = moving[before]._replace(last=last)
    result, done = [], 0
    for index in range(len(shape)):
        until = next((s.first for k, s in moving.items() if k > index), len(flight["time_s"]) - 1)
        first, last, flown = moving.get(index, Span(np.minimum(done, until), until))
        done = np.maximum(np.minimum(last, until), first)
        result.append(Span(first, done, flown))
    return result
