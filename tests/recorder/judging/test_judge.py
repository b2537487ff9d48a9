from dataclasses import replace

import pytest

from flightgear.simulator import Start
from flightgear.state import Sample
from recorder.flight import Pilot, fly
from recorder.judging.judge import Grade
from recorder.judging.judge import judge_whole as judge
from tests.figures import loop


def between(low, high, value, otherwise=0):
    return lambda x: value if low < x < high else otherwise


@pytest.mark.parametrize("heading", [0, 90, 359.5])
def test_a_perfect_loop_is_clean_on_any_heading(config, heading):
    verdict = judge(loop(heading=heading), config.figure)
    assert verdict.clean
    assert verdict.measures["off_plane_deg"] == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(
    ("errors", "fault", "completed"),
    [
        ({"turns": 0}, "rotation_error_deg", False),
        ({"turns": 2}, "rotation_error_deg", False),
        ({"yaw": between(100, 200, 12)}, "off_plane_deg", True),
        ({"yaw": between(170, 190, 50)}, "off_plane_deg", False),
        ({"roll": between(150, 200, 25)}, "wing_tilt_deg", True),
        ({"yaw": between(350, 400, 6)}, "exit_heading_deg", True),
        ({"roll": between(350, 400, -6)}, "exit_bank_deg", True),
        ({"vertical_speed_fps": between(40, 40.2, -9)}, "exit_vertical_speed_fps", True),
        ({"load_factor_g": between(6, 7, 3.9)}, "peak_g", True),
        ({"load_factor_g": between(6, 7, 4.8)}, "peak_g", False),
        ({"load_factor_g": between(6, 7, -0.6)}, "negative_g", True),
        ({"airspeed_kt": between(6, 7, 159, 100)}, "peak_kt", True),
        ({"airspeed_kt": between(6, 7, 34, 100)}, "kt_short_of_35", True),
        ({"height_agl_ft": between(6, 7, 499, 500)}, "below_500_ft", False),
        ({"engine_running": between(0, 49, 1)}, "exit_engine_stopped", False),
        ({"engine_running": lambda t: 1}, "engine_running_at_start", False),
        ({"starter": between(0, 2.2, 1)}, "starter_on_running_engine_s", True),
        ({"time_s": lambda t: t + 0.3 * (t > 20)}, "longest_gap_s", False),
        ({"time_s": lambda t: t * 0.89}, "seconds_short_of_45", False),
    ],
)
def test_each_fault_is_found_and_named(config, errors, fault, completed):
    verdict = judge(loop(**errors), config.figure)
    assert (list(verdict.faults), verdict.completed) == ([fault], completed)
    assert verdict.faults[fault] in str(verdict)
    assert Grade([verdict]).reasons == {fault: 1}


def test_a_take_need_not_be_a_fair_trial(config):
    assert judge(loop(engine_running=lambda t: 1), config.figure, trial=False).clean


@pytest.mark.parametrize("note", ["guard", "crashed", "stopped"])
def test_a_flight_that_was_cut_short_has_failed(config, note):
    assert not judge(replace(loop(), notes={note: "why"}), config.figure).completed


def test_numbers_that_turn_invalid_are_a_crash_and_reach_no_pilot(config):
    class Exploding:
        aircraft = name = "test"

        def reset(self, start):
            return Sample(height_agl_ft=1000)

        def step(self, controls):
            return Sample(time_s=0.1, pitch_deg=float("nan"))

    flight = fly(Exploding(), Pilot(), Start(), 10)
    assert len(flight.samples) == 1
    assert "crashed" in judge(flight, config.figure).faults


def test_starts_depend_on_the_seed_and_the_purpose_and_keep_to_their_ranges(config):
    draw = config.figure.starts.draw
    starts = [draw(1, "test", index) for index in range(200)]
    assert starts[7] == draw(1, "test", 7) != draw(2, "test", 7)
    assert not set(starts) & {draw(1, "train", index) for index in range(200)}
    speeds = [start.airspeed_kt for start in starts]
    assert 80 <= min(speeds) < 82 < 108 < max(speeds) <= 110
    assert {start.turbulence for start in starts} == {0, 1, 2, 3}
    assert [start.engine for start in starts[:2]] == ["stopped", "windmilling"]
