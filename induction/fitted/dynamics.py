"""A flight model fitted to the recordings, for aircraft that cannot be embedded.

Attitude and position follow from the rates exactly. Each rate, the airflow and the speed change by
a sum of the usual aerodynamic terms, whose sizes come from ridge least squares. Refinement would
exploit the errors of any one fit, so each flight draws one of several, each from resampled takes.
"""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import asin, atan2, cos, degrees, radians, sin, sqrt
from operator import mul
from typing import Any, Self

import numpy as np

from flightgear.simulator import Start
from flightgear.state import RATE_HZ, TICK_S, Controls, Sample, clip, true_airspeed_fps
from recorder.flight import Flight

FITS = 8
RIDGE = 1e-5  # the terms are scaled to about 1, so one that the takes hardly move stays small
CRANKING_S = 2.0  # for a stopped propeller
GUST_FPS = 1.8  # for each step of severity
GUST_MEMORY = 0.99  # from tick to tick
BEYOND_DEG = 6.0  # of attack and of slip past the recordings. Further out the fit means nothing.

Terms = tuple[Any, ...]  # of numbers in flight, and of arrays for the fit


def _rate_terms(s: Sample, now: Controls) -> list[Terms]:
    """For the change of the roll, pitch and yaw rates. `now` has taken over from s.controls."""
    v, a, b = s.airspeed_kt / 100, s.alpha_deg / 10, s.beta_deg / 10
    p, q, r = s.roll_rate_rad_s, s.pitch_rate_rad_s, s.yaw_rate_rad_s
    pressure, power = v * v, s.throttle * s.engine_running
    aileron, rudder = pressure * now.aileron, pressure * now.rudder
    airflow = pressure, pressure * b, pressure * a, pressure * a * b
    damping = v * p, v * r, v * p * a, v * r * a
    steering = aileron, pressure * s.aileron, aileron * a, rudder, pressure * s.rudder
    sideways = *airflow, *damping, *steering, power, power * q
    pulling = pressure * now.elevator, pressure * s.elevator, power * now.elevator
    pitching = pressure, pressure * a, pressure * a * a, *pulling, v * q, power, p * r
    return [(*sideways, q * r), pitching, (*sideways, p * q, power * now.rudder)]


def _flow_terms(s: Sample, rates: Terms, down: Terms) -> list[Terms]:
    """For the change of attack, slip and speed. `down` is gravity's share across and under."""
    v, a, b = s.airspeed_kt / 100, s.alpha_deg / 10, s.beta_deg / 10
    slow = 100 / true_airspeed_fps(s.airspeed_kt, s.altitude_ft)
    p, q, r = s.roll_rate_rad_s, s.pitch_rate_rad_s, s.yaw_rate_rad_s
    pressure, power = v * v, s.throttle * s.engine_running
    drag = pressure, pressure * a, pressure * a * a, pressure * b * b
    return [
        (q, rates[1], s.load_factor_g * slow, down[1] * slow, p * b),
        (r, rates[2], p * a, down[0] * slow, v * b, v * s.rudder),
        (s.vertical_speed_fps * slow, s.vertical_speed_fps * v, *drag, power, power * v),
    ]


def _load_terms(s: Sample) -> Terms:
    v, a = s.airspeed_kt / 100, s.alpha_deg / 10
    return v * v, v * v * a, v * v * a * a, v * v * s.elevator, v * s.pitch_rate_rad_s


def _moments(flight: Flight) -> list[np.ndarray]:
    """For each of the seven equations: the products of its terms and its result."""
    before, after = Sample(*flight.table[:-1].T), Sample(*flight.table[1:].T)
    rates = after.roll_rate_rad_s, after.pitch_rate_rad_s, after.yaw_rate_rad_s
    down = np.sin(np.radians(flight["wing_tilt_deg"][:-1])), flight["upright"][:-1]
    with np.errstate(divide="ignore", invalid="ignore"):
        terms = [*_rate_terms(before, after.controls), *_flow_terms(before, rates, down)]
    names = "roll_rate_rad_s pitch_rate_rad_s yaw_rate_rad_s alpha_deg beta_deg airspeed_kt"
    seconds = np.diff(flight["time_s"])
    results = [np.diff(flight[name]) * TICK_S / seconds for name in names.split()]
    usable = (np.abs(seconds - TICK_S) < TICK_S / 2) & (flight["airspeed_kt"][:-1] > 10)
    usable[:2] = False  # a flight that was placed is still settling
    equations = zip(
        [*terms, _load_terms(after)], [*results, flight["load_factor_g"][1:]], strict=True
    )
    tables = [np.column_stack([*each, result])[usable] for each, result in equations]
    return [table.T @ table for table in tables]


@dataclass(frozen=True, eq=False)
class Dynamics:
    aircraft: str
    fits: list[list[list[float]]]  # (FITS, equations, terms)
    alpha_deg: tuple[float, float]  # as far as they hold
    beta_deg: float

    @classmethod
    def of(cls, flights: Sequence[Flight], rng: np.random.Generator) -> Self:
        by_equation, fits = list(zip(*map(_moments, flights), strict=True)), []
        rows = sum(len(flight.samples) for flight in flights)
        for weights in rng.exponential(size=(FITS, len(flights))):
            totals = [np.tensordot(weights, each, 1) for each in by_equation]
            grams = [m[:-1, :-1] + RIDGE * rows * np.eye(len(m) - 1) for m in totals]
            fits.append(
                [
                    np.linalg.solve(g, m[:-1, -1]).tolist()
                    for g, m in zip(grams, totals, strict=True)
                ]
            )
        alpha, beta = (
            np.concatenate([f[name] for f in flights]) for name in ("alpha_deg", "beta_deg")
        )
        return cls(
            str(flights[0].aircraft),
            fits,
            (float(alpha.min()) - BEYOND_DEG, float(alpha.max()) + BEYOND_DEG),
            float(np.abs(beta).max()) + 2 * BEYOND_DEG,
        )


def _attitude(start: Start) -> Terms:
    """As a quaternion."""
    halves = [radians(a) / 2 for a in (start.heading_deg, start.pitch_deg, start.roll_deg)]
    yaw, pitch, roll = ((cos(half), sin(half)) for half in halves)
    return _product(_product((yaw[0], 0, 0, yaw[1]), (pitch[0], 0, pitch[1], 0)), (*roll, 0, 0))


def _product(one: Terms, other: Terms) -> Terms:
    (a, b, c, d), (w, x, y, z) = one, other
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


class FittedSimulator:
    """In the air only. Wind and weight make no difference to it."""

    name = "a model fitted to the recordings"

    def __init__(self, dynamics: Dynamics) -> None:
        self.aircraft, self._dynamics = dynamics.aircraft, dynamics

    def reset(self, start: Start) -> Sample:
        self._start, self._random = start, random.Random(start.seed)
        self._fit = self._random.choice(self._dynamics.fits)
        self._turned, self._gusts = _attitude(start), [0.0, 0.0]
        self._ticks, self._cranked_s = 0, CRANKING_S * (start.engine != "stopped")
        self._in_transit = deque([start.controls] * round(start.extra_latency_s * RATE_HZ))
        sample = Sample(
            engine_running=start.engine == "running",
            airspeed_kt=start.airspeed_kt,
            altitude_ft=start.altitude_ft,
            alpha_deg=start.alpha_deg,
            **start.controls._asdict(),
        )
        return self._placed(sample, 0)

    def _placed(self, s: Sample, seconds: float) -> Sample:
        """With its attitude, its climb and its load."""
        w, x, y, z = self._turned
        sin_pitch = clip(2 * (w * y - x * z), -1, 1)
        across, under = self._down = 2 * (w * x + y * z), 1 - 2 * (x * x + y * y)
        alpha, beta = radians(s.alpha_deg), radians(s.beta_deg)
        rising = cos(beta) * (cos(alpha) * sin_pitch - sin(alpha) * under) - sin(beta) * across
        climb_fps = rising * true_airspeed_fps(s.airspeed_kt, s.altitude_ft)
        altitude_ft = s.altitude_ft + seconds * (climb_fps + s.vertical_speed_fps) / 2
        self._sample = s._replace(
            heading_deg=degrees(atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))) % 360,
            pitch_deg=degrees(asin(sin_pitch)),
            roll_deg=degrees(atan2(across, under)),
            vertical_speed_fps=climb_fps,
            altitude_ft=altitude_ft,
            height_agl_ft=altitude_ft,
            load_factor_g=sum(map(mul, self._fit[6], _load_terms(s))),
        )
        return self._sample

    def _gust_deg(self, axis: int) -> float:
        """How much a gust has turned the airflow since the last tick."""
        before, size_fps = self._gusts[axis], GUST_FPS * self._start.turbulence
        kick = size_fps * sqrt(1 - GUST_MEMORY**2) * self._random.gauss()
        self._gusts[axis] = GUST_MEMORY * before + kick
        return (self._gusts[axis] - before) * 34 / self._sample.airspeed_kt

    def step(self, controls: Controls | None) -> Sample:
        s, fit, limits = self._sample, self._fit, self._dynamics
        lost = controls is None or self._random.random() < self._start.packet_loss
        self._in_transit.append(s.controls if lost or controls is None else controls)
        now = self._in_transit.popleft()
        old = s.roll_rate_rad_s, s.pitch_rate_rad_s, s.yaw_rate_rad_s
        rates = tuple(
            clip(rate + sum(map(mul, sizes, terms)), -10, 10)
            for rate, sizes, terms in zip(old, fit, _rate_terms(s, now), strict=False)
        )
        alpha, beta, speed = (
            sum(map(mul, sizes, terms))
            for sizes, terms in zip(fit[3:], _flow_terms(s, rates, self._down), strict=False)
        )
        halves = [(one + other) * TICK_S / 4 for one, other in zip(old, rates, strict=True)]
        self._turned = _product(self._turned, (sqrt(1 - sum(h * h for h in halves)), *halves))
        self._ticks += 1
        self._cranked_s += TICK_S * now.starter
        sample = Sample(
            time_s=self._ticks / RATE_HZ,
            engine_running=now.magnetos > 0 and self._cranked_s >= CRANKING_S,
            roll_rate_rad_s=rates[0],
            pitch_rate_rad_s=rates[1],
            yaw_rate_rad_s=rates[2],
            vertical_speed_fps=s.vertical_speed_fps,
            airspeed_kt=clip(s.airspeed_kt + speed, 10, 1000),
            altitude_ft=s.altitude_ft,
            alpha_deg=clip(s.alpha_deg + alpha + self._gust_deg(0), *limits.alpha_deg),
            beta_deg=clip(s.beta_deg + beta + self._gust_deg(1), -limits.beta_deg, limits.beta_deg),
            **now._asdict(),
        )
        return self._placed(sample, TICK_S)
