"""From recorded flights to the arrays that induction learns from."""

from collections.abc import Sequence

import numpy as np

from controller.predicates import PredicateTracker
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS, DISCRETE
from induction.config import Training
from induction.examples import Example
from recorder.flight import Flight

LAGS = range(1, 6)  # rows from an observation to the stick that answers it; 1 is the very next row
USUAL_LAG = 2


def example(flight: Flight, lag: int) -> Example:
    """Each observation with the switches of the next row, and the stick of `lag` rows later."""
    predicates = np.array(list(map(PredicateTracker(flight.samples[0]).update, flight.samples)))
    ticks = len(predicates) - lag
    return Example(
        predicates=predicates[:ticks],
        signals=flight.signals[:ticks],
        discrete=np.column_stack([flight[name] for name in DISCRETE])[1 : ticks + 1].astype(np.int64),
        continuous=np.column_stack([flight[name] for name in CONTINUOUS])[lag:],
    )


def reaction_lag(flights: Sequence[Flight], training: Training) -> int:
    """The lag at which the controls with one law for the whole flight are best explained."""
    laws = [(name, law) for name, law in training.controls.items() if law.shared and law.inputs]

    def unexplained(lag: int) -> float:
        total = 0.0
        for name, law in laws:
            columns = [INDEX[signal] for signal in ("constant", *law.inputs)]
            seen = np.concatenate([f.signals[: -max(LAGS), columns] for f in flights])
            done = np.concatenate([f[name][lag : len(f.samples) - max(LAGS) + lag] for f in flights])
            total += (seen @ np.linalg.lstsq(seen, done)[0] - done).var() / (done.var() + 1e-12)
        return total

    return min(LAGS, key=unexplained) if laws else USUAL_LAG


def shows_engine_start(flight: Flight) -> bool:
    return bool(flight["engine_running"][0] == 0 and flight["engine_running"].any())
