"""aerobat fly"""

from pathlib import Path

from aerobat.observer import Observer
from controller.autopilot import Autopilot
from controller.files import load_autopilot
from controller.pilot import AutomatonPilot
from flightgear.connect import Connection, connect
from flightgear.errors import require_at_least
from recorder import flight as loop
from recorder.files import prepare_folder
from recorder.judge import Grade, judge
from recorder.streaming import fly_to_file


def fly(
    autopilot: str | Path | Autopilot,
    *,
    flights: int = 1,
    seed: int = 0,
    out: str | Path | None = None,
    connection: Connection | None = None,
    observer: Observer | None = None,
) -> Grade:
    """Fly in a live FlightGear, from the starts that `evaluate` draws for the same seed."""
    loaded, observer = load_autopilot(autopilot), observer or Observer()
    require_at_least(flights=(flights, 1), seed=(seed, 0))
    figure, verdicts = loaded.figure, []
    folder = None if out is None else prepare_folder(out)
    with connect(loaded.aircraft, connection or Connection(), observer.notify) as simulator:
        if notice := loaded.release_notice(simulator.release):
            observer.notify(notice)
        for index in range(flights):
            setting = (
                simulator,
                AutomatonPilot(loaded.automaton),
                figure.starts.draw(seed, "test", index),
            )
            if folder:
                flight, _ = fly_to_file(
                    *setting, figure.seconds, folder=folder, stem=figure.name, watch=observer.tick
                )
            else:
                flight = loop.fly(*setting, figure.seconds, watch=observer.tick)
            verdicts.append(judge(flight, figure))
            observer.notify(f"Flight {index + 1} of {flights}: {verdicts[-1]}")
    return Grade(verdicts)
