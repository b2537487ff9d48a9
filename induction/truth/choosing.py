"""Choosing the truest simulator at hand: embedded JSBSim, else FlightGear, else none."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from controller.routine import Flyer
from flightgear.aircraft.profile import Profile
from flightgear.embedded.assembly import ModelError
from flightgear.errors import AerobatError
from flightgear.live.connection import Connection
from flightgear.local import install
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.truth.embedded import Embedded, check_match, simulator
from induction.truth.live import Live, hurried_connection
from induction.truth.sorties import Truth

Sim = Literal["embedded", "flightgear", "none"]


@dataclass(frozen=True)
class Choice:
    sim: Sim
    aircraft: Profile
    also: Sequence[Path] = ()  # the data folders of further releases, for embedded flights
    connection: Connection | None = None
    release: str | None = None  # of the embedded model

    def opened(
        self, workers: Workers, stack: ExitStack, notify: Callable[[str], None]
    ) -> Truth | None:
        if self.connection:
            return Live(self.connection, workers, stack, notify)
        return Embedded(self.aircraft, self.also, workers) if self.sim == "embedded" else None


def choose(
    lessons: Lessons, sim: Sim | None, also: Sequence[Path], notify: Callable[[str], None]
) -> Choice:
    """`sim` is where to begin. Only FlightGear, once asked for by name, is insisted on."""
    aircraft, release = lessons.profile, None
    if sim in (None, "embedded"):
        try:
            release = check_match(lessons, notify)
            if release or not also:
                return Choice("embedded", aircraft, also, release=release)
        except ModelError as error:
            notify(str(error))
            if not aircraft.is_shipped:  # so that nothing grades it there later
                aircraft = aircraft.model_copy(update={"embedded": None})
    if also:
        raise AerobatError("--also needs embedded flights in an aircraft of FlightGear's data.")
    if sim in (None, "flightgear"):
        try:
            connection = hurried_connection(aircraft)
            notify("Test flights use FlightGear itself, as fast as it will go.")
            return Choice("flightgear", aircraft, connection=connection)
        except AerobatError as error:
            if sim:
                raise
            notify(str(error))
    notify("Training from the recordings alone, on a model fitted to them.")
    return Choice("none", aircraft)


def for_grading(flyer: Flyer, notify: Callable[[str], None]) -> Choice:
    """Raises where neither simulator has the aircraft."""
    try:
        embedded = simulator(flyer.profile)
    except ModelError as error:
        try:
            connection = hurried_connection(flyer.profile)
        except AerobatError as other:
            alone = not install.find().data  # then both say that FlightGear is missing
            raise AerobatError(str(error) if alone else f"{error} {other}") from error
        notify(f"{error} Flying in FlightGear itself, as fast as it will go.")
        return Choice("flightgear", flyer.profile, connection=connection)
    notify(f"Flying {embedded.description}, in {embedded.name}.")
    if notice := flyer.release_notice(embedded.release):
        notify(notice)
    return Choice("embedded", flyer.profile)
