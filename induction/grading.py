"""Flying a finished autopilot from many starts, to grade it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from controller.autopilot import Autopilot
from flightgear.simulator import Start
from induction.objective import simulator
from induction.workers import Workers
from recorder.flight import Flight, fly
from recorder.judge import Verdict, judge

Result = tuple[Verdict, Flight | None]


def _fly(autopilot: Autopilot, guard: bool, keep: bool, starts: Sequence[Start]) -> list[Result]:
    embedded, figure = simulator(autopilot.aircraft), autopilot.figure
    flights = (
        fly(embedded, autopilot.pilot(guard=guard), start, figure.seconds) for start in starts
    )
    return [(judge(flight, figure), flight if keep else None) for flight in flights]


def graded_flights(
    autopilot: Autopilot,
    starts: Sequence[Start],
    workers: Workers,
    *,
    guard: bool = True,
    keep: bool = False,
) -> Iterator[Result]:
    """The verdicts in order, each with its flight if those are to be kept."""
    batches = workers.map(partial(_fly, autopilot, guard, keep), workers.split(starts))
    return chain.from_iterable(batches)
