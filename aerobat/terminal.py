"""The command line's view of a task: notices, progress bars and the live panel, on stderr."""

import os
import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Self

from rich.console import Console, Group
from rich.live import Live
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn

from aerobat import panel
from aerobat.observer import Observer
from controller.predicates import PredicateTracker
from flightgear.state import Sample
from recorder.flight import Pilot

PLAIN_EVERY_S = 5  # between lines, where there is no terminal to hold a panel
AFTER_TICK_S = 0.02  # by then the controls have gone, and the next packet is far off

Tick = tuple[Sample, str, tuple[bool, ...]]


class Terminal(Observer):
    """A thread does all the drawing, between ticks, so a slow terminal never delays a control."""

    def __init__(self) -> None:
        self._console = Console(
            stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True
        )
        columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self._bars = Progress(*columns, console=self._console)
        self._live = Live(
            console=self._console, auto_refresh=False, transient=True, redirect_stdout=False
        )
        self._stages: dict[str, TaskID] = {}
        self._news: SimpleQueue[str | Tick | bool | None] = SimpleQueue()  # None is the last
        self._drawer = Thread(target=self._draw, daemon=True)
        self._key, self._listening = Event(), False

    def notify(self, text: str) -> None:
        self._news.put(text)

    def progress(self, stage: str, done: int, total: int) -> None:
        if stage not in self._stages:
            self._stages[stage] = self._bars.add_task(stage, total=total)
            if not self._console.is_terminal:
                self.notify(f"{stage}...")
        self._bars.update(self._stages[stage], completed=done)
        self._news.put(True)

    def tick(self, sample: Sample, pilot: Pilot) -> None:
        if sample.time_s == 0:
            self._predicates = PredicateTracker(sample)
        name = pilot.names[pilot.state - 1] if 0 < pilot.state <= len(pilot.names) else ""
        doing = f"state {pilot.state} {name}".strip() if pilot.state else ""
        self._news.put((sample, doing, self._predicates.update(sample)))

    def key_pressed(self) -> bool:
        if not self._listening and sys.stdin and sys.stdin.isatty():
            self._listening = True
            Thread(target=self._listen, daemon=True).start()
        pressed = self._key.is_set()
        if pressed:
            self._key.clear()
        return pressed

    def _listen(self) -> None:
        if os.name == "posix":  # a background job that reads its terminal would be stopped
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        with suppress(OSError):
            while os.read(sys.stdin.fileno(), 1024):
                self._key.set()

    def _draw(self) -> None:
        latest: Tick | None = None
        while (news := self._news.get()) is not None:
            if self._news.empty():
                time.sleep(AFTER_TICK_S)
            if isinstance(news, str):
                self._console.print(news)
            elif isinstance(news, tuple):
                spell = (news[0].time_s + 0.05) // PLAIN_EVERY_S
                due = latest is None or spell != (latest[0].time_s + 0.05) // PLAIN_EVERY_S
                latest = news
                if due and not self._console.is_terminal:
                    self._console.print(panel.plain(*news))
            if self._console.is_terminal and self._news.empty():
                self._live.start()
                self._live.update(
                    panel.panel(*latest) if latest else Group(self._bars), refresh=True
                )
        self._live.stop()

    def __enter__(self) -> Self:
        self._drawer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._news.put(None)
        self._drawer.join()
