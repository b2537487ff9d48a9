"""Flying a finished autopilot from many starts, to grade it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from controller.routine import Flyer
from flightgear.simulator import Start
from induction.parallel.workers import Workers
from induction.truth.embedded import simulator
from recorder.flight import Flight, fly
from recorder.judging.judge import Verdict
from recorder.judging.takes import Take

Progress = Callable[[str, int, int], None]  # a stage, how far it is, and its end
Result = tuple[Verdict, Flight | None]


def _fly(autopilot: Flyer, guard: bool, keep: bool, starts: Sequence[Start]) -> list[Result]:
    embedded, figure = simulator(autopilot.aircraft), autopilot.figure
    pilot = partial(autopilot.pilot, guard=guard, release=embedded.release)
    flights = (fly(embedded, pilot(), start, figure.seconds_from(start)) for start in starts)
    return [(autopilot.judge(flight), flight if keep else None) for flight in flights]


def graded_flights(
    autopilot: Flyer,
    starts: Sequence[Start],
    workers: Workers,
    *,
    guard: bool = True,
    keep: bool = False,
) -> Iterator[Result]:
    """The verdicts in order, each with its flight if those are to be kept."""
    return workers.batched(partial(_fly, autopilot, guard, keep), starts)


def graded_takes(
    autopilot: Flyer,
    starts: Sequence[Start],
    workers: Workers,
    stage: str,
    progress: Progress,
) -> list[Take]:
    takes: list[Take] = []
    for verdict, flight in graded_flights(autopilot, starts, workers, keep=True):
        assert flight  # its copy leaves the signals behind, which few of many flights will need
        takes.append(Take(replace(flight, name=f"Flight {len(takes) + 1}"), verdict))
        progress(stage, len(takes), len(starts))
    return takes
