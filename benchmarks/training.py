"""Train through the command line, then fly unseen starts: time, memory, clean rate and errors."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import click
import psutil

import aerobat
from recorder.judging.judge import Grade
from recorder.judging.takes import sort_takes

ERRORS = ("exit_heading_deg", "exit_bank_deg", "off_plane_deg")
TEST_SEED = 700  # plus the training seed


class Quiet(aerobat.Observer):
    def notify(self, text: str) -> None:
        pass


def measured(*arguments: object, succeeds: bool = True) -> tuple[float, float]:
    """The seconds that a command takes, and the most megabytes that all its processes hold."""
    command = [sys.executable, "-m", "aerobat", *map(str, arguments)]
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(min(0.01 + (time.perf_counter() - began) / 100, 0.3))
    if bool(process.returncode) == succeeds:
        raise click.ClickException(f"Status {process.returncode} from: {' '.join(command)}")
    return time.perf_counter() - began, peak / 1e6


def summary(grade: Grade) -> str:
    done = [verdict for verdict in grade.verdicts if verdict.completed]
    errors = " / ".join(f"{fmean(v.measures[name] for v in done):.2f}" for name in ERRORS)
    lost = ", ".join(f"{cause} {points:.2f}" for cause, points in grade.deductions.items())
    return (
        f"{grade}\n  heading / bank / plane {errors} deg"
        f"\n  points lost {sum(grade.deductions.values()):.2f}: {lost}"
    )


@click.command()
@click.argument("source")
@click.argument("seeds", type=int, nargs=-1, required=True)
@click.option("--takes", default=10, help="How many to record, for a style.")
@click.option("--good", type=int, help="Train on only this many of the completed takes.")
@click.option("--config", default="loop")
@click.option("--sim", default="embedded")
@click.option("--workers", default=2)
@click.option("--keep", type=Path, help="A folder for the autopilots.")
def main(
    source: str,
    seeds: tuple[int, ...],
    takes: int,
    good: int | None,
    config: str,
    sim: str,
    workers: int,
    keep: Path | None,
) -> None:
    """SOURCE is a folder of recordings, or a style for the scripted pilot."""
    figure = aerobat.load_config(config).figure
    for seed in seeds:
        with tempfile.TemporaryDirectory() as scratch:
            files = sorted(Path(source).glob("*.csv")) or aerobat.record(
                scratch,
                config=config,
                count=takes,
                seed=seed,
                pilot="scripted",
                style=source,
                sim="embedded",
                observer=Quiet(),
            )
            completed, botched = sort_takes(list(map(aerobat.load_flight, files)), figure)
            if good:
                files = [f for f in files if f.name in {t.flight.name for t in completed}][:good]
            out = Path(keep or scratch, f"{Path(source).name}-{seed}.yaml")
            seconds, megabytes = measured(
                "train",
                *files,
                "--out",
                out,
                "--seed",
                seed,
                "--config",
                config,
                "--sim",
                sim,
                "--workers",
                workers,
            )
            grade = aerobat.evaluate(
                out, flights=200, seed=TEST_SEED + seed, workers=workers, observer=Quiet()
            )
            calm = [
                verdict
                for index, verdict in enumerate(grade.verdicts)
                if not figure.starts.draw(TEST_SEED + seed, "test", index).turbulence
            ]
            automaton = aerobat.load_autopilot(out).automaton
        print(
            f"{Path(source).name}, {len(files)} takes, seed {seed}:",
            f"{seconds:.0f} s, {megabytes:.0f} MB,",
            end=" ",
        )
        print(f"{automaton.skeleton.states} states, {automaton.parameters} numbers")
        print("autopilot:", summary(grade))
        print(f"  in calm air {sum(Grade(calm).deductions.values()):.2f}")
        print("pilot:", summary(Grade([take.verdict for take in completed + botched])), flush=True)


if __name__ == "__main__":
    main()
