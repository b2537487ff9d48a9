"""What the commands' arguments share. Each is checked before any library is loaded."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

import aerobat
from flightgear.files.names import existing, locate, shipped_names, sided

Command = Callable[..., None]


def autopilot_name(name: str) -> str:
    locate(name, "autopilots", "autopilot")
    return name


def config_name(name: str) -> str:
    locate(sided(name)[0], "", "config")
    return name


def subject_name(name: str) -> str:
    if name not in shipped_names("autopilots"):
        existing(name)
    return name


def _workers(text: str) -> int | str:
    if "://" not in text and not (text.isdecimal() and 1 <= int(text) <= 256):
        raise click.BadParameter(
            "give 1 to 256, or a Dask scheduler's address such as tcp://HOST:8786"
        )
    return text if "://" in text else int(text)


PATH = click.Path(path_type=Path)
COUNT = click.IntRange(1, 100_000)

seed_option = click.option(
    "--seed", type=click.IntRange(0), default=0, help="The same seed gives the same result."
)
workers_option = click.option(
    "--workers",
    type=_workers,
    metavar="N|ADDRESS",
    help="Processes to use, or a Dask scheduler.  [default: one a core, up to 8]",
)
flights_out_option = click.option("--out", type=PATH, help="A folder that gets one CSV a flight.")
guard_option = click.option(
    "--guard/--no-guard", default=True, help="Take over before a crash, overspeed or overstress."
)


def config_option(help: str) -> Callable[[Command], Command]:
    return click.option("--config", type=config_name, metavar="NAME", help=help)


def choice(name: str, *values: str, help: str) -> Callable[[Command], Command]:
    return click.option(name, type=click.Choice(values, False), default=values[0], help=help)


def connection_options(command: Command) -> Command:
    """Gather the options on how to reach FlightGear into one `connection` argument."""

    @click.option("--launch", is_flag=True, help="Start FlightGear, and stop it afterwards.")
    @click.option("--telnet", metavar="HOST:PORT", help="Attach to a running FlightGear.")
    @click.option("--headless", is_flag=True, help="With --launch: no window, and no network.")
    @click.option(
        "--port",
        type=click.IntRange(1024, 65531),
        help="The first of five UDP ports.  [default: 5501]",
    )
    @wraps(command)
    def gathered(**rest: Any) -> None:
        given = {name: rest.pop(name) for name in ("launch", "headless", "telnet", "port")}
        command(connection=aerobat.Connection(**given) if any(given.values()) else None, **rest)

    return gathered
