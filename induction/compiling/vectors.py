"""Vectors of 32-bit integers that stay in registers in Numba code.

Numba keeps arrays in memory, so a running sum of vectors costs a load and a store at every step.
These are LLVM's own vectors, which it maps to whatever instructions the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import pack_array, unpack_tuple
from numba.extending import intrinsic, models, register_model

_LANES = 16  # LLVM takes apart a vector whose length is no power of two, so ours come in pieces
_INT = ir.IntType(32)
_PIECE = ir.VectorType(_INT, _LANES)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, pieces: int) -> None:
        self.pieces = pieces
        super().__init__(f"Vector({pieces})")


@register_model(_Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Vector) -> None:
        super().__init__(manager, kind, ir.ArrayType(_PIECE, kind.pieces))


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def zeros(_: Any, lanes: Any) -> Any:
    """`lanes` must be the literal 16, 32, 48 or 64."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.get_constant_null(signature.return_type)

    return _Vector(lanes.literal_value // _LANES)(lanes), build


@intrinsic  # type: ignore[untyped-decorator]
def plus(_: Any, one: Any, other: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pieces = [unpack_tuple(builder, value) for value in values]
        return pack_array(builder, list(map(builder.add, *pieces)))

    return one(one, other), build


@intrinsic  # type: ignore[untyped-decorator]
def head(_: Any, vector: Any, like: Any) -> Any:
    """As many of its first lanes as `like` has."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return pack_array(builder, unpack_tuple(builder, values[0])[: like.pieces])

    return like(vector, like), build


@intrinsic  # type: ignore[untyped-decorator]
def plus_bits(_: Any, vector: Any, bits: Any) -> Any:
    """Lane i grows by bit i."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pieces = []
        for k, piece in enumerate(unpack_tuple(builder, values[0])):
            half, first = divmod(k * _LANES, 32)
            word = builder.trunc(builder.lshr(values[1], values[1].type(32 * half)), _INT)
            word = builder.insert_element(_PIECE(None), word, _INT(0))
            word = builder.shuffle_vector(word, word, _PIECE(None))
            own = builder.and_(word, _PIECE([1 << first + lane for lane in range(_LANES)]))
            flags = builder.icmp_unsigned("!=", own, _PIECE(None))
            pieces.append(builder.sub(piece, builder.sext(flags, _PIECE)))
        return pack_array(builder, pieces)

    return vector(vector, types.uint64), build


@intrinsic  # type: ignore[untyped-decorator]
def add_into(_: Any, array: Any, first: Any, vector: Any) -> Any:
    """Add the vector to a contiguous int32 array, from its flat index `first` on. Unchecked."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = context.make_array(array)(context, builder, values[0]).data
        row = builder.bitcast(builder.gep(data, [values[1]]), _PIECE.as_pointer())
        for k, piece in enumerate(unpack_tuple(builder, values[2])):
            place = builder.gep(row, [values[1].type(k)])
            builder.store(builder.add(builder.load(place, align=4), piece), place, align=4)

    return types.void(array, types.int64, vector), build


@intrinsic  # type: ignore[untyped-decorator]
def add_four(_: Any, sums: Any, to: Any, parts: Any, source: Any) -> Any:
    """sums[to] += parts[source], with contiguous float64 arrays seen as rows of four. Unchecked."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def row(array: Any, index: Any) -> Any:
            data = context.make_array(sums)(context, builder, array).data
            four = ir.VectorType(ir.DoubleType(), 4)
            return builder.gep(builder.bitcast(data, four.as_pointer()), [index])

        place, part = row(*values[:2]), builder.load(row(*values[2:]), align=8)
        builder.store(builder.fadd(builder.load(place, align=8), part), place, align=8)

    return types.void(sums, types.int64, sums, types.int64), build
