"""The integer intrinsics, and the SIMD and DPX ones. A result wraps to the width of its lane."""

from functools import reduce

from tests.execute.intrinsics.case import TYPES
from tests.execute.intrinsics.contract import Call, contract
from tests.execute.intrinsics.formula import (
    Formula,
    arithmetic,
    bits,
    compare,
    convert,
    equal,
    integer,
    less,
    maximum,
    minimum,
    reinterpret,
    total,
    width,
)


@contract("(?:u|ll|ull)(min|max)")
def extremum(call: Call, operation: str) -> None:
    call.returns([arithmetic(operation, *row) for row in call.rows()])


@contract("ll?abs")
def magnitude(call: Call) -> None:
    call.returns([abs(x) for (x,) in call.rows()])


@contract("__(brev|clz|ffs|popc)(?:ll)?")
def bit_scan(call: Call, operation: str) -> None:
    ((x,),) = call.operands()
    size, x = width(x.format), bits(x)
    results = {
        "brev": integer("reverse64", x) >> 64 - size,
        "clz": -integer("bitLength", x) + size,
        "ffs": integer("bitLength", x & -x),
        "popc": integer("popcount", x),
    }
    call.returns([results[operation]])


@contract(r"__nv_bswap\d+")
def byte_swap(call: Call) -> None:
    ((x,),) = call.operands()
    call.returns([x >> shift for shift in reversed(range(0, width(x.format), 8))])


@contract("__byte_perm")
def byte_permutation(call: Call) -> None:
    (low,), (high,), (selector,) = call.operands()
    call.returns([(high << 32 | low) >> (selector >> 4 * n & 7) * 8 for n in range(4)])


@contract("__funnelshift_([lr])(c)?")
def funnel_shift(call: Call, direction: str, clamps: str) -> None:
    (low,), (high,), (shift,) = call.operands()
    both, shift = high << 32 | low, minimum(shift, 32) if clamps else shift & 31
    call.returns([both << shift >> 32 if direction == "l" else both >> shift])


@contract("__fns")
def nth_set_bit(call: Call) -> None:
    (mask,), (base,), (offset,) = call.operands()
    call.arguments[1] += " & 31"
    call.returns([integer("findSetBit", mask, base & 31, offset)])


@contract("__u?(r)?hadd", result=".*int")
def average(call: Call, rounds_up: str) -> None:
    call.returns([x + y + len(rounds_up) >> 1 for x, y in call.rows()])


@contract("__u?mul(?:64)?hi")
def high_product(call: Call) -> None:
    call.returns([x * y >> width(x.format) for x, y in call.rows()])


@contract("__(u)?mul24")
def short_product(call: Call, sign: str) -> None:
    format = f"{sign or 's'}24"
    call.returns([reinterpret(x, format) * reinterpret(y, format) for x, y in call.rows()])


@contract("__u?sad")
def add_distance(call: Call) -> None:
    call.returns([abs(x - y) + z for x, y, z in call.rows()])


@contract("__dp([24])a(?:_(lo|hi))?")
def dot_product(call: Call, count: str, half: str) -> None:
    sign = TYPES[call.result][0][0]
    xs, ys, addend = call.operands(f"{sign}{32 // int(count)}", f"{sign}8")
    ys = ys[2:] if half == "hi" else ys[: len(xs)]
    call.returns([total(x * y for x, y in zip(xs, ys, strict=True)) + addend[0]])


def lane_format(sign: str, count: str) -> str:
    return f"{sign or 's'}{32 // int(count)}"


@contract("__v(abs|neg|add|sub)(?:([su])s)?([24])")
def simd_arithmetic(call: Call, operation: str, saturation: str, count: str) -> None:
    format = lane_format(saturation, count)

    def lane(x: Formula, *rest: Formula) -> Formula:
        exact = arithmetic(operation, x, *rest) if rest else abs(x) if operation == "abs" else -x
        return convert(exact, format) if saturation else exact

    call.returns([lane(*row) for row in call.rows(format)])


@contract("__v(absdiff|sad|avg|hadd|max|min)([su])([24])")
def simd_combination(call: Call, operation: str, sign: str, count: str) -> None:
    def lane(x: Formula, y: Formula) -> Formula:
        if operation in ("absdiff", "sad"):
            return abs(x - y)
        if operation in ("max", "min"):
            return arithmetic(operation, x, y)
        # PTX's vavrg rounds ties away from zero.
        return x + y + (less(-1, x + y) if operation == "avg" else 0) >> 1

    lanes = [lane(x, y) for x, y in call.rows(lane_format(sign, count))]
    call.returns([total(lanes)] if operation == "sad" else lanes)


@contract("__v(cmp|set)(eq|ne|lt|le|gt|ge)([su])?([24])")
def simd_comparison(call: Call, kind: str, relation: str, sign: str, count: str) -> None:
    # The header describes a single truth value for __vset, but nvcc's code sets one in each lane.
    truths = [compare(relation, x, y) for x, y in call.rows(lane_format(sign, count))]
    call.returns([-truth if kind == "cmp" else truth for truth in truths])


@contract("__vi(add)?(max|min)3?_([su]16|[su]32)(?:x2)?(_relu)?")
def dpx_extremum(call: Call, adds: str, operation: str, format: str, relu: str) -> None:
    def lane(row: tuple[Formula, ...]) -> Formula:
        if adds:
            row = (reinterpret(row[0] + row[1], format), row[2])
        result = reduce(maximum if operation == "max" else minimum, row)
        return maximum(result, 0) if relu else result

    call.returns([lane(row) for row in call.rows(format)])


@contract("__vib(max|min)_([su]16|[su]32)(?:x2)?")
def dpx_choice(call: Call, operation: str, format: str) -> None:
    rows = call.rows(format)
    lanes = [arithmetic(operation, x, y) for x, y in rows]
    # The predicate of the high lane comes first.
    for (x, _), chosen in reversed(list(zip(rows, lanes, strict=True))):
        call.arguments.append("&" + call.case.write("bool", [equal(x, chosen)]))
    call.returns(lanes)
