"""The forms of cvt, as the PTX manual defines them."""

import math
from fractions import Fraction

from tests.execute.ptx.case import Expected
from tests.execute.ptx.float_meanings import flushed, rounded
from tests.execute.ptx.instruction import Meaning, Opcode, instructions
from tests.harness.number_types import FLOATS, TYPES, Float, Integer, to_integer


def converted(op: Opcode, to: str, source: str, bits: int) -> Expected:
    type, value = TYPES[to], TYPES[source].decode(bits)
    if "ftz" in op and source == "f32":
        value = flushed(value, FLOATS["f32"])
    if any(word in op for word in ("rni", "rzi", "rmi", "rpi")) and math.isfinite(value):
        value = math.copysign(to_integer(Fraction(value), op.rounding()), value)
    if isinstance(type, Float):
        return rounded(value, type, op)
    if value != value:
        return 1 << type.width - 1 if source == "f64" or type.width == 64 else 0
    saturates = "sat" in op or not isinstance(TYPES[source], Integer)
    # A register that is wider than the type takes the value's sign.
    return type.decode(type.encode(value, saturates))


@instructions(
    """cvt.{s,u}{8,16,32,64}.{s,u}{8,16,32,64} cvt.sat.{s,u}{8,16}.{s,u}32 cvt.sat.{s,u}32.s64
    cvt.{rn,rz,rm,rp}.{f32,f64}.{s,u}{32,64} cvt.{rn,rz,rm,rp}.f32.{s,u}{8,16}
    cvt.rn.f16.{s,u}{8,16,32}
    cvt.{rni,rzi,rmi,rpi}{,.sat}.{s,u}{32,64}.{f32,f64} cvt.{rni,rzi}{,.sat}.{s,u}{8,16}.f32
    cvt.{rni,rzi}.{s,u}{16,32}.f16 cvt.{rni,rzi,rmi,rpi}.f32.f32 cvt.{rni,rzi,rmi,rpi}.f64.f64
    cvt.{rn,rz,rm,rp}.f16.f32 cvt.{rn,rz,rm,rp}.f32.f64 cvt.{rn,rz,rm,rp}.bf16.f32
    cvt.rn.{f16,bf16}.f64
    cvt.f32.{f16,bf16} cvt.f64.{f16,f32} cvt{,.ftz}.sat.f32.f32
    cvt.{rn,rz}.relu.{f16,bf16}.f32 cvt.{rna,rn,rz}.tf32.f32"""
)
def scalar(op: Opcode) -> Meaning:
    to, source = op.types
    return Meaning(to, [source], lambda a: converted(op, to, source, a))


@instructions("cvt.{rn,rz}{,.relu}.{f16,bf16}x2.f32 cvt.rn.satfinite{,.relu}.{e4m3,e5m2}x2.f32")
def from_two(op: Opcode) -> Meaning:
    """The first operand goes to the upper half."""
    to = op.types[0].removesuffix("x2")
    return Meaning(
        op.types[0],
        ["f32"] * 2,
        lambda a, b: (converted(op, to, "f32", b), converted(op, to, "f32", a)),
    )


@instructions("cvt.rn.f16x2.{e4m3,e5m2}x2 cvt.rn.satfinite.{e4m3,e5m2}x2.f16x2")
def packed(op: Opcode) -> Meaning:
    to, source = (type.removesuffix("x2") for type in op.types)

    def compute(a: int) -> Expected:
        return converted(op, to, source, a), converted(op, to, source, a >> TYPES[source].width)

    return Meaning(op.types[0], op.types[1:], compute)
