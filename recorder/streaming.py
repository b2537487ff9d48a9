"""Flying a flight straight into its file, so that a kill loses nothing."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path

from flightgear.files import saving
from flightgear.simulator import Simulator, Start
from flightgear.state import Sample
from recorder import files
from recorder.flight import Flight, Pilot, Watcher, describe, fly

UNFINISHED = {"unfinished": "the recording was cut short"}


class _Log:
    """A file that is a whole flight at every moment, and says that it is unfinished until it is.

    It appears with its second row, since one row is no flight.
    """

    def __init__(self, folder: Path, stem: str, simulator: Simulator, start: Start) -> None:
        self._names, self._simulator, self._start = files.numbered(folder, stem), simulator, start
        self._rows: list[str] = []
        self._file: FileIO | None = None
        self._has_states = False

    def _content(self, notes: Mapping[str, str]) -> bytes:
        return (files.head(notes, self._has_states) + "".join(self._rows)).encode(errors="replace")

    def write(self, sample: Sample, pilot: Pilot) -> None:
        self._has_states = self._has_states or pilot.state > 0
        self._rows.append(files.row(sample, pilot.state if self._has_states else None))
        if self._file:
            self._append(self._file, self._rows[-1].encode())
        elif len(self._rows) > 1:
            self._notes = describe(self._simulator, pilot, self._start) | UNFINISHED
            self._path = saving.create(self._names, self._content(self._notes))
            self._file = FileIO(self._path, "a")

    def _append(self, file: FileIO, row: bytes) -> None:
        with saving.writing(self._path):
            if (written := file.write(row) or 0) < len(row):
                file.truncate(file.tell() - written)
                raise saving.DiskFull(self._path)

    def abandon(self, notes: Mapping[str, str]) -> None:
        if self._file:
            self._file.close()
            with suppress(OSError, saving.DiskFull):  # the rows are there already
                saving.replace(self._path, self._content(self._notes | dict(notes)))

    def finish(self, notes: Mapping[str, str]) -> Path | None:
        if not self._file:
            return None
        self._file.close()
        return saving.replace(self._path, self._content(notes))


def fly_to_file(
    simulator: Simulator,
    pilot: Pilot,
    start: Start,
    seconds: float,
    *,
    folder: Path,
    stem: str,
    watch: Watcher | None = None,
) -> tuple[Flight, Path | None]:
    """Each row is written as it comes. A flight that ends at its first row leaves no file."""
    log = _Log(folder, stem, simulator, start)

    def write(sample: Sample, pilot: Pilot) -> None:
        log.write(sample, pilot)
        if watch:
            watch(sample, pilot)

    try:
        flight = fly(simulator, pilot, start, seconds, watch=write)
    except BaseException:
        log.abandon(pilot.notes())
        raise
    path = log.finish(flight.notes)
    return replace(flight, name=path.name if path else flight.name), path
