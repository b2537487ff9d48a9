"""Numbers that stand for sixteen flights at once, so that code written for one flies them all.

A `Value` is an LLVM vector of 32-bit floats with Python's arithmetic. A comparison gives 0 or 1 in
each lane. `traced` runs a plain function on values once, and keeps the instructions that it made.
Code with loops goes through Numba itself, which is taught the same arithmetic below.
"""

import operator
from collections.abc import Callable
from math import pi, prod
from types import SimpleNamespace
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function, unpack_tuple
from numba.core.typeconv import Conversion
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_cast,
    models,
    register_model,
    type_callable,
)

from flightgear.maths import anywhere, where

LANES = 16
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, LANES)
# Odd polynomials, from the highest power: sin within +-pi/2, and atan within +-1. Good to 1e-6.
_SIN = (2.5905e-6, -1.98009e-4, 8.3329e-3, -0.16666648, 0.99999998)
_ATAN = (0.00681179, -0.03360422, 0.07962367, -0.13233342, 0.19807816, -0.33317368, 0.99999611)


def _arithmetic(name: str, *, swapped: bool = False) -> Callable[[Value, Any], Value]:
    def method(self: Value, other: Any) -> Value:
        pair = [self.code, self.of(other)][:: -1 if swapped else 1]
        return self.made(getattr(self.builder, name)(*pair, flags=("contract", "arcp", "nsz")))

    return method


def _comparison(sign: str) -> Callable[[Value, Any], Any]:
    def method(self: Value, other: Any) -> Value:
        holds = self.builder.fcmp_ordered(sign, self.code, self.of(other))
        return self.made(self.builder.uitofp(holds, _VECTOR))

    return method


class Value:
    def __init__(self, builder: Any, code: Any) -> None:
        self.builder, self.code = builder, code

    __add__ = __radd__ = _arithmetic("fadd")
    __mul__ = __rmul__ = __and__ = _arithmetic("fmul")
    __sub__, __rsub__ = _arithmetic("fsub"), _arithmetic("fsub", swapped=True)
    __truediv__, __rtruediv__ = _arithmetic("fdiv"), _arithmetic("fdiv", swapped=True)
    __gt__, __lt__, __eq__ = _comparison(">"), _comparison("<"), _comparison("==")

    def made(self, code: Any) -> Value:
        return Value(self.builder, code)

    def of(self, other: Any) -> Any:
        return other.code if isinstance(other, Value) else _VECTOR([float(other)] * LANES)

    def call(self, name: str) -> Value:
        kind, name = ir.FunctionType(_VECTOR, [_VECTOR]), f"llvm.{name}.v{LANES}f32"
        function = get_or_insert_function(self.builder.module, kind, name)
        return self.made(self.builder.call(function, [self.code]))

    def __bool__(self) -> bool:
        raise TypeError("Lanes cannot branch. Use where.")

    def __neg__(self) -> Value:
        return self.made(self.builder.fneg(self.code))

    def __abs__(self) -> Value:
        return self.call("fabs")

    def __floordiv__(self, other: float) -> Value:
        return (self / other).call("floor")

    def __mod__(self, other: float) -> Value:
        return self - other * (self // other)

    def holds(self) -> Any:
        return self.builder.fcmp_ordered("!=", self.code, self.of(0))

    def where(self, yes: Any, no: Any) -> Value:
        return self.made(self.builder.select(self.holds(), self.of(yes), self.of(no)))


def _odd(x: Value, factors: tuple[float, ...]) -> Value:
    square, total = x * x, x * x * factors[0] + factors[1]
    for factor in factors[2:]:
        total = total * square + factor
    return total * x


def _sin(x: Value) -> Value:
    x = x - 2 * pi * (x / (2 * pi) + 0.25).call("floor")  # from -pi/2 to 3 pi/2
    return _odd((x > pi / 2).where(pi - x, x), _SIN)


def _atan2(y: Value, x: Value) -> Value:
    up, along = abs(y), abs(x)
    steep = up > along
    angle = _odd(steep.where(along, up) / (steep.where(up, along) + 1e-30), _ATAN)
    angle = steep.where(pi / 2 - angle, angle)
    angle = (x < 0).where(pi - angle, angle)
    return (y < 0).where(-angle, angle)  # type: ignore[no-any-return]


MATHS: SimpleNamespace = SimpleNamespace(
    sin=_sin,
    cos=lambda x: _sin(x + pi / 2),
    atan2=_atan2,
    asin=lambda x: _atan2(x, abs(1 - x * x).call("sqrt")),
    sqrt=lambda x: x.call("sqrt"),
    degrees=lambda x: x * (180 / pi),
    radians=lambda x: x * (pi / 180),
    maximum=lambda x, least: (x > least).where(x, least),
    minimum=lambda x, most: (x < most).where(x, most),
    clip=lambda x, least, most: MATHS.minimum(MATHS.maximum(x, least), most),
    where=Value.where,
)


class Memory:
    """What a traced function gets for `rows`: a list of values, with no length."""

    def __init__(self, builder: Any, first: Any, stride: Any) -> None:
        self._builder, self._first, self._stride = builder, first, stride

    def _place(self, row: Any) -> Any:
        row = self._stride.type(row) if isinstance(row, int) else row
        place = self._builder.gep(self._first, [self._builder.mul(row, self._stride)])
        return self._builder.bitcast(place, _VECTOR.as_pointer())

    def __getitem__(self, row: Any) -> Any:
        if isinstance(row, slice):
            return [self[each] for each in range(row.start or 0, row.stop)]
        return Value(self._builder, self._builder.load(self._place(row), align=4))

    def __setitem__(self, row: Any, value: Any) -> None:
        if isinstance(row, slice):
            for each, one in enumerate(value, row.start or 0):
                self[each] = one
        else:
            self._builder.store(Value(self._builder, None).of(value), self._place(row), align=4)

    def pick(self, places: Value, count: int) -> list[Value]:
        """In each lane, so many single floats from that lane's own place on. Unchecked."""
        builder = self._builder
        indexes = builder.fptosi(places.code, ir.VectorType(_INT, LANES))
        picked = [_VECTOR(None)] * count
        for lane in map(_INT, range(LANES)):
            first = builder.gep(self._first, [builder.extract_element(indexes, lane)])
            floats = (builder.load(builder.gep(first, [_INT(k)])) for k in range(count))
            picked = [builder.insert_element(*p, lane) for p in zip(picked, floats, strict=True)]
        return list(map(places.made, picked))


class _Lanes(types.Type):  # type: ignore[misc]
    def can_convert_from(self, _: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Number | types.Boolean) else None

    def unify(self, context: Any, other: Any) -> Any:
        return self if self.can_convert_from(context, other) else None


class _Rows(types.Type):  # type: ignore[misc]
    pass


_LANES, _ROWS = _Lanes("Lanes"), _Rows("Rows")
_PLACE = ir.LiteralStructType([_FLOAT.as_pointer(), ir.IntType(64)])
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
register_model(_Rows)(lambda manager, kind: models.PrimitiveModel(manager, kind, _PLACE))


def _wrapped(builder: Any, kind: Any, code: Any) -> Any:
    if kind == _ROWS:
        return Memory(builder, *unpack_tuple(builder, code, 2))
    return Value(builder, code) if kind == _LANES else code


@lower_cast(types.Number, _Lanes)  # type: ignore[untyped-decorator]
@lower_cast(types.Boolean, _Lanes)  # type: ignore[untyped-decorator]
def _spread(context: Any, builder: Any, source: Any, _: Any, code: Any) -> Any:
    one = context.cast(builder, code, types.unliteral(source), types.float32)
    first = builder.insert_element(_VECTOR(None), one, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, LANES)(None))


def _teach(function: Any, result: Any, kinds: tuple[Any, ...], build: Any = None) -> None:
    def typed(*given: Any) -> Any:
        ours = given[0] == _ROWS if kinds[0] == _ROWS else _LANES in given
        return result(*kinds) if ours else None

    def lowered(context: Any, builder: Any, _: Any, codes: Any) -> Any:
        made = (build or function)(*map(_wrapped, [builder] * len(kinds), kinds, codes))
        return made.code if isinstance(made, Value) else made or context.get_dummy_value()

    typers = [lambda a: typed(a), lambda a, b: typed(a, b), lambda a, b, c: typed(a, b, c)]
    type_callable(function)(lambda _: typers[len(kinds) - 1])
    lower_builtin(function, *kinds)(lowered)


def _anywhere(value: Value) -> Any:
    bits = value.builder.bitcast(value.holds(), ir.IntType(LANES))
    return value.builder.icmp_unsigned("!=", bits, bits.type(0))


for _name in ("add", "mul", "and_", "gt", "eq"):
    _teach(getattr(operator, _name), _LANES, (_LANES, _LANES))
_teach(where, _LANES, (_LANES,) * 3, Value.where)
_teach(anywhere, types.boolean, (_LANES,), _anywhere)
_teach(operator.getitem, _LANES, (_ROWS, types.int64))
_teach(operator.setitem, types.none, (_ROWS, types.int64, _LANES))


@intrinsic  # type: ignore[untyped-decorator]
def rows(_: Any, array: Any, first: Any, stride: Any) -> Any:
    """Row k is the lanes from the flat index `first + k * stride` of a contiguous float32 array.

    Unchecked, and good only while the array lives.
    """

    def build(context: Any, builder: Any, signature: Any, codes: Any) -> Any:
        data = context.make_array(array)(context, builder, codes[0]).data
        place = builder.insert_value(_PLACE(None), builder.gep(data, [codes[1]]), 0)
        return builder.insert_value(place, codes[2], 1)

    return _ROWS(array, types.int64, types.int64), build


def aligned(*shape: int) -> np.ndarray:
    """Zeros that begin on a line of the cache, so that no row of lanes lies across two."""
    size = prod(shape)
    room = np.zeros(size + LANES, np.float32)
    first = -room.ctypes.data // room.itemsize % LANES
    return room[first : first + size].reshape(shape)


def blocks(columns: np.ndarray) -> np.ndarray:
    """From (rows, flights) to (blocks, rows, LANES). The last flight fills the last block."""
    if spare := -columns.shape[1] % LANES:
        columns = np.pad(columns, ((0, 0), (0, spare)), "edge")
    parted = columns.reshape(len(columns), columns.shape[1] // LANES, LANES).swapaxes(0, 1)
    result = aligned(*parted.shape)
    result[:] = parted
    return result


def traced(function: Callable[..., None]) -> Any:
    """For compiled code to call with one tuple of `rows`. The function gets each as a `Memory`."""

    @intrinsic  # type: ignore[untyped-decorator]
    def call(_: Any, given: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, codes: Any) -> None:
            function(*(_wrapped(builder, _ROWS, each) for each in unpack_tuple(builder, codes[0])))

        return types.none(given), build

    return call
