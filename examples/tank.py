"""The paper's method on a plant that is no aircraft: a water tank with a pump and a valve.

An operator starts the pump when the tank is low, stops it when it is high, and has the valve half
open while the pump runs. In between, the level alone does not say what to do.
"""

from collections.abc import Callable

import numpy as np

import aerobat

Policy = Callable[[list[bool]], tuple[list[float], list[float]]]


def operator() -> Policy:
    pump, valve = 0.0, 0.0

    def act(predicates: list[bool]) -> tuple[list[float], list[float]]:
        nonlocal pump, valve
        low, high = predicates
        wanted = 1.0 if low else 0.0 if high else pump
        pump, valve = wanted, valve + 0.5 * (wanted - pump)
        return [pump], [valve]

    return act


def run(policy: Policy, seed: int) -> tuple[aerobat.Example, list[float]]:
    rng, level = np.random.default_rng(seed), 0.5
    predicates, discrete, continuous, levels = [], [], [], []
    for _ in range(400):
        predicates.append([level < 0.3, level > 0.7])
        (pump,), (valve,) = policy(predicates[-1])
        level += 0.08 * pump * valve - rng.uniform(0, 0.04)
        discrete.append([int(pump)])
        continuous.append([valve])
        levels.append(level)
    arrays = {"predicates": predicates, "discrete": discrete, "continuous": continuous}
    return aerobat.Example(**{name: np.array(rows) for name, rows in arrays.items()}), levels


if __name__ == "__main__":
    learned = aerobat.induce(
        [run(operator(), seed)[0] for seed in range(5)], states=2, generations=30
    )
    _, levels = run(aerobat.Runner(learned.automaton).step, seed=99)
    print(f"fitness {learned.fitness:.3f}; on a new day the level stays", end=" ")
    print(f"between {min(levels):.2f} and {max(levels):.2f}")
