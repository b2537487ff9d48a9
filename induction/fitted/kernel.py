"""Flying the fitted model many flights at a time: model, signals, predicates and automaton.

All four are the very code that one plain flight runs.
"""

from typing import Any

from controller.pilot import within_travel
from controller.predicates import COUNT, Trend, first_trend, predicates
from controller.program import Program, add_gains, take_transitions
from flightgear.signals import SIGNALS, first_signals, signals
from flightgear.state import CONTROLS, Controls, Sample
from induction.compiling.compiler import compiled, shared
from induction.compiling.lanes import LANES, MATHS, Memory, rows, traced
from induction.fitted.motion import DRAWS, Bounds, Conditions, State, tick

_STATE = len(State.of(range(1000)).flat)
_CONDITIONS = _STATE + len(Conditions._fields)
_BOUNDS = _CONDITIONS + len(Bounds._fields)  # then the place in the noise, and the fit's sizes
_SAMPLE, _SIGNALS, _CONTROLS = len(Sample._fields), len(SIGNALS), len(CONTROLS)
_TREND = slice(_SAMPLE, _SAMPLE + len(Trend._fields))
_MAGNETOS = Sample._fields.index("magnetos")
ROOM = 64  # rows, for each of the five things that a flight remembers

shared(take_transitions, add_gains)


@traced
def _advance(flight: Memory, sizes: Memory, controls: Memory, noise: Memory) -> None:
    asked = within_travel(controls[:_CONTROLS], MATHS)
    conditions, bounds = (
        Conditions(*flight[_STATE:_CONDITIONS]),
        Bounds(*flight[_CONDITIONS:_BOUNDS]),
    )
    draws, flight[_BOUNDS] = noise.pick(flight[_BOUNDS], DRAWS), flight[_BOUNDS] + DRAWS
    state = tick(State.of(flight[:_STATE]), asked, conditions, bounds, sizes, draws, MATHS)
    flight[:_STATE] = state.flat


@traced
def _begin(flight: Memory, first: Memory, seen: Memory, held: Memory) -> None:
    sample = Sample(*flight[:_SAMPLE])
    first[:_SAMPLE], first[_TREND] = sample, first_trend(sample)
    seen[:_SIGNALS], held[:_CONTROLS] = first_signals(sample), Controls(magnetos=sample.magnetos)


@traced
def _observe(flight: Memory, first: Memory, seen: Memory, holding: Memory) -> None:
    sample, origin = Sample(*flight[:_SAMPLE]), Sample(*first[:_SAMPLE])
    seen[:_SIGNALS] = signals(sample, origin, seen[:_SIGNALS], MATHS)
    holding[:COUNT], first[_TREND] = predicates(sample, origin, Trend(*first[_TREND]))


def _fly(
    program: Program, numbers: Any, flights: Any, noise: Any, kept: Any, room: Any, table: Any
) -> None:
    """`numbers` and `flights` are (blocks, rows, LANES), and `table` (kept, ticks, flights)."""
    _, ticks, count = table.shape
    first, seen = rows(room, 0, LANES), rows(room, ROOM * LANES, LANES)
    holding, held = rows(room, 2 * ROOM * LANES, LANES), rows(room, 3 * ROOM * LANES, LANES)
    controls, draws = rows(room, 4 * ROOM * LANES, LANES), rows(noise, 0, 1)
    for block in range(len(flights)):
        own = rows(numbers, block * numbers.shape[1] * LANES, LANES)
        flight = rows(flights, block * flights.shape[1] * LANES, LANES)
        sizes = rows(flights, (block * flights.shape[1] + _BOUNDS + 1) * LANES, LANES)
        for k in range(_CONTROLS):
            controls[k] = flight[_MAGNETOS + k]
        state = flight[0] * 0.0
        for row in range(ticks):
            _advance((flight, sizes, controls, draws))
            if row == 0:
                _begin((flight, first, seen, held))
            _observe((flight, first, seen, holding))
            state = take_transitions(program, own, state, holding, seen, held)
            for k in range(_CONTROLS):
                controls[k] = held[k]
            add_gains(program, own, state, seen, controls)
            seen[_SIGNALS] = state
            out = rows(table, row * count + block * LANES, ticks * count)
            for k in range(len(kept)):
                out[k] = seen[kept[k]]


fly = compiled(_fly, nogil=True, _nrt=False)
