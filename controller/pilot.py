"""An automaton as a pilot."""

from collections.abc import Sequence

from controller.automaton import EMPTY, Automaton
from controller.predicates import COUNT, PredicateTracker, x0_alone
from controller.runner import Runner
from flightgear.maths import PLAIN, Maths
from flightgear.signals import SignalTracker
from flightgear.state import Controls, Sample
from recorder.flight import Pilot


def within_travel(controls: Sequence[float], m: Maths) -> Controls:
    magnetos, starter, throttle, aileron, elevator, rudder = controls
    return Controls(
        magnetos,
        starter,
        m.clip(throttle, 0.0, 1.0),
        m.clip(aileron, -1.0, 1.0),
        m.clip(elevator, -1.0, 1.0),
        m.clip(rudder, -1.0, 1.0),
    )


class AutomatonPilot(Pilot):
    """Evaluates x0-x12 and the signals at each tick, and works the six controls.

    Setting its state to 0 makes it begin anew.
    """

    kind = "automaton"

    def __init__(self, automaton: Automaton) -> None:
        self._runner = Runner(automaton)
        self._reads_x1_on = bool((automaton.skeleton.table[:, 1:COUNT] != EMPTY).any())

    def act(self, sample: Sample) -> Controls:
        if not self.state:
            self._runner.reset([sample.magnetos, 0])
            self._predicates, self._signals = PredicateTracker(sample), SignalTracker(sample)
        self.signals = self._signals.update(sample)
        predicates = self._predicates.update(sample) if self._reads_x1_on else x0_alone(sample)
        switches, stick = self._runner.step(predicates, self.signals)
        self.state = self._runner.state + 1
        return within_travel([*switches, *stick], PLAIN)
