"""Corrections: where a person took the stick from an autopilot, and what they did with it.

They act in practice, where a flight is charged for doing otherwise at the same place in the figure.
A fit would drown a few seconds among the takes, and refinement would then be free to undo it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from flightgear.arrays import Floats
from flightgear.state import CONTINUOUS, RATE_HZ
from recorder.flight import Flight, Signals
from recorder.judging.figure import Figure
from recorder.judging.spans import at
from recorder.judging.stages import places, row_at, stage_rows, where
from recorder.judging.takes import find_takes

GRASP_ROWS = RATE_HZ  # in which the person finds the stick, since it comes to them centred
LEAST_ROWS = 6 * RATE_HZ  # are kept to, and then the rest of that stage
WINDOW_ROWS = RATE_HZ


class Window(NamedTuple):
    begun: float  # a place in the figure
    ended: float
    means: Floats  # of the continuous controls


def _windows(take: Flight, figure: Figure, first: int) -> Iterator[Window]:
    along, rows = places(take, figure), len(take.samples)
    edges = stage_rows(take, figure)[:-1]
    end = int(min(edges[edges >= first + LEAST_ROWS], default=rows - 1))
    for begun, ended in pairwise(range(first + GRASP_ROWS, end + 1, WINDOW_ROWS)):
        means = np.array([take[name][begun:ended].mean() for name in CONTINUOUS])
        yield Window(float(along[begun]), float(along[ended]), means)


def corrections_in(
    flights: Sequence[Flight], figure: Figure, notify: Callable[[str], None]
) -> list[Window]:
    found, told = list[Window](), list[str]()
    for flight in flights:
        takes = [take.flight for take in find_takes(flight, figure) if take.verdict.completed]
        shared = [take for take in takes if take.states and take.states[0] > 0 == min(take.states)]
        if shared and (
            own := list(_windows(shared[0], figure, first := shared[0].states.index(0)))
        ):
            found += own
            told.append(where(shared[0], figure, first))
        else:
            notify(f"Set aside {flight.name}: it corrects no {figure.name} that was completed.")
    if told:
        notify(f"Keeping to {len(told)} corrections, {' and '.join(dict.fromkeys(told))}.")
    return found


def misses(flights: Signals, figure: Figure, windows: Sequence[Window]) -> Floats:
    """Shape (windows, continuous controls, flights): the flights' controls less the person's."""
    edges, last = stage_rows(flights, figure), len(flights["time_s"]) - 1
    sums, found = [np.cumsum(flights[name], axis=0) for name in CONTINUOUS], []
    for window in windows:
        first = np.minimum(row_at(edges, window.begun), last - 1)
        end = np.clip(row_at(edges, window.ended), first + 1, last)
        means = np.array([at(each, end) - at(each, first) for each in sums]) / (end - first)
        found.append(means - window.means[:, None])
    return np.array(found)
