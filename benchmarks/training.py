"""Train through the command line, then fly unseen starts: time, memory, clean rate and mark."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

import aerobat
from recorder.files import gather_flights
from recorder.judging.judge import Grade
from recorder.judging.takes import sort_takes

TEST_SEED = 700  # plus the training seed


class Quiet(aerobat.Observer):
    def notify(self, text: str) -> None:
        pass


class Cost(NamedTuple):
    """Of a command and all its processes."""

    seconds: float
    processor_s: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s ({self.processor_s:.1f} of processor), {self.megabytes:.0f} MB"
        )


def measured(
    *arguments: object, succeeds: bool = True, checkout: Path | None = None, **environment: str
) -> Cost:
    """With `checkout`, the Aerobat in that folder runs. Windows gives no processor time."""
    command = [sys.executable, "-m", "aerobat", *map(str, arguments)]
    began, worked, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    process = psutil.Popen(
        command,
        cwd=checkout,
        env=os.environ | environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(min(0.01 + (time.perf_counter() - began) / 100, 0.3))
    if bool(process.returncode) == succeeds:
        raise click.ClickException(f"Status {process.returncode} from: {' '.join(command)}")
    return Cost(time.perf_counter() - began, sum(os.times()[2:4]) - worked, peak / 1e6)


def summary(grade: Grade) -> str:
    lost = ", ".join(f"{cause} {points:.2f}" for cause, points in grade.deductions.items())
    return f"{grade}; mark {grade.mark:.2f}, lost {sum(grade.deductions.values()):.2f}: {lost}"


@click.command()
@click.argument("source")
@click.argument("seeds", type=int, nargs=-1, required=True)
@click.option("--config", default="loop")
@click.option("--sim", help="As for train.")
@click.option("--standard", default=200, help="Flights beside those that train grades itself on.")
@click.option("--hard", default=200, help="Flights in hard conditions.")
@click.option("--first", is_flag=True, help="Each run compiles anew, as a user's first does.")
@click.option("--beside", type=Path, help="A checkout of another version, run on the first seed.")
def main(
    source: str,
    seeds: tuple[int, ...],
    config: str,
    sim: str | None,
    standard: int,
    hard: int,
    first: bool,
    beside: Path | None,
) -> None:
    """SOURCE is a folder of recordings, or a style in which the scripted pilot flies ten anew."""
    figure, quiet = aerobat.load_config(config).figure, Quiet()
    for seed, checkout in [(seeds[0], beside)] * bool(beside) + [(seed, None) for seed in seeds]:
        with tempfile.TemporaryDirectory() as scratch:
            files = sorted(Path(source).resolve().glob("*.csv")) or aerobat.record(
                scratch,
                config=config,
                seed=seed,
                pilot="scripted",
                style=source,
                sim="embedded",
                observer=quiet,
            )
            out = Path(scratch, "trained.yaml")
            options = [
                "--out",
                out,
                "--seed",
                seed,
                "--config",
                config,
                *["--sim", sim] * bool(sim),
            ]
            cache = {"NUMBA_CACHE_DIR": scratch} if first else {}
            cost = measured("train", *files, *options, checkout=checkout, **cache)  # type: ignore[arg-type]
            autopilot, (good, botched) = (
                aerobat.load_autopilot(out),
                sort_takes(gather_flights(files), figure),
            )
        flown, version = autopilot.trained["test_flights"], checkout or "This version"
        print(f"{version}, {Path(source).name}, seed {seed}: {cost}, {flown} true flights")
        print("  teacher: ", summary(Grade([take.verdict for take in good + botched])))
        print("  graded:  ", autopilot.trained["graded"], flush=True)
        for conditions, flights in ("standard", standard), ("hard", hard):
            if flights:
                asked = {"flights": flights, "seed": TEST_SEED + seed, "conditions": conditions}
                grade = aerobat.evaluate(autopilot, observer=quiet, **asked)  # type: ignore[arg-type]
                print(f"  {conditions}:", summary(grade), flush=True)


if __name__ == "__main__":
    main()
