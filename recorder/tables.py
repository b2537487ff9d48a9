"""Tables of numbers under a header, also as spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isfinite
from pathlib import Path
from typing import Self

from flightgear.errors import AerobatError
from flightgear.state import RATE_HZ

MAX_ROWS = 24 * 3600 * RATE_HZ
MAX_BYTES = 1000 * MAX_ROWS
MAX_LINES = 2_000_000
HEADER_WITHIN, LONGEST_LINE = 200, 100_000  # lines; characters

_WORDS = {"true": "1", "false": "0"}
_DELIMITERS = ",;\t"
_PADDING = _DELIMITERS + " "
# A first cell such as #N/A or #WERT!, in any language, ahead of a number.
_ERROR_CELL = re.compile(r'#(?![\s\d.-])[^,;\t]*[,;\t]"?[-+.,\d#]')
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*(?:(?!\1)[.,](\d+))?")
_NOTE = re.compile(r"#\s*([\w ]+?)\s*:\s*(.*)")


def check_size(path: Path) -> None:
    if path.stat().st_size > MAX_BYTES:
        raise AerobatError(
            f"{path} is over the limit of {MAX_BYTES // 10**6} MB, or 24 hours of flight. Split it."
        )


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter)) if '"' in line else line.split(delimiter)


@dataclass(frozen=True)
class Table:
    path: Path
    delimiter: str
    header: list[str]
    notes: dict[str, str]  # from `# key: value` lines
    rows: list[tuple[int, str]]  # each with its line number
    cut: bool  # a last row that was cut short has been dropped

    @classmethod
    def read(cls, path: Path, is_header: Callable[[list[str]], bool]) -> Self | None:
        """None where no line near the top is the header. Titles above it are passed over."""
        check_size(path)
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for header_at in range(1, HEADER_WITHIN + 1):  # noqa: B007
                line = file.readline(LONGEST_LINE).rstrip(_PADDING + '"\n')
                delimiter = max(_DELIMITERS, key=line.count)
                if is_header(header := [cell.strip(' "') for cell in line.split(delimiter)]):
                    break
            else:
                return None
            file.seek(0)
            text = file.read()
        if text.count("\n") > MAX_LINES:
            raise AerobatError(f"{path} is over the limit of {MAX_LINES:,} lines. Split it.")
        # A spreadsheet that expected another delimiter pads the lines with its own.
        foreign = _PADDING.replace(delimiter, "")
        lines = [line.rstrip(foreign) for line in text.split("\n")]
        notes, rows = {}, []
        for number, line in enumerate(lines, 1):
            bare = line.strip(delimiter + ' "')
            if bare.startswith("#") and not (number > header_at and _ERROR_CELL.match(bare)):
                if note := _NOTE.fullmatch(bare):
                    notes[note[1].lower()] = note[2]
            elif bare and number > header_at:
                rows.append((number, line))
        unended = lines[-1].rstrip(delimiter).count(delimiter) + 1 < len(header)
        cut = bool(rows) and rows[-1][0] == len(lines) and unended
        return cls(path, delimiter, header, notes, rows[:-1] if cut else rows, cut)

    def error(self, row: int, cause: str) -> AerobatError:
        return AerobatError(
            f"{self.path}, line {self.rows[row][0]}: {cause}. Mend or remove that line."
        )

    def numbers(self, columns: Sequence[int]) -> list[list[float]]:
        """Some columns of each row."""
        result, width = [], len(self.header)
        for row, (_, line) in enumerate(self.rows):
            try:
                cells = _cells(line, self.delimiter)
                if len(cells) < width or any(map(str.strip, cells[width:])):
                    raise ValueError(f"it has {len(cells)} values for {width} columns")
                result.append(self._row(cells, columns))
            except (ValueError, csv.Error) as error:
                raise self.error(row, str(error)) from error
        return result

    def _row(self, cells: list[str], columns: Sequence[int]) -> list[float]:
        try:
            values = [] if self._rarer_mark else [float(cells[column]) for column in columns]
        except ValueError:
            values = []
        values = values or [self._number(cells[column], self.header[column]) for column in columns]
        if not isfinite(sum(values)):
            column = next(
                (c for c, v in zip(columns, values, strict=True) if not isfinite(v)), columns[0]
            )
            raise ValueError(f"{self.header[column]} is {cells[column]!r}, not a number")
        return values

    @cached_property
    def _rarer_mark(self) -> str:
        """Where cells hold both points and commas, the rarer may be grouping thousands."""
        if self.delimiter == ",":
            return ""
        counts = {mark: sum(line.count(mark) for _, line in self.rows) for mark in ".,"}
        return min(counts, key=counts.__getitem__) if all(counts.values()) else ""

    def _number(self, cell: str, title: str) -> float:
        word = cell.strip().lower().replace("\N{MINUS SIGN}", "-")
        if grouped := _GROUPED.fullmatch(word):
            if grouped[2] or grouped[3]:
                return float(word.replace(grouped[1], "").replace(",", "."))
            if grouped[1] == self._rarer_mark:
                raise ValueError(
                    f"{title} is {cell!r}, which may be a fraction or thousands; "
                    "save the file with no thousands separator"
                )
        try:
            return float(
                _WORDS.get(word, word if self.delimiter == "," else word.replace(",", "."))
            )
        except ValueError:
            return float("nan")
