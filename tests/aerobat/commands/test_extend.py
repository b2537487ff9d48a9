from dataclasses import replace

import numpy as np
import pytest
import yaml

import aerobat
from aerobat.commands import extend
from controller.format.files import autopilot_text
from controller.words import describe
from flightgear.files.names import SHIPPED
from induction.skills import entry, extension
from induction.truth.embedded import simulator
from recorder.flight import fly
from recorder.streaming import fly_to_file

PLAIN, EXTENDED = map(aerobat.load_autopilot, ("loop", "loop-with-recovery"))


@pytest.fixture
def quick(monkeypatch, fg_data):
    monkeypatch.setattr(extension, "REFERENCES", 15)
    monkeypatch.setattr(extension, "SKILL_FLIGHTS", 9)
    monkeypatch.setattr(extend, "GRADING_FLIGHTS", 3)


def flown(autopilot, index, conditions, guard=False, **changes):
    start = replace(autopilot.trial(5, "test", index, conditions), **changes)
    pilot, seconds = autopilot.pilot(guard=guard), autopilot.figure.seconds_from(start)
    return fly(simulator(autopilot.aircraft), pilot, start, seconds)


def test_the_shipped_one_is_the_shipped_loop_and_recovery():
    """After retraining either, run: python -m benchmarks.shipped loop-with-recovery"""
    loop, recovery, both = (
        yaml.safe_load((SHIPPED / f"autopilots/{name}.yaml").read_text())
        for name in ("loop", "recovery", "loop-with-recovery")
    )
    (skill,) = both.pop("skills")
    assert both == loop
    assert all(skill[key] == recovery[key] for key in skill.keys() - {"entry"})


def test_normal_flights_keep_their_very_controls(fg_data):
    for index in range(4):
        plain, extended = (flown(each, index, "hard") for each in (PLAIN, EXTENDED))
        assert np.array_equal(plain.table, extended.table)
        assert (plain.states, plain.notes) == (extended.states, extended.notes)


def test_it_recovers_where_the_plain_loop_does_not(fg_data, listener):
    options = {"conditions": "upset", "guard": False, "flights": 24, "observer": listener}
    recovered = aerobat.evaluate(EXTENDED, **options).completed
    assert recovered >= 21
    assert aerobat.evaluate(PLAIN, **options).completed < recovered


def test_it_hands_back_once_and_then_flies_the_whole_loop(fg_data):
    flight = flown(EXTENDED, 6, "upset", altitude_ft=6000)
    woken, back = flight.notes["skills"].split("; ")
    assert woken == "recovery at 0.0 s" and flight.states[0] > PLAIN.states
    first = round(10 * float(back.split()[-2]))
    rest = aerobat.Flight(flight.samples[first:])
    assert aerobat.judge(rest, PLAIN.figure, trial=False).completed


def test_a_streamed_file_has_the_notes_of_the_whole_flight(fg_data, tmp_path):
    setting = simulator("c172p"), EXTENDED.pilot(guard=False), EXTENDED.trial(5, "test", 6, "upset")
    flight, path = fly_to_file(*setting, 40, folder=tmp_path, stem="upset")
    assert "handed back" in flight.notes["skills"]
    assert aerobat.load_flight(path).notes == flight.notes


def test_too_low_for_the_loop_it_flies_on_level(fg_data):
    flight = flown(EXTENDED, 8, "upset", altitude_ft=2000)
    assert min(flight.states) > PLAIN.states and EXTENDED.judge(flight).completed


def test_the_guard_leaves_an_odd_start_to_the_skill(fg_data):
    assert "far outside" in flown(PLAIN, 7, "upset", guard=True).notes["guard"]
    assert "far outside" not in flown(EXTENDED, 7, "upset", guard=True).notes.get("guard", "")


def test_extending_from_an_autopilot_keeps_the_old_text(quick, tmp_path, listener):
    out = tmp_path / "both.yaml"
    result = aerobat.extend("loop", "recovery", out=out, workers=1, observer=listener)
    saved = aerobat.load_autopilot(out)
    assert autopilot_text(replace(saved, skills=())) == autopilot_text(PLAIN)
    assert autopilot_text(saved) == out.read_text()
    assert [each.source for each in saved.skills[0].entry.conditions] == list(range(PLAIN.states))
    assert result.grade.completed >= 2
    assert any("-> 6 when like a recovery" in x for x in describe(saved.automaton, saved.skills))


def test_extending_from_recordings(quick, tmp_path, listener):
    options = {"pilot": "scripted", "sim": "embedded", "observer": listener}
    aerobat.record(tmp_path, config="recovery", count=9, **options)
    refinement = {"steps": 2, "auditions": 1, "attempts": 1, "pairs": 2}
    config = aerobat.load_config("recovery").changed(
        {"training": {"searches": 2, "final_flights": 3, "refinement": refinement}}
    )
    result = aerobat.extend("loop", tmp_path, config=config, workers=1, observer=listener)
    assert result.autopilot.skills[0].trained["recordings"] >= 6


def test_a_result_that_changes_a_reference_flight_is_not_saved(quick, tmp_path, monkeypatch):
    def eager(*arguments):
        return replace(entry.entry_condition(*arguments), threshold=-0.99)

    monkeypatch.setattr(extension, "entry_condition", eager)
    monkeypatch.setattr(extension, "ROUNDS", 1)
    with pytest.raises(aerobat.AerobatError, match=r"would change \d+ of \d+ reference flights"):
        aerobat.extend("loop", "recovery", out=tmp_path / "both.yaml", workers=1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("skill", "cause"),
    [
        ("loop", "begins where the loop normally flies"),
        ("loop-t6", "Stick positions do not carry over"),
        ("loop-with-recovery", "has skills of its own"),
        (["recovery", "level"], "Give one autopilot"),
    ],
)
def test_a_skill_that_cannot_be_added_is_refused(quick, skill, cause):
    with pytest.raises(aerobat.AerobatError, match=cause):
        aerobat.extend("loop", skill, workers=1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("- state: 5", "- state: 6", "skill 1: the condition from state 6: there is no state 6"),
        ("wing_tilt_deg: [0.0", "wing_tilt: [0.0", "did you mean 'wing_tilt_deg'"),
        ("      alpha_deg: [0.0, 14.0]\n", "", "each row needs 5 numbers"),
    ],
)
def test_a_damaged_entry_condition_is_refused(tmp_path, old, new, cause):
    (path := tmp_path / "bad.yaml").write_text(autopilot_text(EXTENDED).replace(old, new))
    with pytest.raises(aerobat.AerobatError, match=cause):
        aerobat.load_autopilot(path)


@pytest.mark.parametrize(("name", "cause"), [("takeoff", "runway"), ("display", "not a routine")])
def test_upsets_are_refused_where_they_mean_nothing(fg_data, listener, name, cause):
    with pytest.raises(aerobat.AerobatError, match=cause):
        aerobat.evaluate(name, conditions="upset", observer=listener)
