"""How a long task tells its caller what is going on."""

import sys

from flightgear.state import Sample
from recorder.flight import Pilot
from recorder.judging.wording import LEGEND


class Observer:
    """Prints notices and ignores the rest. Subclass it to hear more, or less."""

    _has_explained = False

    def notify(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    def explain(self) -> None:
        """Say what the words of a verdict mean, unless that has been said."""
        if not self._has_explained:
            self._has_explained = True
            self.notify(LEGEND)

    def progress(self, stage: str, done: int, total: int) -> None:
        """A stage has got this far."""

    def tick(self, sample: Sample, pilot: Pilot) -> None:
        """A live flight has a new sample. The controls wait for this to return."""

    def key_pressed(self) -> bool:
        """Whether the person wants to end the take, or to take over, since this was last asked."""
        return False
