"""The time and memory of each command, and the time of each Python function, small and large."""

from collections.abc import Callable
from contextlib import chdir
from dataclasses import replace
from itertools import starmap
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

import click
import numpy as np

import aerobat
from benchmarks.training import Quiet, measured
from flightgear.state import RATE_HZ
from induction.lessons.preparing import example
from recorder.files import text
from recorder.flight import Flight

SEED = 970
SCRIPTED = "--pilot scripted --sim embedded"
LOGGED = {
    "Time": "time_s",
    "/orientation/heading-deg": "heading_deg",
    "/orientation/roll-deg": "roll_deg",
    "/orientation/pitch-deg": "pitch_deg",
    "/velocities/airspeed-kt": "airspeed_kt",
    "/position/altitude-ft": "altitude_ft",
    "/controls/engines/engine/throttle": "throttle",
    **{f"/controls/flight/{name}": name for name in ("aileron", "elevator", "rudder")},
}
# Each with what stands for {n}, small and large. Later ones use what earlier ones made.
COMMANDS: dict[str, tuple[int, ...]] = {
    "--help": (0,),
    "show loop": (0,),
    "doctor": (0,),
    f"record --out takes-{{n}} --count {{n}} --seed {SEED} {SCRIPTED}": (10, 100),
    "import log-{n}-minutes.csv --out imported-{n}": (6, 60),
    f"evaluate loop --flights {{n}} --seed {SEED}": (200, 2000),
    "evaluate loop --flights {n} --out flown-{n}": (200, 2000),
    "report loop --flights {n} --out loop.html": (200, 2000),
    "report takes-{n} --out takes.html": (10, 100),
    "report flight-{n}-minutes.csv --out long.html": (6, 60),
}
SLOW: dict[str, tuple[int, ...]] = {
    "train takes-{n} --out trained.yaml": (10, 100),
    "train flight-{n}-minutes.csv --out trained.yaml": (60,),
    "extend loop recovery --out extended.yaml": (0,),
    "study --out study-{n} --repeats 1 --generations {n} --flights 5": (20, 200),
    "walk --out walker.yaml --episodes 10 --steps {n}": (10_000_000, 100_000_000),
    "demo": (0,),
}
REFUSALS = (
    "evaluate loop --flights 0",
    "evaluate lop",
    "train absent --out a.yaml",
    "train . --out a.yaml --config lop",
    "fly loop --headless",
)


def long_files(minutes: int) -> None:
    """Loops one after another, as a flight file and as FlightGear's logger would write them."""
    paths = aerobat.record(
        f"loops-{minutes}",
        count=minutes * 60 // 50,
        seed=SEED + 1,
        pilot="scripted",
        sim="embedded",
        observer=Quiet(),
    )
    takes = list(map(aerobat.load_flight, paths))
    samples = [sample for take in takes for sample in take.samples]
    timed = [sample._replace(time_s=row / RATE_HZ) for row, sample in enumerate(samples)]
    flight = replace(takes[0], samples=timed)
    Path(f"flight-{minutes}-minutes.csv").write_text(text(flight))
    columns = np.column_stack([flight[name] for name in LOGGED.values()])
    np.savetxt(
        f"log-{minutes}-minutes.csv", columns, "%.5f", ",", header=",".join(LOGGED), comments=""
    )


def functions(minutes: int) -> dict[str, Callable[[], object]]:
    """Those that are no command. The others are a command less its start-up."""
    path, loop = f"flight-{minutes}-minutes.csv", aerobat.load_autopilot("loop")
    flight = aerobat.load_flight(path)
    taught = example(flight, 1)
    rows = list(zip(taught.predicates.tolist(), taught.signals.tolist(), strict=True))
    return {
        "load_flight": lambda: aerobat.load_flight(path),
        "judge": lambda: aerobat.judge(Flight(flight.samples), loop.figure),
        "Runner": lambda: list(starmap(aerobat.Runner(loop.automaton).step, rows)),
        "induce, 20 generations": lambda: aerobat.induce([taught], generations=20),
        "load_config": lambda: aerobat.load_config("loop"),
        "load_autopilot": lambda: aerobat.load_autopilot("loop"),
        "save_autopilot": lambda: aerobat.save_autopilot(loop, "saved.yaml"),
    }


@click.command()
@click.option("--slow", is_flag=True, help="Also the commands that train.")
def main(slow: bool) -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        for minutes in (6, 60):
            long_files(minutes)
        for command in REFUSALS:
            print(f"refused: {command}: {measured(*command.split(), succeeds=False)[0]:.2f} s")
        for command, sizes in (COMMANDS | (SLOW if slow else {})).items():
            results = [measured(*command.format(n=size).split()) for size in sizes]
            figures = "; ".join(
                f"{each.seconds:.2f} s, {each.megabytes:.0f} MB" for each in results
            )
            print(f"{command} {sizes if sizes[0] else ''}: {figures}", flush=True)
        small, large = functions(6), functions(60)
        for name in small:
            times = (min(repeat(each[name], number=1, repeat=3)) for each in (small, large))
            print(f"{name} (6, 60 minutes): " + "; ".join(f"{1000 * s:.0f} ms" for s in times))


if __name__ == "__main__":
    main()
