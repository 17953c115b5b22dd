"""A piece of device code, the kinds of its operands, and what it must compute."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.harness.number_types import TYPES, Float


@dataclass(frozen=True)
class Within:
    """Any NaN stands for any other."""

    type: Float
    value: float
    error: float = 0


# Bits, a number, the halves of a register with the lower first, or anything at all.
Expected = int | Within | tuple["Expected", "Expected"] | None
# The bits of one thread's inputs.
Row = tuple[int, ...]
# Takes the rows of a warp, and a lane.
Oracle = Callable[[list[Row], int], list[Expected]]


@dataclass
class Case:
    """The code reads a, b, c and d, and writes w, x, y and z."""

    label: str
    outputs: list[str]
    inputs: list[str]
    code: str
    oracle: Oracle
    crosses_lanes: bool = False
    # CUDA has dropped it, but Clang has not.
    is_legacy: bool = False
    needs_sm_100: bool = False

    def opcodes(self) -> set[str]:
        """As the rules' globs see them, with the special registers."""
        text = " ".join(re.findall(r'"([^"]*)"', self.code))
        found = re.findall(r"([a-z]\w*\.[\w.:]+)([^;]*)", text)
        marked = {opcode + "|p" for opcode, rest in found if re.search(r"\||], .*, p$", rest)}
        plain = {opcode for opcode, rest in found if "|" not in rest}
        return {*plain, *marked, *re.findall(r"%lane\w+|WARP_SZ", text)}


def per_thread(function: Callable[..., list[Expected]]) -> Oracle:
    return lambda rows, lane: function(*rows[lane])


def width(kind: str) -> int:
    """A kind is a PTX type, `pred`, `count` for small numbers, or `memory` for 32 bytes."""
    if kind.endswith("x2"):
        return 2 * width(kind[:-2])
    return {"pred": 32, "count": 32, "memory": 256}.get(kind) or TYPES[kind].width


def register(kind: str) -> tuple[str, str]:
    """The type in C++, and the constraint. A byte sits in a register of 32 bits."""
    special = {"f32": ("float", "f"), "f64": ("double", "d")}
    sized = {16: ("unsigned short", "h"), 64: ("unsigned long long", "l")}
    if kind in ("s32", "s64", "s16"):
        return {"s16": ("short", "h"), "s32": ("int", "r"), "s64": ("long long", "l")}[kind]
    return special.get(kind) or sized.get(width(kind), ("unsigned", "r"))


def statement(text: str, outputs: list[str], inputs: list[str]) -> str:
    written = ", ".join(f'"={register(k)[1]}"({v})' for k, v in zip(outputs, "wxyz", strict=False))
    read = ", ".join(f'"{register(k)[1]}"({v})' for k, v in zip(inputs, "abcd", strict=False))
    return f'asm("{text}" : {written} : {read});'


def agrees(expected: Expected, bits: int, size: int) -> bool:
    if isinstance(expected, int):
        return bits == expected % (1 << size)
    if isinstance(expected, tuple):
        high, low = divmod(bits, 1 << size // 2)
        return agrees(expected[0], low, size // 2) and agrees(expected[1], high, size // 2)
    if expected is None:
        return True
    actual = expected.type.decode(bits)
    if math.isnan(expected.value):
        return math.isnan(actual)
    return actual == expected.value or abs(actual - expected.value) <= expected.error
