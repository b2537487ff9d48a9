"""Rebuild the shipped autopilots, and give each one's training time and clean rate."""

import tempfile
from pathlib import Path

import click

import aerobat
from benchmarks.training import Quiet, measured

ROOT = Path(__file__).parent.parent
TEST_SEED = 1700
# How many takes the scripted pilot flies for each. The loop's were flown in FlightGear.
TAKES = dict.fromkeys(("level", "turn", "roll", "immelmann", "takeoff", "loop-t6"), 10)
TAKES |= {"recovery": 24, "paper": 20}
NAMES = ("loop", *TAKES, "loop-with-recovery")


def command(name: str, out: Path, scratch: str, also: list[Path]) -> list[object]:
    if name == "loop-with-recovery":
        return ["extend", out / "loop.yaml", out / "recovery.yaml"]
    takes = ROOT / "examples" / "loops"
    if name in TAKES:
        takes = Path(scratch, name)
        options = {"config": name, "count": TAKES[name], "seed": 50, "observer": Quiet()}
        aerobat.record(takes, pilot="scripted", sim="embedded", **options)  # type: ignore[arg-type]
    others = [f"--also={each}" for each in also if name != "loop-t6"]  # it is no release's
    return ["train", takes, "--config", name, *others]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--out", type=Path, default=ROOT / "configs" / "autopilots")
@click.option("--also", type=Path, multiple=True, help="The data of another FlightGear release.")
def main(names: list[str], out: Path, also: list[Path]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name in names or NAMES:
        with tempfile.TemporaryDirectory() as scratch:
            made = Path(scratch, "made.yaml")
            cost = measured(*command(name, out, scratch, also), "--out", made)
            (out / f"{name}.yaml").write_bytes(made.read_bytes())
        autopilot = aerobat.load_autopilot(out / f"{name}.yaml")
        grade = aerobat.evaluate(autopilot, flights=200, seed=TEST_SEED, observer=Quiet())
        flown = autopilot.trained["test_flights"]
        print(
            f"{name}: {autopilot.states} states, {cost}, {flown} true flights. {grade}", flush=True
        )


if __name__ == "__main__":
    main()
