"""The words for elements, and each figure's judge against ideal flights of every figure."""

from contextlib import suppress
from math import degrees, radians

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

import aerobat
from flightgear.state import FPS_PER_KT, Sample
from recorder.flight import Flight
from recorder.judging.elements import KINDS, element, shape_of

WORDS = [*KINDS, "left", "right", "slow", "outside", "1/2", "5/8", "1", "0", "4 s", "90 deg", "1/0"]
texts = st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join) | st.text(max_size=12)


@pytest.mark.parametrize(
    "text",
    ["Roll 1 1/2 LEFT", "left roll 1.5", "roll 1,5 left", "roll: 540 deg, left", "540° roll left"],
)
def test_an_element_may_be_said_in_many_ways(text):
    assert element(text) == element("roll 3/2 left")
    assert (element(text).size_deg, element(text).sense) == (540, -1)


@given(texts)
def test_any_text_is_refused_or_reads_back_as_itself(text):
    try:
        read = element(text)
    except ValueError:
        return
    assert element(str(read)) == read


@given(st.lists(texts, min_size=1, max_size=4))
def test_whatever_is_taken_for_a_figure_ends_level_and_upright(given):
    with suppress(ValueError):
        end = shape_of(tuple(given))[-1].after
        assert (end.climb, end.upright) == (0, 1)


@pytest.mark.parametrize(
    ("elements", "message"),
    [
        ("[lop]", "did you mean 'loop'"),
        ("[loop 1/2]", "ends inverted: add a half roll"),
        ("[loop 1/4]", "ends climbing"),
        ("[roll 1/4, roll 3/4]", "goes by halves"),
        ("[loop left]", "takes inside or outside"),
        ("[roll left right]", "one direction"),
        ("[loop 3 s]", "part of a turn"),
        ("[turn, loop]", "figure by itself"),
        ("[pivot]", "write loop 1/4, pivot, loop 1/4"),
        ("[]", "at least one"),
        ("[loop, roll, loop, roll, loop, roll, loop, roll]", "a figure may have 8"),
    ],
)
def test_what_is_no_figure_is_refused_with_the_cause(tmp_path, elements, message):
    (path := tmp_path / "mine.yaml").write_text(f"elements: {elements}")
    with pytest.raises(aerobat.AerobatError, match=message):
        aerobat.load_config(path)


def ideal(*moves):
    """Each move turns the aircraft about its own x, y or z, or the vertical Z, by degrees in
    seconds, with any columns that differ. It is level before and after."""
    attitude, altitude_ft, samples = Rotation.from_euler("z", 40, degrees=True), 5000.0, []
    for axis, size_deg, seconds, *changes in [("x", 0, 4), *moves, ("x", 0, 14)]:
        for _ in range(ticks := round(10 * seconds)):
            step = Rotation.from_euler(axis, size_deg / ticks + 1e-4, degrees=True)
            attitude = step * attitude if axis == "Z" else attitude * step
            heading, pitch, roll = map(degrees, attitude.as_euler("ZYX"))
            climb_fps = -100 * FPS_PER_KT * attitude.as_matrix()[2, 0]
            altitude_ft += climb_fps / 10
            sample = Sample(
                time_s=len(samples) / 10,
                engine_running=1,
                heading_deg=heading % 360,
                pitch_deg=pitch,
                roll_deg=roll,
                roll_rate_rad_s=radians(size_deg / seconds) * (axis == "x"),
                vertical_speed_fps=climb_fps,
                airspeed_kt=100,
                altitude_ft=altitude_ft,
                height_agl_ft=altitude_ft,
                load_factor_g=max(attitude.as_matrix()[2, 2], -0.9) if axis == "x" else 2,
            )
            samples.append(sample._replace(**dict(*changes)))
    return Flight(samples, {"aircraft": "c172p"})


def pull(size_deg):
    return "y", size_deg, size_deg / 30


LINE, HALF_ROLL = ("x", 0, 1.5), ("x", 180, 1.2)
SLOW, STALLED, UNLOADED = {"airspeed_kt": 20}, {"alpha_deg": 25}, {"load_factor_g": 0}
FLOWN = {
    "loop": [pull(360)],
    "roll": [("x", 360, 2.4, UNLOADED)],
    "roll-left": [("x", -360, 2.4, UNLOADED)],
    "slow-roll": [("x", 360, 5)],
    "inverted": [HALF_ROLL, ("x", 0, 4.5), HALF_ROLL],
    "immelmann": [pull(180), HALF_ROLL],
    "split-s": [HALF_ROLL, pull(180)],
    "half-cuban": [pull(225), LINE, HALF_ROLL, LINE, pull(45)],
    "hammerhead": [pull(90), LINE, ("z", -180, 3, SLOW), LINE, pull(90)],
    "hammerhead-right": [pull(90), LINE, ("z", 180, 3, SLOW), LINE, pull(90)],
    "spin": [("y", -45, 1, STALLED), ("Z", -360, 3, STALLED), ("y", -45, 1), LINE, pull(90)],
}
ROLLS_TOO = {"slow-roll": ["roll"]}


def verdict(name, *moves):
    return aerobat.judge(ideal(*moves), aerobat.load_config(name).figure)


@pytest.mark.parametrize("flown", FLOWN)
def test_a_judge_passes_its_own_figure_and_no_other(flown):
    verdicts = {name: verdict(name, *FLOWN[flown]) for name in [*FLOWN, "turn", "level"]}
    passed = [name for name, each in verdicts.items() if each.completed]
    assert passed == [*ROLLS_TOO.get(flown, []), flown]
    assert verdicts[flown].mark.value > 9


@pytest.mark.parametrize(
    ("name", "moves", "fault"),
    [
        ("slow-roll", [("x", 360, 5, UNLOADED)], "roll_1_short_of_negative_g"),
        ("slow-roll", [("x", 360, 2)], "roll_1_seconds_short"),
        ("inverted", [HALF_ROLL, ("x", 0, 2), HALF_ROLL], "line_2_seconds_short"),
        ("half-cuban", [pull(260), LINE, HALF_ROLL, LINE, pull(80)], "roll_3_nose_deg"),
        ("hammerhead", [pull(90), LINE, ("z", -180, 3), LINE, pull(90)], "kt_over_stall"),
        (
            "hammerhead",
            [pull(90), LINE, ("y", -180, 3, SLOW), HALF_ROLL, pull(90)],
            "pivot_3_short_of_sideways_deg",
        ),
        ("spin", [move[:3] for move in FLOWN["spin"]], "spin_1_short_of_stall_deg"),
        (
            "spin",
            [FLOWN["spin"][0], ("Z", -360, 12, STALLED), *FLOWN["spin"][2:]],
            "spin_1_seconds",
        ),
    ],
)
def test_a_figure_flown_wrongly_fails_with_the_fault_named(name, moves, fault):
    wrong = verdict(name, *moves)
    assert (wrong.completed, fault in wrong.faults) == (False, True)


@given(st.floats(-15, 15))
def test_a_line_loses_a_point_for_each_five_degrees(off_deg):
    moves = pull(225 + off_deg), LINE, HALF_ROLL, LINE, pull(45 + off_deg)
    lost = verdict("half-cuban", *moves).mark.deductions["line"]
    assert lost == pytest.approx(np.abs(off_deg) / 5, abs=0.05)
