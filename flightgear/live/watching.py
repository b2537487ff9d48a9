"""Telling why FlightGear does not become ready, from its log and from its process."""

import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from flightgear.errors import AerobatError
from flightgear.live.processes import worked_s
from flightgear.live.session import Gone, Notify, Watch

LOOK_EVERY_S = 1.0
IDLE_S = 20.0  # a FlightGear that does no work for so long is waiting in a dialog
IDLE_WORK_S = 0.3
TAIL_BYTES = 200_000

# With --disable-gui, FlightGear logs the parts of each message box and does not show it.
_BOX = re.compile(r'(Fatal Error|ModalMessageBox Caption|Message|More text): "(.*?)"$', re.M | re.S)
_STAMP = re.compile(r"^\s*[\d.]+ \[(\w+)\]:\w+\s+(\S*:\d+: )?")
_COLOUR = re.compile(r"\x1b\[[\d;]*m|\r")
_ROUTINE = re.compile("non-init-ed group|non-bound group")  # logged on every early exit
_CURES = {
    "libfuse": "An AppImage needs FUSE: install libfuse2, or set APPIMAGE_EXTRACT_AND_RUN=1.",
    "aircraft not found": "Check its name, or set FG_AIRCRAFT to the folder above its own.",
}


def _tail(log: Path) -> str:
    with suppress(OSError), log.open("rb") as file:
        file.seek(max(log.stat().st_size - TAIL_BYTES, 0))
        return _COLOUR.sub("", file.read().decode("utf-8", "replace"))
    return ""


def last_box(text: str, *, fatal: bool) -> str:
    """The words of the last message box in a log, or of the last fatal one."""
    boxes: list[list[str]] = [[""]]
    for part, words in _BOX.findall(text):
        boxes += [[part]] * (part in ("Fatal Error", "ModalMessageBox Caption"))
        boxes[-1].append(" ".join(words.split()).rstrip("."))
    wanted = [box[1:] for box in boxes if box[0] == "Fatal Error" or not fatal]
    return ". ".join(wanted[-1])[:600] if wanted else ""


def last_words(text: str) -> str:
    """What a log gives as the cause of the trouble, with the cure where we know one."""
    lines = [line for line in text.splitlines() if line.strip() and not _ROUTINE.search(line)]
    grave = [x for x in lines if not (at := _STAMP.match(x)) or at[1] in ("ALRT", "POPU")]
    last = " ".join(_STAMP.sub("", line).strip()[:200] for line in grave[-4:])
    box = last_box(text, fatal=True) or last_box("\n".join(grave[-6:]), fatal=False)
    cures = [cure for sign, cure in _CURES.items() if sign in (box or text).lower()]
    return " ".join([f'It said: "{box or last}".'] * bool(box or last) + cures)


class _Periodic(Watch):
    def __init__(self, log: Path, notify: Notify) -> None:
        self.log, self._notify, self._looked_s = log, notify, time.monotonic()
        self._told: set[str] = set()

    def _is_due(self) -> bool:
        if due := time.monotonic() > self._looked_s + LOOK_EVERY_S:
            self._looked_s = time.monotonic()
        return due

    def _tell_once(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._notify(text)


class Launched(_Periodic):
    """A FlightGear that we started. Nobody can answer a dialog of a `hidden` one."""

    def __init__(
        self, process: subprocess.Popen[bytes], log: Path, notify: Notify, *, hidden: bool
    ) -> None:
        super().__init__(log, notify)
        self._process, self._hidden = process, hidden
        self._busy_at_s, self._worked_s = time.monotonic(), 0.0

    def check(self) -> None:
        if (status := self._process.poll()) is not None:
            raise Gone(f"FlightGear ended (status {status}). {self.clue()}")
        if not self._is_due():
            return
        if last_box(_tail(self.log), fatal=True):
            raise AerobatError(f"FlightGear cannot go on. {self.clue()}")
        if abs((worked := worked_s(self._process)) - self._worked_s) > IDLE_WORK_S:
            self._busy_at_s, self._worked_s = time.monotonic(), worked
        if time.monotonic() > self._busy_at_s + IDLE_S:
            waiting = "FlightGear is waiting for an answer in a dialog, perhaps about its data."
            if self._hidden:
                raise AerobatError(f"{waiting} Leave out --headless to see it. {self.clue()}")
            self._tell_once(f"{waiting} Look for its window.")

    def clue(self) -> str:
        return f"{last_words(_tail(self.log))} Its log is {self.log}".strip()


class Awaited(_Periodic):
    """A FlightGear that the user is to start. They may try again, so nothing here is final."""

    def __init__(self, log: Path, notify: Notify) -> None:
        super().__init__(log, notify)
        self._began_s = time.time()

    def _fresh(self) -> str:
        with suppress(OSError):
            return _tail(self.log) if self.log.stat().st_mtime > self._began_s else ""
        return ""

    def check(self) -> None:
        if self._is_due() and last_box(text := self._fresh(), fatal=True):
            self._tell_once(f"FlightGear did not start. {last_words(text)}")

    def clue(self) -> str:
        if text := self._fresh():
            return f"See whether it shows a dialog. {last_words(text)} Its log is {self.log}"
        return ""
