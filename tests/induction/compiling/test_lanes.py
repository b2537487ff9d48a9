import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

numba = pytest.importorskip("numba")

from flightgear.maths import PLAIN  # noqa: E402
from flightgear.state import wrap  # noqa: E402
from induction.compiling.lanes import LANES, MATHS, rows, traced  # noqa: E402


def formulas(x, y, m):
    return [
        m.sin(x),
        m.cos(x),
        m.sin(m.atan2(y, x)),
        m.cos(m.atan2(y, x)),
        m.asin(y / 101),
        m.sqrt(abs(x)),
        m.cos(m.radians(wrap(10 * x))),
        m.where((x > y) & (y < 1), m.maximum(x, 2.0), m.minimum(-y, 3 - x)),
    ]


@traced
def _work(given, results):
    results[0:] = formulas(given[0], given[1], MATHS)


@numba.njit
def work(given, results):
    _work((rows(given, 0, LANES), rows(results, 0, LANES)))


sizes = st.floats(2**-10, 100, width=32)
numbers = st.lists(sizes | sizes.map(lambda x: -x), min_size=2 * LANES, max_size=2 * LANES)


@given(numbers)
def test_each_lane_gets_what_plain_floats_would(numbers):
    pairs, results = np.array(numbers, np.float32).reshape(2, -1), np.zeros((8, LANES), np.float32)
    work(pairs, results)
    expected = [formulas(x, y, PLAIN) for x, y in pairs.T.tolist()]
    assert pytest.approx(np.array(expected), abs=3e-5) == results.T


def test_an_angle_keeps_its_sign_behind_the_aircraft():
    pairs, results = np.full((2, LANES), -1, np.float32), np.zeros((8, LANES), np.float32)
    work(pairs, results)
    assert math.atan2(*results[2:4, 0]) == pytest.approx(-3 * math.pi / 4, abs=1e-5)
