from dataclasses import replace

import numpy as np
import pytest

import aerobat
from controller import diagram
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
    assert (np.diff([state for state in flight.states if state]) >= 0).all()
    assert load_flyer("display").judge(flight).completed


def test_a_leg_hands_over_only_once_it_has_settled(fg_data, listener, tmp_path):
    aerobat.evaluate(routine(tmp_path, "[turn, level]"), flights=1, out=tmp_path, observer=listener)
    flight = aerobat.load_flight(tmp_path / "mine-01.csv")
    handover = int(flight.notes["leg_ends"].split()[0])
    assert np.abs(flight["swung_deg"][handover - 100 : handover] - 180).max() < 5
    errors = np.abs([flight["swung_deg"] - 180, flight["roll_deg"]])
    assert errors[:, handover - 110 : handover].max() > 5


def test_a_leg_that_never_settles_fails_and_nothing_follows(fg_data, listener, tmp_path):
    turn, level = aerobat.load_autopilot("turn"), aerobat.load_autopilot("level")
    aerobat.save_autopilot(replace(turn, automaton=level.automaton), tmp_path / "lazy.yaml")
    grade = aerobat.evaluate(routine(tmp_path, "[lazy.yaml, loop]"), flights=1, observer=listener)
    assert "the turn did not end in 70 s" in str(grade.verdicts[0])
    assert grade.completed == 0


def test_it_regains_the_height_and_speed_that_the_next_leg_needs(fg_data, listener, tmp_path):
    path = routine(tmp_path, "[takeoff, roll]")
    assert aerobat.evaluate(path, flights=1, out=tmp_path, observer=listener).completed == 1
    flight = aerobat.load_flight(tmp_path / "mine-01.csv")
    ended, begun = int(flight.notes["leg_ends"]), int(flight.notes["legs"].split()[1])
    assert flight["altitude_ft"][ended] < 1000 and flight["altitude_ft"][begun] > 3400
    assert 79 <= flight["airspeed_kt"][begun] <= 111
    assert set(flight.states[ended:begun]) == {0}


def test_show_and_report_take_a_routine(fg_data, listener, tmp_path):
    flyer = load_flyer(path := routine(tmp_path, "[level, turn]"))
    first = flyer.legs[0].autopilot.states
    assert diagram.edges(flyer)[first, first + 1] == "settled, then the turn"
    assert "Leg 2: the turn" in diagram.in_words(flyer)
    page = aerobat.report(path, tmp_path / "r.html", flights=2, observer=listener)
    assert "2 of 2" in page.read_text("utf-8")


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
