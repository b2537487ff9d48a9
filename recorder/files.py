"""Flight files: `# key: value` lines, a CSV header, and ten rows for each second."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, repeat
from pathlib import Path

import numpy as np

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.files import saving
from flightgear.files.names import existing, shipped_names
from flightgear.state import COLUMNS, CONTROLS, HIGHEST, LOWEST, TICK_S, Sample
from recorder.flight import Flight
from recorder.tables import MAX_ROWS, Table

FORMAT = "1"
OPTIONAL = ("latitude_deg", "longitude_deg", "engine_rpm", "damage")

_DIGITS = {"time_s": 3, "latitude_deg": 7, "longitude_deg": 7, "engine_rpm": 0, "damage": 3}
_DIGITS |= {"engine_running": 0, "magnetos": 0, "starter": 0}
_ROW = ",".join(f"%.{_DIGITS.get(column, 5)}f" for column in COLUMNS)
_RANGES: dict[str, tuple[float, float]] = dict(
    zip(CONTROLS, zip(LOWEST, HIGHEST, strict=True), strict=True)
)
_RANGES |= {"engine_running": (0, 1), "pitch_deg": (-90.01, 90.01)}


def note_lines(notes: Mapping[str, str]) -> str:
    return "".join(f"# {key}: {' '.join(text.split())}\n" for key, text in notes.items())


def head(notes: Mapping[str, str], has_states: bool) -> str:
    return (
        note_lines({"format": FORMAT, **notes}) + ",".join(COLUMNS + ("state",) * has_states) + "\n"
    )


def row(sample: Sample, state: int | None) -> str:
    return _ROW % sample + ("\n" if state is None else f",{state}\n")


def text(flight: Flight) -> str:
    states = flight.states or repeat(None)
    return head(flight.notes, bool(flight.states)) + "".join(map(row, flight.samples, states))


def prepare_folder(name: str | Path) -> Path:
    """Make the folder, and refuse now, not after a flight, if nothing can be written there."""
    folder = Path(name)
    if folder.exists() and not folder.is_dir():
        raise AerobatError(f"{folder} is a file. Give --out the name of a folder.")
    saving.prepare(folder)
    return folder


def numbered(folder: Path, stem: str, digits: int = 2) -> Iterator[Path]:
    return (folder / f"{stem}-{number:0{digits}}.csv" for number in count(1))


class FlightSaver:
    """Saves flights as new files, numbered so that the `expected` many sort in order."""

    def __init__(self, folder: str | Path, stem: str, expected: int = 1) -> None:
        self._names = numbered(prepare_folder(folder), stem, max(len(str(expected)), 2))

    def __call__(self, flight: Flight) -> Path:
        return saving.create(self._names, text(flight).encode(errors="replace"))


def find_flights(places: Iterable[str | Path]) -> list[Path]:
    """The named files and the CSV files in the named folders, each once."""
    found: dict[Path, Path] = {}
    for place in map(existing, places):
        files = [place]
        if place.is_dir():
            files = [p for p in sorted(place.iterdir()) if p.suffix.lower() == ".csv"]
            litter = (".", "~$")  # of the system. A file with nothing in it is litter too.
            files = [p for p in files if not p.name.startswith(litter) and p.stat().st_size]
        if not files:
            raise AerobatError(
                f"{place} holds no CSV files. Make some with: aerobat record --out {place}"
            )
        found |= {file.resolve(): file for file in files}
    return list(found.values())


def _name(title: str) -> str:
    return re.sub(r"[\s-]+", "_", title.lower())


def load_flight(path: str | Path) -> Flight:
    """Read a flight, also as a spreadsheet saves it. A last row that was cut short is dropped."""
    path = Path(path)
    table = Table.read(path, lambda titles: len({*map(_name, titles)} & {*COLUMNS}) > 1)
    if table is None:
        raise AerobatError(
            f"{path} is not a flight file: it has no header with time_s, airspeed_kt and the rest. "
            "A spreadsheet must save it as CSV UTF-8; for FlightGear's own logs use aerobat import."
        )
    names, notes = list(map(_name, table.header)), dict(table.notes)
    if (version := notes.pop("format", FORMAT)) != FORMAT:
        raise AerobatError(f"{path} is in flight format {version}; update Aerobat to read it.")
    if missing := [name for name in COLUMNS if name not in names and name not in OPTIONAL]:
        raise AerobatError(
            f"{path} lacks the columns {', '.join(missing)}. Put them back, or use aerobat import."
        )
    if twice := [name for name in COLUMNS if names.count(name) > 1]:
        raise AerobatError(f"{path} has the column {twice[0]} twice. Remove one.")
    if len(table.rows) < 2:
        raise AerobatError(f"{path} has a header but no flight under it. Remove the file.")
    if len(table.rows) > MAX_ROWS + 1:
        raise AerobatError(f"{path} is over the limit of 24 hours of flight. Split it.")
    if notes.get("aircraft", "").lower() in shipped_names("aircraft"):
        notes["aircraft"] = notes["aircraft"].lower()
    wanted = (*COLUMNS, "state")
    present = [index for index, name in enumerate(wanted) if name in names]
    values = np.zeros((len(table.rows), len(wanted)))
    values[:, present] = table.numbers([names.index(wanted[index]) for index in present])
    _check(table, values)
    states = values[:, -1].clip(0, 127).astype(int)
    samples = list(map(Sample._make, values[:, :-1].tolist()))
    return Flight(samples, notes, states.tolist() if states.any() else [], path.name)


def _check(table: Table, values: Floats) -> None:
    time = values[:, 0]
    if len(stuck := np.flatnonzero(np.diff(time) <= 0)):
        row = int(stuck[0])
        raise table.error(row + 1, f"time_s goes from {time[row]:g} to {time[row + 1]:g}")
    if abs((interval := np.median(np.diff(time))) - TICK_S) > 0.3 * TICK_S:
        raise AerobatError(
            f"{table.path} has rows {interval:g} s apart. Flights have ten a second."
        )
    for name, (low, high) in _RANGES.items():
        column = values[:, COLUMNS.index(name)]
        if len(outside := np.flatnonzero((column < low) | (column > high))):
            row = int(outside[0])
            raise table.error(row, f"{name} is {column[row]:g}, outside {low:g} to {high:g}")


def gather_flights(sources: Iterable[str | Path | Flight]) -> list[Flight]:
    """The flights given, and then those in the files and folders."""
    given = list(sources)
    places = [each for each in given if not isinstance(each, Flight)]
    return [*(f for f in given if isinstance(f, Flight)), *map(load_flight, find_flights(places))]
