"""A fixed rule that brings the aircraft back to level flight. It is no part of any automaton."""

from math import asin, cos, degrees, radians

from flightgear.aircraft.profile import Profile
from flightgear.aircraft.qualities import Envelope, Feel
from flightgear.state import (
    FPS_PER_KT,
    GRAVITY_FPS2,
    TICK_S,
    Controls,
    Sample,
    clip,
    true_airspeed_fps,
)
from recorder.judging.figure import Figure

LEVEL_S = 2.0

_GENTLE = Feel(
    elevator_at_no_lift=0.15, elevator_per_lift=-0.15, most_elevator=-0.6, most_alpha_deg=16
)


def handling(profile: Profile, figure: Figure | None = None) -> tuple[Feel, Envelope]:
    """The profile's, or else a gentle stick, and limits a quarter beyond the figure's."""

    def beyond(name: str, otherwise: float) -> float:
        check = figure.checks.get(name) if figure else None
        return 1.25 * (check.completed or check.strictest) if check else otherwise

    cruise_kt = max(figure.starts.airspeed_kt[1] if figure else 0, 100)
    most_g = max(beyond("peak_g", 6), 3)
    return profile.feel or _GENTLE, profile.envelope or Envelope(
        most_g=most_g,
        high_g=most_g,
        least_g=-most_g / 2,
        pull_g=min(0.7 * most_g, 3),
        most_kt=beyond("peak_kt", 2 * cruise_kt),
        most_slip_deg=max(beyond("slip_deg", 45), 45),
        cruise_kt=cruise_kt,
        floor_ft=500,
    )


def path_deg(sample: Sample) -> float:
    """The flight path's angle above the horizon."""
    speed_fps = true_airspeed_fps(max(sample.airspeed_kt, 1.0), sample.altitude_ft)
    return degrees(asin(clip(sample.vertical_speed_fps / speed_fps, -1, 1)))


class Levelling:
    """Unload, roll upright the short way, then pull to the horizon within the limits."""

    def __init__(self, feel: Feel, envelope: Envelope) -> None:
        self._feel, self._envelope = feel, envelope
        self._trim = 0.0
        self._level_s = 0.0
        self.level = False

    def _stick(self, load_g: float, sample: Sample) -> float:
        return self._feel.elevator(load_g, max(sample.airspeed_kt, 30.0), sample.throttle)

    def act(self, sample: Sample, climb_deg: float = 0) -> Controls:
        feel, speed_kt, path = self._feel, max(sample.airspeed_kt, 30.0), path_deg(sample)
        steady = abs(sample.vertical_speed_fps) < 10 and abs(sample.roll_deg) < 5
        self._level_s = self._level_s + TICK_S if steady else 0.0
        self.level = self._level_s >= LEVEL_S
        vertical = abs(sample.pitch_deg) > 70  # roll means little here, and any pull leads out
        bank_deg = 0.0 if vertical else sample.roll_deg
        turn_g = 0.9 * radians(climb_deg - path) * speed_kt * FPS_PER_KT / GRAVITY_FPS2
        wanted_g = clip(cos(radians(path)) + turn_g, 0.2, self._envelope.pull_g)
        settled = clip((100 - abs(bank_deg)) / 50, 0, 1) / (1 + sample.roll_rate_rad_s**2 / 2)
        load_g = 0.3 + (wanted_g - 0.3) * settled
        load_g -= 2 * max(sample.load_factor_g - self._envelope.pull_g, 0)  # stop a pull at once
        if sample.alpha_deg > feel.most_alpha_deg + 3:  # stalled
            load_g, self._trim = 0.0, 0.0
        elif sample.alpha_deg < feel.most_alpha_deg - 3:
            error = self._stick(load_g, sample) - self._stick(sample.load_factor_g, sample)
            self._trim = clip(self._trim + 0.5 * TICK_S * clip(error, -0.1, 0.1), -0.15, 0.15)
        elevator = max(
            self._stick(load_g, sample) + self._trim,
            0.85 * feel.most_elevator / feel.blown(speed_kt, sample.throttle),
        )
        slowness = feel.handling_kt / max(speed_kt, 0.7 * feel.handling_kt)
        most_aileron = min(
            (self._envelope.cruise_kt / 1.05 / speed_kt) ** 3, 1
        )  # a rolling moment lowers what the wings can take
        aileron = slowness * (-0.03 * bank_deg - 0.1 * sample.roll_rate_rad_s)
        rudder = feel.rudder_share(max(speed_kt, 70), sample.throttle) * (
            0.02 * sample.beta_deg - 0.6 * sample.yaw_rate_rad_s
        )
        diving = path < -10 and speed_kt > self._envelope.cruise_kt * 0.6
        too_fast = speed_kt > self._envelope.cruise_kt * 1.2
        return Controls(
            magnetos=3,
            starter=float(not sample.engine_running),
            throttle=0.0 if diving or too_fast else 0.85,
            aileron=clip(aileron, -most_aileron, most_aileron),
            elevator=clip(elevator, -1, 1),
            rudder=clip(rudder, -1, 1),
        )
