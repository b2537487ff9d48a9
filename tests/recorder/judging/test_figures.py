"""The shipped figures, and figures that nobody configured, in FlightGear's c172p."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from flightgear.aircraft.profile import load_profile
from induction.lessons.preparing import prepare
from induction.lessons.recognition import recognise
from induction.truth.embedded import simulator
from recorder.flight import Flight, fly
from recorder.judging.track import Track
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator
from tests.figures import loop

FIGURES = ["loop", "roll", "immelmann", "turn", "level", "takeoff"]
WINGOVER = Path(__file__).parents[3] / "examples" / "wingover.yaml"
UNITS = {"sin_pitch": 0.25, "nose_ahead": 0.25, "off_plane_deg": 15}


@cache
def scripted(name, index=0, phase=None, **changes):
    config, rng = aerobat.load_config(name), generator(0, "pilot", index)
    plan = [
        each.model_validate(
            each.model_dump(exclude_none=True) | (dict(changes) if n == phase else {})
        )
        for n, each in enumerate(config.script.plan)
    ]
    pilot = ScriptedPilot(plan, config.script.style(None), load_profile("c172p").feel, rng)
    start = config.figure.starts.draw(0, "record", index)
    return fly(simulator("c172p"), pilot, start, config.figure.seconds)


def verdict(flight, name):
    return aerobat.judge(flight, aerobat.load_config(name).figure, trial=False)


@pytest.mark.parametrize("flown", FIGURES)
def test_a_judge_passes_its_own_figure_and_no_other(fg_data, flown):
    assert [name for name in FIGURES if verdict(scripted(flown), name).completed] == [flown]
    assert 2 < verdict(scripted(flown), flown).mark.value < 10


@pytest.mark.parametrize(
    ("name", "phase", "changes", "fault"),
    [
        ("turn", 0, {"bank_deg": 30}, "bank_short_of_45"),
        ("turn", 0, {"bank_deg": -52}, "wrong_bank_deg"),
        ("turn", 0, {"pitch_deg": -8}, "height_ft"),
        ("roll", 2, {"aileron": -1}, "roll_error_deg"),
        ("immelmann", 3, {"aileron": 0, "load_g": 2}, "rotation_error_deg"),
        ("takeoff", 0, {"throttle": 0.2}, "exit_below_200_ft"),
        ("takeoff", 0, {"bank_deg": 0}, "off_runway_ft"),
    ],
)
def test_a_figure_flown_wrongly_has_the_fault_named(fg_data, name, phase, changes, fault):
    assert fault in verdict(scripted(name, 0, phase, **changes), name).faults


@pytest.mark.parametrize("name", [*FIGURES, "loop-t6"])
def test_the_shipped_autopilot_flies_its_figure(fg_data, listener, name):
    assert aerobat.load_autopilot(name).figure == aerobat.load_config(name).figure
    assert aerobat.evaluate(name, flights=4, observer=listener).clean == 4


@given(st.floats(300, 550))
def test_a_flight_at_another_pace_keeps_to_the_track(radius):
    track = Track.of([loop()], UNITS)
    assert track.straying(loop(radius=lambda _: radius))[1] < 0.35


@given(st.floats(5, 40))
def test_straying_is_in_the_tracks_units(yaw):
    askew = loop(yaw=lambda rotation: yaw * (100 < rotation < 140))
    mean, worst = Track.of([loop()], UNITS).straying(askew)
    assert worst == pytest.approx(yaw / 15, rel=0.25)
    assert 0 < mean < worst / 2


@pytest.mark.parametrize("turns", [0, 0.5, 2])
def test_no_warping_makes_one_loop_of_another_figure(turns):
    assert Track.of([loop()], UNITS).straying(loop(turns=turns))[1] > 4


def test_a_flight_that_stops_early_strays():
    assert Track.of([loop()], UNITS).straying(Flight(loop().samples[:120]))[1] > 4


@pytest.fixture
def wingovers(fg_data):
    return [scripted(WINGOVER, index) for index in range(10)]


def test_takes_of_an_unknown_figure_set_its_limits(wingovers, listener, tmp_path):
    lessons = prepare(wingovers, None, listener.notify)
    assert listener.heard("they set the figure")
    figure = lessons.figure
    # One is outlying. The one that sets the spread lies on the limit, and gusts vary by platform.
    assert sum(aerobat.judge(take, figure).clean for take in lessons.takes) in (8, 9)
    assert aerobat.judge(scripted(WINGOVER, 11), figure).completed
    assert not any(aerobat.judge(scripted(name), figure).completed for name in FIGURES)
    speeds = [flight.samples[0].airspeed_kt for flight in wingovers]
    assert figure.starts.airspeed_kt == (np.floor(min(speeds)), np.ceil(max(speeds)))
    aerobat.save_autopilot(replace(aerobat.load_autopilot("level"), figure=figure), tmp_path / "a")
    assert aerobat.load_autopilot(tmp_path / "a").figure == figure


@pytest.mark.parametrize("name", ["loop", "roll", "immelmann", "turn"])
def test_takes_of_a_shipped_figure_get_its_config(fg_data, name):
    found = recognise([scripted(name, k) for k in range(3)], None, load_profile("c172p"), print)
    assert found.config.figure.name == name


@pytest.mark.parametrize("name", ["roll", "turn"])
def test_takes_tell_which_side_they_went_to(fg_data, name):
    takes = [scripted(f"{name}-left", k) for k in range(3)]
    assert not any(verdict(take, name).completed for take in takes)
    found = recognise(takes, None, load_profile("c172p"), print)
    assert (found.config.figure.elements, len(found.good)) == ([f"{name} left"], 3)


def test_an_undescribed_figure_is_not_clean_for_not_crashing(fg_data):
    assert "undescribed" in verdict(scripted("level"), "any").faults


def test_an_undescribed_figure_must_end_in_a_bank_that_a_take_held(wingovers, listener):
    lessons = prepare(wingovers, None, listener.notify)
    take = next(t for t in lessons.takes if aerobat.judge(t, lessons.figure).clean)
    banked = [each._replace(roll_deg=each.roll_deg + 12) for each in take.samples[-30:]]
    flight = Flight([*take.samples[:-30], *banked], take.notes)
    assert "end_bank_deg" in aerobat.judge(flight, lessons.figure).faults


def test_level_flight_is_not_taken_for_a_figure(fg_data):
    with pytest.raises(aerobat.AerobatError, match="completes the loop"):
        aerobat.train([scripted("level", index) for index in range(3)])


def test_takes_that_are_unlike_or_too_few_are_refused(wingovers):
    with pytest.raises(aerobat.AerobatError, match="needs 3 takes"):
        aerobat.train(wingovers[:2], config="any")
    with pytest.raises(aerobat.AerobatError, match="not of one figure"):
        aerobat.train([wingovers[0], scripted("roll"), scripted("loop")], config="any")
