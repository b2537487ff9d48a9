"""Numba, where there is one. It has no release for Python 3.14 on an Intel Mac."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from flightgear.errors import AerobatError

ABSENT = "Numba is not installed; on an Intel Mac it needs Python 3.13 or earlier."


def present() -> bool:
    return find_spec("numba") is not None


def require() -> None:
    if not present():
        raise AerobatError(f"The paper's method needs a compiler. {ABSENT}")


def compiled_if_possible(function: Callable[..., Any]) -> Callable[..., Any]:
    if not present():
        return function
    from numba import njit

    return njit(cache=True)(function)  # type: ignore[no-any-return]
