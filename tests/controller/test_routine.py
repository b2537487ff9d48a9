from dataclasses import replace

import numpy as np
import pytest

import aerobat
from controller.routine import load_flyer


def routine(folder, legs):
    (folder / "mine.yaml").write_text(f"routine: mine\nlegs: {legs}")
    return folder / "mine.yaml"


def test_the_display_goes_from_a_cold_runway_through_two_loops(fg_data, listener, tmp_path):
    grade = aerobat.evaluate("display", flights=1, out=tmp_path, observer=listener)
    assert grade.completed == 1
    flight = aerobat.load_flight(tmp_path / "display-01.csv")
    assert (flight["engine_running"][0], flight["height_agl_ft"][0] < 10) == (0, True)
    assert np.count_nonzero(np.diff(flight["upright"] < -0.5)) == 4
    assert abs(flight["turned_deg"][-1]) == pytest.approx(180, abs=20)
    assert (np.diff(flight.states) >= 0).all()
    assert load_flyer("display").judge(flight).completed


def test_a_leg_hands_over_only_once_it_has_settled(fg_data, listener, tmp_path):
    aerobat.evaluate(routine(tmp_path, "[turn, level]"), flights=1, out=tmp_path, observer=listener)
    flight = aerobat.load_flight(tmp_path / "mine-01.csv")
    handover = int(flight.notes["legs"].split()[1])
    assert np.abs(flight["swung_deg"][handover - 100 : handover] - 180).max() < 5
    errors = np.abs([flight["swung_deg"] - 180, flight["roll_deg"]])
    assert errors[:, handover - 110 : handover].max() > 5


def test_a_leg_that_never_settles_fails_and_nothing_follows(fg_data, listener, tmp_path):
    turn, level = aerobat.load_autopilot("turn"), aerobat.load_autopilot("level")
    aerobat.save_autopilot(replace(turn, automaton=level.automaton), tmp_path / "lazy.yaml")
    grade = aerobat.evaluate(routine(tmp_path, "[lazy.yaml, loop]"), flights=1, observer=listener)
    assert "the turn did not end in 70 s" in str(grade.verdicts[0])
    assert grade.completed == 0


def test_the_guard_ends_a_routine_whose_next_leg_would_start_too_low(fg_data, listener, tmp_path):
    grade = aerobat.evaluate(routine(tmp_path, "[takeoff, loop]"), flights=1, observer=listener)
    assert "leg 2 (loop): guard: the start at" in str(grade.verdicts[0])


@pytest.mark.parametrize(
    ("legs", "message"),
    [
        ("[loop, loop-t6]", "mixes autopilots"),
        ("[level, takeoff]", "must come first"),
        ("[level, lopp]", "no autopilot"),
        ("[mine.yaml]", "is a routine"),
        ("[]", "legs"),
        ("[{autopilot: level, until: {hight_ft: 3}}]", "unknown signal"),
    ],
)
def test_a_bad_routine_is_refused(tmp_path, legs, message):
    with pytest.raises(aerobat.AerobatError, match=message):
        load_flyer(routine(tmp_path, legs))
