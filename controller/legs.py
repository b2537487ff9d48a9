"""Flying autopilots one after another, each handing over when it has settled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from controller.autopilot import Autopilot
from controller.regaining import Regaining
from controller.safety.guard import Guard
from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Controls, Sample
from recorder.flight import Pilot
from recorder.judging.settling import Settling

PATIENCE = 2  # times its test flight, for which a figure may try to settle
UNTIL_S = 600.0  # and the longest that a leg may take to reach its `until`
REGAINING_S = 900.0  # enough to climb from a take-off


@dataclass(frozen=True)
class Leg:
    autopilot: Autopilot
    until: Mapping[str, float]  # hands over once a signal is past its value, settled or not

    @property
    def seconds(self) -> float:
        return UNTIL_S if self.until else PATIENCE * self.autopilot.figure.seconds


class _Ready:
    """A leg, with the pilots that reach its start and fly it."""

    def __init__(
        self, leg: Leg, states_before: int, *, guard: bool, release: str | None, timed: bool
    ) -> None:
        figure, profile = leg.autopilot.figure, leg.autopilot.profile
        self.pilot = leg.autopilot.pilot(guard=guard, release=release)
        self.title, self.most_s, self.states_before = figure.name, leg.seconds, states_before
        self._settling, self._until = (
            Settling(figure),
            [(INDEX[n], x) for n, x in leg.until.items()],
        )
        self._timed_s = figure.seconds if timed or figure.track else 0
        if states_before:
            self.regaining = Regaining(profile, figure)  # only is_ready is asked of it directly
            self.approach = Guard(self.regaining, profile) if guard else self.regaining

    def is_reached(self, signals: Sequence[float]) -> bool:
        reached = False
        for until in self._until:
            reached = reached or signals[until[0]] > until[1]
        return reached

    def is_over(self, sample: Sample, elapsed_s: float) -> bool:
        settled = self._settling.update(sample)
        if len(self._until):
            return self.is_reached(self._settling.signals)
        return elapsed_s >= self._timed_s if self._timed_s else settled


class RoutinePilot(Pilot):
    """The states are numbered on from one leg to the next, and are 0 between them.

    The last leg flies its full time, as a test flight does, unless it is `brisk`.
    """

    kind = "routine"

    def __init__(
        self, legs: Sequence[Leg], *, guard: bool, release: str | None, brisk: bool = False
    ) -> None:
        befores = accumulate((leg.autopilot.states for leg in legs), initial=0)
        self._legs = [
            _Ready(leg, before, guard=guard, release=release, timed=n == len(legs) and not brisk)
            for n, (leg, before) in enumerate(zip(legs, befores, strict=False), 1)
        ]
        self._first_rows: list[int] = []
        self._end_rows: list[int] = []
        self._rows, self._looked = 0, False
        self._pilot, self._between = Pilot(), False
        self.stopped = ""  # why it has given up

    def _begin(self, sample: Sample) -> None:
        self._leg = self._legs[len(self._first_rows)]
        self._first_rows.append(self._rows)
        self._pilot, self._between, self._began_s = self._leg.pilot, False, sample.time_s

    def _end(self, sample: Sample) -> None:
        self._end_rows.append(self._rows)
        self._leg = self._legs[len(self._end_rows)]
        self._pilot, self._between, self._began_s = self._leg.approach, True, sample.time_s

    def _go_on(self, sample: Sample) -> None:
        while not self.finished:
            if self._between:
                needless = self._leg.is_reached(SignalTracker(sample).update(sample))
                if not (needless or self._leg.regaining.is_ready(sample)):
                    break
                self._begin(sample)
            if not self._leg.is_over(sample, sample.time_s - self._began_s):
                break
            self.finished = len(self._first_rows) == len(self._legs)
            if not self.finished:
                self._end(sample)
        most_s = REGAINING_S if self._between else self._leg.most_s
        if not self.finished and sample.time_s - self._began_s > most_s:
            what = "had not the speed and height to begin" if self._between else "did not end"
            self.finished, self.stopped = True, f"the {self._leg.title} {what} in {most_s:g} s"

    def look(self, sample: Sample) -> None:
        """The first part of `act`, for a caller that spreads a tick's work. It may be left out."""
        if not self._rows:
            self._begin(sample)
        if not self.reason:
            self._go_on(sample)
        self._looked = True

    def act(self, sample: Sample) -> Controls | None:
        if not self._looked:
            self.look(sample)
        self._looked = False
        controls = self._pilot.act(sample)
        self.state = 0 if self._between else self._leg.states_before + self._pilot.state
        self.finished = self.finished or self._pilot.finished
        self.reason, self.in_skill = self._pilot.reason, self._pilot.in_skill
        self._rows += 1
        return controls

    def notes(self) -> dict[str, str]:
        if len(self._first_rows) < 2 and self._rows < 2:  # the rest is not known yet
            return super().notes()
        rows = {"legs": self._first_rows, "leg_ends": self._end_rows}
        legs = {key: " ".join(map(str, each)) for key, each in rows.items() if each}
        mishap = {"stopped": self.stopped} if self.stopped else {}
        return self._pilot.notes() | super().notes() | legs | mishap
