"""The integer and logic instructions, as the PTX manual defines them."""

import operator
from collections.abc import Callable

from tests.execute.ptx.instruction import Meaning, Opcode, instructions
from tests.harness.number_types import INTEGERS, Integer

ARITHMETIC: dict[str, Callable[..., int]] = {
    **{"add": operator.add, "sub": operator.sub, "min": min, "max": max},
    **{"and": operator.and_, "or": operator.or_, "xor": operator.xor},
}


@instructions("{add,sub,min,max}.{s,u}{16,32,64} {add,sub}.sat.s32 {and,or,xor}.b{16,32,64}")
def binary(op: Opcode) -> Meaning:
    type, compute = INTEGERS[op.type], ARITHMETIC[op.name]
    return Meaning(
        op.type,
        [op.type] * 2,
        lambda a, b: type.encode(compute(type.decode(a), type.decode(b)), "sat" in op),
    )


@instructions("{and,or,xor}.pred")
def logic(op: Opcode) -> Meaning:
    return Meaning("pred", ["pred"] * 2, ARITHMETIC[op.name])


@instructions(
    "{neg,abs}.s{16,32,64} {not,cnot}.b{16,32,64} not.pred mov.pred mov.{b,s,u}{16,32,64}"
)
def unary(op: Opcode) -> Meaning:
    if op.type == "pred":
        return Meaning("pred", ["pred"], lambda a: a ^ (op.name == "not"))

    def compute(bits: int) -> int:
        a = INTEGERS[op.type].decode(bits)
        return {"neg": -a, "abs": abs(a), "not": ~a, "cnot": int(a == 0), "mov": a}[op.name]

    return Meaning(op.type, [op.type], compute)


@instructions("{mul,mad}.{lo,hi}.{s,u}{16,32,64} {mul,mad}.wide.{s,u}{16,32}")
def multiply(op: Opcode) -> Meaning:
    type = INTEGERS[op.type]
    result = f"{op.type[0]}{2 * type.width}" if "wide" in op else op.type
    shift = type.width if "hi" in op else 0
    operands = [op.type] * 2 + [result] * (op.name == "mad")
    return Meaning(
        result, operands, lambda a, b, c=0: (type.decode(a) * type.decode(b) >> shift) + c
    )


@instructions("mul24.lo.{s,u}32")
def multiply_24(op: Opcode) -> Meaning:
    type = Integer(24, op.type == "s32")
    return Meaning(op.type, [op.type] * 2, lambda a, b: type.decode(a) * type.decode(b))


@instructions("sad.{s,u}32")
def add_distance(op: Opcode) -> Meaning:
    value = INTEGERS[op.type].decode
    return Meaning(op.type, [op.type] * 3, lambda a, b, c: abs(value(a) - value(b)) + c)


@instructions("{div,rem}.{s,u}{16,32,64}")
def divide(op: Opcode) -> Meaning:
    type = INTEGERS[op.type]

    def compute(*bits: int) -> int | None:
        a, b = map(type.decode, bits)
        if b == 0 or (a, b) == (type.lowest, -1):
            return None
        quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        return quotient if op.name == "div" else a - quotient * b

    return Meaning(op.type, [op.type] * 2, compute)


@instructions("shl.b{16,32,64} shr.{b,s,u}{16,32,64}")
def shift(op: Opcode) -> Meaning:
    type, move = INTEGERS[op.type], operator.lshift if op.name == "shl" else operator.rshift
    return Meaning(op.type, [op.type, "count"], lambda a, n: move(type.decode(a), min(n, 64)))


@instructions("shf.{l,r}.{clamp,wrap}.b32")
def funnel_shift(op: Opcode) -> Meaning:
    def compute(low: int, high: int, count: int) -> int:
        count = min(count, 32) if "clamp" in op else count % 32
        return (high << 32 | low) >> (32 - count if "l" in op else count)

    return Meaning("b32", ["b32", "b32", "count"], compute)


@instructions("{popc,clz,brev}.b{32,64} bfind{,.shiftamt}.{s,u}{32,64}")
def count_bits(op: Opcode) -> Meaning:
    type = INTEGERS[op.type]

    def compute(bits: int) -> int:
        if op.name == "bfind":
            a = type.decode(bits)
            top = max(a, ~a).bit_length() - 1
            return type.width - 1 - top if "shiftamt" in op and top >= 0 else top
        if op.name == "brev":
            return int(f"{bits:0{type.width}b}"[::-1], 2)
        return bits.bit_count() if op.name == "popc" else type.width - bits.bit_length()

    return Meaning(op.type if op.name == "brev" else "u32", [op.type], compute)


@instructions("bfe.{s,u}{32,64}")
def extract(op: Opcode) -> Meaning:
    type = INTEGERS[op.type]

    def compute(a: int, start: int, length: int) -> int:
        start, length, top = start % 256, length % 256, type.width - 1
        sign = a >> min(start + length - 1, top) & 1 if type.signed and length else 0
        inside = (1 << max(min(length, type.width - start), 0)) - 1
        return a >> start & inside | -sign & ~inside

    return Meaning(op.type, [op.type, "count", "count"], compute)


@instructions("bfi.b{32,64}")
def insert(op: Opcode) -> Meaning:
    def compute(field: int, base: int, start: int, length: int) -> int:
        mask = (1 << length % 256) - 1 << start % 256
        return base & ~mask | field << start % 256 & mask

    return Meaning(op.type, [op.type, op.type, "count", "count"], compute)


# For each value of the selector's two low bits, the source of each byte, highest first.
PERMUTATIONS = {
    "f4e": (0x3210, 0x4321, 0x5432, 0x6543),
    "b4e": (0x5670, 0x6701, 0x7012, 0x0123),
    "rc8": (0x0000, 0x1111, 0x2222, 0x3333),
    "ecl": (0x3210, 0x3211, 0x3222, 0x3333),
    "ecr": (0x0000, 0x1110, 0x2210, 0x3210),
    "rc16": (0x1010, 0x3232, 0x1010, 0x3232),
}


def permuted(a: int, b: int, selector: int) -> int:
    result = 0
    for n in range(4):
        spreads_sign, source = divmod(selector >> 4 * n & 15, 8)
        byte = (b << 32 | a) >> 8 * source & 0xFF
        result |= (0xFF * (byte >> 7) if spreads_sign else byte) << 8 * n
    return result


@instructions("prmt.b32{,.f4e,.b4e,.rc8,.ecl,.ecr,.rc16}")
def permute(op: Opcode) -> Meaning:
    table = PERMUTATIONS.get(op.words[-1])
    return Meaning("b32", ["b32"] * 3, lambda a, b, c: permuted(a, b, table[c % 4] if table else c))


@instructions("dp4a.{s,u}32.{s,u}32 dp2a.{lo,hi}.{s,u}32.{s,u}32")
def dot(op: Opcode) -> Meaning:
    count = int(op.name[2])
    left, right = INTEGERS[f"{op.types[0][0]}{32 // count}"], INTEGERS[f"{op.types[1][0]}8"]

    def compute(a: int, b: int, c: int) -> int:
        b >>= 16 * ("hi" in op)
        return c + sum(
            left.decode(a >> left.width * n) * right.decode(b >> 8 * n) for n in range(count)
        )

    return Meaning("b32", ["b32"] * 3, compute)


@instructions("selp.{b,s,u}{16,32,64} selp.f{32,64}")
def select(op: Opcode) -> Meaning:
    return Meaning(op.type, [op.type, op.type, "pred"], lambda a, b, p: a if p else b)
