"""Flight-recorder tapes: those that FlightGear's menu saves, and its continuous recordings.

Both list their signals in XML. A record holds the signals' values, the widest type first, and the
switches packed eight to a byte. A saved tape is gzip around containers, the last three of which
hold the latest minute at the frame rate, and the time before it ever more coarsely.
"""

import gzip
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from flightgear.errors import AerobatError
from recorder.logs.quantities import Log, quantity_of, require_essentials
from recorder.tables import MAX_BYTES, MAX_LINES

MAGIC = b"FlightGear Flight Recorder Tape\0"
MOST_XML_BYTES = 5_000_000
MOST_FRAME_BYTES = 10_000_000
PADDED_SINCE = [2020, 2]
BATCH = 4096  # records

_TYPES = {"double": "<f8", "float": "<f4", "int": "<i4", "int16": "<i2", "int8": "i1"}
_CONTAINER = struct.Struct("<IQ")  # its kind and its size
_GZIP = b"\x1f\x8b"

Frame = tuple[bytes, bytes]  # the time, and the record


class _Source:
    """Counts what a tape expands to, before it does."""

    def __init__(self, file: BufferedIOBase, path: Path) -> None:
        self._file, self._path, self._bytes, self._frames = file, path, 0, 0

    def expect(self, size: int, frames: int = 0) -> None:
        self._bytes, self._frames = self._bytes + size, self._frames + frames
        if self._bytes > MAX_BYTES or self._frames > MAX_LINES:
            raise AerobatError(
                f"{self._path} expands past the limit of {MAX_BYTES // 10**6} MB or "
                f"{MAX_LINES:,} frames. Save a shorter tape."
            )

    def read(self, size: int, most: int = MOST_FRAME_BYTES) -> bytes:
        if size > most:
            raise AerobatError(f"{self._path} is damaged: one part claims {size:,} bytes.")
        if len(content := self._file.read(size)) < size:
            raise EOFError
        return content

    def number(self, size: int) -> int:
        return int.from_bytes(self.read(size), "little")

    def block(self, width: int) -> bytes:
        """What follows a length of so many bytes."""
        self.expect(size := self.number(width))
        return self.read(size)

    def container(self) -> int:
        return int(_CONTAINER.unpack(self.read(_CONTAINER.size))[1])

    def xml(self, size: int) -> Element:
        """FlightGear declares no encoding, and copies in whatever the user typed."""
        return fromstring(self.read(size, MOST_XML_BYTES).rstrip(b"\0").decode(errors="replace"))


def is_tape(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(1024)
    with suppress(zlib.error):
        head = zlib.decompressobj(31).decompress(head, 100) if head.startswith(_GZIP) else head
    return MAGIC in head[:100]


class _Layout:
    """Where the signals that we can use lie in a record."""

    def __init__(self, config: Element) -> None:
        listed = [
            (signal.findtext("type", ""), signal.findtext("property", ""))
            for signal in config.findall("signals/signal")
        ]
        self.places: dict[str, tuple[int, str | int]] = {}  # the offset, and a type or a bit
        self.used = 0
        for name, kind in _TYPES.items():
            for path in (path for own, path in listed if own == name):
                self.places[path] = self.used, kind
                self.used += np.dtype(kind).itemsize
        switches = [path for own, path in listed if own == "bool"]
        self.places |= {path: (self.used + n // 8, n % 8) for n, path in enumerate(switches)}
        self.used += -(-len(switches) // 8)
        self.places = {path: place for path, place in self.places.items() if quantity_of(path)}
        self.size = int(config.findtext("recorder/record-size", "0"))  # with a time's 8 bytes

    def table(self, frames: list[Frame]) -> np.ndarray:
        """The time, and then each of the signals."""
        joined = b"".join(time + record[: self.used] for time, record in frames)
        rows = np.frombuffer(joined, np.uint8).reshape(len(frames), 8 + self.used)
        columns = [np.ascontiguousarray(rows[:, :8]).view("<f8")]
        for at, kind in self.places.values():
            if isinstance(kind, int):
                columns.append(rows[:, 8 + at : 9 + at] >> kind & 1)
            else:
                cells = rows[:, 8 + at : 8 + at + np.dtype(kind).itemsize]
                columns.append(np.ascontiguousarray(cells).view(kind))
        with np.errstate(invalid="ignore"):
            return np.hstack(columns)


def _saved(source: _Source, meta: Element, layout: _Layout) -> Iterator[Frame]:
    """Early tapes count the time within a record's size. Later ones write it ahead of that."""
    series = re.findall(r"\d+", meta.findtext("meta/version/flightgear", ""))[:2]
    padded = [*map(int, series)] >= PADDED_SINCE
    listed = "multiplayer" in (data.text for data in meta.findall("meta/data"))
    counted = meta.findtext("meta/multiplayer", "") in ("true", "1")
    for _ in range(3):
        size = source.container()
        source.expect(size, size // layout.size)
        for _ in range(size // layout.size):
            yield source.read(8), source.read(layout.size if padded else layout.used)
            if listed:
                source.block(4)
            elif counted:
                for _ in range(source.number(8)):
                    source.expect(8)
                    source.block(8)


def _continuous(source: _Source, header: Element) -> Iterator[Frame]:
    """It has no end mark, so it ends with the file."""
    kinds = [data.text for data in header.findall("data")]
    packed = header.findtext("meta/continuous-compression", "0") != "0"
    with suppress(EOFError):
        while time := source.read(8):
            source.expect(8, 1)
            if not packed:
                yield time, [source.block(4) for _ in kinds][kinds.index("signals")]
                continue
            source.read(1)
            frame = zlib.decompressobj(-15).decompress(source.block(4), MOST_FRAME_BYTES)
            source.expect(len(frame))
            yield time, frame[4:]  # the signals come first


def _read(source: _Source, path: Path, *, saved: bool) -> Log:
    if saved:
        source.read(4)
        source.read(source.container(), len(MAGIC))
        meta, config = source.xml(source.container()), source.xml(source.container())
        layout = _Layout(config)
        frames = _saved(source, meta, layout)
    else:
        source.read(len(MAGIC))
        meta = source.xml(source.number(4))
        if "signals" not in (data.text for data in meta.findall("data")):
            raise AerobatError(f"{path} was recorded without the aircraft's own signals.")
        layout, frames = _Layout(meta.findall("signals")[0]), _continuous(source, meta)
    if layout.size != layout.used + 8:
        raise ValueError("its records do not fit its list of signals")
    log = Log(
        aircraft=meta.findtext("meta/aircraft-type"),
        release=meta.findtext("meta/version/flightgear"),
    )
    require_essentials(path, set(map(quantity_of, layout.places)), [])
    tables, batch = list[np.ndarray](), list[Frame]()
    try:
        for frame in frames:
            batch.append(frame)
            if len(batch) == BATCH:
                tables, batch = [*tables, layout.table(batch)], []
    except EOFError:
        log.remarks.append("It is cut short, so its oldest part is missing.")
    table = np.concatenate([*tables, layout.table(batch)])
    if saved:  # the latest part comes first
        table = table[np.argsort(table[:, 0], kind="stable")]
    for name, values in zip(["Time", *layout.places], table.T, strict=True):
        log.add(name, values)
    return log


def read_tape(path: Path) -> Log:
    with path.open("rb") as file:
        saved = file.peek(2).startswith(_GZIP)
        try:
            return _read(
                _Source(gzip.GzipFile(fileobj=file) if saved else file, path), path, saved=saved
            )
        except (
            EOFError,
            zlib.error,
            gzip.BadGzipFile,
            ParseError,
            DefusedXmlException,
            ValueError,
            IndexError,
        ) as error:
            cause = str(error) or "it ends too soon"
            raise AerobatError(
                f"{path} is a flight-recorder tape, but damaged: {cause}."
            ) from error
