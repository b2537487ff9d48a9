"""However little of a figure a flight holds, it gets a verdict in words, advice and a replay."""

import json
import re
from functools import cache

from hypothesis import example, given
from hypothesis import strategies as st

import aerobat
from aerobat.page.render import render
from aerobat.page.subject import Subject
from flightgear.aircraft.profile import load_profile
from induction.lessons.recognition import FIGURES
from induction.truth.embedded import simulator
from recorder.flight import Flight, fly
from recorder.judging.takes import find_takes
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import generator

PROFILE = load_profile("jsbsim-c172p")
NAMES = st.sampled_from([*FIGURES, "level", "takeoff", "recovery"])


@cache
def config(name):
    return aerobat.load_config(name).suited(PROFILE)


@cache
def flown(name):
    script, figure = config(name).script, config(name).figure
    pilot = ScriptedPilot(script.plan, script.style("sloppy"), PROFILE.feel, generator(1, name))
    return fly(simulator(PROFILE), pilot, figure.starts.draw(1, name, 0), figure.seconds)


def refuse(constant):
    raise AssertionError(constant)


@example("half-cuban", "hammerhead", False, 0.0, 111)
@given(NAMES, NAMES, st.booleans(), st.floats(0, 0.6), st.integers(2, 600))
def test_any_part_of_any_figure_can_be_reported_as_any(name, other, same, begun, rows):
    whole, figure, subject = flown(name), config(name if same else other).figure, Subject()
    first = int(begun * (len(whole.samples) - 2))
    for take in find_takes(Flight(whole.samples[first : first + rows], whole.notes), figure):
        subject.add_take(take, figure, PROFILE.limits)
    data = re.search(r'id="data" type="application/json">(.*?)</script>', render(subject))[1]
    for flight in json.loads(data, parse_constant=refuse)["flights"]:
        for text, *_ in flight["faults"] + flight["tips"]:
            assert text.endswith(".") and not re.search(r"\b(nan|inf)\b|[_{]", text)
