"""Flying a flight straight into its file, so that a kill loses nothing."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TextIO

from flightgear.simulator import Simulator, Start
from flightgear.state import Sample
from recorder import files
from recorder.flight import Flight, Pilot, Watcher, describe, fly


def fly_to_file(
    simulator: Simulator,
    pilot: Pilot,
    start: Start,
    seconds: float,
    *,
    folder: Path,
    stem: str,
    watch: Watcher | None = None,
) -> tuple[Flight, Path]:
    """Each row is written as it comes. Notes on how the flight ended are added afterwards."""
    opened: list[tuple[Path, TextIO]] = []
    notes = describe(simulator, pilot)

    with ExitStack() as stack:

        def write(sample: Sample, pilot: Pilot) -> None:
            if not opened:
                opened.append(files.create(folder, stem, count(1)))
                stack.enter_context(opened[0][1]).write(files.head(notes, pilot.state > 0))
            opened[0][1].write(files.row(sample, pilot.state))
            opened[0][1].flush()
            if watch:
                watch(sample, pilot)

        flight = fly(simulator, pilot, start, seconds, watch=write)
    path = opened[0][0]
    if flight.notes != notes:
        draft = path.with_name(f".{path.name}.draft")
        draft.write_text(files.text(flight), encoding="utf-8", newline="")
        draft.replace(path)
    return replace(flight, name=path.name), path
