"""One plain Python function as Nasal. What lies outside this small subset is refused.

The subset has numbers, text, lists, named tuples, classes without properties, `if`, `while` and
`for`. Text is joined by f-strings, `in` looks for text in text, and an object is tested by
`is None`, since older Nasal cannot tell its truth.
"""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

WIDTH = 100
INDENT = "    "
ENDLESS = 1e30  # for infinity, which Nasal's mathematics refuses

_CHOICE, _OR, _AND, _COMPARISON, _SUM, _PRODUCT, _SIGN, _ATOM = range(8)
_OPERATORS: dict[type[ast.AST], tuple[str, int]] = {
    ast.Or: ("or", _OR),
    ast.BitOr: ("or", _OR),
    ast.And: ("and", _AND),
    ast.BitAnd: ("and", _AND),
    ast.Add: ("+", _SUM),
    ast.Sub: ("-", _SUM),
    ast.Mult: ("*", _PRODUCT),
    ast.Div: ("/", _PRODUCT),
}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.Is: "=="}
_COMPARISONS |= {ast.NotEq: "!=", ast.IsNot: "!="}
_FACTORS = {"degrees": "R2D", "radians": "D2R"}  # in Nasal, a call is far slower

Code = tuple[str, int]  # with how tightly it binds


class Untranslatable(ValueError):
    pass


class Names(Protocol):
    def use(self, name: str) -> Any:
        """The global of this name, which the Nasal will need."""

    def touch(self, attribute: str) -> None:
        """The Nasal reads, or calls, this of some object."""


def literal(value: str | float | None) -> str:
    """Any text stays text: all but plain letters, digits and punctuation is written as bytes."""
    if value is None:
        return "nil"
    if isinstance(value, str):
        plain = re.sub(
            rb'[^ -~]|["\\`]', lambda m: b"\\x%02x" % m[0][0], value.encode(errors="replace")
        )
        return f'"{plain.decode()}"'
    return repr(float(max(min(value, ENDLESS), -ENDLESS))).removesuffix(".0")


def indented(lines: Iterable[str]) -> list[str]:
    return [INDENT + line if line else "" for text in lines for line in text.split("\n")]


def enclosed(opening: str, parts: Sequence[str], closing: str) -> str:
    """On one line if that is short, and else on as few as will hold it."""
    room = WIDTH - 3 * len(INDENT)
    if len(line := ", ".join(parts)) < room - 12 and "\n" not in line:
        return opening + line + closing
    lines = list[str]()
    for part in parts:
        if lines and len(lines[-1]) + len(part) < room and "\n" not in lines[-1] + part:
            lines[-1] += f" {part},"
        else:
            lines.append(f"{part},")
    return "\n".join([opening, *indented(lines), closing])


def comment(text: str | None) -> list[str]:
    """The first paragraph of a docstring."""
    return [f"# {line}" for line in (text or "").split("\n\n")[0].splitlines()]


def _block(head: str, body: Iterable[str]) -> list[str]:
    return [f"{head} {{", *indented(body), "}"]


class Function:
    def __init__(self, tree: ast.FunctionDef, names: Names) -> None:
        self._tree, self._names = tree, names
        stored = (n for n in ast.walk(tree) if isinstance(n, ast.Name))
        self._locals = {n.id for n in stored if isinstance(n.ctx, ast.Store)}
        self._locals |= {each.arg for each in tree.args.args}

    def text(self, before: Sequence[str] = (), after: Sequence[str] = ()) -> str:
        arguments, body = self._tree.args, self._tree.body
        given = [each.arg for each in arguments.args]
        for index, default in enumerate(arguments.defaults, len(given) - len(arguments.defaults)):
            given[index] += f" = {self._value(default)}"
        head = f"func({', '.join(name for name in given if name != 'self')})"
        lines = self._statements(body[bool(ast.get_docstring(self._tree)) :])
        return "\n".join(_block(head, [*before, *lines, *after]))

    def _refuse(self, node: ast.AST) -> Untranslatable:
        return Untranslatable(f"{self._tree.name}: {ast.unparse(node)}")

    def _statements(self, nodes: Sequence[ast.stmt]) -> list[str]:
        return [line for node in nodes for line in self._statement(node)]

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        match node:
            case ast.Assign(targets, value):
                yield from self._assignment(targets, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                yield from self._assignment([target], value)
            case ast.AugAssign(target, ast.Add() | ast.Sub() as operator, value):
                sign = _OPERATORS[type(operator)][0]
                yield f"{self._value(target)} {sign}= {self._value(value)};"
            case ast.If(test, body, otherwise):
                yield from _block(f"if ({self._value(test)})", self._statements(body))[:-1]
                match otherwise:
                    case []:
                        yield "}"
                    case [ast.If() as further]:
                        first, *rest = self._statement(further)
                        yield from (f"}} els{first}", *rest)
                    case _:
                        yield from _block("} else", self._statements(otherwise))
            case ast.While(test, body, []):
                yield from _block(f"while ({self._value(test)})", self._statements(body))
            case ast.For(ast.Name(name), each, body, []):
                yield from _block(
                    f"foreach (var {name}; {self._value(each)})", self._statements(body)
                )
            case ast.Return(ast.expr() as value):
                yield f"return {self._value(value)};"
            case ast.Expr(value):
                yield f"{self._value(value)};"
            case ast.Break():
                yield "break;"
            case _:
                raise self._refuse(node)

    def _target(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name):
            return f"var {node.id}"
        if isinstance(node, ast.Attribute):
            return f"{self._value(node.value, _ATOM)}.{node.attr}"
        raise self._refuse(node)

    def _assignment(self, targets: Sequence[ast.expr], value: ast.expr) -> Iterator[str]:
        if not isinstance(several := targets[0], ast.Tuple):
            yield " = ".join([*map(self._target, targets), self._value(value)]) + ";"
        elif isinstance(value, ast.Tuple) and not _overlap(several.elts, value.elts):
            for target, each in zip(several.elts, value.elts, strict=True):
                yield from self._assignment([target], each)
        else:
            yield f"({', '.join(map(self._target, several.elts))}) = items({self._value(value)});"

    def _value(self, node: ast.expr, tightness: int = _CHOICE) -> str:
        text, binds = self._expression(node)
        return text if binds >= tightness else f"({text})"

    def _expression(self, node: ast.expr) -> Code:
        match node:
            case ast.Constant(str() | int() | float() | None as value):
                return literal(value), _ATOM
            case ast.Name("self"):
                return "me", _ATOM
            case ast.Name(name):
                if name not in self._locals:
                    self._names.use(name)
                return name, _ATOM
            case ast.Attribute(owner, name):
                self._names.touch(name)
                return f"{self._value(owner, _ATOM)}.{name}", _ATOM
            case ast.Subscript(owner, index):
                return f"{self._value(owner, _ATOM)}[{self._value(index)}]", _ATOM
            case ast.NamedExpr(target, value):
                return f"({self._target(target)} = {self._value(value)})", _ATOM
            case ast.UnaryOp(ast.Not() | ast.USub() as change, value):
                return "-!"[isinstance(change, ast.Not)] + self._value(value, _ATOM), _SIGN
            case ast.BinOp(left, ast.Pow(), right):
                return f"math.pow({self._value(left)}, {self._value(right)})", _ATOM
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"math.floor({self._value(ast.BinOp(left, ast.Div(), right))})", _ATOM
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                sign, binds = _OPERATORS[type(operator)]
                return f"{self._value(left, binds)} {sign} {self._value(right, binds + 1)}", binds
            case ast.BoolOp(logic, values):
                word, binds = _OPERATORS[type(logic)]
                return f" {word} ".join(self._value(each, binds + 1) for each in values), binds
            case ast.Compare(part, [ast.In()], [whole]):
                return f"find({self._value(part)}, {self._value(whole)}) >= 0", _COMPARISON
            case ast.Compare(first, signs, rest) if {*map(type, signs)} <= {*_COMPARISONS}:
                sides = [self._value(each, _SUM) for each in (first, *rest)]
                pairs = zip(sides, signs, sides[1:], strict=False)
                text = " and ".join(f"{a} {_COMPARISONS[type(sign)]} {b}" for a, sign, b in pairs)
                return text, _AND if rest[1:] else _COMPARISON
            case ast.IfExp(test, yes, no):
                return "{} ? {} : {}".format(
                    *(self._value(x, _OR) for x in (test, yes, no))
                ), _CHOICE
            case ast.Tuple(parts) | ast.List(parts):
                return self._list(parts)
            case ast.JoinedStr(parts):
                return self._formatted(parts), _ATOM
            case ast.Call(ast.Name(name), [angle]) if name in _FACTORS:
                return f"{self._value(angle, _PRODUCT)} * {_FACTORS[name]}", _PRODUCT
            case ast.Call():
                return self._call(node), _ATOM
        raise self._refuse(node)

    def _list(self, parts: Sequence[ast.expr]) -> Code:
        runs = list[str | list[str]]()
        for part in parts:
            if isinstance(part, ast.Starred):
                runs.append(f"items({self._value(part.value)})")
            elif runs and isinstance(runs[-1], list):
                runs[-1].append(self._value(part))
            else:
                runs.append([self._value(part)])
        texts = [run if isinstance(run, str) else enclosed("[", run, "]") for run in runs]
        return " ~ ".join(texts) or "[]", _SUM if texts[1:] else _ATOM

    def _formatted(self, parts: Sequence[ast.expr]) -> str:
        pattern, values = "", list[ast.expr]()
        for part in parts:
            match part:
                case ast.Constant(str(text)):
                    pattern += text.replace("%", "%%")
                case ast.FormattedValue(value, -1, None):
                    pattern, values = pattern + "%s", [*values, value]
                case ast.FormattedValue(value, -1, ast.JoinedStr([ast.Constant(str(form))])):
                    pattern, values = f"{pattern}%{form}", [*values, value]
                case _:
                    raise self._refuse(part)
        return enclosed("sprintf(", [literal(pattern), *map(self._value, values)], ")")

    def _call(self, node: ast.Call) -> str:
        given = [self._value(each) for each in node.args]
        named = [f"{each.arg}: {self._value(each.value)}" for each in node.keywords]
        match node.func:
            case ast.Attribute(owner, "append"):
                return f"append({self._value(owner)}, {given[0]})"
            case ast.Attribute(owner, "_replace"):
                return f"changed({self._value(owner)}, {enclosed('{', named, '}')})"
            case ast.Name(name) if name not in self._locals:
                called = self._names.use(name)
                if fields := getattr(called, "_fields", None):
                    named[:0] = [f"{field}: {x}" for field, x in zip(fields, given, strict=False)]
                    return enclosed("{", [f"parents: [{name}]", *named], "}")
                if called in (max, min) and given[2:]:
                    return self._call(ast.Call(node.func, [node.args[0], _rest(node)], []))
                if isinstance(called, type) and called.__module__ != "builtins":
                    self._names.touch(f"{name}.new")
                    return f"{name}.new({', '.join(given)})"
        if named:
            raise self._refuse(node)
        return f"{self._value(node.func, _ATOM)}({', '.join(given)})"


def _rest(call: ast.Call) -> ast.Call:
    return ast.Call(call.func, call.args[1:], [])


def _overlap(targets: Sequence[ast.expr], values: Sequence[ast.expr]) -> bool:
    """Whether a value reads a target that would be set before it."""
    names = list(map(ast.unparse, targets))
    return any(
        ast.unparse(part) in names[:index]
        for index, value in enumerate(values)
        for part in ast.walk(value)
        if isinstance(part, ast.Name | ast.Attribute)
    )
