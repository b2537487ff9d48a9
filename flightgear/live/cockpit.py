"""A person's own flight as a simulator: nothing is placed, and the controls go to and fro."""

from collections.abc import Mapping

from flightgear.live.clock import TooSeldom
from flightgear.live.protocol import Report
from flightgear.live.session import LOADING_S, LinkLost
from flightgear.live.simulator import LiveSimulator
from flightgear.live.touch import SAME, is_moved
from flightgear.simulator import FlightEnded, Start
from flightgear.state import AIRBORNE_FT, CONTINUOUS, Controls, Sample, StickName

STICK: tuple[StickName, ...] = ("aileron", "elevator", "rudder")


class Cockpit(LiveSimulator):
    """The key ends a flight. After a move of the stick it goes on, with `taken_over` set."""

    def _receive(self) -> list[Report]:
        """A person may reset FlightGear, or change its speed-up, and then expect us to be there."""
        try:
            return super()._receive()
        except LinkLost:
            raise FlightEnded("FlightGear fell silent") from None

    def step(self, controls: Controls | None) -> Sample:
        try:
            return super().step(controls)
        except TooSeldom as error:
            self.tell(str(error))
            raise FlightEnded("FlightGear's frames were too far apart") from error

    def _listen(self) -> Report:
        self._session.send(None)
        return self._session.receive(most_s=LOADING_S)[-1]

    def _newest(self) -> Sample:
        self._session.link.receive(0)
        while not (report := self._listen()).ready or report.replaying:
            pass
        return report.sample

    def present(self) -> Start:
        """For a flight that begins now."""
        return Start(runway=self._newest().height_agl_ft < AIRBORNE_FT, engine="running")

    def wait_for_key(self) -> None:
        self._newest()
        self._presses = self._session.newest.presses
        self._key()
        while not self._is_pressed():
            self._listen()

    def reset(self, start: Start) -> Sample:
        self.taken_over, self._trims = "", self._session.newest.trims
        return self._begin(start)

    def _send(self, controls: Controls | None) -> None:
        session, controls = self._session, None if self.taken_over else controls
        if controls is not None:
            session.link.send("controls", session.codec.held(controls))
        session.send(None)
        self._remember(controls)

    def _moved(self, actual: Controls) -> str:
        """The helper sees every write. Without it, as over telnet, we see only what stays."""
        for name in CONTINUOUS:
            value, sent = getattr(actual, name), [getattr(each, name) for each in self._sent]
            found, stray = getattr(self._arrival_controls, name), min(abs(value - x) for x in sent)
            if stray > SAME and is_moved(value, sent[-1], found, name in STICK):
                return name
        return self._session.newest.moved

    def _check_followed(self, actual: Controls) -> None:
        if name := self._moved(actual):
            self.taken_over = f"the {name} moved"
            self.release_controls(**{name: actual.throttle} if name == "throttle" else {})
            self.tell(f"You have the controls: {self.taken_over}.")

    def _hand_over(self, why: str, **theirs: float) -> FlightEnded:
        self.release_controls()
        return FlightEnded(why)

    def release_controls(self, **kept: float) -> None:
        """With the trims as the person had them."""
        if self.flying:
            self._let_go(self._trims, kept)

    def trim_for(self, controls: Controls) -> None:
        """Hand back so that these controls stay in force, with the stick centred."""
        if self.flying:
            self._let_go({name: getattr(controls, name) for name in STICK}, {})

    def _let_go(self, trims: Mapping[StickName, float], kept: Mapping[str, float]) -> None:
        last, session = self._sent[-1], self._session
        self._sent.clear()
        centred = Controls(magnetos=last.magnetos, throttle=last.throttle)._replace(**kept)
        for _ in range(3):
            session.link.send("controls", session.codec.stick(centred, trims))
