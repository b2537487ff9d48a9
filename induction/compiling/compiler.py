"""Numba, where there is one. It has no release for an Intel Mac."""

import zlib
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flightgear.errors import AerobatError

ABSENT = "Numba is not installed. It has no release for an Intel Mac."


def present() -> bool:
    return find_spec("numba") is not None


def require(what: str = "The paper's method") -> None:
    if not present():
        raise AerobatError(f"{what} needs a compiler. {ABSENT}")


@cache
def edition() -> str:
    """Of all the source that kernels, and the results of training, are made from."""
    root = Path(__file__).parents[2]
    packages = ("controller", "flightgear", "induction", "recorder")
    files = (file for name in packages for file in sorted((root / name).rglob("*.py")))
    return f"{zlib.crc32(b''.join(map(Path.read_bytes, files))):08x}"


def compiled(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    """Numba's cache sees only a function's own file, and not the kernels and constants that it
    takes from others. It is filed under the function's name, so that names the edition."""
    if not present():
        return function
    from numba import njit

    function.__qualname__ += f"_{edition()}"
    return njit(cache=True, **options)(function)  # type: ignore[no-any-return]


def shared(*functions: Callable[..., Any]) -> None:
    """Let kernels call these plain functions. Elsewhere they stay plain."""
    from numba.extending import register_jitable

    for function in functions:
        register_jitable(_nrt=False, forceinline=True)(function)


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """For the paper's labelling, which runs in threads."""
    return compiled(function, nogil=True, fastmath={"contract", "reassoc"}, error_model="numpy")
