"""aerobat demo"""

from pathlib import Path

from aerobat.commands.evaluate import evaluate
from aerobat.commands.record import record
from aerobat.commands.train import train
from aerobat.observer import Observer
from controller.autopilot import Autopilot
from recorder.judging.judge import Grade


def demo(
    out: str | Path = "aerobat-demo", *, seed: int = 0, observer: Observer | None = None
) -> tuple[Autopilot, Grade]:
    """Record ten scripted loops, train on them, and fly the result, all in embedded JSBSim.

    The folder `out` gets recordings/, autopilot.yaml and the autopilot's test flights.
    """
    folder, observer = Path(out), observer or Observer()
    observer.notify("1. A scripted pilot flies ten loops.")
    recordings = record(
        folder / "recordings", seed=seed, pilot="scripted", sim="embedded", observer=observer
    )
    observer.notify("2. An automaton learns from the recordings.")
    trained = train(
        recordings, out=folder / "autopilot.yaml", config="loop", seed=seed, observer=observer
    )
    if trained.interrupted:
        raise KeyboardInterrupt
    observer.notify("3. It flies by itself, from starts that it has never met.")
    return trained.autopilot, evaluate(
        folder / "autopilot.yaml", seed=seed, out=folder, observer=observer
    )
