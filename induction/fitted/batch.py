"""Batches of flights on the fitted model."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from controller.program import Program
from flightgear.arrays import Floats, Integers
from flightgear.signals import INDEX, SIGNALS
from flightgear.state import RATE_HZ
from induction.compiling.lanes import LANES, aligned, blocks
from induction.fitted import kernel
from induction.fitted.dynamics import Dynamics
from induction.fitted.simulator import PLACES, noise

Singles = NDArray[np.float32]


class Batches:
    """`kept` names the signals to keep, and may hold "state", which is counted from 0."""

    def __init__(self, dynamics: Dynamics, kept: Sequence[str], seconds: float) -> None:
        self._dynamics, self._names, self._ticks = dynamics, kept, round(seconds * RATE_HZ) + 1
        self._kept = np.array([(INDEX | {"state": len(SIGNALS)})[name] for name in kept])
        self.room = aligned(5 * kernel.ROOM, LANES)
        self._table, self.kernel = aligned(0, 0, 0), kernel.fly

    def fly(
        self, program: Program, numbers: Floats, begun: Floats, seeds: Integers
    ) -> dict[str, Singles]:
        """Each flight has a row of `numbers`, a column of `beginnings` and its start's seed.

        Each signal comes as (ticks, flights), and is good until the next batch.
        """
        dynamics, count = self._dynamics, len(seeds)
        bounds = np.repeat(np.array(dynamics.bounds)[:, None], count, axis=1)
        sizes = dynamics.sizes[seeds % len(dynamics.sizes)].T
        columns = np.vstack([begun, bounds, seeds % PLACES, sizes], dtype=np.float32)
        columns[INDEX["engine_rpm"]] *= dynamics.first_rpm
        flights = blocks(columns)
        if self._table.shape[2] != LANES * len(flights):
            self._table = aligned(len(self._kept), self._ticks, LANES * len(flights))
        arrays = program._replace(
            watched=np.array(program.watched, np.int64),
            cells=np.array(program.cells, np.int64).reshape(-1, 6),
            spans=np.array(program.spans, np.int64),
            control_of=np.array(program.control_of, np.int64),
            signal_of=np.array(program.signal_of, np.int64),
        )
        given = blocks(numbers.T), flights, noise(self._ticks), self._kept, self.room
        self.kernel(arrays, *given, self._table)
        return dict(zip(self._names, self._table[..., :count], strict=True))
