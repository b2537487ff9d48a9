"""What a test flight costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log
from pathlib import Path
from typing import Self

import numpy as np

from controller.automaton import Automaton, is_final
from controller.pilot import AutomatonPilot
from controller.safety.guard import Guard
from flightgear.arrays import Floats
from flightgear.profile import load_profile
from flightgear.signals import INDEX
from flightgear.simulator import Start
from flightgear.state import RATE_HZ, Controls, Sample
from induction.config import Training
from induction.simulators import Model, flying
from recorder.flight import Flight, fly
from recorder.judging.figure import Figure
from recorder.judging.judge import judge_whole
from recorder.judging.marks import SIDEWAYS

SIDEWAYS_MARK = "sideways mark"
FAR = 1.5  # of the way from a check's aim to its limit
CRASH_COST = 10.0
INCOMPLETE_COST = 3.0
WHOLE_EVERY = 4  # one start in so many is flown for its whole time, where a slow drift would show


class _Brief(AutomatonPilot):
    """Ends the flight once it has held a final state for long enough."""

    def __init__(self, automaton: Automaton, hold_s: float) -> None:
        super().__init__(automaton)
        self._final = {s + 1 for s in range(automaton.skeleton.states) if is_final(automaton, s)}
        self._ticks_left = hold_s * RATE_HZ

    def act(self, sample: Sample) -> Controls:
        controls = super().act(sample)
        if self.state in self._final:
            self._ticks_left -= 1
            self.finished = self._ticks_left < 0
        return controls


@dataclass(frozen=True, eq=False)
class Objective:
    """Costs for each check, margin and restless control, the mark, the outcome and straying.

    A check costs nothing at its aim and 1 at its limit. In between the cost is mostly cubic, so
    the measures nearest their limits matter most. Far beyond, it is logarithmic, so lost flights
    can be told apart without drowning the rest. Straying from the demonstrations gives a slope
    to follow where the checks give none, as when the figure never starts.
    """

    model: Model
    also: Sequence[Path]  # the data of other releases, whose models share the flights
    figure: Figure  # with the margins among its checks
    jitters: dict[str, float]  # by control
    point_cost: float
    sideways_share: float
    hold_s: float
    followed: list[int]  # signals
    tolerances: Floats
    usual: Floats  # (ticks, followed): the median demonstration

    @classmethod
    def of(
        cls,
        model: Model,
        also: Sequence[Path],
        figure: Figure,
        training: Training,
        flights: Sequence[Flight],
    ) -> Self:
        settings = training.refinement
        followed = [INDEX[name] for name in settings.follow]
        ticks = np.arange(round(figure.seconds * RATE_HZ) + 1)
        traces = [
            flight.signals[:, followed].take(ticks, axis=0, mode="clip") for flight in flights
        ]
        return cls(
            model,
            also,
            figure.model_copy(update={"checks": figure.checks | settings.margins}),
            {name: law.jitter for name, law in training.controls.items() if law.jitter},
            settings.point_cost * isinstance(model, str),  # marks lie where a fit is least sure
            settings.sideways_share,
            settings.hold_seconds or inf,
            followed,
            np.array(list(settings.follow.values())),
            np.median(traces, axis=0),
        )

    @property
    def names(self) -> list[str]:
        return [*self.figure.checks, *self.jitters, SIDEWAYS_MARK, "mark", "outcome", "straying"]

    def worst_check(self, costs: Floats, figure: Figure) -> Floats:
        """Each flight's highest cost for its outcome or a check. Over 1, it was not clean."""
        return costs[:, np.isin(self.names, [*figure.checks, "outcome"])].max(axis=1)  # type: ignore[no-any-return]

    def costs(self, flight: Flight, *, brief: bool = False) -> Floats:
        """The exit of a `brief` flight is the second half of its time in the final state."""
        exit_s = self.hold_s / 2 if brief else self.figure.exit_seconds
        figure = self.figure.model_copy(update={"exit_seconds": exit_s})
        verdict = judge_whole(flight, figure, trial=not brief)
        costs = []
        for name, check in self.figure.checks.items():
            over, room = (
                verdict.measures.get(name, check.aim) - check.aim,
                check.strictest - check.aim,
            )
            share = max(over, 0) / room if room > 0 else 2.0 * (name in verdict.faults)
            near = min(share, FAR)
            costs.append(0.03 * near + 0.97 * near**3 + 4 * log(max(share / FAR, 1)))
        for control, jitter in self.jitters.items():
            costs.append(np.log1p(np.square(np.diff(flight[control], prepend=0) / jitter).mean()))
        sideways = sum(verdict.mark.deductions.get(cause, 0) for cause in SIDEWAYS)
        costs += [
            self.point_cost * each
            for each in (self.sideways_share * sideways, verdict.mark.lost - sideways)
        ]
        crashed = "crashed" in verdict.faults
        costs.append(CRASH_COST * crashed + INCOMPLETE_COST * (not verdict.completed))
        trace = flight.signals[:, self.followed].take(range(len(self.usual)), axis=0, mode="clip")
        strayed = np.log1p(np.maximum(np.abs(trace - self.usual) / self.tolerances - 1, 0) ** 2)
        return np.array([*costs, strayed.mean(axis=0).sum()])

    def fly(self, pairs: Sequence[tuple[Automaton, Start]], *, guard: bool = False) -> list[Floats]:
        """With `guard`, the flights are whole, and guarded if the aircraft's profile allows it."""
        coarse = self.hold_s < inf and not guard
        simulators = [flying(self.model, coarse=coarse, data=data) for data in (None, *self.also)]
        figure, costs = self.figure, []
        profile = load_profile(simulators[0].aircraft) if guard else None
        for automaton, start in pairs:
            simulator = simulators[start.seed // WHOLE_EVERY % len(simulators)]
            whole = guard or start.seed % WHOLE_EVERY == 0
            own = _Brief(automaton, inf if whole else self.hold_s)
            guarded = profile and profile.guardable
            pilot = Guard(own, profile, figure) if profile and guarded else own
            flight = fly(simulator, pilot, start, figure.seconds)
            costs.append(self.costs(flight, brief=own.finished))
        return costs
