"""Teach a bad habit, correct it three times, and train again. A scripted pilot does all flying."""

from statistics import fmean

import click

import aerobat
from benchmarks.training import Quiet
from controller.autopilot import Autopilot
from flightgear.aircraft.profile import load_profile
from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Controls, Sample
from induction.truth.embedded import simulator
from recorder.flight import Flight, Pilot, fly
from recorder.judging.stages import EXIT, places, stages
from recorder.judging.takes import CORRECTED
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator

CONFIG = aerobat.load_config("loop")
# The control, where, and what the teacher does with it there: by habit, and when correcting.
HABITS: dict[str, tuple[str, str, float, float]] = {
    "full throttle after the loop": ("throttle", EXIT, 1.0, 0.55),
    "a slow exit": ("throttle", EXIT, 0.35, 0.85),
    "full throttle on the way down": ("throttle", "on the way down", 1.0, 0.1),
}
FROM_DEG = {EXIT: (352, 1000), "on the way down": (200, 330)}


class Teacher(Pilot):
    """The scripted pilot, with one control held at a value in one stage. It may leave the flight
    to an autopilot until then."""

    kind = "scripted"

    def __init__(self, habit: str, value: float, index: int, first: Pilot | None = None) -> None:
        feel, script = load_profile("c172p").feel, CONFIG.script
        assert feel and script
        self._own = ScriptedPilot(script.plan, script.style(None), feel, generator(9, habit, index))
        self._control, self._span = HABITS[habit][0], FROM_DEG[HABITS[habit][1]]
        self._value, self._first = value, first
        self.kind = CORRECTED if first else self.kind

    def act(self, sample: Sample) -> Controls | None:
        if not sample.time_s:
            self._tracker = SignalTracker(sample)
        rotation_deg, own = (
            self._tracker.update(sample)[INDEX["rotation_deg"]],
            self._own.act(sample),
        )
        if self._first and rotation_deg < self._span[0]:
            controls, self.state = self._first.act(sample), self._first.state
            return controls
        self._first, self.state = None, 0
        within = self._span[0] <= rotation_deg <= self._span[1]
        return own._replace(**{self._control: self._value}) if within else own


def flights_by(pilots: list[Pilot], purpose: str, seed: int) -> list[Flight]:
    starts = (CONFIG.figure.trial(seed, purpose, k) for k in range(len(pilots)))
    return [fly(simulator("c172p"), *each, 50) for each in zip(pilots, starts, strict=True)]


def mean_in_stage(flights: list[Flight], habit: str) -> float:
    control, where, *_ = HABITS[habit]
    stage = [each.where for each in stages(CONFIG.figure)].index(where)
    return fmean(f[control][places(f, CONFIG.figure).astype(int) == stage].mean() for f in flights)


def _shown(autopilot: Autopilot, habit: str, seed: int) -> str:
    flights = flights_by([autopilot.pilot() for _ in range(100)], "test", seed)
    clean = sum(autopilot.judge(flight).clean for flight in flights)
    return f"{HABITS[habit][0]} {mean_in_stage(flights, habit):.2f}, {clean} of 100 clean"


@click.command()
@click.option("--seed", default=1802)
def main(seed: int) -> None:
    for habit, (_, _, bad, good) in HABITS.items():
        takes = flights_by([Teacher(habit, bad, k) for k in range(10)], "record", seed)
        before = aerobat.train(takes, seed=seed, observer=Quiet()).autopilot
        mended = flights_by(
            [Teacher(habit, good, k, before.pilot()) for k in range(3)], "mend", seed
        )
        after = aerobat.train(takes + mended, seed=seed, observer=Quiet()).autopilot
        print(f"{habit} ({bad}, corrected to {good}):")
        print(f"  before, {_shown(before, habit, seed)}; after, {_shown(after, habit, seed)}")


if __name__ == "__main__":
    main()
