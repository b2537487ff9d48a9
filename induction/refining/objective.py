"""What test flights cost. The judge's own measures and marks are taken of many at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import SimpleNamespace
from typing import Self

import numpy as np

from controller.safety.guard import strain
from controller.safety.levelling import handling
from flightgear.aircraft.profile import Profile
from flightgear.aircraft.qualities import Envelope, Feel
from flightgear.arrays import Floats
from flightgear.signals import SIGNALS
from flightgear.state import CONTINUOUS, RATE_HZ
from induction.config import Training
from induction.lessons.corrections import Window, misses
from recorder.flight import GROUND_FT, Flight, Signals
from recorder.judging.figure import Check, Figure
from recorder.judging.judge import measures
from recorder.judging.marks import SIDEWAYS, ZERO, deductions
from recorder.judging.settling import settled_row
from recorder.judging.wording import FORFEITS

SIDEWAYS_MARK, SIDEWAYS_GUARD = "sideways mark", "sideways guard"
CORRECTED = [f"corrected {name}" for name in CONTINUOUS]
CORRECTION_COST, MOST_LATITUDE = 3.0, 0.06
FAR = 1.5  # of the way from a check's aim to its limit
CRASH_COST = 10.0
INCOMPLETE_COST = 3.0
FOLLOWED_EVERY = 5  # ticks
UNKNOWN_DEG = 4.0  # of attack past what a model has seen, at which that costs 1
GUARD_G = 0.6  # the room that is wanted before the guard acts


class _Noting(dict[str, Floats]):
    """One still flight, which notes the signals that are asked of it."""

    def __init__(self, ticks: int) -> None:
        self._ticks = ticks

    def __missing__(self, signal: str) -> Floats:
        return self.setdefault(signal, np.zeros((self._ticks, 1)))


@dataclass(frozen=True, eq=False)
class Objective:
    """Costs for each check, margin and restless control, the mark, the outcome and straying.

    A check costs nothing at its aim and 1 at its limit. In between the cost is mostly cubic, so
    the measures nearest their limits matter most. Far beyond, it is logarithmic, so lost flights
    can be told apart without drowning the rest. Straying from the demonstrations gives a slope
    to follow where the checks give none, as when the figure never starts.
    """

    figure: Figure
    margins: dict[str, Check]  # further checks, or others in place of the figure's
    lateral_checks: list[str]
    jitters: dict[str, float]  # by control
    point_cost: float
    sideways_share: float
    follow: dict[str, float]  # by signal, how far it may stray
    usual: dict[str, Floats]  # and the median demonstration
    guarded: tuple[Feel, Envelope] | None  # where the guard will judge the stick
    corrections: Sequence[Window] = ()
    latitude: tuple[float, ...] = ()  # how far each control may be from them

    @classmethod
    def of(
        cls,
        figure: Figure,
        profile: Profile,
        training: Training,
        takes: Sequence[Flight],
        corrections: Sequence[Window] = (),
    ) -> Self:
        settings = training.refinement
        ticks = np.arange(0, round(figure.seconds * RATE_HZ) + 1, FOLLOWED_EVERY)
        return cls(
            figure,
            settings.margins,
            settings.lateral_checks,
            {name: law.jitter for name, law in training.controls.items() if law.jitter},
            settings.point_cost,
            settings.sideways_share,
            settings.follow,
            {
                name: np.median([take[name].take(ticks, mode="clip") for take in takes], axis=0)
                for name in settings.follow
            },
            handling(profile, figure) if profile.feel and not figure.starts.upset else None,
            corrections,
            tuple(min(2 * law.step, MOST_LATITUDE) or MOST_LATITUDE for law in training.laws),
        )

    def within(self, most: float) -> Self:
        """For a fitted model, which knows of no stall beyond the `most` attack that it has seen."""
        check = Check(signal="alpha_deg", measure="excess", aim=most, clean=most + UNKNOWN_DEG)
        return replace(self, margins=self.margins | {"unknown attack": check})

    def worst(self, costs: Floats) -> Floats:
        """Each flight's highest cost for its outcome or a check. Over 1, it had a fault."""
        return costs[:, np.isin(self.names, [*self.figure.checks, "outcome"])].max(axis=1)

    @cached_property
    def checks(self) -> dict[str, Check]:
        return {n: c for n, c in (self.figure.checks | self.margins).items() if not c.trial}

    @property
    def names(self) -> list[str]:
        return [
            *self.checks,
            "guard",
            SIDEWAYS_GUARD,
            *self.jitters,
            SIDEWAYS_MARK,
            "mark",
            "outcome",
            "straying",
            *CORRECTED[: len(CORRECTED) * bool(self.corrections)],
        ]

    @property
    def ticks(self) -> int:
        return round(self.figure.seconds * RATE_HZ) + 1

    @cached_property
    def signals(self) -> list[str]:
        """Those that the costs read."""
        self.costs(asked := _Noting(self.ticks))
        return list(asked)

    def of_flights(self, flights: Sequence[Flight]) -> Floats:
        """One that ended early stays as it was in its last row."""
        rows = [flight.signals.take(range(self.ticks), axis=0, mode="clip") for flight in flights]
        table = dict(zip(SIGNALS, np.transpose(rows, (2, 1, 0)), strict=True))
        return self.costs(table, np.array([bool({*FORFEITS} & {*f.notes}) for f in flights]))

    def costs(self, flights: Signals, lost: np.ndarray | bool = False) -> Floats:
        """Shape (flights, names). Those that are `lost` have failed whatever their rows show."""
        figure, costs = self.figure, []
        past_guard_g = self._past_guard_g(flights)
        lost = lost | (flights["height_agl_ft"][-1] < GROUND_FT) | (past_guard_g > 0).any(axis=0)
        found = measures(flights, figure.model_copy(update={"checks": self.checks}), trial=False)
        values = np.array([found[name] for name in self.checks], float)
        aim, limit, most = np.array(
            [
                (c.aim, c.strictest, np.inf if c.completed is None else c.completed)
                for c in self.checks.values()
            ]
        ).T[..., None]
        room = np.where(limit > aim, limit - aim, 1)
        share = np.where(limit > aim, np.maximum(values - aim, 0) / room, 2.0 * (values > limit))
        share = np.vstack([share, np.maximum(1 + past_guard_g / GUARD_G, 0)])
        near = np.minimum(share, FAR)
        costs += list(0.03 * near + 0.97 * near**3 + 4 * np.log(np.maximum(share / FAR, 1)))
        completed = (values <= most).all(axis=0) & ~lost
        for control, jitter in self.jitters.items():
            moves = np.diff(flights[control], axis=0)
            costs.append(np.log1p(np.einsum("tf,tf->f", moves, moves) / (self.ticks * jitter**2)))
        points = {"straying": found["worst_straying"]} if figure.track else self._points(flights)
        sideways = sum(points.get(cause, 0) for cause in SIDEWAYS)
        others = np.where(
            completed, np.minimum(sum(points.values()) - sideways, ZERO.lost), ZERO.lost
        )
        costs.append(self.point_cost * self.sideways_share * sideways * completed)
        costs += [self.point_cost * others, CRASH_COST * lost + INCOMPLETE_COST * ~completed]
        strayed = np.zeros(len(completed))
        for name, free in self.follow.items():
            gaps = np.abs(flights[name][::FOLLOWED_EVERY] - self.usual[name][:, None]) / free
            strayed += np.log1p(np.square(np.maximum(gaps - 1, 0))).mean(axis=0)
        return np.column_stack([*costs, strayed, *self._uncorrected(flights)])

    def _uncorrected(self, flights: Signals) -> list[Floats]:
        if not self.corrections:
            return []
        shares = np.abs(misses(flights, self.figure, self.corrections)) / np.c_[list(self.latitude)]
        return list(CORRECTION_COST * np.log1p(np.square(np.maximum(shares - 1, 0))).mean(axis=0))

    def _past_guard_g(self, flights: Signals) -> Floats:
        """By the elevator, and by the ailerons and the rudder."""
        if not self.guarded:
            return np.full((2, flights["time_s"].shape[1]), -GUARD_G)
        feel, limits = self.guarded
        read = "airspeed_kt", "load_factor_g", "beta_deg", "elevator", "throttle"
        sample = SimpleNamespace(**{name: flights[name][:-1] for name in read})
        _, *past = strain(limits, feel, sample, flights["elevator"][1:], flights["aileron"][1:], np)
        pulling, pushing, rolling, slipping = (each.max(axis=0) for each in past)
        return np.array([np.maximum(pulling, pushing), np.maximum(rolling, slipping)])

    def _points(self, flights: Signals) -> dict[str, Floats]:
        if not self.point_cost:
            return {}
        last = settled_row(flights, self.figure)
        return deductions(flights, self.figure, np.where(last, last, self.ticks - 1))
