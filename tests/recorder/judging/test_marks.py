import pytest
from hypothesis import given
from hypothesis import strategies as st

from recorder.judging.judge import judge_whole as judge
from tests.figures import loop


def lost(config, **errors):
    deductions = judge(loop(**errors), config.figure).mark.deductions
    return {cause: points for cause, points in deductions.items() if points > 0.06}


def test_a_perfect_loop_gets_ten(config):
    assert judge(loop(), config.figure).mark.value == pytest.approx(10, abs=0.05)


@given(st.floats(1, 25), st.sampled_from([1, -1]))
def test_five_degrees_cost_a_point(config, size, sign):
    def over_the_top(rotation):
        return sign * size * (170 < rotation < 190)

    def afterwards(rotation):
        return sign * size * (rotation >= 360)

    points = pytest.approx(size / 5, abs=0.01)
    assert lost(config, yaw=over_the_top) == {"heading": points}
    assert lost(config, roll=over_the_top) == {"bank": points}
    assert lost(config, yaw=afterwards)["exit heading"] == points
    assert lost(config, roll=afterwards)["exit bank"] == points


def test_a_climbing_exit_costs_its_angle(config):
    climbing = lost(config, vertical_speed_fps=lambda t: 15.85 * (t > 45))  # at 182 ft/s
    assert climbing == {"exit flight path": pytest.approx(1, abs=0.02)}


def test_a_changing_radius_and_another_height_cost_points(config):
    pinched = lost(config, radius=lambda rotation: 200 if 90 < rotation < 270 else 400)
    assert pinched["radius"] == pytest.approx((400 - 200) / 300 / 0.5, abs=0.1)
    low = lost(config, radius=lambda rotation: 400 if rotation < 180 else 500)
    assert low["height"] == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize("turns", [0, 0.5, 2])
def test_a_wrong_or_added_figure_gets_zero(config, turns):
    assert judge(loop(turns=turns), config.figure).mark.value == 0
