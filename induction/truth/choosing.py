"""Choosing the truest simulator at hand: embedded JSBSim, else FlightGear, else none."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from flightgear.embedded.assembly import ModelError
from flightgear.errors import AerobatError
from flightgear.live.connection import Connection
from induction.lessons.preparing import Lessons
from induction.parallel.workers import Workers
from induction.truth.embedded import Embedded, check_match
from induction.truth.live import Live, hurried_connection
from induction.truth.sorties import Truth

Sim = Literal["embedded", "flightgear", "none"]


@dataclass(frozen=True)
class Choice:
    sim: Sim
    aircraft: str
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
    aircraft, release = lessons.aircraft, None
    if sim in (None, "embedded"):
        try:
            release = check_match(lessons, notify)
            if release or not also:
                return Choice("embedded", aircraft, also, release=release)
        except ModelError as error:
            notify(str(error))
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
