"""An automaton as a pilot."""

from controller.automaton import EMPTY, Automaton, Runner
from controller.predicates import COUNT, PredicateTracker, x0_alone
from flightgear.signals import SignalTracker
from flightgear.state import Controls, Sample, clip
from recorder.flight import Pilot


class AutomatonPilot(Pilot):
    """Evaluates x0-x12 and the signals at each tick, and works the six controls."""

    kind = "automaton"

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._reads_x1_on = bool((automaton.skeleton.table[:, 1:COUNT] != EMPTY).any())

    def act(self, sample: Sample) -> Controls:
        if not self.state:
            self._runner = Runner(self._automaton, (sample.magnetos, 0))
            self._predicates, self._signals = PredicateTracker(sample), SignalTracker(sample)
        self.signals = self._signals.update(sample)
        predicates = self._predicates.update(sample) if self._reads_x1_on else x0_alone(sample)
        switches, stick = self._runner.step(predicates, self.signals)
        self.state = self._runner.state + 1
        throttle, aileron, elevator, rudder = [clip(value, -1.0, 1.0) for value in stick]
        return Controls(switches[0], switches[1], max(throttle, 0.0), aileron, elevator, rudder)
