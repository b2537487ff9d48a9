"""Fly as `aerobat fly --launch` does, in a FlightGear that runs as fast as it will go."""

import click

import aerobat
from benchmarks.training import Quiet
from flightgear.local import install


@click.command()
@click.argument("autopilot")
@click.option("--flights", default=10)
@click.option("--seed", default=1701)
def main(autopilot: str, flights: int, seed: int) -> None:
    connection = aerobat.Connection(launch=True, headless=True, hurried=True)
    grade = aerobat.fly(
        autopilot, flights=flights, seed=seed, connection=connection, observer=Quiet()
    )
    print(f"FlightGear {install.find().series}: {grade}")


if __name__ == "__main__":
    main()
