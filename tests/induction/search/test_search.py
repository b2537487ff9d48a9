from typing import get_args

import numpy as np
import pytest

from induction.paper.skeleton import TableSpace
from induction.search.ask_tell import remembering, search
from induction.search.strategies import StrategyName, strategy

SPACE = TableSpace(states=4, given=6)
each_strategy = pytest.mark.parametrize("name", get_args(StrategyName))


def searched(name, evaluations, seed=0):
    goal, asked = SPACE.random(np.random.default_rng(99)), []

    def score(skeletons):
        asked.extend(skeletons)
        return np.array([(each.table == goal.table).mean() for each in skeletons])

    searcher = strategy(name, SPACE, np.random.default_rng(seed))
    return *search(searcher, score, evaluations), asked


@each_strategy
def test_it_finds_a_hidden_table(name):
    assert searched(name, 12_000)[1] == 1


@each_strategy
@pytest.mark.parametrize("evaluations", [1, 100, 777])
def test_every_strategy_gets_exactly_its_evaluations(name, evaluations):
    assert len(searched(name, evaluations)[2]) == evaluations


@each_strategy
def test_the_seed_decides_the_search(name):
    one, again, other = (searched(name, 300, seed)[0].table for seed in (1, 1, 2))
    assert np.array_equal(one, again)
    assert not np.array_equal(one, other)


@pytest.mark.parametrize("name", ["evolution", "ants"])
def test_a_search_that_has_stalled_starts_anew(name):
    best, _, asked = searched(name, 25_000)
    assert min((each.table == best.table).mean() for each in asked[8000:]) < 0.5


def test_no_skeleton_is_scored_twice():
    rng, scored = np.random.default_rng(0), []
    one, other = SPACE.random(rng), SPACE.random(rng)
    score = remembering(lambda some: scored.extend(some) or np.array([s.table.sum() for s in some]))
    assert score([one, one]).tolist() == [one.table.sum()] * 2
    assert score([other, one]).tolist() == [other.table.sum(), one.table.sum()]
    assert scored == [one, other]
