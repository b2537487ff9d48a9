"""Finding by trial the mixture that gives power. What a lever position means varies by release."""

from collections.abc import Callable
from math import ceil

TRIAL_FT = 3500.0
SERVES_FT = 3500.0  # how far above its trial a mixture still gives most of the power
WORTH = 1.05  # a leaner mixture must give this much more than full rich
_COARSE = [tenths / 10 for tenths in range(10, 0, -1)]
_FINE = (0.05, 0.025, 0.0125)


def is_lever(path: str) -> bool:
    return path.rpartition("/")[2] in ("mixture", "mixture-cmd-norm")


def trial_height_ft(altitude_ft: float) -> float:
    """Where to try the mixture for a flight that starts so high. All usual starts share one."""
    return max(TRIAL_FT, 500 * ceil((altitude_ft - SERVES_FT) / 500))


def best_mixture(torque: Callable[[float], float]) -> float:
    """The lever's share of full rich. `torque` sets it, and tells what the engine then gives."""
    coarse = {lever: torque(lever) for lever in _COARSE}
    best = max(coarse, key=coarse.__getitem__)
    if coarse[best] <= max(WORTH * coarse[1.0], 0):
        return 1.0
    for step in _FINE:  # the best is tried again, as the propeller's speed has changed since
        best = max((best - step, best, min(best + step, 1.0)), key=torque)
    return best
