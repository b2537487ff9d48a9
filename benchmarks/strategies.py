"""The search strategies at equal evaluations, over 25 seeds, on each kind of skeleton."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import numpy as np
from scipy.stats import mannwhitneyu

import aerobat
from induction.config import Config
from induction.lessons.preparing import Lessons, prepare
from induction.parallel.workers import Workers
from induction.search.candidates import evolve
from induction.search.strategies import StrategyName

SEEDS = range(25)
EVALUATIONS = {"increments": 2000, "gains": 4000}  # of sparse skeletons
GENERATIONS = 200  # of full tables: about 20,000 evaluations


def lessons_for(config: Config, files: Sequence[Path]) -> Lessons:
    return prepare([aerobat.load_flight(file) for file in files], config, lambda _: None)


def best_score(lessons: Lessons, config: Config, name: StrategyName, seed: int) -> float:
    if config.training is None:
        options = {"generations": GENERATIONS, "seed": seed, "workers": 1}
        return aerobat.induce(lessons.examples, strategy=name, **options).fitness  # type: ignore[arg-type]
    training = config.training.model_copy(
        update={
            "strategy": name,
            "mutation": 0.8,
            "evaluations": EVALUATIONS[config.training.labels],
        }
    )
    return evolve(lessons.examples, lessons.switches, training, seed, 0)[0].score


if __name__ == "__main__":
    loops = sorted((Path(__file__).parent.parent / "examples" / "loops").glob("*.csv"))
    with TemporaryDirectory() as folder, Workers() as workers:
        fast = aerobat.record(folder, config="paper", count=20, pilot="scripted", sim="embedded")
        for name, files in {"paper-published": loops, "paper": fast, "loop": loops}.items():
            config = aerobat.load_config(name)
            run = partial(best_score, lessons_for(config, files), config)
            scores = {
                each: list(workers.map(partial(run, each), SEEDS))
                for each in get_args(StrategyName)
            }
            winner = max(scores, key=lambda each: np.mean(scores[each]))
            for each, own in scores.items():
                chance = mannwhitneyu(scores[winner], own, alternative="greater").pvalue
                verdict = "best" if each == winner else f"behind, p = {chance:.2g}"
                print(f"{name:16}{each:10}{np.mean(own):.4f} +- {np.std(own):.4f}  {verdict}")
