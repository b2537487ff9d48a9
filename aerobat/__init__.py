"""Learn a small automaton from recorded flights, and let it fly in FlightGear.

The public names are those that __init__.pyi imports. Each loads on first use, so that the command
line starts quickly.
"""

from importlib import import_module
from pathlib import Path
from typing import Any

_LINES = Path(__file__).with_suffix(".pyi").read_text(encoding="utf-8").splitlines()
_HOMES = {name: home for _, home, *_, name in map(str.split, _LINES)}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'aerobat' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return list(_HOMES)
