"""Arithmetic that serves one flight, or many side by side.

Signals, predicates, the runner and the fitted model are written once, with no branch on a
flight's own numbers. Live flight gives them floats and `PLAIN`. The fit gives them arrays and
NumPy, and training gives them `induction.compiling.lanes`.
"""

import math
import operator
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from flightgear.state import clip

Maths = Any  # has the names of PLAIN


def where(condition: Any, yes: Any, no: Any) -> Any:
    return yes if condition else no


anywhere: Callable[[Any], bool] = operator.truth


_NAMES = ("sin", "cos", "asin", "atan2", "sqrt", "degrees", "radians")
PLAIN = SimpleNamespace(
    **{name: getattr(math, name) for name in _NAMES},
    maximum=max,
    minimum=min,
    where=where,
    clip=clip,
)
