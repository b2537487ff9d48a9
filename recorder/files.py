"""Flight files: `# key: value` lines, a CSV header, and ten rows for each second."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count, islice, pairwise
from math import isfinite
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import TextIO

from flightgear.errors import AerobatError
from flightgear.state import COLUMNS, HIGHEST, LOWEST, RATE_HZ, TICK_S, Controls, Sample
from recorder.flight import Flight

FORMAT = "1"
MAX_ROWS = 24 * 3600 * RATE_HZ
MAX_BYTES = 400 * MAX_ROWS
OPTIONAL = ("latitude_deg", "longitude_deg", "engine_rpm", "damage")

_DIGITS = {"time_s": 3, "latitude_deg": 7, "longitude_deg": 7, "engine_rpm": 0, "damage": 3}
_DIGITS |= {"engine_running": 0, "magnetos": 0, "starter": 0}
_ROW = ",".join(f"%.{_DIGITS.get(column, 5)}f" for column in COLUMNS)
_WORDS = {"true": "1", "false": "0"}
_NOTE = re.compile(r"#\s*([\w ]+?)\s*:\s*(.*)")


def note_lines(notes: Mapping[str, str]) -> str:
    return "".join(f"# {key}: {' '.join(text.split())}\n" for key, text in notes.items())


def head(notes: Mapping[str, str], has_states: bool) -> str:
    return (
        note_lines({"format": FORMAT, **notes}) + ",".join(COLUMNS + ("state",) * has_states) + "\n"
    )


def row(sample: Sample, state: int) -> str:
    return _ROW % sample + (f",{state}\n" if state else "\n")


def text(flight: Flight) -> str:
    states = flight.states or [0] * len(flight.samples)
    return head(flight.notes, bool(flight.states)) + "".join(map(row, flight.samples, states))


def prepare_folder(name: str | Path) -> Path:
    """Make the folder, and refuse now, not after a flight, if nothing can be written there."""
    folder = Path(name)
    if folder.exists() and not folder.is_dir():
        raise AerobatError(f"{folder} is a file. Give --out the name of a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()
    return folder


def create(folder: Path, stem: str, numbers: Iterator[int], digits: int = 2) -> tuple[Path, TextIO]:
    """Open STEM-NN.csv for the first free number. An existing file is never touched."""
    while True:
        path = folder / f"{stem}-{next(numbers):0{digits}}.csv"
        with suppress(FileExistsError):
            return path, path.open("x", encoding="utf-8", newline="")


class FlightSaver:
    """Saves flights as new files, numbered so that the `expected` many sort in order."""

    def __init__(self, folder: str | Path, stem: str, expected: int = 1) -> None:
        self._place = prepare_folder(folder), stem, count(1), max(len(str(expected)), 2)

    def __call__(self, flight: Flight) -> Path:
        path, file = create(*self._place)
        with file:
            file.write(text(flight))
        return path


def find_flights(places: Iterable[str | Path]) -> list[Path]:
    """The named files and the CSV files in the named folders, each once."""
    found: dict[Path, Path] = {}
    for place in map(Path, places):
        if not place.exists():
            raise AerobatError(f"{place} does not exist. Name flight files, or folders of them.")
        files = [place]
        if place.is_dir():
            files = [p for p in sorted(place.iterdir()) if p.suffix.lower() == ".csv"]
            files = [p for p in files if not p.name.startswith((".", "~$"))]  # system litter
        if not files:
            raise AerobatError(
                f"{place} holds no CSV files. Make some with: aerobat record --out {place}"
            )
        found |= {file.resolve(): file for file in files}
    return list(found.values())


def load_flight(path: str | Path) -> Flight:
    """Read a flight, also as a spreadsheet saves it. A last row that was cut short is dropped."""
    path = Path(path)
    too_long = AerobatError(f"{path} is over the limit of 24 hours of flight. Split it.")
    if path.stat().st_size > MAX_BYTES:
        raise too_long
    content = path.read_text(encoding="utf-8-sig", errors="replace")
    lines = content.split("\n")
    if len(lines) > MAX_ROWS * 1.01:
        raise too_long
    header_at, delimiter, header = _find_header(path, lines)
    notes: dict[str, str] = {}
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines, 1):
        with _at(path, number):
            quoted = '"' in line
            cells = (
                next(csv.reader([line], delimiter=delimiter)) if quoted else line.split(delimiter)
            )
        if cells[0].lstrip().startswith("#"):
            if note := _NOTE.fullmatch(delimiter.join(cells).strip(delimiter + " ")):
                notes[note[1].lower()] = note[2]
        elif number > header_at and any(map(str.strip, cells)):
            rows.append((number, cells))
    if (version := notes.pop("format", FORMAT)) != FORMAT:
        raise AerobatError(f"{path} is in flight format {version}; update Aerobat to read it.")
    if rows and rows[-1][0] == len(lines) and len(rows[-1][1]) < len(header):
        rows.pop()
    if len(rows) < 2:
        raise AerobatError(f"{path} has a header but no flight under it. Remove the file.")
    if "aircraft" in notes:
        notes["aircraft"] = notes["aircraft"].lower()
    samples, states = _parse(path, header, rows, decimal_comma=delimiter != ",")
    return Flight(samples, notes, states, path.name)


@contextmanager
def _at(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise AerobatError(f"{path}, line {line}: {error}. Mend or remove that line.") from error


def _find_header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(islice(lines, 200), 1):
        delimiter = max(",;\t", key=line.count)
        names = [re.sub(r"[\s-]+", "_", cell.strip(' "').lower()) for cell in line.split(delimiter)]
        if len(set(names) & set(COLUMNS)) < 2:
            continue
        while not names[-1]:
            names.pop()
        if missing := [name for name in COLUMNS if name not in names and name not in OPTIONAL]:
            raise AerobatError(f"{path} lacks the columns {', '.join(missing)}. Put them back.")
        if twice := [name for name in COLUMNS if names.count(name) > 1]:
            raise AerobatError(f"{path} has the column {twice[0]} twice. Remove one.")
        return number, delimiter, names
    raise AerobatError(
        f"{path} is not a flight file: it has no header with time_s, airspeed_kt and the rest. "
        "A spreadsheet must save it as CSV UTF-8."
    )


def _number(cell: str, column: str, decimal_comma: bool) -> float:
    word = cell.strip().lower().replace("\N{MINUS SIGN}", "-")
    word = _WORDS.get(word, word)
    try:
        value = float(word.replace(",", ".") if decimal_comma else word)
    except ValueError:
        value = float("nan")
    if not isfinite(value):
        raise ValueError(f"{column} is {cell!r}, not a number")
    return value


def _parse(
    path: Path, header: list[str], rows: list[tuple[int, list[str]]], decimal_comma: bool
) -> tuple[list[Sample], list[int]]:
    places = [(header.index(name) if name in header else -1, name) for name in (*COLUMNS, "state")]
    samples: list[Sample] = []
    states: list[int] = []
    for number, cells in rows:
        with _at(path, number):
            if len(cells) < len(header) or any(map(str.strip, cells[len(header) :])):
                raise ValueError(f"it has {len(cells)} values for {len(header)} columns")
            *values, state = (
                _number(cells[at], name, decimal_comma) if at >= 0 else 0.0 for at, name in places
            )
            sample = Sample._make(values)
            if samples and sample.time_s <= samples[-1].time_s:
                raise ValueError(f"time_s goes from {samples[-1].time_s:g} to {sample.time_s:g}")
            for name, value, low, high in zip(
                Controls._fields, sample.controls, LOWEST, HIGHEST, strict=True
            ):
                if not low <= value <= high:
                    raise ValueError(f"{name} is {value:g}, outside {low:g} to {high:g}")
        samples.append(sample)
        states.append(int(state))
    interval = median(b.time_s - a.time_s for a, b in pairwise(samples))
    if abs(interval - TICK_S) > 0.3 * TICK_S:
        raise AerobatError(f"{path} has rows {interval:g} s apart. Flights have ten a second.")
    return samples, states if any(states) else []
