"""Choosing a config for recordings that came without one."""

from collections.abc import Callable, Sequence

from induction.config import Config, load_config
from recorder.flight import Flight
from recorder.judging.finding import has_figure, takeoffs
from recorder.judging.takes import sort_takes
from recorder.judging.unnamed import FEWEST

FIGURES = ("loop", "roll", "immelmann", "turn")


def recognise(flights: Sequence[Flight], notify: Callable[[str], None]) -> Config:
    """The loop, unless the takes hold none and do hold something else."""
    for name in FIGURES:
        config = load_config(name)
        good, botched = sort_takes(flights, config.figure)
        if len(good) > (0 if name == FIGURES[0] else len(botched)):
            return config
    config = load_config("any")
    if sum(has_figure(take.flight) for take in sort_takes(flights, config.figure)[0]) < FEWEST:
        return load_config("takeoff" if any(map(takeoffs, flights)) else FIGURES[0])
    notify(f"The takes are no {', '.join(FIGURES[:-1])} or {FIGURES[-1]}, so they set the figure.")
    return config
