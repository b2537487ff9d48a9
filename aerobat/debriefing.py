"""What a pilot is told after a take, in the terminal and on FlightGear's screen."""

from collections.abc import Callable

from aerobat.observer import Observer
from flightgear.aircraft.qualities import Limits
from recorder.coaching.advice import advice
from recorder.judging.figure import Figure
from recorder.judging.takes import Take
from recorder.judging.wording import LEGEND

Tell = Callable[[str], None]


class Debriefing:
    """`show` writes on FlightGear's screen, where there is one."""

    def __init__(self, observer: Observer, show: Tell = lambda _: None) -> None:
        self._observer, self._show, self._is_first = observer, show, True

    def _tell(self, text: str) -> None:
        self._observer.notify(text)
        self._show(text)

    def of(self, take: Take, figure: Figure, limits: Limits | None, title: str = "") -> None:
        self._observer.explain()
        if self._is_first:
            self._is_first = False
            self._show(LEGEND)
        self._tell(f"{title or take.flight.name}: {take.verdict}")
        if tips := advice(take, figure, limits):
            self._tell(f"  Next time: {tips[0]}")
        elif take.verdict.clean and figure.shape:
            self._tell("  Next time: the same again. No one change stands out.")
