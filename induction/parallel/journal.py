"""The results of a run's calls, kept on disk so that it can resume after a kill.

A run repeats exactly, so it resumes by starting again and being given the results that it had.
"""

import hashlib
import pickle
import struct
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version
from io import FileIO
from pathlib import Path
from typing import Any

from flightgear.live.launcher import cache_folder
from induction.compiling.compiler import edition

KEPT_S = 30 * 24 * 3600  # for a run that is never taken up again
_HEAD = struct.Struct("<III")  # of a record: its size, a checksum of that, and one of the result


def _name(run: Sequence[object]) -> str:
    """Other code gives other results, even under the same version."""
    digest = hashlib.sha256()
    for part in (edition(), *map(version, ("jsbsim", "numpy")), *run):
        text = part if isinstance(part, bytes) else ascii(part).encode()
        digest.update(hashlib.sha256(text).digest())
    return digest.hexdigest()[:32]


def _record(number: int, result: bytes) -> bytes:
    """Its number is in its checksum, in case two like runs have written to one file."""
    size = len(result)
    return _HEAD.pack(size, zlib.crc32(size.to_bytes(4)), zlib.crc32(result, number)) + result


def _whole_records(content: bytes) -> list[bytes] | None:
    """None if any is damaged. The last may be cut short by a kill, and is then left out."""
    results, at = [], 0
    while at + _HEAD.size <= len(content):
        size, size_check, check = _HEAD.unpack_from(content, at)
        at += _HEAD.size + size
        if size_check != zlib.crc32(size.to_bytes(4)):
            return None
        if at <= len(content):
            results.append(content[at - size : at])
            if zlib.crc32(results[-1], len(results)) != check:
                return None
    return results


class Journal:
    """One file for each run. Where it cannot be written, the run goes on all the same."""

    def __init__(self, run: Sequence[object], notify: Callable[[str], None]) -> None:
        self._kept: list[bytes] = []  # the latest first
        self._count = 0  # of the records in the file
        self._path: Path | None = None
        self._file: FileIO | None = None
        with suppress(OSError):
            (folder := cache_folder() / "resume").mkdir(exist_ok=True)
            for old in folder.iterdir():
                if old.stat().st_mtime < time.time() - KEPT_S:
                    old.unlink()
            self._path = folder / _name(run)
            self._file = FileIO(self._path, "a+")
            self._file.seek(0)
            if (kept := _whole_records(self._file.readall())) is None:
                notify("What was kept of an earlier run is damaged. It is dropped, to start anew.")
            elif kept:
                notify("Resuming a run that was cut short.")
                self._kept, self._count = kept[::-1], len(kept)
            self._file.truncate(sum(_HEAD.size + len(each) for each in self._kept))

    def results[T](
        self, calls: Sequence[Any], work: Callable[[Sequence[Any]], Iterator[T]]
    ) -> Iterator[T]:
        """In order. `work` gets only the calls whose results are not kept."""
        known = min(len(calls), len(self._kept))
        for _ in range(known):
            yield pickle.loads(self._kept.pop())
        for result in work(calls[known:]):
            if self._file:
                self._count += 1
                record, written = _record(self._count, pickle.dumps(result)), 0
                with suppress(OSError):
                    written = self._file.write(record) or 0
                if written < len(record):  # the disk is full, and nothing may follow a gap
                    self.close()
            yield result

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def forget(self) -> None:
        self.close()
        with suppress(OSError):
            if self._path:
                self._path.unlink()
