"""The safety guard: a pilot that wraps a pilot, and takes over before harm is done."""

from math import cos, inf, isfinite, radians, sqrt
from typing import Any, NamedTuple

from controller.safety.levelling import Levelling, handling, path_deg
from flightgear.aircraft.profile import Profile
from flightgear.aircraft.qualities import Envelope, Feel
from flightgear.maths import PLAIN, Maths
from flightgear.state import (
    AIRBORNE_FT,
    FPS_PER_KT,
    GRAVITY_FPS2,
    TICK_S,
    Controls,
    Sample,
    clip,
    true_airspeed_fps,
)
from recorder.flight import Pilot
from recorder.judging.figure import Figure
from recorder.starts import FAR

ROLL_RATE_DEG_S = 50.0  # that a recovery can count on, in a c172p
REACTION_S = 0.6
ROLLING_G = 1.5  # what full aileron at cruise speed takes from the load that the wings can bear
OVERSHOOT = 0.25  # of a sudden change in load
RELIEF = 3.0  # for each g too many, the stick is eased by so many
SLIP_G = 2.0
PATIENCE_S = 3.0  # for a recovery to get out of a danger by itself
UNKNOWN_STICK = (
    "This autopilot does not know its aircraft's feel, so the guard cannot judge the stick in "
    "advance. It watches the load, the speed, the stall and the ground. Train again to mend that."
)


class Strain(NamedTuple):
    """The load that a stick may bring, and how far past the guard's limits each kind is."""

    coming_g: Any
    pulling: Any
    pushing: Any
    rolling: Any
    slipping: Any  # its limit counts as SLIP_G


def strain(
    limits: Envelope, feel: Feel | None, sample: Any, elevator: Any, aileron: Any, m: Maths
) -> Strain:
    """The stick is judged before it is sent: at speed, one tick of it can break the wings.

    Without a `feel`, only the present load is. Training reads this too, on arrays.
    """
    speed_kt, load_g, doubt_g = sample.airspeed_kt, sample.load_factor_g, limits.doubt_g
    asked_g, coming_g, twisting_g = load_g, load_g, 0.0
    pressure = (speed_kt / limits.cruise_kt) ** 2
    if feel is not None:
        asked_g = feel.load_g(elevator, speed_kt, sample.throttle)
        coming_g = asked_g + OVERSHOOT * (
            asked_g - feel.load_g(sample.elevator, speed_kt, sample.throttle)
        )
        twisting_g = ROLLING_G * pressure * abs(aileron)
    tightening = m.minimum(load_g - limits.high_g, coming_g + doubt_g - limits.most_g)
    return Strain(
        coming_g,
        m.maximum(tightening, m.maximum(load_g, coming_g - doubt_g) - limits.most_g),
        limits.least_g - m.minimum(load_g, coming_g + doubt_g),
        m.maximum(load_g, asked_g) + twisting_g - (limits.most_g + 0.3),
        abs(sample.beta_deg) * pressure * (SLIP_G / limits.most_slip_deg) - SLIP_G,
    )


class Guard(Pilot):
    """Once it has acted it keeps the controls, and ends the flight when the aircraft is level.

    A recovery from an upset begins in danger. So the guard eases its stick to what the wings can
    bear, and takes over only if the danger lasts or the ground is near.
    """

    def __init__(self, pilot: Pilot, profile: Profile, figure: Figure | None = None) -> None:
        self.pilot, starts = pilot, figure.starts if figure else None
        self._starts = None if starts and starts.runway else starts  # until they are checked
        self._feel, self._envelope = handling(profile, figure)
        self._knows_stick = profile.feel is not None
        self._highest_ft = 0.0 if starts and starts.runway else inf
        self._levelling = Levelling(self._feel, self._envelope)
        self._from_upset = bool(starts and starts.upset)
        self._danger_s = self._eased_s = 0.0
        self._may_stall = bool(figure and figure.stalls)

    def notes(self) -> dict[str, str]:
        notes = self.pilot.notes() | ({"eased": f"{self._eased_s:.1f} s"} if self._eased_s else {})
        return notes | (
            {"guard": self.reason, "guard_at_s": f"{self._last_s:.1f}"} if self.reason else {}
        )

    def act(self, sample: Sample) -> Controls | None:
        if not self.reason:
            controls = self.pilot.act(sample)
            self.state, self.signals = self.pilot.state, self.pilot.signals
            self.in_skill, self._last_s = self.pilot.in_skill, sample.time_s
            given = sample.controls if controls is None else controls
            self._highest_ft = max(self._highest_ft, sample.height_agl_ft)
            if not isfinite(sum(given)):
                self.reason = "the autopilot gave a control that is not a number"
            elif self._from_upset or self.pilot.recovering or self._may_be_upset(sample, given):
                self._starts, controls = None, self._eased(sample, given)
                self._eased_s += TICK_S * (controls != given)
                self.reason = self._lasting(sample, controls)
            else:
                self._danger_s = 0.0
                self.reason = self._odd_start(sample) or self._danger(sample, given)
            if not self.reason:
                self.finished = self.pilot.finished
                return controls
        controls = self._levelling.act(sample)
        self.finished, self.signals = self._levelling.level, ()
        return controls

    def _may_be_upset(self, sample: Sample, controls: Controls) -> bool:
        """Some upsets look like a part of the figure, so that the skill sleeps through them."""
        waiting = self.pilot.can_recover and self._knows_stick and self._starts is None
        return waiting and "pulling" in self._danger(sample, controls)

    def _eased(self, sample: Sample, controls: Controls) -> Controls:
        """The load lags the pitch rate, so that tells first of a pull that is too hard."""
        if not self._knows_stick:
            return controls
        limits, speed_kt = self._envelope, max(sample.airspeed_kt, 30.0)
        speed_fps = true_airspeed_fps(speed_kt, sample.altitude_ft)
        upright = cos(radians(sample.pitch_deg)) * cos(radians(sample.roll_deg))
        load_g = max(
            sample.load_factor_g, upright + sample.pitch_rate_rad_s * speed_fps / GRAVITY_FPS2
        )
        excess_g = max(load_g - limits.high_g, 0)
        most_g = max(limits.high_g - RELIEF * excess_g, limits.least_g)
        pull = self._feel.elevator(most_g, speed_kt, sample.throttle)
        push = self._feel.elevator(limits.least_g / 2, speed_kt, sample.throttle)
        elevator = clip(max(min(controls.elevator, push), pull), -1, 1)
        spare_g = limits.most_g - max(
            load_g, self._feel.load_g(elevator, speed_kt, sample.throttle)
        )
        most_aileron = max(spare_g, 0) / (ROLLING_G * (speed_kt / limits.cruise_kt) ** 2)
        aileron = clip(controls.aileron, -most_aileron, most_aileron)
        return controls._replace(elevator=elevator, aileron=aileron)

    def _lasting(self, sample: Sample, controls: Controls) -> str:
        danger = self._danger(sample, controls)
        self._danger_s = self._danger_s + TICK_S if danger else 0.0
        hopeless = self._danger_s > PATIENCE_S or sample.airspeed_kt > self._envelope.most_kt
        return self._too_low(sample, self._drop_ft(sample)) or (danger if hopeless else "")

    def _odd_start(self, sample: Sample) -> str:
        starts, self._starts = self._starts, None
        advice = "" if starts is None or self.in_skill else starts.advice(sample, FAR)
        return f"the start is far outside the trained ones: {advice} first" if advice else ""

    def _danger(self, sample: Sample, controls: Controls) -> str:
        limits, speed_kt, load_g = self._envelope, sample.airspeed_kt, sample.load_factor_g
        if self._highest_ft < AIRBORNE_FT:
            return ""
        feel = self._feel if self._knows_stick else None
        found = strain(limits, feel, sample, controls.elevator, controls.aileron, PLAIN)
        coming_g, pulling, pushing, rolling, slipping = found
        if pulling > 0:
            return (
                f"about to overstress: pulling {max(load_g, coming_g):.1f} g at {speed_kt:.0f} kt"
            )
        if pushing > 0:
            return (
                f"about to overstress: pushing {min(load_g, coming_g):.1f} g at {speed_kt:.0f} kt"
            )
        if slipping > 0:
            return (
                f"about to overstress: slipping {sample.beta_deg:.0f} degrees at {speed_kt:.0f} kt"
            )
        if rolling > 0:
            return f"about to overstress: rolling hard under {load_g:.1f} g at {speed_kt:.0f} kt"
        if sample.alpha_deg > 2 * self._feel.most_alpha_deg and not self._may_stall:
            return f"stalled, at {sample.alpha_deg:.0f} degrees of attack"
        drop_ft = self._drop_ft(sample)
        if too_low := self._too_low(sample, drop_ft):
            return too_low
        gained = 1.6 * GRAVITY_FPS2 * drop_ft / FPS_PER_KT**2
        if sqrt(speed_kt**2 + gained) > limits.most_kt:
            return f"about to overspeed: {speed_kt:.0f} kt, pitch {sample.pitch_deg:.0f} degrees"
        return ""

    def _too_low(self, sample: Sample, drop_ft: float) -> str:
        floor_ft = min(self._envelope.floor_ft, self._highest_ft / 2)  # it rises behind a take-off
        if sample.vertical_speed_fps < 0 and sample.height_agl_ft - drop_ft < floor_ft:
            return f"too near the ground: descending through {sample.height_agl_ft:.0f} ft"
        return ""

    def _drop_ft(self, sample: Sample) -> float:
        """The height that a recovery begun now would lose."""
        if sample.vertical_speed_fps >= 0:
            return 0.0
        rate_deg_s = ROLL_RATE_DEG_S * clip(self._feel.aileron_share(100) ** -1, 1, 2.5)
        rolling_s = abs(sample.roll_deg) * cos(radians(sample.pitch_deg)) / rate_deg_s
        speed_fps = max(sample.airspeed_kt, self._envelope.cruise_kt) * FPS_PER_KT
        radius_ft = speed_fps**2 / (GRAVITY_FPS2 * (self._envelope.pull_g - 0.7))
        falling_ft = -sample.vertical_speed_fps * (REACTION_S + rolling_s) + 16 * rolling_s**2
        return falling_ft + radius_ft * (1 - cos(radians(path_deg(sample))))
