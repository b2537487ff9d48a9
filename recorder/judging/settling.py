"""Telling, as it is flown, when a figure is over."""

from collections.abc import Sequence
from math import inf

from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Sample
from recorder.judging.figure import Figure

GRACE_S = 6.0  # for a rough exit to become a clean one


class Settling:
    """A figure has settled once its exit has been held for as long as the judge looks at it.

    One that has no checks on its exit never does.
    """

    def __init__(self, figure: Figure, first: Sample) -> None:
        self._exit_s, self._tracker = figure.exit_seconds, SignalTracker(first)
        self._checks = [
            (INDEX[c.signal], c.error, c.strictest, inf if c.completed is None else c.completed)
            for c in figure.checks.values()
            if c.over == "exit"
        ]
        self._last_unclean_s = self._last_incomplete_s = first.time_s

    def update(self, sample: Sample) -> bool:
        self.signals = self._tracker.update(sample)
        return self.see(self.signals)

    def see(self, signals: Sequence[float]) -> bool:
        """For a row whose signals are known already."""
        time_s = signals[INDEX["time_s"]]
        for column, error, clean, completed in self._checks:
            value = error(signals[column])
            if value > clean:
                self._last_unclean_s = time_s
            if value > completed:
                self._last_incomplete_s = time_s
        settled_s = min(self._last_unclean_s, self._last_incomplete_s + GRACE_S)
        return bool(self._checks) and time_s > settled_s + self._exit_s + 0.5
