"""The inputs of each kind. The first rows pair each boundary value with each other one."""

import math
from functools import cache
from random import Random

from tests.execute.ptx.case import width
from tests.harness.number_types import FLOATS, Float

ROWS = 512
BOUNDARIES = 16


def float_boundaries(type: Float) -> list[int]:
    unit, sign = 1 << type.fraction, 1 << type.width - 1
    numbers = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, math.inf, -math.inf, math.nan]
    magnitudes = [1, unit - 1, unit, type.limit - 1]
    negatives = [sign | magnitude << type.unused for magnitude in (1, unit, type.limit - 1)]
    return [*map(type.encode, numbers), *(m << type.unused for m in magnitudes), *negatives]


def random_float(type: Float, random: Random) -> int:
    choice = random.randrange(6)
    if choice == 0:
        bits = random.getrandbits(type.width) >> type.unused << type.unused
        return type.encode(math.nan) if math.isnan(type.decode(bits)) else bits
    if choice == 1:  # Where a narrower type ends.
        edge = random.choice([2.0**n for n in (7, 8, 15, 16, 31, 32, 63, 64)] + [448, 57344, 65504])
        return type.encode(random.choice([1, -1]) * edge * random.choice([1, 1.0003, 0.9999, 1.05]))
    if choice == 2:
        return type.encode(random.randint(-40, 40) / 2)
    bits = type.encode(random.uniform(-2, 2) * 2.0 ** random.randint(-27 if choice == 3 else -2, 4))
    # At a tie between two numbers of a narrower type, or just past it.
    dropped = type.fraction - random.choice([2, 3, 7, 10, 23])
    if choice != 5 and dropped > 1 and not type.unused:
        return bits >> dropped << dropped | 1 << dropped - 1 | random.getrandbits(1)
    return bits


def integer_boundaries(size: int) -> list[int]:
    top = 1 << size - 1
    values = [0, 1, 2, 3, -1, -2, top, top - 1, top + 1, 0x7F, 0x80, 0xFF, 0x8000, 65520, 2**24 + 1]
    return [value % (1 << size) for value in [*values, 0x1234_5678_9ABC_DEF1]]


def random_integer(size: int, random: Random) -> int:
    bits = random.getrandbits(random.choice([size, size, random.randint(1, size)]))
    return bits * random.choice([1, -1]) % (1 << size)


@cache
def column(kind: str, position: int) -> list[int]:
    """The values of the operand at this position."""
    random = Random(f"{kind} {position}")
    if kind.endswith("x2"):
        halves = zip(column(kind[:-2], position), column(kind[:-2], position)[::-1], strict=True)
        return [low | high << width(kind[:-2]) for low, high in halves]
    if kind == "memory":
        return [random.getrandbits(256) for _ in range(ROWS)]
    if kind == "pred":
        # Some warps agree, and some nearly do.
        odds = [0.5, 0, 1, 0, 0.03, 0.97, 1, 1]
        return [int(random.random() < odds[row // 32 % 8]) for row in range(ROWS)]
    if kind == "count":
        boundaries = [0, 1, 7, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 255, 256 + 3, 2**32 - 1]
        rest = [random.randrange(40) for _ in range(ROWS)]
    elif kind in FLOATS:
        boundaries = float_boundaries(FLOATS[kind])
        rest = [random_float(FLOATS[kind], random) for _ in range(ROWS)]
    else:
        # The rest of a byte's register holds anything.
        size = 32 if width(kind) == 8 else width(kind)
        boundaries = integer_boundaries(size)
        rest = [random_integer(size, random) for _ in range(ROWS)]
    pairs = range(BOUNDARIES**2)
    if position == 0:
        picked = [boundaries[row % BOUNDARIES] for row in pairs]
    elif position == 1:
        picked = [boundaries[row // BOUNDARIES] for row in pairs]
    else:
        picked = random.choices(boundaries, k=len(pairs))
    return (picked + rest)[:ROWS]
