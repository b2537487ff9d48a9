"""Fitting the flight model to flights, by ridge least squares.

Refinement would exploit the errors of any one fit, so there are several, each from resampled
flights. A flight counts for less the worse it is explained: gusts that no row shows are noise.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

import numpy as np

from flightgear.arrays import Floats
from flightgear.attitude import EULER, attitude
from flightgear.state import AIRBORNE_FT, FPS_PER_KT, GRAVITY_FPS2, TICK_S, Sample
from induction.fitted import motion, terms
from induction.fitted.motion import MOST_G, POWER_LAG, Bounds
from induction.fitted.terms import UNIT_RAD
from recorder.flight import Flight
from recorder.starts import MOST_WEIGHT_LB

FITS = 8
RIDGE = 3e-7
REWEIGHINGS = 3
BEYOND = 0.4  # of attack and of slip past the flights, in UNIT_RAD
SLOWEST_KT = 10.0
UNHEARD_RPM = 1e12  # as the greatest rate, it leaves the propeller out of the fit
ENOUGH = 3  # flights that show the propeller's rate, for those that do not to be left out


class Evidence(NamedTuple):
    flight: Flight
    extra_weight_lb: float = 0.0
    trust: float = 1.0
    release: int | None = None  # which of several aircraft flew it. Each gets fits of its own.


def _usable(flight: Flight) -> np.ndarray:
    """The ticks in sound flight. One that was placed is at first still settling."""
    usable = np.abs(np.diff(flight["time_s"]) - TICK_S) < TICK_S / 2
    sound = (flight["height_agl_ft"] > AIRBORNE_FT) & (flight["damage"] == 0)
    usable &= (sound & (flight["airspeed_kt"] > SLOWEST_KT))[1:]
    usable[:2] = False
    return usable


def _equations(evidence: Evidence, bounds: Bounds) -> list[tuple[Floats, Floats]]:
    """Each set of terms, with the results that it is to explain. This inverts `motion.tick`."""
    flight, s = evidence.flight, Sample._make(evidence.flight.table.T)
    seconds = np.diff(s.time_s)[:, None]
    turn = attitude(np.column_stack([flight[name] for name in EULER]))
    alpha, beta = np.radians(s.alpha_deg), np.radians(s.beta_deg)
    u, v, w = np.cos(alpha) * np.cos(beta), np.sin(beta), np.sin(alpha) * np.cos(beta)
    air = np.array([u, v, w]) * flight["airspeed_kt"] * FPS_PER_KT
    air /= motion.root_density(s.altitude_ft)
    rates = np.array([s.roll_rate_rad_s, s.pitch_rate_rad_s, s.yaw_rate_rad_s])
    stick = np.array(motion.stick(s))
    power = list(accumulate(stick[0].tolist(), lambda old, new: old + POWER_LAG * (new - old)))
    down, heavy = turn.apply([0, 0, 1], inverse=True).T, evidence.extra_weight_lb / MOST_WEIGHT_LB
    flows = np.array(motion.flow(s, air, rates, down, np.array(power), heavy + 0 * u, bounds, np))  # type: ignore[arg-type]
    before, after = terms.Flow(*flows[:, :-1]), terms.Flow(*flows[:, 1:])
    old, new = terms.Stick(*stick[:, :-1]), terms.Stick(*stick[:, 1:])

    turned = (turn[:-1].inv() * turn[1:]).as_rotvec()
    middle = turn[:-1] * type(turn).from_rotvec(turned / 2)
    gained = np.diff(turn.apply(air.T), axis=0) / (GRAVITY_FPS2 * seconds) - [0, 0, 1]
    x, y, z = middle.apply(gained, inverse=True).T
    u, v, w, upright = u[:-1], v[:-1], w[:-1], (1 - v * v)[:-1]
    ahead, under = (x * u + z * w) / upright, (z * u - x * w) / upright
    means, paced = (turned / seconds).T - rates[:, :-1], TICK_S / seconds[:, 0]
    changes = np.diff(rates) * paced
    sets = [
        (terms.sideways_terms(before, old, new, np), [*means[::2], *changes[::2], y - ahead * v]),
        (terms.pitching_terms(before, old, new, np), [means[1], changes[1], ahead, under]),
        (terms.spinning_terms(before, new), [(after.spin - before.spin) * paced]),
        (terms.lift_terms(after, new, np), [flight["load_factor_g"][1:]]),
    ]
    usable = _usable(flight) & (np.linalg.norm(gained, axis=1) < MOST_G)  # or it was moved
    turning = usable & (flight["engine_running"][:-1] > 0)
    rows = usable, usable, turning, usable
    return [
        (np.transpose(each)[kept], np.transpose(results)[kept])
        for (each, results), kept in zip(sets, rows, strict=True)
    ]


# The set of terms and the result of each equation, as `motion.tick` uses them.
_ORDER = ((0, 0), (1, 0), (0, 1), (0, 2), (1, 1), (0, 3), (1, 2), (0, 4), (1, 3), (2, 0), (3, 0))


def _solved(moments: Floats, rows: Floats, trust: Floats, draws: Floats) -> Floats:
    """Shape (fits, terms), from each flight's products of the terms and one result."""

    def sizes(weights: Floats) -> np.ndarray:
        total = np.tensordot(weights, moments, 1) / (weights @ rows + 1e-30)[..., None, None]
        gram = total[..., :-1, :-1] + RIDGE * np.eye(total.shape[-1] - 1)
        return np.linalg.solve(gram, total[..., :-1, -1:])[..., 0]

    weights = trust
    for _ in range(REWEIGHINGS):
        miss = np.append(sizes(weights), -1)
        noise = np.maximum(moments @ miss @ miss, 0) / np.maximum(rows, 1)
        weights = trust / (noise + np.quantile(noise, 0.25) + 1e-12)
    return sizes(draws * weights)


@dataclass(frozen=True, eq=False)
class Dynamics:
    aircraft: str
    bounds: Bounds
    sizes: Floats  # (fits, terms of every equation)
    most_alpha_deg: float  # that it has seen

    @property
    def first_rpm(self) -> float:
        """Of a propeller that turns as a flight begins."""
        return float(0.8 * self.bounds.rpm * (self.bounds.rpm < UNHEARD_RPM))

    @classmethod
    def of(cls, evidence: Sequence[Evidence], rng: np.random.Generator) -> Self | None:
        """None where too little of it is in the air."""
        evidence = [each for each in evidence if _usable(each.flight).sum() > 1 / TICK_S]
        if not evidence:
            return None
        spinning = [each for each in evidence if each.flight["engine_rpm"].any()]
        if sum(each.trust for each in spinning) >= ENOUGH:
            evidence = spinning
        seen = {
            name: np.concatenate([e.flight[name][1:][_usable(e.flight)] for e in evidence])
            for name in ("alpha_deg", "beta_deg", "airspeed_kt", "engine_rpm")
        }
        attack, slip = (np.sin(np.radians(seen[n])) / UNIT_RAD for n in ("alpha_deg", "beta_deg"))
        most = attack.min() - BEYOND, attack.max() + BEYOND, np.abs(slip).max() + 2 * BEYOND
        scales = (
            seen["airspeed_kt"].max(),
            max(seen["engine_rpm"].max(), 1) if evidence == spinning else UNHEARD_RPM,
        )
        bounds = Bounds._make(map(float, (*scales, *most)))
        products, rows = [], []
        for each in evidence:
            tables = list(map(np.hstack, _equations(each, bounds)))
            products.append([table.T @ table for table in tables])
            rows.append(list(map(len, tables)))
        releases = sorted({each.release for each in evidence if each.release is not None}) or [0]
        trusts = np.array(
            [[e.trust * (e.release in (None, r)) for e in evidence] for r in releases]
        )
        draws, sizes = rng.exponential(size=(FITS, len(evidence))), []
        for kind, result in _ORDER:
            moments = np.array([each[kind] for each in products])
            count = moments.shape[1] - sum(kind == other for other, _ in _ORDER)
            kept = [*range(count), count + result]
            own = moments[:, kept][..., kept], np.array(rows)[:, kind]
            sizes.append(np.vstack([_solved(*own, trust, draws) for trust in trusts]))
        return cls(
            str(evidence[0].flight.aircraft),
            bounds,
            np.hstack(sizes),
            float(seen["alpha_deg"].max()),
        )
