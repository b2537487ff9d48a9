import pytest
from hypothesis import given
from hypothesis import strategies as st

from flightgear.attitude import between
from flightgear.signals import INDEX, SignalTracker
from flightgear.state import Sample
from tests.figures import attitude

angles = st.floats(-179, 179)


@given(st.floats(0, 359.9), st.integers(1, 3))
def test_a_perfect_loop_only_rotates(heading, loops):
    samples = [attitude(heading, rotation) for rotation in range(0, 360 * loops + 1, 6)]
    rows = list(map(SignalTracker(samples[0]).update, samples))
    assert rows[-1][INDEX["rotation_deg"]] == pytest.approx(360 * loops)
    for name in ("off_plane_deg", "lean_deg", "wing_tilt_deg"):
        assert max(abs(row[INDEX[name]]) for row in rows) < 1e-6


@given(angles, st.floats(-40, 40))
def test_lean_is_the_roll_out_of_the_plane_at_any_point_of_a_loop(rotation, roll):
    row = SignalTracker(Sample(heading_deg=350)).update(attitude(350, rotation, roll=roll))
    assert row[INDEX["lean_deg"]] == pytest.approx(roll, abs=1e-4)


@given(st.floats(0, 359), angles, st.floats(0, 1))
def test_interpolation_stays_on_a_loop_through_its_verticals(heading, rotation, share):
    first = Sample(heading_deg=heading)
    middle = Sample(*between(attitude(heading, rotation), attitude(heading, rotation + 10), share))
    row = SignalTracker(first).update(middle)
    error = (row[INDEX["rotation_deg"]] - rotation - 10 * share + 180) % 360 - 180
    assert abs(error) < 0.01
    assert abs(row[INDEX["off_plane_deg"]]) < 0.01
