from dataclasses import replace

import numpy as np
import pytest

import aerobat
from benchmarks.corrections import Teacher, flights_by, mean_in_stage
from induction.compiling import compiler
from induction.lessons.preparing import prepare

HABIT = "full throttle after the loop"


@pytest.fixture
def takes(fg_data):
    return flights_by([Teacher(HABIT, 1.0, k) for k in range(4)], "record", 1)


@pytest.fixture
def corrected(fg_data):
    loop = aerobat.load_autopilot("loop")
    return flights_by([Teacher(HABIT, 0.5, k, loop.pilot()) for k in range(3)], "mend", 1)


def test_only_the_persons_rows_count_and_none_is_a_take(takes, corrected, listener):
    unfinished = replace(corrected[0].head(150, corrected[0].notes), name="short")
    lessons = prepare([*takes, *corrected, unfinished], None, listener.notify)
    assert len(lessons.takes) == len(takes)
    assert {window.means[0] for window in lessons.corrections} == {0.5}
    assert listener.heard("Keeping to 3 corrections") and listener.heard("Set aside short")


@pytest.mark.skipif(not compiler.present(), reason="needs Numba")
def test_three_corrections_outweigh_the_takes(takes, corrected, config, listener):
    quick = {"searches": 2, "final_flights": 2, "refinement": {"steps": 90, "auditions": 1}}
    options = {"config": config.changed({"training": quick}), "sim": "none", "workers": 1}
    trained = aerobat.train([*takes, *corrected], observer=listener, **options)
    flown = flights_by([trained.autopilot.pilot() for _ in range(3)], "test", 1)
    assert np.isclose(mean_in_stage(takes, HABIT), 1, atol=0.05)
    assert np.isclose(mean_in_stage(flown, HABIT), 0.5, atol=0.15)
