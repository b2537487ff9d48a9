"""Telling when a figure is over: as it is flown, or afterwards.

A figure has settled once its exit has been held for as long as the judge looks at it. One that has
no checks on its exit never does.
"""

from math import inf
from typing import Any

import numpy as np

from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Sample
from recorder.flight import Signals, ticks_of
from recorder.judging.figure import Check, Figure

GRACE_S = 6.0  # for a rough exit to become a clean one


def _limits(figure: Figure) -> list[tuple[Check, float, float]]:
    exits = (check for check in figure.checks.values() if check.over == "exit")
    return [(c, c.strictest, inf if c.completed is None else c.completed) for c in exits]


def _has_settled(figure: Figure, time_s: Any, last_unclean_s: Any, last_incomplete_s: Any) -> Any:
    since_s = time_s - figure.exit_seconds - 0.5
    return (since_s > last_unclean_s) | (since_s > last_incomplete_s + GRACE_S)


def settled_row(flight: Signals, figure: Figure, earliest: int = 0) -> Any:
    """The first, or 0 if there is none. For many flights, that of each."""
    time = flight["time_s"]
    unclean, incomplete = np.zeros((2, *time.shape), bool)
    for check, clean, completed in (limits := _limits(figure)):
        errors = check.error(flight[check.signal])
        unclean |= errors > clean
        incomplete |= errors > completed
    since = time - time[0]
    lasts = (np.maximum.accumulate(since * each) for each in (unclean, incomplete))
    allowed = (ticks_of(time) >= earliest) & bool(limits)
    return (_has_settled(figure, since, *lasts) & allowed).argmax(axis=0)


class Settling:
    def __init__(self, figure: Figure, first: Sample) -> None:
        self._figure, self._limits, self._tracker = figure, _limits(figure), SignalTracker(first)
        self._last_unclean_s = self._last_incomplete_s = first.time_s

    def update(self, sample: Sample) -> bool:
        self.signals = self._tracker.update(sample)
        for check, clean, completed in self._limits:
            error = check.error(self.signals[INDEX[check.signal]])
            if error > clean:
                self._last_unclean_s = sample.time_s
            if error > completed:
                self._last_incomplete_s = sample.time_s
        lasts = self._last_unclean_s, self._last_incomplete_s
        return bool(self._limits and _has_settled(self._figure, sample.time_s, *lasts))
