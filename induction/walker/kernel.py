"""Episodes on the stand-in, sixteen at a time. Its test holds the machine's part to the runner."""

from typing import Any

from flightgear.maths import anywhere, where
from induction.compiling.compiler import compiled, shared
from induction.compiling.lanes import LANES, MATHS, Memory, rows, traced
from induction.walker import body
from induction.walker.episodes import MOTORS
from induction.walker.ground import Course
from induction.walker.standin import (
    CHANGES,
    COURSE,
    DONE,
    MODE,
    ROOM,
    SENSED,
    SWEEPS,
    observation,
    scored,
)

_SEEN = len(SENSED) + 1  # with a constant


def _own(walker: Memory, courses: Memory) -> Course:
    first = walker[COURSE]
    return lambda place, count: courses.pick(first + place, count)


@traced
def _observe(walker: Memory, courses: Memory, seen: Memory) -> None:
    seen[:_SEEN] = [*observation(walker, _own(walker, courses), MATHS), 1]


@traced
def _tanh(values: Memory) -> None:
    """Lambert's continued fraction, good to 1e-4."""
    x = MATHS.clip(values[0], -4.97, 4.97)
    y = x * x
    values[0] = (
        x * (135135 + y * (17325 + y * (378 + y))) / (135135 + y * (62370 + y * (3150 + 28 * y)))
    )


@traced
def _begin_step(walker: Memory, motors: Memory, courses: Memory, work: Memory) -> None:
    body.begin_step(walker, motors, _own(walker, courses), work, MATHS)


@traced
def _sweep(work: Memory) -> None:
    body.sweep(work, MATHS)


@traced
def _end_step(walker: Memory, motors: Memory, courses: Memory, work: Memory) -> None:
    body.end_step(walker, work, MATHS)
    scored(walker, motors, _own(walker, courses), MATHS)


def _sum(numbers: Any, first: int, values: Any, count: int) -> Any:
    total = numbers[first] * values[0]
    for k in range(1, count):
        total = total + numbers[first + k] * values[k]
    return total


shared(_sum)


def _walk(
    numbers: Any, modes: int, units: int, walkers: Any, courses: Any, steps: int, room: Any
) -> None:
    """`numbers` and `walkers` are (blocks, rows, LANES). `room` holds zeros for each block."""
    size, ground = numbers.shape[1] // modes, rows(courses, 0, 1)
    for block in range(len(walkers)):
        own = rows(numbers, block * numbers.shape[1] * LANES, LANES)
        walker = rows(walkers, block * walkers.shape[1] * LANES, LANES)
        first = block * room.shape[1] * LANES
        motors, seen = rows(room, first, LANES), rows(room, first + ROOM * LANES, LANES)
        inner = rows(room, first + 2 * ROOM * LANES, LANES)
        work = rows(room, first + 3 * ROOM * LANES, LANES)
        for _ in range(steps):
            _observe((walker, ground, seen))
            before = walker[MODE]
            for mode in range(modes):
                here = before == mode
                if anywhere(here):
                    best = before * 0.0 + -1e30
                    for target in range(modes):
                        likeness = _sum(own, mode * size + target * _SEEN, seen, _SEEN)
                        wins = here & (likeness > best)
                        best, walker[MODE] = (
                            where(wins, likeness, best),
                            where(wins, target, walker[MODE]),
                        )
            changed = where(walker[MODE] == before, 0.0, walker[DONE] == 0.0)
            walker[CHANGES] = walker[CHANGES] + changed
            for mode in range(modes):
                here = walker[MODE] == mode
                if anywhere(here):
                    at = mode * size + modes * _SEEN
                    for unit in range(units):
                        inner[unit] = _sum(own, at + unit * _SEEN, seen, _SEEN)
                        _tanh((rows(room, first + (2 * ROOM + unit) * LANES, LANES),))
                    inner[units], at = 1.0, at + units * _SEEN
                    for k in range(MOTORS):
                        asked = _sum(own, at + k * (units + 1), inner, units + 1)
                        motors[k] = where(here, asked, motors[k])
            for k in range(MOTORS):
                _tanh((rows(room, first + k * LANES, LANES),))
            _begin_step((walker, motors, ground, work))
            for _ in range(SWEEPS):
                _sweep((work,))
            _end_step((walker, motors, ground, work))
            if not anywhere(walker[DONE] == 0.0):
                break


walk = compiled(_walk, nogil=True, _nrt=False)
