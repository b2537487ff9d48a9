"""Give the scripted pilot one bad habit at a time. Is it named first, and does that help?"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import inf
from statistics import fmean
from typing import Any

import click

import aerobat
from flightgear.aircraft.profile import load_profile
from flightgear.signals import INDEX, SignalTracker
from flightgear.state import HIGHEST, LOWEST, Controls, Sample, clip
from induction.truth.embedded import simulator
from recorder.coaching.advice import advice
from recorder.coaching.tips import Tip
from recorder.flight import Pilot, fly
from recorder.judging.takes import Take, find_takes
from recorder.pilots.scripted import Phase, ScriptedPilot
from recorder.starts import generator


@dataclass(frozen=True)
class Habit:
    named: tuple[str, int] = ("", 0)  # by advice with this key and sign
    plan: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)  # changes, by phase
    nudge: tuple[str, float] = ("aileron", 0)  # added to a control
    during: tuple[float, float] = (-inf, inf)  # in degrees of the figure's progress
    along: str = ""  # or in this signal
    figure: str = "loop"


# The loop's phases are: start the engine, dive, pull, go over the top, pull out, fly level.
HABITS = {
    "pulls up with a wing low": Habit(("entry bank", -1), {1: {"bank_deg": 14}}),
    "leans on the right aileron": Habit(("aileron", -1), nudge=("aileron", 0.3), during=(15, 330)),
    "leans on the left rudder": Habit(("rudder", 1), nudge=("rudder", -0.4), during=(15, 330)),
    "enters too slowly": Habit(("entry speed", 1), {1: {"until": {"airspeed_kt": [111, 114]}}}),
    "snatches the pull": Habit(("load", 1), {2: {"load_g": [4.0, 4.2]}}),
    "pulls up too gently": Habit(("pull-up", -1), {2: {"load_g": [2.0, 2.1]}}),
    "throttles back on the way up": Habit(("power", 1), {2: {"throttle": 0}, 3: {"throttle": 0}}),
    "pulls out lazily": Habit(("pull-out", -1), {4: {"load_g": [1.9, 2.0]}}),
    "leaves climbing": Habit(("exit pitch", 1), {5: {"pitch_deg": 13}}),
    "leaves with a wing low": Habit(("exit bank", -1), {5: {"bank_deg": 9}}),
    "sinks in the turn": Habit(
        ("height", -1), nudge=("elevator", 0.3), during=(15, 165), figure="turn"
    ),
    "skids through the roll": Habit(
        ("rudder", -1), nudge=("rudder", 0.4), during=(20, 340), figure="roll"
    ),
}
NUDGE = {"aileron": 0.04, "rudder": 0.06, "elevator": 0.15, "throttle": 0.4}  # a modest change


class Nudged(Pilot):
    kind = ScriptedPilot.kind

    def __init__(self, pilot: Pilot, signal: str, habit: Habit) -> None:
        self._pilot, self._column, self._habit = pilot, INDEX[signal], habit

    def act(self, sample: Sample) -> Controls | None:
        if not sample.time_s:
            self._tracker = SignalTracker(sample)
        controls, (name, size), (low, high) = (
            self._pilot.act(sample),
            self._habit.nudge,
            self._habit.during,
        )
        assert controls
        size *= low <= self._tracker.update(sample)[self._column] <= high
        moved = clip(getattr(controls, name) + size, getattr(LOWEST, name), getattr(HIGHEST, name))
        return controls._replace(**{name: moved})


def take_with(
    habit: Habit, seed: int, index: int, aircraft: str = "c172p"
) -> tuple[Take, list[Tip]]:
    profile = load_profile(aircraft)
    config = aerobat.load_config(habit.figure).suited(profile)
    figure, script = config.figure, config.script
    progress = figure.shape[0].progress
    assert script and profile.feel and progress
    plan = [
        Phase.model_validate(phase.model_dump() | dict(habit.plan.get(k, {})))
        for k, phase in enumerate(script.plan)
    ]
    pilot = ScriptedPilot(plan, script.style(None), profile.feel, generator(seed, "pilot", index))
    start = figure.starts.draw(seed, "record", index)
    flight = fly(
        simulator(aircraft),
        Nudged(pilot, habit.along or progress[0], habit),
        start,
        figure.seconds + 5,
    )
    take = find_takes(flight, figure)[0]
    return take, advice(take, figure, profile.limits)


def followed(take: Take, tip: Tip) -> Habit:
    """A modest nudge the way that it says, from just before its moment, or all through the exit."""
    at_s, nudge = take.flight.samples[tip.row].time_s, (tip.control, tip.sign * NUDGE[tip.control])
    if tip.key.startswith("exit"):
        return Habit(nudge=nudge, during=(350, inf))
    return Habit(nudge=nudge, during=(at_s - 1.5, at_s + 4), along="time_s")


def _marks(takes: Iterable[Take]) -> list[float]:
    return [take.verdict.mark.value for take in takes]


def _compared(before: list[float], after: list[float]) -> str:
    rose = sum(old < new for old, new in zip(before, after, strict=True))
    return f"mark {fmean(before):.1f} to {fmean(after):.1f}, higher in {rose} of {len(after)}"


@click.command()
@click.option("--seed", default=1901)
@click.option("--takes", default=30)
def main(seed: int, takes: int) -> None:
    named = 0
    for name, habit in HABITS.items():
        flown = [take_with(habit, seed, k) for k in range(takes)]
        cured = (take_with(Habit(figure=habit.figure), seed, k)[0] for k in range(takes))
        right = sum((tips[0].key, tips[0].sign) == habit.named for _, tips in flown if tips)
        marks, named = _compared(_marks(take for take, _ in flown), _marks(cured)), named + right
        print(f"{name}: named first in {right} of {takes}; without it, {marks}")
    print(
        f"Named first in {named} of {takes * len(HABITS)}. With no habit, on following the advice:"
    )
    pairs = defaultdict[str, list[tuple[Take, Take]]](list)
    for k in range(4 * takes):
        take, tips = take_with(Habit(), seed, k)
        for tip in tips[:1]:
            pairs[tip.key].append((take, take_with(followed(take, tip), seed, k)[0]))
    for key, each in pairs.items():
        print(f"  {key}: {_compared(*map(_marks, zip(*each, strict=True)))}")


if __name__ == "__main__":
    main()
