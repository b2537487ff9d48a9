"""A person at the controls. We only watch, to tell when the take is over."""

from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Sample
from recorder.figure import Figure
from recorder.flight import Pilot

LONGEST_TAKE_S = 180.0
GRACE_S = 6.0  # for a rough exit to become a clean one


class Person(Pilot):
    """The take ends once the figure's exit has been held for as long as the judge looks at it."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._checks = [check for check in figure.checks.values() if check.over == "exit"]
        self._tracker: SignalTracker | None = None
        self._last_unclean_s = self._last_incomplete_s = 0.0

    def act(self, sample: Sample) -> None:
        self._tracker = self._tracker or SignalTracker(sample)
        signals = self._tracker.update(sample)
        for check in self._checks:
            value = check.error(signals[INDEX[check.signal]])
            if value > check.strictest:
                self._last_unclean_s = sample.time_s
            if check.completed is not None and value > check.completed:
                self._last_incomplete_s = sample.time_s
        settled_s = min(self._last_unclean_s, self._last_incomplete_s + GRACE_S)
        self.finished = sample.time_s > settled_s + self._figure.exit_seconds + 0.5
