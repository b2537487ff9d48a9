"""One flight has one verdict and one mark, whatever reads it and whatever surrounds it."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from flightgear.aircraft.profile import load_profile
from flightgear.state import Sample
from induction.lessons.preparing import reaction_lag
from induction.lessons.recognition import recognise
from recorder.flight import Flight
from recorder.judging.takes import find_takes, sort_takes
from tests.conftest import Listener
from tests.figures import loop

SCRIPTED = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}


def padded(flight, before_s, after_s, turn_deg_s=0.0):
    """With straight cruising before it, and a gentle turn after."""
    first, last = flight.samples[0], flight.samples[-1]
    ahead = [first._replace(roll_deg=0, vertical_speed_fps=0)] * (10 * before_s)
    behind = [
        last._replace(heading_deg=(last.heading_deg + turn_deg_s * tick / 10) % 360)
        for tick in range(10 * after_s)
    ]
    samples = [*ahead, *flight.samples, *behind]
    return replace(flight, samples=[s._replace(time_s=n / 10) for n, s in enumerate(samples)])


def test_record_report_train_and_judge_agree(tmp_path, config, listener):
    paths = aerobat.record(tmp_path, count=4, observer=listener, **SCRIPTED)
    flights = list(map(aerobat.load_flight, paths))
    told = [notice.partition(": ")[2] for notice in listener.notices if ".csv" in notice]
    assert told == [str(aerobat.judge(flight, config.figure)) for flight in flights]
    assert told == [str(take.verdict) for take in sort_takes(flights, config.figure)[0]]
    mean = sum(aerobat.judge(flight, config.figure).mark.value for flight in flights) / 4
    assert f"mean mark of {mean:.1f}" in aerobat.report(tmp_path, tmp_path / "r.html").read_text(
        "utf-8"
    )


@given(st.integers(0, 3), st.integers(0, 90), st.integers(0, 90), st.floats(-3, 3))
def test_cruising_around_a_take_changes_nothing(flights, config, index, before_s, after_s, turn):
    alone = aerobat.judge(flights[index], config.figure)
    (take,) = find_takes(padded(flights[index], before_s, after_s, turn), config.figure)
    assert take.verdict.faults.keys() == alone.faults.keys()
    assert take.verdict.mark.value == pytest.approx(alone.mark.value, abs=0.05)


def test_a_teacher_and_an_autopilot_who_fly_alike_are_marked_alike(flights, config):
    for flight in flights:
        test_flight = replace(flight, notes={**flight.notes, "pilot": "automaton"})
        marks = (aerobat.judge(each, config.figure).mark for each in (flight, test_flight))
        assert next(marks) == next(marks)


def circuit():
    """Taxiing, a take-off, a turn, a landing, and the same again."""
    samples, altitude = [], 0.0
    for tick in range(3600):
        time = tick % 1800 / 10
        speed = min(max(4 * (time - 30), 3), 80, 3 + 6 * (180 - time))
        climb = 18 * (50 < time <= 90) - 18 * (120 < time <= 160)
        altitude += climb / 10
        heading = 90 + max(25 - time, 0) * 3 + min(max(time - 90, 0), 30) * 6
        state = {"airspeed_kt": speed, "vertical_speed_fps": climb, "heading_deg": heading}
        heights = dict.fromkeys(("altitude_ft", "height_agl_ft"), altitude + 3)
        samples.append(Sample(tick / 10, 1, load_factor_g=1, **state, **heights))
    return Flight(samples)


def test_take_offs_are_found_inside_a_long_flight(listener):
    figure = aerobat.load_config("takeoff").figure
    good, bad = sort_takes([circuit()], figure)
    assert ([re.sub(r"\D", "", take.flight.name) for take in good], bad) == (["33", "213"], [])
    found = recognise([circuit()], None, load_profile("c172p"), listener.notify)
    assert found.config.figure.name == "takeoff"


@pytest.mark.parametrize(("name", "around"), [("level", loop()), ("recovery", loop(turns=0))])
def test_level_flight_and_a_recovery_are_found_inside_a_long_flight(tmp_path, name, around):
    (path,) = aerobat.record(tmp_path, config=name, count=1, observer=Listener(), **SCRIPTED)
    own = aerobat.load_flight(path).samples
    long = padded(Flight([*around.samples, *own, *around.samples]), 0, 0)
    assert sort_takes([long], aerobat.load_config(name).figure)[0]


@pytest.mark.parametrize("name", ["roll", "any"])
def test_the_reaction_time_is_measured_for_every_figure(flights, name):
    def later(flight, rows):
        pairs = zip(flight.samples[rows:], flight.samples, strict=False)
        return Flight([now._replace(aileron=then.aileron) for now, then in pairs])

    training = aerobat.load_config(name).training
    assert (
        reaction_lag([later(f, 3) for f in flights], training)
        >= reaction_lag(flights, training) + 2
    )
