"""The one way to write a file: it appears whole or not at all, whatever befalls the program."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import psutil

from flightgear.errors import AerobatError

_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DiskFull(AerobatError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The disk is full, so {path} was not written. What was saved before is safe. "
            "Make room, and give the same command again."
        )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names a full disk, and the file, in place of the system's error."""
    try:
        yield
    except OSError as error:
        if error.errno in _FULL:
            raise DiskFull(path) from error
        raise


def _sweep(folder: Path) -> None:
    """Remove the drafts of runs that were killed."""
    for draft in folder.glob(".aerobat-*.draft"):
        with suppress(OSError, ValueError):
            if not psutil.pid_exists(int(draft.stem.removeprefix(".aerobat-"))):
                draft.unlink()


@contextmanager
def _drafted(beside: Path, content: bytes, *, synced: bool = True) -> Iterator[Path]:
    draft = beside.with_name(f".aerobat-{os.getpid()}.draft")
    try:
        with writing(beside):
            draft.unlink(missing_ok=True)  # it may be a second name of a finished file
            with draft.open("xb") as file:
                file.write(content)
                if synced:
                    file.flush()
                    os.fsync(file.fileno())
            yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _claim(draft: Path, names: Iterable[Path]) -> Path:
    """Give the draft the first name that is free."""
    for path in names:
        try:
            path.hardlink_to(draft)  # unlike a rename, it never replaces
        except FileExistsError:
            continue
        except OSError:  # a file system without links, as on a memory stick
            if path.exists():
                continue
            draft.rename(path)
        return path
    raise AssertionError("the names ran out")


def prepare(folder: Path) -> None:
    """Make the folder, and refuse now, not after long work, if nothing can be written there."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    _sweep(folder)
    with _drafted(folder / "a file", b"", synced=False):
        pass


def create(names: Iterator[Path], content: bytes) -> Path:
    """Write a new file under the first of these names, all in one folder, that is free."""
    with _drafted(first := next(names), content, synced=False) as draft:
        return _claim(draft, chain([first], names))


def replace(path: Path, content: bytes) -> Path:
    """Returns where it went. While a program has a file open, Windows will not replace it, so the
    content is then kept beside it as NAME-1, or NAME-2, and so on."""
    with _drafted(real := path.resolve() if path.is_symlink() else path, content) as draft:
        try:
            draft.replace(real)
        except PermissionError:
            return _claim(draft, (real.with_stem(f"{real.stem}-{n}") for n in count(1)))
    return path


def refresh(path: Path, content: bytes) -> None:
    """For a file of our own that another program may be reading."""
    if not path.is_file() or path.read_bytes() != content:
        prepare(path.parent)
        replace(path, content)
