import json

import numpy as np
import pytest

import aerobat
from benchmarks.coaching import HABITS, Habit, take_with
from flightgear.aircraft.profile import load_profile
from recorder.coaching.advice import advice
from recorder.coaching.tips import Seen
from recorder.judging.takes import find_takes
from tests.figures import loop


@pytest.mark.parametrize("name", HABITS)
def test_the_first_advice_names_the_habit_and_dropping_it_raises_the_mark(fg_data, name):
    habit = HABITS[name]
    flown = [take_with(habit, 2, index) for index in range(4)]
    cured = [take_with(Habit(figure=habit.figure), 2, index)[0] for index in range(4)]
    assert sum((tips[0].key, tips[0].sign) == habit.named for _, tips in flown) >= 3
    assert sum(t.verdict.mark.value for t in cured) > sum(t.verdict.mark.value for t, _ in flown)


@pytest.mark.parametrize(("sign", "side"), [(1, "left"), (-1, "right")])
@pytest.mark.parametrize(("error", "control"), [("yaw", "rudder"), ("roll", "aileron")])
def test_over_the_top_right_and_left_are_the_pilots(config, error, control, sign, side):
    flight = loop(**{error: lambda deg: sign * max(15 - abs(deg - 180) / 3, 0)})
    tip, *_ = advice(
        find_takes(flight, config.figure)[0], config.figure, load_profile("c172p").limits
    )
    assert (tip.control, tip.sign) == (control, -sign)
    assert side in tip.change and "over the top" in tip.change


def test_record_explains_once_and_advises_after_each_take(tmp_path, listener):
    options = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}
    aerobat.record(tmp_path, count=2, style="sloppy", observer=listener, **options)
    starts = [notice.split()[0] for notice in listener.notices[-5:]]
    assert starts == ["Completed", "loop-01.csv:", "Next", "loop-02.csv:", "Next"]


def test_the_row_of_a_peak_can_go_into_a_page(config):
    _, row = Seen(loop(), config.figure).peak("pitch_deg", slice(np.int32(5), np.int32(200)))
    assert json.loads(json.dumps(row)) > 5
