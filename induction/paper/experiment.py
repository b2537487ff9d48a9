"""One run of the paper's study (sections 4.1 and 4.2): evolve an automaton, and watch it fly."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from controller.autopilot import Autopilot
from flightgear.simulator import Start
from flightgear.state import RATE_HZ
from induction.lessons.preparing import Lessons
from induction.paper.method import induce
from induction.truth.embedded import simulator
from recorder.flight import Flight, fly
from recorder.judging.judge import judge_whole

SHORT_DEG = 20  # a loop counts from this far before its end
OFF_PLANE_DEG = 45  # further off the entry plane, a rotation is a spiral
AFTER_S = 2


class Watched(BaseModel):
    """One flight. The last four describe the end of its first loop, and are 0 without one."""

    loops: int
    completed: bool
    stopped_propeller: bool
    turbulence: int
    airspeed_kt: float = 0
    elevator: float = 0  # the mean over the next AFTER_S
    askew_deg: float = 0  # the nose's or the fin's angle off the plane, whichever is larger
    overlap: float = 0  # of the states that it is then in, with those of its first pull


class Plan(BaseModel):
    test_set: int
    states: int
    mutation: float
    generations: int
    seed: int


class Run(BaseModel):
    plan: Plan
    fitness: float
    flights: list[Watched]


def loop_ends(flight: Flight) -> list[int]:
    """The row at which each loop ends, for as long as the flight keeps near its plane."""
    in_plane = np.logical_and.accumulate(np.abs(flight["off_plane_deg"]) < OFF_PLANE_DEG)
    turned = np.maximum.accumulate(flight["rotation_deg"][in_plane]) + SHORT_DEG
    return np.searchsorted(turned, np.arange(360, turned[-1], 360)).tolist()  # type: ignore[no-any-return]


def _watched(autopilot: Autopilot, start: Start) -> Watched:
    figure = autopilot.figure
    flight = fly(simulator(autopilot.aircraft), autopilot.pilot(guard=False), start, figure.seconds)
    ends = loop_ends(flight)
    watched = Watched(
        loops=len(ends),
        completed=judge_whole(flight, figure).completed,
        stopped_propeller=start.engine == "stopped",
        turbulence=start.turbulence,
    )
    if ends:
        after = slice(ends[0], ends[0] + AFTER_S * RATE_HZ)
        pull = slice(int(np.argmax(flight["rotation_deg"] >= 90)) + 1)
        states = np.eye(autopilot.automaton.skeleton.states + 1)[flight.states]
        watched.airspeed_kt = float(flight["airspeed_kt"][ends[0]])
        watched.elevator = float(flight["elevator"][after].mean())
        watched.askew_deg = max(
            abs(flight[name][ends[0]]) for name in ("off_plane_deg", "lean_deg")
        )
        watched.overlap = float(np.minimum(states[after].mean(0), states[pull].mean(0)).sum())
    return watched


def run(lessons: Lessons, plan: Plan, starts: Sequence[Start]) -> tuple[Run, Autopilot]:
    options = plan.model_dump(exclude={"test_set"})
    induced = induce(lessons.examples, strategy="genetic", workers=1, **options)
    autopilot = Autopilot(
        automaton=induced.automaton.rounded(),
        aircraft=lessons.aircraft,
        figure=lessons.figure,
        trained={"recordings": len(lessons.takes), "fitness": round(induced.fitness, 4)},
    )
    flights = [_watched(autopilot, start) for start in starts]
    return Run(plan=plan, fitness=induced.fitness, flights=flights), autopilot
