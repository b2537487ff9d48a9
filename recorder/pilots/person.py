"""A person at the controls. We only watch, to tell when the take is over."""

from flightgear.state import Sample
from recorder.flight import Pilot
from recorder.judging.figure import Figure
from recorder.judging.settling import Settling

LONGEST_TAKE_S = 180.0


class Person(Pilot):
    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._settling: Settling | None = None

    def act(self, sample: Sample) -> None:
        self._settling = self._settling or Settling(self._figure, sample)
        self.finished = self._settling.update(sample)
