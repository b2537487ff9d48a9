"""The command line's view of a task: notices and progress bars on standard error."""

from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeElapsedColumn

from aerobat.observer import Observer


class Terminal(Observer):
    """Where standard error is not a terminal, each stage prints one plain line."""

    def __init__(self) -> None:
        self.console = Console(
            stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True
        )
        columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self._bars = Progress(*columns, console=self.console, transient=True, redirect_stdout=False)
        self._stages: dict[str, TaskID] = {}

    def notify(self, text: str) -> None:
        self.console.print(text)

    def progress(self, stage: str, done: int, total: int) -> None:
        if stage not in self._stages:
            self._stages[stage] = self._bars.add_task(stage, total=total)
            if self.console.is_terminal:
                self._bars.start()
            else:
                self.notify(f"{stage}...")
        self._bars.update(self._stages[stage], completed=done)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.console.is_terminal:
            self._bars.stop()
