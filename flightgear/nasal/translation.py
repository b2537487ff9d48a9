"""Python objects as Nasal, with all the code and the constants that they need, and no more."""

import ast
import builtins
import inspect
import math
import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any

from pydantic import BaseModel

from flightgear.nasal.syntax import Function, Untranslatable, comment, enclosed, indented, literal

PRELUDE = Path(__file__).with_name("prelude.nas")
_IN_MATH = (math.sin, math.cos, math.asin, math.atan2, math.sqrt, math.exp)
_IN_PRELUDE = (abs, max, min, len, sum, float, range)
_IN_PRELUDE += (math.degrees, math.radians, math.isfinite, math.dist, math.ceil)  # type: ignore[assignment]
_OURS = ("flightgear", "recorder", "controller")

Special = Callable[[Any], str]


@cache
def _tree(function: FunctionType) -> ast.FunctionDef:
    (tree,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    assert isinstance(tree, ast.FunctionDef)
    return tree


def _is_ours(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in _OURS


class _Module:
    """The names as one function sees them."""

    def __init__(self, function: FunctionType, translation: Translation) -> None:
        self._globals = vars(builtins) | vars(sys.modules[function.__module__])
        self._translation, self.touch = translation, translation.touch

    def use(self, name: str) -> Any:
        return self._translation.define(name, self._globals[name])


class Translation:
    """An object keeps only the attributes and methods whose names some translated code mentions.

    So objects are made in Python, as usual, and only what they do in flight must be plain.
    `special` writes the objects of some classes in a way of its own.
    """

    def __init__(self, special: Mapping[type, Special] | None = None) -> None:
        self._special = special or {}
        self._globals: dict[str, Any] = {}
        self._touched: set[str] = set()
        self._shared: dict[str, str] = {}  # the names of objects that never change, by their text

    def touch(self, attribute: str) -> None:
        self._touched.add(attribute)

    def define(self, name: str, value: Any) -> Any:
        known = self._globals.setdefault(name, value)
        if known is not value and known != value:
            raise Untranslatable(f"{name} means two things, and Nasal has one namespace")
        return value

    def shared(self, stem: str, text: str) -> str:
        """The name of a variable that holds this."""
        taken = sum(name.rpartition("_")[0] == stem for name in self._shared.values())
        return self._shared.setdefault(text, f"{stem}_{taken + 1}")

    def value(self, thing: Any) -> str:
        kind = type(thing)
        if thing is None or isinstance(thing, str | int | float):
            return literal(thing)
        if kind in self._special:
            return self._special[kind](thing)
        if isinstance(thing, dict):
            pairs = [f"{literal(key)}: {self.value(each)}" for key, each in thing.items()]
            return enclosed("{", pairs, "}")
        if kind in (list, tuple):
            return enclosed("[", list(map(self.value, thing)), "]")
        if callable(thing):
            self.define(thing.__name__, thing)
            return str(thing.__name__)
        if kind is SimpleNamespace:
            return enclosed("{", [f"{n}: {self.value(x)}" for n, x in vars(thing).items()], "}")
        if not _is_ours(kind):
            raise Untranslatable(f"a {kind.__name__}")
        self.define(kind.__name__, kind)
        fields = [f"{name}: {self.value(each)}" for name, each in self._fields(thing)]
        text = enclosed("{", [f"parents: [{kind.__name__}]", *fields], "}")
        return self.shared(kind.__name__.lower(), text) if isinstance(thing, BaseModel) else text

    def _fields(self, thing: Any) -> Iterator[tuple[str, Any]]:
        if isinstance(thing, tuple):
            yield from thing._asdict().items()  # type: ignore[attr-defined]
            return
        properties = inspect.getmembers_static(type(thing), lambda x: isinstance(x, property))
        for name in (*vars(thing), *dict(properties)):
            if name in self._touched:
                yield name, getattr(thing, name)

    def _function(self, function: FunctionType, *ends: list[str]) -> str:
        return Function(_tree(function), _Module(function, self)).text(*ends)

    def _class(self, kind: type) -> str:
        if fields := getattr(kind, "_fields", None):
            defaults = [f"{n}: {literal(x)}" for n, x in kind._field_defaults.items()]  # type: ignore[attr-defined]
            listed = enclosed("[", [f"me.{name}" for name in fields], "]")
            parts = [f"fields: {self.value(list(fields))}", f"items: func {{ return {listed}; }}"]
            return enclosed("{", [*parts, *defaults], "}")
        bases = [b for b in kind.__bases__ if _is_ours(b) and not issubclass(b, BaseModel)]
        lines = [f"parents: [{self.value(base)}]," for base in bases]
        for name, member in vars(kind).items():
            if name == "__init__" and f"{kind.__name__}.new" in self._touched:
                made = [f"var me = {{parents: [{kind.__name__}]}};"], ["return me;"]
                lines.append(f"new: {self._function(member, *made)},")
            elif name in self._touched and isinstance(member, FunctionType):
                lines += [*comment(inspect.cleandoc(member.__doc__ or ""))]
                lines.append(f"{name}: {self._function(member)},")
            elif name in self._touched and isinstance(member, str | int | float | tuple):
                lines.append(f"{name}: {self.value(member)},")
        return "\n".join(["{", *indented(lines), "}"]) if lines else "{}"

    def _definition(self, name: str, thing: Any) -> tuple[int, str]:
        """With its place: what is used as the file loads must come before its use."""
        if thing in _IN_PRELUDE:
            return 0, ""
        if thing in _IN_MATH:
            return 0, f"var {name} = math.{thing.__name__};"
        if isinstance(thing, FunctionType):
            place, text = 1, self._function(thing)
        elif isinstance(thing, type):
            place, text = 2 + sum(map(_is_ours, thing.__mro__)), self._class(thing)
        else:
            place = 0 if isinstance(thing, str | int | float) else 99
            return place, f"var {name} = {self.value(thing)};"
        told = "" if hasattr(thing, "_fields") else inspect.cleandoc(thing.__doc__ or "")
        return place, "\n".join(["", *comment(told), f"var {name} = {text};"])

    def written(self, uses: Callable[[], str]) -> tuple[str, str]:
        """The code, and then what `uses` gives, with the objects that it shares.

        Code names attributes, which bring in more objects and code. So it is repeated until done.
        """
        known = None
        while known != (known := (len(self._globals), len(self._touched))):
            self._shared = {}
            text, parts = uses(), [self._definition(*each) for each in list(self._globals.items())]
        code = [text for _, text in sorted(parts, key=lambda part: part[0]) if text]
        shared = [f"var {name} = {each};\n" for each, name in self._shared.items()]
        prelude = PRELUDE.read_text(encoding="utf-8")
        return "\n".join([prelude, *code, ""]), "\n".join([*shared, text])
