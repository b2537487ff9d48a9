"""A running FlightGear as a simulator."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf

from flightgear.aircraft.profile import Profile
from flightgear.errors import AerobatError
from flightgear.live.clock import TickClock
from flightgear.live.placing import Placer
from flightgear.live.protocol import Report
from flightgear.live.session import LinkLost, Session
from flightgear.live.touch import SAME
from flightgear.simulator import FlightEnded, Start, Upset
from flightgear.state import CONTROLS, DISCRETE, Controls, Sample

RESEND_S = 1.0  # an upset that has not been acknowledged is sent again
THROWN_PACKETS = 2  # the new speed may show this long after the acknowledgement


class LiveSimulator:
    """Always answers the newest packet.

    `countdown_s` holds the aircraft still for a person. `key` tells whether the person has pressed
    a key outside FlightGear since it was last asked.
    """

    def __init__(
        self,
        profile: Profile,
        session: Session,
        *,
        countdown_s: int = 0,
        key: Callable[[], bool] = lambda: False,
    ) -> None:
        self.aircraft, self.release = profile.name, session.found.release
        self.name, self.tell, self.show = f"FlightGear {self.release}", session.tell, session.show
        self.deadline = float("inf")  # on the monotonic clock: ends a flight even in a pause
        self.taken_over = ""  # why we have stopped sending controls
        self._session, self._placer = session, Placer(session, countdown_s)
        self.profile, self._key = profile, key
        self._due: deque[Sample] = deque()
        self._sent: deque[Controls] = deque(maxlen=10)
        self._strays: deque[str | None] = deque(maxlen=30)

    @property
    def flying(self) -> bool:
        """Whether our pilot has the controls."""
        return bool(self._sent)

    def _receive(self) -> list[Report]:
        try:
            return self._session.receive(quietly=False)
        except LinkLost:
            self.release_controls()
            raise

    @contextmanager
    def without_countdown(self) -> Iterator[None]:
        usual_s, self._placer.countdown_s = self._placer.countdown_s, 0
        try:
            yield
        finally:
            self._placer.countdown_s = usual_s

    def wait_until_closed(self) -> None:
        with suppress(AerobatError):
            while True:
                self._session.watch.check()
                self._session.link.receive(0.5)

    def reset(self, start: Start) -> Sample:
        self._sent.clear()
        start = self._placer.place(start)
        if self._placer.countdown_s:
            self.tell("Go!")
        return self._begin(start)

    def _begin(self, start: Start) -> Sample:
        first, self._presses = self._session.newest.sample, self._session.newest.presses
        self._clock, self._start = TickClock(first), start
        self._placement, self._upset = self._session.newest.placement, start.later_upset
        self._thrown_s, self._time_s, self._seen_thrown = -inf, 0.0, 0
        self._due.clear()
        self._strays.clear()
        self._key()  # one pressed while waiting does not end this flight
        self._arrival_controls = first.controls
        return first._replace(time_s=0.0)

    def step(self, controls: Controls | None) -> Sample:
        if not self._due:  # otherwise these controls answer a tick that is already old
            self._send(controls)
            if self._upset and self._time_s >= max(self._upset.at_s, self._thrown_s + RESEND_S):
                self._throw(self._upset)
        waited = 0
        while not self._due:
            if time.monotonic() > self.deadline:
                raise FlightEnded("out of time")
            for report in self._receive():
                if report.replaying:
                    self._clock.hold()
                    continue
                thrown = self._upset is not None and report.placement != self._placement
                self._due += self._clock.ticks(report.sample, thrown=thrown)
                self._seen_thrown += thrown
                if self._seen_thrown > THROWN_PACKETS:
                    self._upset = None
            if self._is_pressed():
                raise self._hand_over("a person took over") if self.flying else FlightEnded(None)
            if self._due and self._sent:
                self._check_followed(self._due[-1].controls)
            if (waited := waited + 1) == 10:
                self._session.notify("FlightGear is paused or replaying. The flight waits for it.")
        self._time_s = self._due[0].time_s
        return self._due.popleft()

    def _is_pressed(self) -> bool:
        before, self._presses = self._presses, self._session.newest.presses
        return self._presses > before or self._key()

    def park(self) -> None:
        """Leave the aircraft where it can come to no harm for a long while."""
        self.release_controls()
        self._placer.park()

    def _throw(self, upset: Upset) -> None:
        now, self._thrown_s = self._session.newest.sample, self._time_s
        placed = upset.placed(self._start, now.heading_deg, now.altitude_ft)
        position = now.latitude_deg, now.longitude_deg
        self._session.place(placed, position, self._placement + 1)

    def _send(self, controls: Controls | None) -> None:
        self._session.send(controls)
        self._remember(controls)

    def _remember(self, controls: Controls | None) -> None:
        if controls is not None:
            self._sent += [controls] if self._sent else [self._arrival_controls, controls]

    def _check_followed(self, actual: Controls) -> None:
        """A person's key or joystick shows as a control that reads back unlike any that we sent."""
        strays = (
            name
            for index, name in enumerate(CONTROLS)
            if (self.profile.switches or name not in DISCRETE)
            and all(abs(actual[index] - sent[index]) > SAME for sent in self._sent)
        )
        self._strays.append(name := next(strays, None))
        if name and self._strays.count(name) >= 2:
            raise self._hand_over(
                f"the {name} does not follow the autopilot: a joystick, a key or the aircraft "
                f"itself is also writing {self._session.codec.profile.controls[name][0]}",
                **{name: getattr(actual, name)},
            )

    def _hand_over(self, why: str, **theirs: float) -> FlightEnded:
        self.taken_over = why
        self.release_controls(**theirs)
        return FlightEnded(why)

    def release_controls(self, **kept: float) -> None:
        """Centre the stick and let go of the starter, since FlightGear holds them for ever."""
        if self.flying:
            last = self._sent[-1]
            self._sent.clear()
            neutral = Controls(magnetos=last.magnetos, throttle=last.throttle)._replace(**kept)
            for _ in range(3):
                self._session.send(neutral)
