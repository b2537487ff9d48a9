"""Which figure the recordings show, and its takes in them. Later steps judge no take again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from induction.config import Config, load_config
from recorder.flight import Flight
from recorder.judging.finding import has_figure, takeoffs
from recorder.judging.takes import Take, judge, sort_takes
from recorder.judging.unnamed import FEWEST, figure_of

FIGURES = ("loop", "roll", "immelmann", "turn")


class Found(NamedTuple):
    config: Config
    good: list[Take]
    botched: list[Take]


def _found(flights: Sequence[Flight], config: Config) -> Found:
    figure = config.figure
    if config.training:
        return Found(config, *sort_takes(flights, figure))
    return Found(config, [Take(f, judge(f, figure)) for f in flights], [])  # as the paper


def _guessed(flights: Sequence[Flight], notify: Callable[[str], None]) -> Found:
    """The loop, unless the takes hold none and do hold something else."""
    tried = []
    for name in FIGURES:
        tried.append(found := _found(flights, load_config(name)))
        if len(found.good) > (0 if name == FIGURES[0] else len(found.botched)):
            return found
    found = _found(flights, load_config("any"))
    if sum(has_figure(take.flight) for take in found.good) < FEWEST:
        return _found(flights, load_config("takeoff")) if any(map(takeoffs, flights)) else tried[0]
    notify(f"The takes are no {', '.join(FIGURES[:-1])} or {FIGURES[-1]}, so they set the figure.")
    return found


def recognise(
    flights: Sequence[Flight], config: Config | None, notify: Callable[[str], None]
) -> Found:
    """Takes that set their own figure are then cut and judged by it, as later flights will be."""
    found = _found(flights, config) if config else _guessed(flights, notify)
    if not found.config.track:
        return found
    figure = figure_of(
        [take.flight for take in found.good], found.config.figure, found.config.track
    )
    return _found(flights, found.config.model_copy(update={"figure": figure}))
