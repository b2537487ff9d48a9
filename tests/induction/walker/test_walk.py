import sys
from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest
import yaml

import aerobat
from controller.automaton import Network
from induction.parallel.workers import Workers
from induction.walker import episodes, training
from induction.walker.episodes import FLAT, HARDCORE, episode
from induction.walker.files import load_machine
from tests.conftest import EXAMPLES

WALKER, EXTENDED = EXAMPLES / "walker/flat.yaml", EXAMPLES / "walker/hardcore.yaml"

pytestmark = pytest.mark.skipif(not find_spec("Box2D"), reason="Box2D is not installed")


def test_the_unshaped_score_is_gymnasiums_own():
    import gymnasium

    machine, (_, limit) = load_machine(WALKER), episodes.environment(HARDCORE)
    env, runner, total = gymnasium.make(HARDCORE), aerobat.Runner(machine), 0
    observation, _ = env.reset(seed=3)
    for _ in range(limit + 1):
        observation, reward, over, late, _ = env.step(runner.step((), observation)[1])
        total += reward
        if over or late:
            break
    assert episode(HARDCORE, machine, 3).score == pytest.approx(total)


def test_an_episode_does_not_depend_on_those_before_it():
    machine = load_machine(WALKER)
    scores = [episode(FLAT, machine, seed, 400).score for seed in (0, 1, 2, 0, 3, 0)]
    assert scores[0] == scores[3] == scores[5] != scores[1]


def test_the_example_walks_and_its_extension_still_does(listener):
    plain, extended = (aerobat.walk(m, episodes=3, workers=1) for m in (WALKER, EXTENDED))
    assert plain.score(FLAT) > 270
    assert extended.score(FLAT) > 0.95 * plain.score(FLAT)
    assert "Foot 1 down" in str(plain)
    old, new = (yaml.safe_load(path.read_text()) for path in (WALKER, EXTENDED))
    assert old["networks"].items() <= new["networks"].items()
    assert old["switchings"][0] == new["switchings"][-1]


def test_extending_adds_twins_that_take_over_at_obstacles_alone(brief_walks):
    frozen = load_machine(WALKER)
    with Workers(1) as workers:
        *_, extended = training.Trainer(0, workers, frozen).mirrored(1)
    assert all(extended.networks[state] is frozen.networks[state] for state in range(3))
    hardcore = [episode(HARDCORE, extended, seed, 200) for seed in range(8)]
    assert episode(FLAT, extended, 0).score == episode(FLAT, frozen, 0).score
    assert sum(each.states[0] < 3 <= each.states[-1] for each in hardcore) >= 4


def test_a_mode_too_large_for_the_stand_in_is_refused():
    frozen = load_machine(WALKER)
    wide = replace(frozen, networks={0: Network(np.zeros((64, 25)), np.zeros((4, 65)))})
    with Workers(1) as workers, pytest.raises(aerobat.AerobatError, match="63 hidden units"):
        next(training.Trainer(0, workers, wide).mirrored(1))


def test_practice_improves_a_walker_and_any_number_of_workers_agree(brief_walks):
    def trained(count, steps):
        with Workers(count) as workers:
            return [*training.Trainer(3, workers).mirrored(steps)][-1]

    first, alone, shared = trained(1, 1), trained(1, 3_000_000), trained(2, 3_000_000)
    scores = [episode(FLAT, machine, 0, 150) for machine in (first, alone, shared)]
    earned = [each.score + episodes.FALL * each.fell for each in scores]
    assert earned[0] + 3 < earned[1] == earned[2]


@pytest.mark.parametrize(
    "options",
    [{}, {"method": "post", "evolve": "vectors"}, {"method": "post", "encoder": "fourier"}],
)
def test_a_saved_machine_walks_exactly_as_it_did(tmp_path, brief_walks, listener, options):
    out = tmp_path / "walker.yaml"
    walked = aerobat.walk(out=out, steps=1, episodes=1, workers=1, observer=listener, **options)
    assert episode(FLAT, load_machine(out), 0).score == walked.score(FLAT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("hull_speed", "hull_sped", "did you mean 'hull_speed'"),
        ("to: 3", "to: 9", "there is no state 9"),
        ("environment", "aircraft", "is not a walker"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, old, new, cause):
    (path := tmp_path / "bad.yaml").write_text(WALKER.read_text().replace(old, new))
    with pytest.raises(aerobat.AerobatError, match=cause):
        aerobat.walk(path)


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "Box2D", None)
    with pytest.raises(aerobat.AerobatError, match=r"\[walker\]"):
        aerobat.walk(WALKER)
