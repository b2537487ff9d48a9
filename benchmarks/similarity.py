"""The folded form against the full one, and how well a new condition keeps to a small region."""

from collections.abc import Callable
from dataclasses import replace
from timeit import repeat

import numpy as np

from controller.similarity import ALWAYS, Condition, Encoder, Switching
from flightgear.arrays import Floats
from induction.skills.entry import entry_condition

INPUTS, FROZEN = 24, 3  # as for the walker
LATENT = 4  # a gait or a figure visits few of its observation's dimensions
STATES, SHARE, SEEDS = 10_000, 0.02, range(20)
LINEAR = Encoder("linear", np.arange(INPUTS), np.zeros(INPUTS), np.ones(INPUTS))
FOURIER = replace(LINEAR, kind="fourier", scale=np.full(INPUTS, 2.0))


def folding() -> None:
    rng = np.random.default_rng(0)
    vectors, seen = rng.normal(size=(FROZEN, LINEAR.dimensions)), rng.normal(size=(500, INPUTS))
    full, folded = LINEAR.full(vectors), LINEAR.folded(vectors)

    def microseconds(form: Callable[[Floats], Floats]) -> float:
        return min(repeat(lambda: list(map(form, seen)), number=1)) / len(seen) * 1e6

    slow, quick = microseconds(full), microseconds(folded)
    error = np.abs(full(seen) - np.array(list(map(folded, seen)))).max()
    print(
        f"full {slow:.1f} us, folded {quick:.1f} us: {slow / quick:.0f} times; apart by {error:.0e}"
    )


def wins(new: list[Condition], encoder: Encoder, old: list[Condition], states: Floats) -> Floats:
    """For each state, 1 where a new condition takes the decision."""
    competing = all(each.threshold == ALWAYS for each in new)  # one with a threshold goes first
    switching = Switching(encoder, [*old, *new] if competing else new)
    return np.array([(switching.next(0, state) or 0) >= FROZEN for state in states], float)


def region(seed: int) -> dict[str, tuple[float, float]]:
    """A ball that holds 2% of the states: the share of it won, and of the rest stolen."""
    rng = np.random.default_rng(seed)
    mixing = rng.normal(size=(LATENT, INPUTS)) / np.sqrt(LATENT)
    known, unseen = rng.normal(size=(2, STATES, LATENT)) @ mixing
    distances = [np.linalg.norm(each - known[0], axis=1) for each in (known, unseen)]
    inside, unseen_inside = (each <= np.quantile(distances[0], SHARE) for each in distances)

    def random(target: int) -> Condition:
        return Condition(0, target, np.ones(1), rng.normal(size=(1, INPUTS)))

    old = list(map(random, range(FROZEN)))
    bundle = Condition(0, FROZEN, np.ones(np.count_nonzero(inside)), known[inside], ALWAYS)

    def passing(encoder: Encoder) -> Condition:
        alike = encoder.full(bundle.vector(encoder)[None])(known[inside])
        return replace(bundle, threshold=float(np.quantile(alike, 0.2)))

    fitted = entry_condition(FOURIER, known[~inside], known[inside], 0, FROZEN)
    designs = {
        "three random linear ones": (LINEAR, list(map(random, [FROZEN] * 3))),
        "linear, the sum of the region": (LINEAR, [bundle]),
        "linear, with a threshold that 80% of it passes": (LINEAR, [passing(LINEAR)]),
        "Fourier, with a threshold that 80% of it passes": (FOURIER, [passing(FOURIER)]),
        "Fourier, fitted to be silent elsewhere": (FOURIER, [fitted] if fitted else []),
    }
    won = {name: wins(new, encoder, old, unseen) for name, (encoder, new) in designs.items()}
    return {name: (w[unseen_inside].mean(), w[~unseen_inside].mean()) for name, w in won.items()}


if __name__ == "__main__":
    folding()
    results = list(map(region, SEEDS))
    for name in results[0]:
        won, stolen = np.mean([each[name] for each in results], axis=0)
        print(f"{name}: won {won:.1%}, stole {stolen:.2%}")
