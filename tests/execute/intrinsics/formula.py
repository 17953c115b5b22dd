"""The formulas in which contracts are stated, and which run-intrinsics evaluates.

A format is a float format of FLOAT_WIDTHS, a signed or unsigned width such as `s8` or `u64`, or
`int` for an integer that never wraps. A mode is the last letter of `_rn`, `_rz`, `_ru` or `_rd`.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

FLOAT_WIDTHS = {
    "f64": 64,
    "f32": 32,
    "f16": 16,
    "bf16": 16,
    "e4m3": 8,
    "e5m2": 8,
    "e8m0": 8,
    "e2m3": 6,
    "e3m2": 6,
    "e2m1": 4,
}


def width(format: str) -> int:
    return FLOAT_WIDTHS.get(format) or int(format[1:])


@dataclass(frozen=True)
class Formula:
    operation: str
    format: str
    operands: tuple[Formula, ...] = ()
    mode: str = "n"
    literals: tuple[int, ...] = ()

    @property
    def is_float(self) -> bool:
        return self.format in FLOAT_WIDTHS

    def __add__(self, other: Term) -> Formula:
        return arithmetic("add", self, other)

    def __sub__(self, other: Term) -> Formula:
        return arithmetic("sub", self, other)

    def __mul__(self, other: Term) -> Formula:
        return arithmetic("mul", self, other)

    def __truediv__(self, other: Term) -> Formula:
        return arithmetic("div", self, other)

    def __mod__(self, other: Term) -> Formula:
        return integer("remainder", self, other)

    def __and__(self, other: Term) -> Formula:
        return integer("and", self, other)

    def __or__(self, other: Term) -> Formula:
        return integer("or", self, other)

    def __xor__(self, other: Term) -> Formula:
        return integer("xor", self, other)

    def __lshift__(self, other: Term) -> Formula:
        return integer("shiftLeft", self, other)

    def __rshift__(self, other: Term) -> Formula:
        return integer("shiftRight", self, other)

    def __neg__(self) -> Formula:
        if not self.is_float:
            return self * -1
        return reinterpret(self ^ (1 << width(self.format) - 1), self.format)

    def __abs__(self) -> Formula:
        if not self.is_float:
            return maximum(self, -self)
        return reinterpret(self & ((1 << width(self.format) - 1) - 1), self.format)


Term = Formula | int | float

ROW = Formula("row", "int")


def lift(term: Term) -> Formula:
    if isinstance(term, Formula):
        return term
    if isinstance(term, int):
        return Formula("constant", "int", literals=(term,))
    return Formula("constant", "f64", literals=struct.unpack("Q", struct.pack("d", term)))


def integer(operation: str, *terms: Term) -> Formula:
    """An operation with an integer result. The bitwise ones take a float's encoding."""
    return Formula(operation, "int", tuple(map(lift, terms)))


def arithmetic(operation: str, first: Formula, *rest: Term, mode: str = "n") -> Formula:
    """Exact on integers. On floats, rounded once to the format of the first operand."""
    format = first.format if first.is_float else "int"
    return Formula(operation, format, (first, *map(lift, rest)), mode)


def convert(term: Term, format: str, mode: str = "n") -> Formula:
    """Keeps the value. An integer result saturates, and is 0 for NaN."""
    return Formula("convert", format, (lift(term),), mode)


def reinterpret(term: Term, format: str) -> Formula:
    """Keeps the low bits."""
    return Formula("reinterpret", format, (lift(term),))


def bits(x: Formula) -> Formula:
    return reinterpret(x, f"u{width(x.format)}")


def select(condition: Formula, then: Term, otherwise: Term) -> Formula:
    then = lift(then)
    format = then.format if then.is_float else "int"
    return Formula("select", format, (condition, then, lift(otherwise)))


def less(x: Term, y: Term) -> Formula:
    return integer("less", x, y)


def equal(x: Term, y: Term) -> Formula:
    return integer("equal", x, y)


def negation(condition: Formula) -> Formula:
    return condition ^ 1


def is_nan(x: Formula) -> Formula:
    return negation(equal(x, x))


def is_finite(x: Formula) -> Formula:
    return less(abs(x), math.inf)


def sign_bit(x: Formula) -> Formula:
    return bits(x) >> width(x.format) - 1


def compare(relation: str, x: Formula, y: Formula) -> Formula:
    """One of eq, ne, lt, le, gt and ge. All are false for NaN."""
    if relation in ("gt", "ge"):
        return compare("l" + relation[1], y, x)
    below, same = less(x, y), equal(x, y)
    return {"eq": same, "ne": below | less(y, x), "lt": below, "le": below | same}[relation]


def maximum(x: Formula, y: Term) -> Formula:
    """On floats, prefers a number to NaN and +0 to -0."""
    return arithmetic("max", x, y)


def minimum(x: Formula, y: Term) -> Formula:
    return arithmetic("min", x, y)


def total(terms: Iterable[Formula]) -> Formula:
    return reduce(Formula.__add__, terms)


def every(conditions: Iterable[Formula]) -> Formula:
    return reduce(Formula.__and__, conditions)
