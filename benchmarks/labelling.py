"""The published labelling against the obvious good implementation, on the paper's size."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
import timeit
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numba import njit
from scipy.linalg import solve

import aerobat
from controller.automaton import EMPTY, Skeleton
from flightgear.arrays import Floats
from induction.lessons.preparing import example
from induction.paper.examples import Example, Examples
from induction.paper.labelling import Labeller
from induction.paper.skeleton import TableSpace
from induction.parallel.workers import threads


def recorded(ticks: int) -> list[Example]:
    """Ten examples, each made of the example recordings end to end."""
    files = sorted((Path(__file__).parent.parent / "examples" / "loops").glob("*.csv"))
    loops = [example(aerobat.load_flight(file), 1) for file in files]
    names = ("predicates", "discrete", "continuous")
    whole = {name: np.concatenate([getattr(each, name) for each in loops]) for name in names}
    rows = [np.arange(500 * n, 500 * n + ticks) % len(whole["discrete"]) for n in range(10)]
    return [Example(**{name: whole[name][each] for name in names}) for each in rows]


@njit  # type: ignore[untyped-decorator]
def _counts(
    table: np.ndarray, number: np.ndarray, patterns: np.ndarray, bounds: np.ndarray, roots: Floats
) -> Floats:
    counts = np.empty((len(patterns), number.max() + 1))
    for test in range(len(roots)):
        state, running = 0, np.zeros(counts.shape[1])
        for tick in range(bounds[test], bounds[test + 1]):
            for p in range(table.shape[1]):
                value = (patterns[tick] >> p) & 1
                if table[state, p, value] != EMPTY:
                    running[number[state, p, value]] += roots[test]
                    state = table[state, p, value]
            for j in range(len(running)):
                counts[tick, j] = running[j]
    return counts


def baseline(data: Examples) -> Callable[[Sequence[Skeleton]], object]:
    """A compiled walk, a BLAS Gram matrix and a solve. It is spared the discrete controls."""
    controls = data.continuous * np.sqrt(data.tick_weights)[:, None]

    def explained(table: np.ndarray) -> float:
        number = np.cumsum(table != EMPTY).reshape(table.shape) - 1
        counts = _counts(table, number, data.patterns, data.bounds, np.sqrt(data.weights))
        gram, right = counts.T @ counts, counts.T @ controls
        gram += 1e-12 * gram.max() * np.eye(len(gram))
        return float((solve(gram, right, assume_a="pos") * right).sum())

    return lambda skeletons: [explained(skeleton.table) for skeleton in skeletons]


def rate(score: Callable[[Sequence[Skeleton]], object], skeletons: Sequence[Skeleton]) -> float:
    """The best of three, after compiling."""
    score(skeletons[:2])
    return len(skeletons) / min(timeit.repeat(lambda: score(skeletons), number=1, repeat=3))


if __name__ == "__main__":
    rng, space = np.random.default_rng(0), TableSpace(states=4, given=13)
    skeletons, data = [space.random(rng) for _ in range(2000)], Examples(recorded(3000))
    labeller = Labeller(data)
    theirs, ours = rate(baseline(data), skeletons[:200]), rate(labeller.score, skeletons)
    with threads(2) as spread:
        both = rate(lambda some: spread(labeller.score, some), skeletons)
    longer = rate(Labeller(Examples(recorded(30000))).score, skeletons[:200])
    print(f"baseline {theirs:.0f} a second; ours {ours:.0f} ({ours / theirs:.1f} times)")
    print(
        f"two cores {both:.0f} ({both / ours:.2f} times);",
        f"ten times the ticks take {ours / longer:.1f} times",
    )
    began = time.perf_counter()
    fitness = aerobat.induce(recorded(3000), strategy="genetic").fitness
    print(f"2,000 generations: {time.perf_counter() - began:.0f} s, fitness {fitness:.3f}")
