"""The fitness function (the paper's section 3.2)."""

import numpy as np

from flightgear.arrays import Floats


def fitness(squared_error: Floats) -> Floats:
    """1 - sqrt(mean over the examples of rho(out, ans)^2 / rho(ans, 0)^2).

    `squared_error` is that mean. Labelling gets it from the normal equations, where it cancels near
    a perfect fit and can come out just under zero.
    """
    return 1 - np.sqrt(np.maximum(squared_error, 0.0))
