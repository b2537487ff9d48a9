"""Choosing among trained autopilots in a live FlightGear."""

import shutil
from collections.abc import Sequence
from dataclasses import replace

from aerobat.observer import Observer
from controller.autopilot import Autopilot
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from recorder.flight import fly
from recorder.judging.judge import Grade
from recorder.judging.takes import Take

CANDIDATES = 3
TRIES, GRADING = 3, 5  # flights: for each candidate, and then for the best
SPEED_UP = 3  # any more, and a frame's delay is longer than training allows for


def sped_up() -> Connection:
    return Connection(launch=True, headless=bool(shutil.which("Xvfb")), speed_up=SPEED_UP)


def try_out(
    candidates: Sequence[Autopilot], seed: int, connection: Connection, observer: Observer
) -> tuple[Autopilot, list[Take]]:
    """The best on shared starts, and its flights from fresh ones."""
    figure = candidates[0].figure
    aircraft, runway = candidates[0].aircraft, figure.starts.runway
    with connect(aircraft, connection, observer.notify, runway=runway) as live:

        def takes(autopilot: Autopilot, purpose: str, count: int, stage: str) -> list[Take]:
            flown = []
            for index in range(count):
                start = figure.starts.draw(seed, purpose, index)
                flight = fly(
                    live, autopilot.pilot(guard=False, release=live.release), start, figure.seconds
                )
                flown.append(
                    Take(replace(flight, name=f"Flight {index + 1}"), autopilot.judge(flight))
                )
                observer.progress(stage, index + 1, count)
            return flown

        ranks = []
        for number, autopilot in enumerate(candidates, 1):
            grade = Grade(
                [t.verdict for t in takes(autopilot, "tryout", TRIES, f"Trying {number}")]
            )
            observer.notify(f"Candidate {number} in {live.name}: {grade}")
            ranks.append((grade.completed, grade.clean, grade.mark))
        best = candidates[ranks.index(max(ranks))]
        best = replace(best, release=best.release or live.release)
        return best, takes(best, "grade", GRADING, "Grading")
