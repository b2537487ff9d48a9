"""An aircraft's feel, limits and envelope, from flights in it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from flightgear.aircraft.profile import Profile
from flightgear.aircraft.qualities import ROLL_DEG_S, Envelope, Feel, Limits
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.state import AIRBORNE_FT, FPS_PER_KT, GRAVITY_FPS2, RATE_HZ, Sample, clip

SMOOTHED = 7  # rows, which outlast an aircraft's answer to its elevator
STALL_DEG = 14.0  # of attack, unless flights show where it is
UNSTALLED = 0.85  # of that. Beyond it, a wing may drop by itself.
GUST_DEG = 2.8  # that a light gust may add to it at the top of a loop
ENTRY, SLOWEST, CRUISE, START = 2.7, 0.7, 2.1, (1.6, 2.2)  # times the speed of the stall
ROOM_G, ROOM_KT = 1.15, 1.12  # of a clean figure, beyond the usual take's greatest
BEYOND_G, BEYOND_KT = 1.24, 1.14  # of a completed one, beyond that
LEAST_G = 3.8, 0.5  # that any aircraft bears, pulling and pushing
YAW_RAD_S2 = 1.6  # of a c172p, with full rudder at 100 kt


@dataclass(frozen=True)
class Assumed:
    """What an aircraft is taken to bear before any figure has been flown in it."""

    most_g: float = 4.8
    negative_g: float = 3.0
    never_kt: float = np.inf


def _rows(tables: Sequence[Floats], length: int) -> Sample:
    """Each field is (windows, length), over the stretches of sound flight."""
    cut = [
        np.lib.stride_tricks.sliding_window_view(t, length, 0) for t in tables if len(t) > length
    ]
    s = Sample._make(np.concatenate(cut or [np.zeros((0, len(Sample()), length))]).swapaxes(0, 1))
    sound = np.logical_and(np.greater(s.height_agl_ft, AIRBORNE_FT), np.equal(s.damage, 0)).all(1)
    if sound.sum() < 2 * RATE_HZ:
        raise AerobatError("The flights are too short in the air to tell how the aircraft flies.")
    speed = np.min(s.airspeed_kt, axis=1)
    sound &= speed > 0.55 * np.median(speed[sound])
    return Sample._make(np.asarray(s)[:, sound])


def _fit(terms: Sequence[Floats | float], result: Floats) -> list[float]:
    table = np.column_stack(np.broadcast_arrays(*terms))
    return list(map(float, np.linalg.lstsq(table, result, rcond=1e-6)[0]))


def _stall(tables: Sequence[Floats]) -> tuple[float, float]:
    """The angle of attack, and the load there at 100 kt. Or the most that full stick gives."""
    s = Sample._make(np.mean(_rows(tables, 2), axis=2))
    alpha, pressure = np.array(s.alpha_deg), np.square(s.airspeed_kt) / 1e4
    lift, below = s.load_factor_g / pressure, np.abs(alpha) <= max(9, np.median(np.abs(alpha)))
    # A little of a usual wing settles the slope where the flights never vary their lift.
    rows = np.append(alpha[below], [0, 1]), np.append(lift[below], [0, 0.25])
    slope, base = _fit([rows[0], np.append(np.ones(below.sum()), [0, 0])], rows[1])
    peak = int(np.argmax(lift * (alpha < 25)))
    if alpha[peak] > 9 and alpha.max() > alpha[peak] + 1:
        return min(float(alpha[peak]), 20), float(lift[peak])
    angle = clip(float(alpha[peak]), STALL_DEG, 20)
    at_no_lift, per_lift, wash = _elevator(tables, angle)
    reached = -(1 + wash + at_no_lift) / per_lift
    expected = min(base + slope * min(angle, STALL_DEG + 1), reached)
    return angle, max(expected, float(lift[peak]), 0.1)


def _elevator(tables: Sequence[Floats], stall_deg: float) -> tuple[float, float, float]:
    """At no lift, for each unit of lift, and the wash."""
    s = _rows(tables, SMOOTHED + 2)
    flying = np.abs(s.alpha_deg).max(axis=1) < stall_deg
    stick, throttle = (
        np.asarray(each)[flying, :-2].mean(axis=1) for each in (s.elevator, s.throttle)
    )
    load = np.asarray(s.load_factor_g)[flying, 2:].mean(axis=1)
    pressure = np.square(s.airspeed_kt)[flying].mean(axis=1) / 1e4
    base, each, blown = _fit([pressure, pressure * stick, throttle * stick], load)
    if not (each < 0 and 0 < blown / each < 3) or throttle.std() < 0.1:
        (base, each), blown = _fit([pressure, pressure * stick], load), 0.0
    each = min(each, -0.2)
    return -base / each, 1 / each, blown / each


def _sideways(tables: Sequence[Floats], stall_deg: float, wash: float) -> dict[str, float]:
    both = _rows(tables, 2)
    flying = np.abs(both.alpha_deg).max(axis=1) < UNSTALLED * stall_deg
    old, new = (Sample._make(np.asarray(both)[:, flying, k]) for k in (0, 1))
    speed = np.divide(old.airspeed_kt, 100)
    slip, blown = np.sin(np.radians(old.beta_deg)), speed**2 + wash * old.throttle
    others = [speed * slip, speed, old.throttle / speed, old.yaw_rate_rad_s, speed * new.rudder]
    kept, now, before, *_ = _fit(
        [old.roll_rate_rad_s, speed * new.aileron, speed * old.aileron, *others],
        np.asarray(new.roll_rate_rad_s),
    )
    roll_deg_s = float(np.degrees((now + before) / (1 - min(kept, 0.93))))
    others = [speed**2 * slip, speed * old.yaw_rate_rad_s, speed * old.roll_rate_rad_s, speed**2]
    others += [old.throttle, np.add(old.pitch_rate_rad_s, new.pitch_rate_rad_s) / 2]
    now, before, adverse, *_, gyroscopic = _fit(
        [blown * new.rudder, blown * old.rudder, speed**2 * new.aileron, *others],
        np.subtract(new.yaw_rate_rad_s, old.yaw_rate_rad_s) * RATE_HZ,
    )
    yawing = clip(now + before, 0.1, 10)
    return {
        "handling_kt": 100 * ROLL_DEG_S / clip(roll_deg_s, 15, 500),
        "rudder_kt": 100 * (YAW_RAD_S2 / yawing) ** 0.5,
        "rudder_per_pitch_rate": clip(-gyroscopic / yawing, -1, 1),
        "rudder_per_roll": clip(-adverse / yawing, 0, 0.5),
    }


def _short(number: float) -> float:
    return float(f"{number:.3g}")


def _feel(tables: Sequence[Floats], stall_deg: float, most_lift: float) -> Feel:
    at_no_lift, per_lift, wash = _elevator(tables, stall_deg)
    numbers = _sideways(tables, stall_deg, wash) | {
        "elevator_at_no_lift": at_no_lift,
        "elevator_per_lift": per_lift,
        "most_elevator": clip(at_no_lift + per_lift * most_lift, -1, -0.2),
        "most_alpha_deg": stall_deg - GUST_DEG,
        "wash": wash,
    }
    return Feel.model_validate({name: _short(value) for name, value in numbers.items()})


def _limits(takes: Sequence[Sample], stall_kt: float, assumed: Assumed | None) -> Limits:
    def usual(peaks: list[float]) -> float:
        return float(np.quantile(peaks, 0.75, method="lower")) if peaks else 0.0

    least = assumed or Assumed(*LEAST_G)
    entry_kt = min(ENTRY * stall_kt, 0.85 * least.never_kt)
    most_g = max(ROOM_G * usual([np.max(t.load_factor_g) for t in takes]), least.most_g)
    pushed_g = usual([-np.min(take.load_factor_g) for take in takes])
    negative_g = max(ROOM_G * pushed_g + 0.7, least.negative_g)
    most_kt = max(ROOM_KT * usual([np.max(t.airspeed_kt) for t in takes]), 1.25 * entry_kt)
    low_kt, high_kt = (share * stall_kt for share in START)
    if takes and not assumed:
        firsts = [np.asarray(take.airspeed_kt)[0] for take in takes]
        middle_kt = clip(float(np.median(firsts)), 1.5 * stall_kt, most_kt)
        low_kt = clip(min(firsts), 0.8 * middle_kt, 0.85 * middle_kt)
        high_kt = clip(max(firsts), 1.15 * middle_kt, 1.25 * middle_kt)
        most_kt = max(most_kt, ROOM_KT * high_kt)
    low_ft = max(3500, round((entry_kt * FPS_PER_KT) ** 2 / GRAVITY_FPS2, -2))
    return Limits(
        stall_kt=round(stall_kt),
        entry_kt=round(entry_kt),
        slowest_kt=round(SLOWEST * stall_kt),
        start_kt=(round(low_kt), round(high_kt)),
        start_ft=(low_ft, low_ft + 3500),
        most_g=(round(most_g, 1), round(BEYOND_G * most_g, 1)),
        negative_g=(round(negative_g, 1), round(negative_g + 1, 1)),
        most_kt=(round(most_kt), round(BEYOND_KT * most_kt)),
    )


def _envelope(tables: Sequence[Floats], feel: Feel, limits: Limits) -> Envelope:
    s = _rows(tables, SMOOTHED)
    asked = feel.load_g(s.elevator, s.airspeed_kt, s.throttle)[:, 0]
    missed = [asked - np.max(s.load_factor_g, axis=1), np.min(s.load_factor_g, axis=1) - asked]
    return Envelope(
        most_g=limits.most_g[1],
        high_g=limits.most_g[0],
        least_g=-limits.negative_g[1],
        doubt_g=round(max(float(np.quantile(np.max(missed, axis=0), 0.99)), 0.3), 1),
        pull_g=round(min(0.84 * limits.most_g[0], 4.5), 1),
        most_kt=limits.most_kt[1],
        most_slip_deg=20,
        cruise_kt=round(CRUISE * limits.stall_kt),
        floor_ft=500,
    )


def measured(
    profile: Profile,
    takes: Sequence[Floats],
    trial: Sequence[Floats] = (),
    assumed: Assumed | None = None,
) -> Profile:
    """With what the profile leaves out. Each flight is a table with a row for each sample.

    Without `assumed`, the limits and the starts lie a little beyond those of the takes.
    """
    if profile.is_whole:
        return profile
    tables = [*takes, *trial]
    stall_deg, most_lift = _stall(tables)
    feel = profile.feel or _feel(tables, stall_deg, most_lift)
    columns = [Sample._make(table.T) for table in takes]
    limits = profile.limits or _limits(columns, 100 / most_lift**0.5, assumed)
    if (given := profile.envelope) and not profile.limits:
        bounds = {
            "most_g": (given.high_g, max(given.most_g, given.high_g)),
            "negative_g": (min(limits.negative_g[0], abs(given.least_g)), abs(given.least_g)),
            "most_kt": (round(given.most_kt / BEYOND_KT), given.most_kt),
        }
        limits = limits.model_copy(update=bounds)
    envelope = profile.envelope or _envelope(tables, feel, limits)
    return profile.model_copy(update={"feel": feel, "limits": limits, "envelope": envelope})
