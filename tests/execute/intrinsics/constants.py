"""Turns a kernel's inputs into constants, so that the compiler folds its calls."""

import math
import struct
from dataclasses import replace

from tests.execute.intrinsics.case import Case, Input
from tests.execute.intrinsics.formula import FLOAT_WIDTHS, width

FLOATS = [1 / 3, -2.5, 1.1, 3e9, -1e30, 1e-40, -0.0, math.nan]
INTEGERS = [0x803, -1, 70000, 0x80 << 56 | 1 << 31, 0x01010001, 0, 0xFE54, 0x7F3C91A5C2E4B7D9]


def encode(format: str, value: float) -> int:
    if format not in FLOAT_WIDTHS:
        return int(value) % (1 << width(format))
    if format == "bf16":
        return encode("f32", value) >> 16
    if format == "f16" and abs(value) > 65504:
        value *= math.inf
    code = {"f16": "<e", "f32": "<f", "f64": "<d"}[format]
    return int.from_bytes(struct.pack(code, value), "little")


def with_constants(case: Case) -> Case:
    def fix(operand: int, input: Input) -> Input:
        pool = FLOATS if input.format in FLOAT_WIDTHS else INTEGERS
        # An odd step gives each operand every value, and different partners.
        order = [pool[row * (2 * operand + 1) % len(pool) - operand] for row in range(len(pool))]
        return replace(input, fixed=tuple(encode(input.format, value) for value in order))

    return replace(case, inputs=[fix(*each) for each in enumerate(case.inputs)])
