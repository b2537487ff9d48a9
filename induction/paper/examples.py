"""The training data (the paper's tests, section 2.2) as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from flightgear.arrays import Floats, Integers
from flightgear.errors import AerobatError

MAX_PREDICATES = 48


@dataclass(frozen=True, eq=False, kw_only=True)
class Example:
    """One demonstration. Row t of the controls is the answer to row t of the inputs."""

    predicates: NDArray[np.bool_]  # (ticks, predicates)
    discrete: Integers  # (ticks, discrete controls), each value 0 or more
    continuous: Floats  # (ticks, continuous controls)
    signals: Floats = field(default_factory=lambda: np.empty((0, 0)))  # (ticks, signals)

    def __post_init__(self) -> None:
        arrays: dict[str, np.ndarray] = {"predicates": self.predicates, "discrete": self.discrete}
        arrays |= {"continuous": self.continuous, "signals": self.signals}
        ticks = len(self.predicates)
        for name, array in arrays.items():
            if array.ndim != 2 or (len(array) != ticks and array.size):
                raise AerobatError(f"{name} has shape {array.shape}; it needs ({ticks}, columns).")
            if not np.isfinite(array).all():
                raise AerobatError(f"{name} holds a value that is not finite.")
        if ticks == 0:
            raise AerobatError("An example needs at least one tick.")
        if self.predicates.shape[1] > MAX_PREDICATES:
            raise AerobatError(
                f"{self.predicates.shape[1]} predicates; the limit is {MAX_PREDICATES}."
            )
        if (self.discrete < 0).any():
            raise AerobatError("Number the values of each discrete control from 0 up.")


class Examples:
    """Examples end to end, as the compiled kernels take them.

    Example i has the weight 1 / (N rho(ans_i, 0)^2) that the paper's fitness gives it, so that the
    weighted squared error of all-zero controls is 1.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        widths = {
            (e.predicates.shape[1], e.discrete.shape[1], e.continuous.shape[1], e.signals.shape[1])
            for e in examples
        }
        if len(widths) != 1:
            raise AerobatError(
                f"Give examples that all have the same columns, not {sorted(widths)}."
            )
        self.given = examples[0].predicates.shape[1]
        lengths = [len(example.predicates) for example in examples]
        self.bounds = np.cumsum([0, *lengths], dtype=np.int64)
        bits = 1 << np.arange(self.given, dtype=np.int64)
        self.patterns = np.concatenate([(e.predicates != 0) @ bits for e in examples])
        self.discrete = np.concatenate([e.discrete for e in examples]).astype(np.int64)
        self.continuous = np.concatenate([e.continuous for e in examples]).astype(float)
        self.signals = np.concatenate(
            [e.signals.reshape(len(e.predicates), e.signals.shape[1]) for e in examples]
        ).astype(float)
        sizes = [np.count_nonzero(e.discrete) + np.square(e.continuous).sum() for e in examples]
        if min(sizes) == 0:
            raise AerobatError(f"In example {sizes.index(0) + 1} no control ever leaves zero.")
        self.weights = 1 / (len(examples) * np.array(sizes, dtype=float))
        self.tick_weights = np.repeat(self.weights, lengths)

    def __len__(self) -> int:
        return len(self.weights)
