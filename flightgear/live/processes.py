"""Running another program, and ending it with all that it has started."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil

GRACE_S = 5


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """A wrapper script or a sandbox runs the program as its child."""
    with suppress(psutil.Error):
        if process.poll() is None:
            parent = psutil.Process(process.pid)
            return [parent, *parent.children(recursive=True)]
    return []


def worked_s(process: subprocess.Popen[bytes]) -> float:
    """The processor time of the process and of its children."""
    total = 0.0
    for member in _family(process):
        with suppress(psutil.Error):
            total += sum(member.cpu_times()[:2])
    return total


@contextmanager
def running(command: Sequence[str], **settings: Any) -> Iterator[subprocess.Popen[bytes]]:
    """In a session of its own, so that Ctrl-C leaves us time to level the aircraft."""
    flags = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, start_new_session=True, creationflags=flags, **settings
    ) as process:
        try:
            yield process
        finally:
            family = _family(process)
            for member in family:
                with suppress(psutil.Error):
                    member.terminate()
            try:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GRACE_S)
            finally:
                for member in family:
                    with suppress(psutil.Error):
                        member.kill()
