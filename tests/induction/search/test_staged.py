import numpy as np
import pytest

import aerobat
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import CONTINUOUS
from induction.lessons.preparing import prepare
from induction.search.staged import staged
from recorder.files import gather_flights


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rolls")
    options = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}
    aerobat.record(folder, config="roll-left", count=4, **options)
    return prepare(gather_flights([folder]), None, print)


def test_each_stage_gets_a_state_with_its_own_laws_and_the_takes_thresholds(lessons):
    automaton = staged(lessons.examples, lessons.switches, lessons.config.training, 1e-3)
    skeleton, rolling = automaton.skeleton, automaton.roles.index("roll")
    assert automaton.roles[0] == automaton.roles[-1] == "plane"
    assert SIGNALS[skeleton.watched[-1]] == "rolled_deg" and -360 < skeleton.levels[-1] < -270
    aileron = automaton.gains[:, CONTINUOUS.index("aileron")]
    assert np.flatnonzero(aileron[rolling]).tolist() == [INDEX["constant"]]
    assert aileron[rolling, INDEX["constant"]] < -0.5
    assert aileron[-1, INDEX["lean_right_deg"]] < 0
