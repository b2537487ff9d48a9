from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flightgear.errors import AerobatError
from flightgear.live.clock import TickClock
from flightgear.simulator import FlightEnded
from flightgear.state import Sample


def at(time, **changes):
    return Sample(time_s=100 + time, airspeed_kt=100, altitude_ft=5000 + time)._replace(**changes)


def ticks(times):
    clock = TickClock(at(0))
    return [tick for time in times for tick in clock.ticks(at(time))]


@given(st.lists(st.floats(0, 0.34), min_size=1, max_size=200))
def test_any_frame_rate_gives_ten_rows_a_second_that_lie_on_the_flight(intervals):
    times = list(accumulate(intervals))
    rows = ticks(times)
    assert abs(len(rows) - 10 * times[-1]) <= 1
    assert all(a.time_s < b.time_s for a, b in pairwise(rows))
    assert [row.altitude_ft - 5000 for row in rows] == pytest.approx([row.time_s for row in rows])


def test_jittered_packets_are_kept_as_measured():
    times = [0.117, 0.183, 0.334, 0.4]
    assert [row.time_s for row in ticks(times)] == pytest.approx(times)


def test_a_stall_stays_a_gap():
    assert [row.time_s for row in ticks([0.1, 1.1, 1.2])] == pytest.approx([0.1, 1.1, 1.2])


def test_too_much_speed_up_is_named():
    with pytest.raises(AerobatError, match="speed-up"):
        ticks([0.4 * n for n in range(1, 9)])


def test_time_spent_in_a_replay_is_left_out():
    clock = TickClock(at(0))
    clock.hold()
    assert [row.time_s for row in clock.ticks(at(20))] == pytest.approx([0.1])


@pytest.mark.parametrize("change", [{"altitude_ft": 140}, {"time_s": 3}, {"latitude_deg": 1}])
def test_a_reset_ends_the_flight(change):
    clock = TickClock(at(0))
    with pytest.raises(FlightEnded, match="reset or moved"):
        for tick in range(1, 20):
            assert not clock.ticks(at(tick / 10, **change))
