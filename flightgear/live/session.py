"""Talking to a running FlightGear: waiting for it, hearing its newest packet, and answering."""

import textwrap
import time
from collections.abc import Callable

from flightgear.errors import AerobatError
from flightgear.live.link import Link
from flightgear.live.protocol import Codec, Report
from flightgear.simulator import Start
from flightgear.state import Controls

Notify = Callable[[str], None]

QUIET_S = 0.8  # a link this silent is reported
LOST_S = 15.0  # and this silent, given up. Loading scenery can stall FlightGear for seconds.
LOADING_S = 180.0  # and before the first flight, while FlightGear may still compile its shaders
SCREEN_LETTERS = 90  # in a line that fits a small window
SLOW_S = 45.0  # a start this slow is explained


class Gone(AerobatError):
    """FlightGear is no longer there."""


class LinkLost(Gone):
    """FlightGear has stopped sending."""


class OtherAircraft(AerobatError):
    def __init__(self, found: str, wanted: str) -> None:
        super().__init__(
            f"FlightGear has the aircraft {found!r}, not {wanted!r}, and stick positions do not "
            f"carry over. Restart it with --aircraft={wanted}."
        )
        self.found = found


class Watch:
    """What is known of FlightGear from outside the link. This base class knows nothing."""

    def check(self) -> None:
        """Raises once it is plain that FlightGear will not fly."""

    def clue(self) -> str:
        """What may explain a delay."""
        return ""


class Session:
    def __init__(self, codec: Codec, link: Link, watch: Watch, notify: Notify) -> None:
        self.codec, self.link, self.watch, self.notify = codec, link, watch, notify
        self.mixture = 1.0  # its share of full rich
        self.starting = 0  # the way in which FlightGear is asked to start the engines
        self._has_flown = False

    def wait(self, timeout_s: float) -> None:
        """Until FlightGear has loaded. Then `found` is its first report, and `newest` its last."""
        began, heard, explained = time.monotonic(), False, False

        def why() -> str:
            cause = "It is running, but has not finished loading." if heard else self.link.trouble()
            return f"{cause} {self.watch.clue()}".strip()

        while (waited_s := time.monotonic() - began) < timeout_s:
            self.watch.check()
            reports = self.link.receive(0.2)
            heard = heard or bool(reports)
            if reports and reports[-1].ready:
                return self._greet(reports[-1])
            if waited_s > SLOW_S and not explained:
                explained = True
                self.notify(f"Still waiting for FlightGear. {why()}")
        raise AerobatError(f"FlightGear was not ready within {timeout_s:g} s. {why()}")

    def _greet(self, report: Report) -> None:
        wanted = self.codec.profile.aircraft
        if report.aircraft.lower() != wanted.lower():
            raise OtherAircraft(report.aircraft, wanted)
        self.found = self.newest = report

    def receive(self, *, quietly: bool = True, most_s: float = 0) -> list[Report]:
        """A short silence is only worth reporting in flight: FlightGear stalls as it loads."""
        self._has_flown = self._has_flown or not quietly
        most_s = most_s or (LOST_S if self._has_flown else LOADING_S)
        began, reported = time.monotonic(), False
        while not (reports := self.link.receive(0.1)):
            self.watch.check()
            silent_s = time.monotonic() - began
            if silent_s > most_s:
                raise LinkLost(f"FlightGear fell silent. {self.link.trouble()}")
            if silent_s > (LOST_S if quietly else QUIET_S) and not reported:
                reported = True
                self.notify(f"The link to FlightGear is silent. Waiting up to {most_s:g} s.")
        self.newest = reports[-1]
        return reports

    def send(self, controls: Controls | None) -> None:
        """The controls, unless a person has them, and what is held for every pilot."""
        if controls is not None:
            self.link.send("controls", self.codec.controls(controls, self.mixture))
        self.link.send("assist", self.codec.assist(self.starting))

    def place(self, start: Start, position: tuple[float, float], number: int) -> None:
        self.link.send("place", self.codec.place(start, position, number))

    def tell(self, text: str) -> None:
        """Show a line in the terminal, and on FlightGear's screen."""
        self.notify(text)
        self.show(text)

    def show(self, text: str) -> None:
        for line in textwrap.wrap(text, SCREEN_LETTERS):
            self.link.send("message", self.codec.message(line))
