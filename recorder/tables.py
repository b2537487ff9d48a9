"""Tables of numbers under a header, also as spreadsheets save them."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Self

from flightgear.errors import AerobatError
from flightgear.state import RATE_HZ

MAX_ROWS = 24 * 3600 * RATE_HZ
MAX_BYTES = 1000 * MAX_ROWS
HEADER_WITHIN = 200  # lines

_WORDS = {"true": "1", "false": "0"}
_ERROR_CELL = re.compile(r"#[#A-Z/0-9]+[!?]?[,;\t\"]")  # such as #N/A, in the first column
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
        lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        for header_at, line in enumerate(lines[:HEADER_WITHIN], 1):  # noqa: B007
            delimiter = max(",;\t", key=line.count)
            header = [cell.strip(' "') for cell in line.rstrip(delimiter + ' "').split(delimiter)]
            if is_header(header):
                break
        else:
            return None
        notes, rows, padding = {}, [], delimiter + ' "'
        for number, line in enumerate(lines, 1):
            bare = line.strip(padding)
            if bare.startswith("#") and not _ERROR_CELL.match(bare):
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
            values = [float(cells[column]) for column in columns]
        except ValueError:
            values = [self._number(cells[column]) for column in columns]
        if not isfinite(sum(values)):
            column = next(
                (c for c, v in zip(columns, values, strict=True) if not isfinite(v)), columns[0]
            )
            raise ValueError(f"{self.header[column]} is {cells[column]!r}, not a number")
        return values

    def _number(self, cell: str) -> float:
        word = cell.strip().lower().replace("\N{MINUS SIGN}", "-")
        try:
            return float(
                _WORDS.get(word, word if self.delimiter == "," else word.replace(",", "."))
            )
        except ValueError:
            return float("nan")
