"""Getting FlightGear's aircraft into the start that was asked for, and checking that it is."""

import time
from collections.abc import Callable
from dataclasses import replace
from math import degrees, hypot

from flightgear.aircraft import mixture
from flightgear.attitude import EULER, attitude
from flightgear.errors import AerobatError
from flightgear.live.clock import moved_ft
from flightgear.live.protocol import AUTOSTART, FORCE
from flightgear.live.session import Session
from flightgear.live.touch import SAME
from flightgear.simulator import STILL_RPM, Start, StartError
from flightgear.state import CONTROLS, Controls, Sample

SETTLE_S = 2.0  # a teleport keeps the body rates, so the aircraft is held until they die away
ENGINE_S = 15.0  # the longest wait for the engine to start or the propeller to stop
AUTOSTART_S, BY_HAND_S = 25.0, 120.0  # and for the aircraft's own script or a person to start it
PROBE_S = 0.25  # for a mixture to take effect
ROLL_S, ROLL_FT = 5.0, 5.0  # at full throttle, an aircraft that is free rolls this far
RENEW_S = 5.0  # other flight models than JSBSim are placed only as the number changes
ATTEMPTS = 3  # a gust or a late frame can spoil one
LEAST_HEIGHT_FT = 3000.0  # over high ground, starts are raised to keep this clearance
STANDING_FT = 20.0
PARKED_FT = 25_000.0
FIRING_RPM = 500.0
# How near to the one asked a start must be. The share of speed allows for a hot or a cold day.
NEAR_KT, NEAR_SHARE, NEAR_DEG, NEAR_FT = 3.0, 0.05, 3.0, 50.0
# It flies free until its first sample, and at high speed a centred stick pitches it up meanwhile.
FREE_S, MOST_TURNING_RAD_S = 0.2, 0.25

_CRANKING = Controls(magnetos=3, starter=1, throttle=0.75)
_FULL_POWER = Controls(magnetos=3, throttle=1)

Done = Callable[[Sample], bool]


def _never(_: Sample) -> bool:
    return False


def _running(sample: Sample) -> bool:
    return sample.engine_running > 0


def _still(sample: Sample) -> bool:
    return sample.engine_rpm < STILL_RPM and not sample.engine_running


def placement_fault(start: Start, first: Sample) -> str:
    """How the attitude, the speed or the height differs from the start's, if one does."""
    asked, found = (attitude([getattr(each, name) for name in EULER]) for each in (start, first))
    turning = hypot(first.roll_rate_rad_s, first.pitch_rate_rad_s, first.yaw_rate_rad_s)
    room_deg = NEAR_DEG + degrees(min(turning, MOST_TURNING_RAD_S) * FREE_S)
    if (off_deg := degrees((asked.inv() * found).magnitude())) > room_deg:
        return f"its attitude is {off_deg:.0f} degrees from the one asked"
    room_kt = NEAR_KT + NEAR_SHARE * start.airspeed_kt + start.runway * start.wind_kt
    if abs(first.airspeed_kt - start.airspeed_kt) > room_kt:
        return f"its speed is {first.airspeed_kt:.0f} kt, not {start.airspeed_kt:.0f}"
    if abs(first.altitude_ft - start.altitude_ft) > NEAR_FT:
        return f"its altitude is {first.altitude_ft:,.0f} ft, not {start.altitude_ft:,.0f}"
    return ""


class Placer:
    """What a flight will need is tried first, so that a pilot is never blamed for the aircraft.

    `countdown_s` holds the aircraft still for a person.
    """

    def __init__(self, session: Session, countdown_s: int) -> None:
        self._session, self.countdown_s = session, countdown_s
        self._has_person = countdown_s > 0
        self._mixtures: dict[float, float] = {}  # by the height of their trial
        self._has_cranked = self._has_rolled = False

    @property
    def _now(self) -> Sample:
        return self._session.newest.sample

    def place(self, asked: Start) -> Start:
        """The start as it is here. The session's newest report is the flight's first."""
        session, start = self._session, self._local(asked)
        if start.engine == "stopped" and not (session.found.jsbsim or start.runway):
            session.notify("This flight model cannot start with its propeller still. It windmills.")
            start = replace(start, engine="windmilling")
        session.link.receive(0)
        session.receive()
        for _ in range(ATTEMPTS):
            self._prepare(start)
            if not (fault := start.engine_fault(self._now)):
                self._count_down(start)
                if not (fault := self._misplaced(start)):
                    return start
        raise StartError(
            f"FlightGear did not give the start that was asked, in {ATTEMPTS} tries: {fault}. "
            + (self._overwritten(start.controls) or self._why_misplaced(start))
        )

    def _prepare(self, start: Start) -> None:
        """Each reposition runs an aircraft's scripts once more, and slows it. So few are made."""
        running = start.engine == "running" and _running(self._now)
        if running and not (self._session.found.jsbsim or start.runway):
            self._hold(None, start.controls, PROBE_S)
            return
        self._try_engine(start)
        if start.runway and not self._has_rolled:
            self._try_wheels(start)
        if start.engine == "stopped":
            self._stop_propeller(start)
        self._settle(start, start.controls)

    def park(self) -> None:
        self._hold(Start(altitude_ft=PARKED_FT), Controls(), PROBE_S)

    def _local(self, start: Start) -> Start:
        """The runway is wherever the aircraft stood when we connected."""
        found = self._session.found.sample
        if not start.runway:
            lowest_ft = found.altitude_ft - found.height_agl_ft + LEAST_HEIGHT_FT
            return replace(start, altitude_ft=max(start.altitude_ft, lowest_ft))
        if found.height_agl_ft > STANDING_FT:
            raise StartError(
                "This flight starts on a runway, and the aircraft is in the air. Put it at the "
                "start of a runway in FlightGear, or use --launch."
            )
        return replace(
            start,
            airspeed_kt=0,
            altitude_ft=found.altitude_ft,
            heading_deg=found.heading_deg,
            roll_deg=0,
            pitch_deg=found.pitch_deg,
            wind_from_deg=start.wind_from_deg - start.heading_deg + found.heading_deg,
        )

    def _hold(
        self, start: Start | None, controls: Controls | None, most_s: float, done: Done = _never
    ) -> bool:
        """Keep putting the aircraft at `start`, if there is one, until `done` or for `most_s`."""
        session, found = self._session, self._session.found.sample
        number = session.newest.placement + bool(start)
        unanswered, held_s, paused, renewed_s = 0, 0.0, 0, 0.0
        while held_s < most_s:
            before_s = self._now.time_s
            if start and not session.found.jsbsim and held_s > renewed_s + RENEW_S:
                number, renewed_s = number + 1, held_s
            session.send(controls)
            if start:
                session.place(start, (found.latitude_deg, found.longitude_deg), number)
            report = session.receive()[-1]
            if report.placement != number:
                if (unanswered := unanswered + 1) > 50:
                    raise AerobatError(
                        "FlightGear sends packets but does not act on ours. Start it with all of "
                        "Aerobat's options, and see that no other program has their ports."
                    )
            elif not report.ready:
                continue
            elif report.replaying or report.sample.time_s == before_s:
                if (paused := paused + 1) == 10:
                    session.notify("FlightGear is paused or replaying. Waiting for it.")
            elif done(report.sample):
                return True
            else:
                held_s += min(max(report.sample.time_s - before_s, 0), 0.3)
        return False

    def _settle(self, start: Start, controls: Controls) -> None:
        self._hold(start, controls, SETTLE_S)
        if start.runway:  # every placement jolts the wheels
            self._hold(None, controls, SETTLE_S)

    def _count_down(self, start: Start) -> None:
        for left_s in range(self.countdown_s, 0, -1):
            self._session.tell(f"{left_s}...")
            if start.runway:
                time.sleep(1)
            else:
                self._hold(start, None, 0.95)
        if self._session.found.jsbsim or start.runway:
            self._session.receive()
        else:
            self._hold(start, None, RENEW_S, lambda s: s.height_agl_ft > 0)  # 0 until it has run

    def _stop_propeller(self, start: Start) -> None:
        """Only still air stops it."""
        still = replace(start, airspeed_kt=0, turbulence=0, wind_kt=0)
        self._hold(still, Controls(), ENGINE_S, _still)

    def _try_engine(self, start: Start) -> None:
        """Leaves it running, in the air, on the mixture for this start."""
        session, height_ft = self._session, mixture.trial_height_ft(start.altitude_ft)
        aloft = self._local(Start(altitude_ft=height_ft, airspeed_kt=max(start.airspeed_kt, 100)))
        if start.engine == "stopped" and not self._has_cranked:
            self._stop_propeller(aloft)
        self._has_cranked = self._has_cranked or _still(self._now)
        try:
            if height_ft not in self._mixtures:
                self._mixtures[height_ft] = self._best_mixture(aloft)
            session.mixture = self._mixtures[height_ft]
            if not self._hold(aloft, self._starting(), ENGINE_S, _running):
                self._start_otherwise(aloft)
                self._mixtures[height_ft] = session.mixture = self._best_mixture(aloft)
        finally:  # however this ends, the starter is not left on
            session.send(_CRANKING._replace(starter=0))
        if start.runway:
            self._hold(aloft, _CRANKING._replace(starter=0), SETTLE_S)

    def _starting(self) -> Controls:
        return _CRANKING._replace(starter=not _running(self._now))

    def _best_mixture(self, aloft: Start) -> float:
        """Only JSBSim's piston engines choke on a rich mixture."""
        session = self._session
        if not (session.found.jsbsim and session.codec.levers):
            return 1.0
        self._hold(
            aloft, _CRANKING, ENGINE_S / 3, lambda s: _running(s) or s.engine_rpm > FIRING_RPM
        )
        self._hold(aloft, _CRANKING, SETTLE_S, _running)  # a coarse propeller windmills too slowly
        self._hold(aloft, _FULL_POWER, SETTLE_S / 2)

        def torque(lever: float) -> float:
            session.mixture = lever
            slow = 0 < self._now.engine_rpm < FIRING_RPM
            self._hold(aloft, _FULL_POWER._replace(starter=slow), PROBE_S)
            return session.newest.power_hp / max(self._now.engine_rpm, FIRING_RPM)

        if (best := mixture.best_mixture(torque)) < 1:
            session.notify(f"The engine gives most power with its mixture at {best:.0%}.")
        return best

    def _start_otherwise(self, aloft: Start) -> None:
        """By the aircraft's own autostart, by force, or by asking the person."""
        session, cause = self._session, f"The engine would not start. {self._why_dead()}"
        session.mixture = 1.0
        session.send(_CRANKING._replace(starter=0))
        for session.starting in (AUTOSTART, FORCE):
            waits = (None, AUTOSTART_S), (_CRANKING, ENGINE_S / 3)
            if any(self._hold(aloft, controls, most_s, _running) for controls, most_s in waits):
                self._hold(aloft, None, SETTLE_S)
                if _running(self._now):
                    return
        if self._has_person:
            session.send(_CRANKING._replace(starter=0))
            session.notify(cause)
            session.tell("Start the engine yourself, with Autostart if the aircraft has it.")
            if self._hold(aloft, None, BY_HAND_S, _running):
                return
        raise StartError(cause)

    def _why_dead(self) -> str:
        if overwritten := self._overwritten(_CRANKING):
            return overwritten
        if not self._session.newest.fuel_lb:
            return "Its tanks are empty. Fill them under Equipment, Fuel and Payload."
        if self._now.engine_rpm < STILL_RPM:
            return (
                "The starter does not turn it: its battery may be off or flat, or it may need the "
                "aircraft's own Autostart. Start it once yourself, and connect without --launch."
            )
        return (
            "It turns, but does not fire at any mixture: a fuel cock may be shut, or the engine "
            "damaged. Start it once yourself, and connect without --launch."
        )

    def _overwritten(self, sent: Controls) -> str:
        for name, wanted, actual in zip(CONTROLS[:3], sent, self._now.controls, strict=False):
            if abs(wanted - actual) > SAME:
                return (
                    f"The {name} control does not follow: a joystick or the aircraft itself is "
                    f"also writing {self._session.codec.profile.controls[name][0]}."
                )
        return ""

    def _try_wheels(self, start: Start) -> None:
        self._settle(start, _FULL_POWER._replace(throttle=0.2))
        standing = self._now
        if not self._hold(None, _FULL_POWER, ROLL_S, lambda s: moved_ft(standing, s) > ROLL_FT):
            self._session.send(Controls(magnetos=3))
            raise StartError(
                "The aircraft does not roll at full throttle. "
                + (self._overwritten(_FULL_POWER) or self._why_held())
            )
        self._has_rolled = True

    def _afloat(self) -> bool:
        return self._session.found.jsbsim and not self._session.found.solid_ground

    def _why_held(self) -> str:
        if self._afloat():
            return "It stands in water. Let FlightGear download this scenery, or use --launch."
        return "A brake, chocks or a tie-down may hold it. Release them in FlightGear."

    def _misplaced(self, start: Start) -> str:
        return "it is damaged" if self._now.damage else placement_fault(start, self._now)

    def _why_misplaced(self, start: Start) -> str:
        if start.runway and self._afloat():
            return self._why_held()
        if not self._session.found.jsbsim:
            return "Its flight model takes no teleport. Start FlightGear with Aerobat's options."
        return (
            "FlightGear's autopilot, its weather or a script of the aircraft may be acting on it."
        )
