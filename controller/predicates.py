"""The paper's predicates x0-x12 (its section 4.1). Training and flight both run this code."""

from typing import NamedTuple

from flightgear.state import Sample, wrap

SMALL_DEG = 1.0
SMALL_FPS = 0.1 / 0.3048

MEANINGS = (  # when true, and when false
    ("the engine runs", "the engine is off"),
    ("the turn to the right quickens", "the turn to the right slackens"),
    ("turning right", "turning left"),
    ("on the first heading", "off the first heading"),
    ("right of the first heading", "left of the first heading"),
    ("the roll to the right quickens", "the roll to the right slackens"),
    ("rolling right", "rolling left"),
    ("wings level", "banked"),
    ("banked right", "banked left"),
    ("upward acceleration grows", "upward acceleration fades"),
    ("accelerating upwards", "accelerating downwards"),
    ("holding height", "changing height"),
    ("climbing", "descending"),
)
COUNT = len(MEANINGS)


_OFF, _RUNS = ((runs,) + (False,) * (COUNT - 1) for runs in (False, True))


def x0_alone(sample: Sample) -> tuple[bool, ...]:
    """For an automaton that reads no other."""
    return _RUNS if sample.engine_running > 0.5 else _OFF


class Trend(NamedTuple):
    """Heading, roll and vertical speed, and how much each has changed in the last tick."""

    heading: float
    roll: float
    climb: float
    turning: float = 0.0
    rolling: float = 0.0
    rising: float = 0.0


def first_trend(first: Sample) -> Trend:
    return Trend(0.0, first.roll_deg, first.vertical_speed_fps)


def predicates(sample: Sample, first: Sample, old: Trend) -> tuple[tuple[bool, ...], Trend]:
    """The values of x0-x12, and the trend for the next tick."""
    heading = wrap(sample.heading_deg - first.heading_deg)
    roll, climb = sample.roll_deg, sample.vertical_speed_fps
    turning, rolling, rising = wrap(heading - old.heading), wrap(roll - old.roll), climb - old.climb
    return (
        sample.engine_running > 0.5,
        turning > old.turning,
        turning > 0,
        abs(heading) < SMALL_DEG,
        heading > 0,
        rolling > old.rolling,
        rolling > 0,
        abs(roll) < SMALL_DEG,
        roll > 0,
        rising > old.rising,
        rising > 0,
        abs(climb) < SMALL_FPS,
        climb > 0,
    ), Trend(heading, roll, climb, turning, rolling, rising)


class PredicateTracker:
    """Turns the samples of one figure, in order, into the values of x0-x12."""

    def __init__(self, first: Sample) -> None:
        self._first, self._trend = first, first_trend(first)

    def update(self, sample: Sample) -> tuple[bool, ...]:
        values, self._trend = predicates(sample, self._first, self._trend)
        return values
