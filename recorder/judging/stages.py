"""The stages of a figure, as a pilot would name them, and where each lies in a flight.

A *place* is a stage's number plus the share of its time that has gone. It lets flights of unlike
pace be compared. Arrays have a row a tick, and may have a column a flight.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from flightgear.arrays import Floats
from flightgear.state import RATE_HZ
from recorder.flight import Flight, Signals, ticks_of
from recorder.judging.elements import Element
from recorder.judging.figure import Figure
from recorder.judging.finding import PULLING_G
from recorder.judging.spans import gone_deg, spans

ENTRY, EXIT, THROUGHOUT = "in the entry", "in the exit", "during the figure"
STEEP = 0.75  # the sine of the pitch, from which a loop is on its way up or down


class Stage(NamedTuple):
    where: str  # such as "over the top"
    element: int = -1  # its number, from 0
    from_deg: float = 0.0  # how far into that it begins


def _in_loop(loop: Element, number: int) -> Iterator[Stage]:
    """It is cut where the nose is 45 degrees from the horizon."""
    first_cut = (45 - loop.sense * loop.facing * loop.rotation_deg) % 90 or 90
    for begun, ended in pairwise([0, *np.arange(first_cut, loop.size_deg, 90), loop.size_deg]):
        middle, end = (replace(loop, size_deg=deg).after for deg in ((begun + ended) / 2, ended))
        if abs(middle.climb) > STEEP:
            where = "on the way up" if middle.climb > 0 else "on the way down"
        elif middle.upright * loop.sense < 0:
            where = "over the top"
        else:
            where = "in the pull-up" if middle.climb > 0 or end.climb > 0 else "in the pull-out"
        yield Stage(where, number, float(begun))


def _on_line(line: Element) -> str:
    if abs(line.climb) > STEEP:
        return "on the up line" if line.climb > 0 else "on the down line"
    return "on the line" if line.upright > 0 else "while inverted"


def stages(figure: Figure) -> list[Stage]:
    if not any(element.progress for element in figure.shape):
        return [Stage(THROUGHOUT)]
    found = [Stage(ENTRY)]
    for number, element in enumerate(figure.shape):
        if element.kind == "loop":
            found += _in_loop(element, number)
        else:
            line = element.kind == "line"
            found.append(Stage(_on_line(element) if line else f"in the {element.kind}", number))
    return [*found, Stage(EXIT)]


def stage_rows(flight: Signals, figure: Figure) -> np.ndarray:
    """The first row of each stage, and then where the last would end if it took the exit's time."""
    time, parts = flight["time_s"], stages(figure)
    rows: list[Any] = [np.zeros(time.shape[1:], int)]
    if parts[1:]:
        found = spans(flight, figure.shape)
        for _, number, from_deg in parts[1:-1]:
            first, last, _ = found[number]
            if from_deg:
                past = gone_deg(flight, figure.shape[number]) >= from_deg
                past = (past & (ticks_of(time) >= first)) | (ticks_of(time) >= last)
                first = past.argmax(axis=0)
            elif len(rows) == 1 and figure.shape[number].kind == "loop":  # it begins with the pull
                slack = (flight["load_factor_g"] < PULLING_G) & (ticks_of(time) <= first)
                first = (slack * ticks_of(time)).max(axis=0)
            rows.append(first + rows[0])
        rows.append(found[-1].last + rows[0])
    firsts = np.maximum.accumulate(np.array(rows))
    return np.concatenate([firsts, firsts[-1:] + round(figure.exit_seconds * RATE_HZ)])


def places(flight: Flight, figure: Figure) -> Floats:
    """Of each row. They go on growing through a long exit."""
    edges, ticks = stage_rows(flight, figure), np.arange(len(flight.samples))
    stage = np.searchsorted(edges[:-1], ticks, "right") - 1
    return stage + (ticks - edges[stage]) / np.diff(edges)[stage]  # type: ignore[no-any-return]


def row_at(edges: np.ndarray, place: float) -> Any:
    """From `stage_rows`."""
    stage = min(int(place), len(edges) - 2)
    return (edges[stage] + (place - stage) * (edges[stage + 1] - edges[stage])).astype(int)


def where(flight: Flight, figure: Figure, row: int) -> str:
    parts = stages(figure)
    return parts[min(int(places(flight, figure)[row]), len(parts) - 1)].where
