"""Telling when a figure is over: as it is flown, or afterwards.

A figure has settled once its exit has been held for as long as the judge looks at it. One that has
no checks on its exit never does.
"""

from math import inf
from typing import Any, NamedTuple

import numpy as np

from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Sample
from recorder.flight import Signals, ticks_of
from recorder.judging.figure import Check, Figure

GRACE_S = 6.0  # for a rough exit to become a clean one


class _Limit(NamedTuple):
    check: Check
    column: int
    unclean: float
    incomplete: float


def _limits(figure: Figure) -> list[_Limit]:
    return [
        _Limit(c, INDEX[c.signal], c.strictest, inf if c.completed is None else c.completed)
        for c in figure.checks.values()
        if c.over == "exit"
    ]


def _has_settled(exit_s: float, time_s: Any, last_unclean_s: Any, last_incomplete_s: Any) -> Any:
    since_s = time_s - exit_s - 0.5
    return (since_s > last_unclean_s) | (since_s > last_incomplete_s + GRACE_S)


def settled_row(flight: Signals, figure: Figure, earliest: int = 0) -> Any:
    """The first, or 0 if there is none. For many flights, that of each."""
    time = flight["time_s"]
    unclean, incomplete = np.zeros((2, *time.shape), bool)
    for check, _, clean, completed in (limits := _limits(figure)):
        errors = check.error(flight[check.signal])
        unclean |= errors > clean
        incomplete |= errors > completed
    since = time - time[0]
    lasts = (np.maximum.accumulate(since * each) for each in (unclean, incomplete))
    allowed = (ticks_of(time) >= earliest) & bool(limits)
    return (_has_settled(figure.exit_seconds, since, *lasts) & allowed).argmax(axis=0)


class Settling:
    """Watches one figure, from its first sample or from the first after `begun` is cleared."""

    def __init__(self, figure: Figure) -> None:
        self._exit_s, self._limits, self.begun = figure.exit_seconds, _limits(figure), False

    def update(self, sample: Sample) -> bool:
        now_s = sample.time_s
        if not self.begun:
            self.begun, self._tracker = True, SignalTracker(sample)
            self._last_unclean_s = self._last_incomplete_s = now_s
        self.signals = self._tracker.update(sample)
        for limit in self._limits:
            error = limit.check.error(self.signals[limit.column])
            if error > limit.unclean:
                self._last_unclean_s = now_s
            if error > limit.incomplete:
                self._last_incomplete_s = now_s
        held = _has_settled(self._exit_s, now_s, self._last_unclean_s, self._last_incomplete_s)
        return len(self._limits) > 0 and held
