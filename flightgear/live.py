"""A running FlightGear as a simulator."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from flightgear.clock import TickClock
from flightgear.errors import AerobatError
from flightgear.link import Link
from flightgear.protocol import Codec, Report
from flightgear.simulator import FlightEnded, Start
from flightgear.state import Controls, Sample

Notify = Callable[[str], None]

QUIET_S = 0.8  # a link this silent is reported
LOST_S = 15.0  # and this silent, given up. Loading scenery can stall FlightGear for seconds.
SETTLE_S = 2.0  # a teleport keeps the body rates, so the aircraft is held until they die away
ENGINE_S = 15.0  # the longest wait for the engine to start or the propeller to stop
LEAST_HEIGHT_FT = 3000.0  # over high ground, starts are raised to keep this clearance
SAME = 2e-3  # a control that reads back this near to what was sent has followed


class TakenOver(AerobatError):
    """Something other than our pilot has the controls, so we stop sending them."""


class LiveSimulator:
    """Always answers the newest packet. `countdown_s` holds the aircraft still for a person."""

    def __init__(
        self, aircraft: str, codec: Codec, link: Link, notify: Notify, *, countdown_s: int = 0
    ) -> None:
        self.aircraft, self.name, self.release = aircraft, "FlightGear", ""
        self._codec, self._link, self._notify, self._countdown_s = codec, link, notify, countdown_s
        self.check: Callable[[], None] = lambda: None  # raises once fgfs has ended
        self._due: deque[Sample] = deque()
        self._sent: deque[Controls] = deque(maxlen=10)
        self._strays: deque[str | None] = deque(maxlen=20)

    def wait(self, timeout_s: float) -> None:
        """Wait quietly until FlightGear has loaded."""
        deadline, heard = time.monotonic() + timeout_s, False
        while time.monotonic() < deadline:
            self.check()
            reports = self._link.receive(0.2)
            heard = heard or bool(reports)
            if reports and reports[-1].ready:
                return self._greet(reports[-1])
        cause = "It is running, but has not finished loading." if heard else self._link.trouble()
        raise AerobatError(f"FlightGear was not ready within {timeout_s:g} s. {cause}")

    def _greet(self, report: Report) -> None:
        wanted = self._codec.profile.aircraft
        if report.aircraft != wanted:
            raise AerobatError(
                f"FlightGear has loaded the aircraft {report.aircraft!r}, not {wanted!r}, and stick "
                f"positions do not carry over. Restart it with --aircraft={wanted}."
            )
        self.release, self.name = report.release, f"FlightGear {report.release}"
        self._newest = report
        self._home = report.sample.latitude_deg, report.sample.longitude_deg
        self._ground_ft = report.sample.altitude_ft - report.sample.height_agl_ft

    def _receive(self) -> list[Report]:
        began, reported = time.monotonic(), False
        while not (reports := self._link.receive(0.1)):
            self.check()
            silent_s = time.monotonic() - began
            if silent_s > LOST_S:
                raise AerobatError(f"FlightGear fell silent. {self._link.trouble()}")
            if silent_s > QUIET_S and not reported:
                reported = True
                self._notify(f"The link to FlightGear is silent. Waiting up to {LOST_S:g} s.")
        self._newest = reports[-1]
        return reports

    def say(self, text: str) -> None:
        """Show a line on FlightGear's screen."""
        self._link.send("message", self._codec.message(text))

    def _hold(
        self, start: Start, controls: Controls | None, done: Callable[[Sample], bool], most_s: float
    ) -> None:
        """Keep putting the aircraft at `start`, until `done` or for `most_s` of simulation time."""
        number, unanswered, held_s, paused = self._newest.placement + 1, 0, 0.0, 0
        while held_s < most_s:
            before_s = self._newest.sample.time_s
            if controls is not None:
                self._link.send("controls", self._codec.controls(controls))
            self._link.send("assist", self._codec.assist())
            self._link.send("place", self._codec.place(start, self._home, number))
            report = self._receive()[-1]
            if report.placement != number:
                if (unanswered := unanswered + 1) > 50:
                    raise AerobatError(
                        "FlightGear sends packets but does not act on ours. Start it with all of "
                        "Aerobat's options, and see that no other program has their ports."
                    )
            elif report.replaying or report.sample.time_s == before_s:
                if (paused := paused + 1) == 10:
                    self._notify("FlightGear is paused or replaying. Waiting for it.")
            elif done(report.sample):
                return
            else:
                held_s += min(max(report.sample.time_s - before_s, 0), 0.3)

    def reset(self, start: Start) -> Sample:
        self._link.receive(0)
        self._receive()
        start = replace(
            start, altitude_ft=max(start.altitude_ft, self._ground_ft + LEAST_HEIGHT_FT)
        )
        controls = start.controls
        if start.engine == "stopped":  # only still air stops a propeller
            still = replace(start, airspeed_kt=0, turbulence=0)
            self._hold(still, controls, lambda s: s.engine_rpm < 1, ENGINE_S)
        elif start.engine == "running" or self._newest.sample.engine_rpm < 1:
            cranking = Controls(magnetos=3, starter=1, throttle=0.75)
            self._hold(start, cranking, lambda s: s.engine_running > 0, ENGINE_S)
        self._hold(start, controls, lambda _: False, SETTLE_S)
        for left_s in range(self._countdown_s, 0, -1):
            self._notify(f"{left_s}...")
            self.say(f"{left_s}...")
            self._hold(start, None, lambda _: False, 0.95)
        first = self._receive()[-1].sample
        if self._countdown_s:
            self._notify("Go.")
            self.say("Go!")
        self._clock = TickClock(first)
        self._due.clear()
        self._sent.clear()
        self._strays.clear()
        self._arrival_controls = first.controls
        return first._replace(time_s=0.0)

    def step(self, controls: Controls | None) -> Sample:
        if not self._due:  # otherwise these controls answer a tick that is already old
            if controls is not None:
                self._send(controls)
            self._link.send("assist", self._codec.assist())
        waited = 0
        while not self._due:
            for report in self._receive():
                if report.replaying:
                    self._clock.hold()
                else:
                    self._due += self._clock.ticks(report.sample)
            if self._newest.key_pressed:
                self._on_key()
            if self._due and self._sent:
                self._check_followed(self._due[-1].controls)
            if (waited := waited + 1) == 10:
                self._notify("FlightGear is paused or replaying. The flight waits for it.")
        return self._due.popleft()

    def _send(self, controls: Controls) -> None:
        if not self._sent:
            self._sent.append(self._arrival_controls)
        self._link.send("controls", self._codec.controls(controls))
        self._sent.append(controls)

    def _on_key(self) -> None:
        if not self._sent:
            raise FlightEnded(None)
        self.release_controls()
        raise TakenOver("You have the controls.")

    def _check_followed(self, actual: Controls) -> None:
        strays = (
            name
            for name, value, sent in zip(
                Controls._fields, actual, zip(*self._sent, strict=True), strict=True
            )
            if all(abs(value - each) > SAME for each in sent)
        )
        self._strays.append(name := next(strays, None))
        if name and self._strays.count(name) >= 3:
            self.release_controls()
            path = self._codec.profile.controls[name][0]  # type: ignore[index]
            raise TakenOver(
                f"The {name} does not follow the autopilot, so it has let go. A joystick, a key or "
                f"the aircraft itself is also writing {path}. Unplug the joystick, or mend the "
                "aircraft's profile."
            )

    def release_controls(self) -> None:
        """Centre the stick and let go of the starter, since FlightGear holds them for ever."""
        if self._sent:
            last = self._sent[-1]
            for _ in range(3):
                neutral = Controls(magnetos=last.magnetos, throttle=last.throttle)
                self._link.send("controls", self._codec.controls(neutral))
            self._sent.clear()
