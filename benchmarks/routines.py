"""Fly the Cessna's shipped figures in random orders."""

import random

import click

import aerobat
from benchmarks.training import Quiet
from controller.legs import Leg
from controller.routine import Routine
from recorder.judging.judge import Grade, Verdict

FIGURES = ("level", "loop", "roll", "immelmann", "turn")


@click.command()
@click.option("--orders", default=20)
@click.option("--flights", default=10, help="Of each order.")
@click.option("--seed", default=0)
def main(orders: int, flights: int, seed: int) -> None:
    legs = {name: Leg(aerobat.load_autopilot(name), {}) for name in FIGURES}
    rng, verdicts = random.Random(seed), list[Verdict]()
    for index in range(orders):
        order = rng.sample(FIGURES, len(FIGURES))
        routine = Routine("order", [legs[name] for name in order])
        grade = aerobat.evaluate(routine, flights=flights, seed=seed + index, observer=Quiet())
        print(f"{', '.join(order)}: {grade}", flush=True)
        verdicts += grade.verdicts
    print(f"All: {Grade(verdicts)}")


if __name__ == "__main__":
    main()
