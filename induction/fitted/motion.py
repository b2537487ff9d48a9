"""One tick of the fitted model.

Gravity, the turning of the aircraft, the gusts and the link's delay are the same for every
aircraft, and are worked out. The forces and the changes of rate come from the fit.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flightgear.maths import Maths
from flightgear.state import (
    FPS_PER_KT,
    FT_PER_DEGREE,
    GRAVITY_FPS2,
    TICK_S,
    Controls,
    Sample,
)
from induction.fitted import terms
from induction.fitted.gusts import DRAWS as GUST_DRAWS
from induction.fitted.gusts import Gusts, blown
from induction.fitted.terms import UNIT_RAD, Flow, Stick, Terms

DRAWS = GUST_DRAWS + 1  # the last decides whether a packet is lost
CRANKING_S = 2.0  # for a stopped propeller
POWER_LAG = 0.15  # the share of a change of throttle that takes effect in a tick
LATEST = 0.75  # of a tick. A control that is any later shows only in the next sample.
MOST_RATE = 10.0
MOST_G = 15.0

Vector = Sequence[Any]


class Bounds(NamedTuple):
    """Of the flights that were fitted. Further out the fit means nothing."""

    speed_kt: Any
    rpm: Any
    least_attack: Any
    most_attack: Any
    most_slip: Any


class Conditions(NamedTuple):
    """What stays the same throughout a flight."""

    gust_fps: Any
    heavy: Any
    late: Any  # the extra latency, as a share of a tick
    lost_below: Any  # a normal draw under this loses the packet


class Hidden(NamedTuple):
    """What a sample does not show."""

    w: Any  # the attitude, as a quaternion
    x: Any
    y: Any
    z: Any
    forward: Any  # the speed through the air, in feet a second
    right: Any
    down: Any
    power: Any
    cranked_s: Any


class State(NamedTuple):
    sample: Sample
    hidden: Hidden
    gusts: Gusts
    arrived: Controls  # the latest to get through

    @classmethod
    def of(cls, numbers: Sequence[Any]) -> State:
        each = iter(numbers)
        kinds: Any = Sample, Hidden, Gusts, Controls
        return cls(*(kind(*(next(each) for _ in kind._fields)) for kind in kinds))

    @property
    def flat(self) -> list[Any]:
        return [number for part in self for number in part]


def root_density(altitude_ft: Any) -> Any:
    """The series of `true_airspeed_fps`, good to 0.1% up to 30,000 ft."""
    thinning = 6.8756e-6 * altitude_ft
    return 1 - thinning * (2.128 - 1.2 * thinning)


def _cross(a: Vector, b: Vector) -> list[Any]:
    return [a[k - 2] * b[k - 1] - a[k - 1] * b[k - 2] for k in range(3)]


def _plus(a: Vector, b: Vector, factor: Any = 1.0) -> list[Any]:
    return [one + factor * other for one, other in zip(a, b, strict=True)]


def _into(turn: Vector, vector: Vector) -> list[Any]:
    """The vector as seen in the axes that a quaternion has turned."""
    twice = [2 * part for part in _cross(vector, turn[1:])]
    return _plus(_plus(vector, twice, turn[0]), _cross(twice, turn[1:]))


def _then(one: Vector, other: Vector) -> list[Any]:
    real = one[0] * other[0] - one[1] * other[1] - one[2] * other[2] - one[3] * other[3]
    return [real, *_plus(_plus(_cross(one[1:], other[1:]), one[1:], other[0]), other[1:], one[0])]


def _downwards(turn: Vector) -> list[Any]:
    w, x, y, z = turn
    return [2 * (x * z - w * y), 2 * (w * x + y * z), 1 - 2 * (x * x + y * y)]


def _length(vector: Vector, m: Maths) -> Any:
    return m.sqrt(sum(part * part for part in vector) + 1e-9)


def flow(
    s: Sample, air: Vector, rates: Vector, down: Vector, power: Any, heavy: Any, b: Bounds, m: Maths
) -> Flow:
    speed_fps, density = _length(air, m), root_density(m.clip(s.altitude_ft, 0.0, 5e4))
    return Flow(
        m.minimum(speed_fps * density / (FPS_PER_KT * b.speed_kt), 1.5),
        density,
        m.clip(air[2] / (UNIT_RAD * speed_fps), b.least_attack, b.most_attack),
        m.clip(air[1] / (UNIT_RAD * speed_fps), -b.most_slip, b.most_slip),
        rates[0],
        rates[1],
        rates[2],
        down[1],
        down[2],
        power,
        s.engine_rpm / b.rpm,
        heavy,
    )


def stick(s: Sample) -> Stick:
    return Stick(s.throttle * s.engine_running, s.aileron, s.elevator, s.rudder)


class _Sums:
    """The fit's equations, each in its turn."""

    def __init__(self, sizes: Any) -> None:
        self._sizes, self._used = sizes, 0

    def __call__(self, each: Terms, most: float, m: Maths) -> Any:
        sizes = self._sizes[self._used : self._used + len(each)]
        self._used += len(each)
        return m.clip(sum(a * b for a, b in zip(sizes, each, strict=True)), -most, most)


def _answered(
    state: State, asked: Controls, c: Conditions, draw: Any, m: Maths
) -> tuple[State, Stick]:
    """With the controls that the tick ends with, and the engine's answer. And its mean stick."""
    s, h, before = state.sample, state.hidden, state.arrived
    arrived = Controls(*map(m.where, [draw < c.lost_below] * len(asked), before, asked))
    now = Controls(*map(m.where, [c.late > LATEST] * len(asked), before, arrived))
    cranked_s = h.cranked_s + TICK_S * now.starter
    running = 1.0 * ((now.magnetos > 0.5) & (cranked_s > CRANKING_S - TICK_S / 2))
    *_, throttle, aileron, elevator, rudder = _plus(arrived, _plus(before, arrived, -1.0), c.late)
    sample = s._replace(engine_running=running, **now._asdict())
    state = State(sample, h._replace(cranked_s=cranked_s), state.gusts, arrived)
    return state, Stick(throttle * running, aileron, elevator, rudder)


def tick(
    state: State, asked: Controls, c: Conditions, b: Bounds, sizes: Any, noise: Any, m: Maths
) -> State:
    """`sizes` are those of the terms, in the order in which `Dynamics.of` fits them."""
    old, fitted = state.sample, _Sums(sizes)
    (s, h, before, arrived), new = _answered(state, asked, c, noise[-1], m)
    turn, air = list(h[:4]), list(h[4:7])
    rates = [s.roll_rate_rad_s, s.pitch_rate_rad_s, s.yaw_rate_rad_s]
    gusts = blown(before, c.gust_fps, _length(air, m), noise, m)
    change = _plus(gusts[:3], before[:3], -1.0)
    air = _plus(air, _into(turn, change), -0.5)  # a gust grows throughout the tick
    eddy = _into(turn, _plus(gusts[3:], before[3:]))
    f = flow(s, air, _plus(rates, eddy, -0.5), _downwards(turn), h.power, c.heavy, b, m)
    pitching = terms.pitching_terms(f, stick(old), new, m)
    sideways = terms.sideways_terms(f, stick(old), new, m)
    axes = sideways, pitching, sideways
    means = _plus(rates, [fitted(each, MOST_RATE, m) for each in axes])
    changed = _plus(rates, [fitted(each, MOST_RATE, m) for each in axes])
    rates = [m.clip(rate, -MOST_RATE, MOST_RATE) for rate in changed]
    ahead, aside, under = (fitted(each, MOST_G, m) for each in (pitching, sideways, pitching))
    spin = m.clip(f.spin + fitted(terms.spinning_terms(f, new), 1.0, m), 0.0, 1.1)

    axis = [rate * (TICK_S / 4) for rate in means]
    half = [m.sqrt(1 - sum(part * part for part in axis)), *axis]
    turn, speed_fps = _then(turn, half), _length(air, m)
    u, v, w = (part / speed_fps for part in air)
    force = _plus(
        [ahead * u - under * w, ahead * v + aside, ahead * w + under * u], _downwards(turn)
    )
    air = _into(half, _plus(_into(half, air), force, GRAVITY_FPS2 * TICK_S))
    turn = _then(turn, half)
    size = _length(turn, m)
    turn = [part / size for part in turn]
    air = _plus(air, _into(turn, change), -0.5)

    power = h.power + POWER_LAG * (new.power - h.power)
    s = s._replace(
        time_s=s.time_s + TICK_S,
        roll_rate_rad_s=rates[0],
        pitch_rate_rad_s=rates[1],
        yaw_rate_rad_s=rates[2],
        engine_rpm=spin * b.rpm * (h.cranked_s > 0),
    )
    s = _moved(s, turn, air, gusts, m)
    rates = _plus(rates, _into(turn, gusts[3:]), -1.0)
    f = flow(s, air, rates, _downwards(turn), power, c.heavy, b, m)
    s = s._replace(load_factor_g=fitted(terms.lift_terms(f, stick(s), m), MOST_G, m))
    return State(s, Hidden._make([*turn, *air, power, h.cranked_s]), gusts, arrived)


def _moved(s: Sample, turn: Vector, air: Vector, gusts: Gusts, m: Maths) -> Sample:
    """With what instruments show of its attitude and its motion. The ground is at sea level."""
    (w, x, y, z), down = turn, _downwards(turn)
    north, east, sinking = _plus(_into([-w, x, y, z], air), gusts[:3])
    altitude_ft = s.altitude_ft + (s.vertical_speed_fps - sinking) * (TICK_S / 2)
    speed_fps = _length(air, m)
    return s._replace(
        heading_deg=m.degrees(m.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))) % 360.0,
        pitch_deg=m.degrees(m.atan2(-down[0], _length(down[1:], m))),
        roll_deg=m.degrees(m.atan2(down[1], down[2])),
        vertical_speed_fps=-sinking,
        airspeed_kt=speed_fps * root_density(m.clip(altitude_ft, 0.0, 5e4)) / FPS_PER_KT,
        altitude_ft=altitude_ft,
        height_agl_ft=altitude_ft,
        latitude_deg=s.latitude_deg + north * (TICK_S / FT_PER_DEGREE),
        longitude_deg=s.longitude_deg + east * (TICK_S / FT_PER_DEGREE),
        alpha_deg=m.degrees(m.atan2(air[2], air[0])),
        beta_deg=m.degrees(m.asin(air[1] / speed_fps)),
    )
