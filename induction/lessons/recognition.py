"""Which figure the recordings show, and its takes in them. Later steps judge no take again."""

from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import median
from typing import NamedTuple

from flightgear.aircraft.measuring import Assumed, measured
from flightgear.aircraft.profile import Profile
from induction.config import Config, load_config
from recorder.flight import Flight
from recorder.judging.figure import Figure
from recorder.judging.finding import has_figure, takeoffs
from recorder.judging.takes import Take, find_takes, judge, sort_takes
from recorder.judging.unnamed import FEWEST, figure_of

# Where two fit, the earlier says more: a slow roll is a roll too.
FIGURES = (
    *("loop", "immelmann", "half-cuban", "split-s", "hammerhead", "spin"),
    *("inverted", "slow-roll", "roll", "turn"),
)
LOBBED_DEG = 15.0


class Found(NamedTuple):
    config: Config  # suited to the aircraft
    good: list[Take]
    botched: list[Take]
    profile: Profile


def _judged(flights: Sequence[Flight], config: Config, profile: Profile) -> Found:
    figure = config.figure
    if config.training:
        return Found(config, *sort_takes(flights, figure), profile)
    return Found(config, [Take(f, judge(f, figure)) for f in flights], [], profile)  # as the paper


def _found(flights: Sequence[Flight], config: Config, profile: Profile) -> Found:
    sides = (_judged(flights, each, profile) for each in config.suited(profile).either_side())
    return max(sides, key=lambda found: len(found.good))


def _is_lobbed(figure: Figure, takes: Sequence[Take]) -> bool:
    """A slow aircraft's aileron roll can pass for a slow roll, but it begins with the nose high."""
    slow = any(element.slow for element in figure.shape)
    return slow and median(take.flight["pitch_deg"].max() for take in takes) > LOBBED_DEG


def _guessed(flights: Sequence[Flight], profile: Profile, notify: Callable[[str], None]) -> Found:
    """The loop if the takes hold one, and else the figure that most of them complete."""
    tried = []
    for name in FIGURES:
        tried.append(found := _found(flights, load_config(name), profile))
        whole = found.good and (name == FIGURES[0] or not found.botched)
        if whole and not _is_lobbed(found.config.figure, found.good):
            return found
    if len((best := max(tried, key=lambda found: len(found.good))).good) > len(best.botched):
        return best
    found = _found(flights, load_config("any"), profile)
    if sum(has_figure(take.flight) for take in found.good) >= FEWEST:
        notify("The takes are none of the figures that Aerobat knows, so they set the figure.")
        return found
    if any(map(takeoffs, flights)):
        return _found(flights, load_config("takeoff"), profile)
    return best


def recognise(
    flights: Sequence[Flight], config: Config | None, given: Profile, notify: Callable[[str], None]
) -> Found:
    """What the profile leaves out is measured on the recordings, and then on the good takes alone.

    Takes that set their own figure are then cut and judged by it, as later flights will be.
    """
    profile = measured(given, [flight.table for flight in flights], assumed=Assumed())
    found = _found(flights, config, profile) if config else _guessed(flights, profile, notify)
    if found.good and not given.is_whole:
        takes = [take.flight.table for take in found.good]
        profile = measured(given, takes, [flight.table for flight in flights])
        found = _judged(flights, found.config.suited(profile), profile)
    if not found.config.track:
        return found
    takes_alone = [take.flight for take in found.good]
    figure = figure_of(takes_alone, found.config.figure, found.config.track)
    return _judged(flights, found.config.model_copy(update={"figure": figure}), profile)


class Sorter:
    """Gives each take a figure: the one that `some` flights show, or else any that it completes."""

    def __init__(
        self,
        some: Sequence[Flight],
        config: Config | None,
        given: Profile,
        notify: Callable[[str], None],
    ) -> None:
        found = recognise(some, config, given, notify)
        self.figure, self.profile, self._is_named = found.config.figure, found.profile, bool(config)

    @cached_property
    def _others(self) -> list[Figure]:
        configs = (
            load_config(name).suited(self.profile) for name in (*FIGURES, "takeoff", "level")
        )
        return [each.figure for config in configs for each in config.either_side()]

    def takes(self, flight: Flight) -> list[tuple[Take, Figure]]:
        takes = [(take, self.figure) for take in find_takes(flight, self.figure)]
        if self._is_named or all(take.verdict.completed for take, _ in takes):
            return takes
        for figure in self._others:
            if figure.starts.runway and not takeoffs(flight):
                continue
            others = find_takes(flight, figure)
            if len(others) == len(takes) and not _is_lobbed(figure, others):
                takes = [
                    (new, figure) if new.verdict.completed > old[0].verdict.completed else old
                    for old, new in zip(takes, others, strict=True)
                ]
            if all(take.verdict.completed for take, _ in takes):
                break
        return takes
