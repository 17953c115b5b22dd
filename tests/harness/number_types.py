"""PTX's types, and how a number is rounded to one. The simulator's own formats are not used."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

Real = float | Fraction


def to_integer(value: Fraction, mode: str) -> int:
    if mode == "rna":
        return math.trunc(value + Fraction(1 if value > 0 else -1, 2))
    below, above = math.floor(value), math.ceil(value)
    return {"rn": round(value), "rz": math.trunc(value), "rm": below, "rp": above}[mode]


@dataclass(frozen=True)
class Integer:
    width: int
    signed: bool = False

    @property
    def lowest(self) -> int:
        return -(1 << self.width - 1) if self.signed else 0

    @property
    def highest(self) -> int:
        return self.lowest + (1 << self.width) - 1

    def decode(self, bits: int) -> int:
        return (bits - self.lowest) % (1 << self.width) + self.lowest

    def encode(self, value: Real, saturate: bool = False) -> int:
        if saturate:
            value = min(max(value, self.lowest), self.highest)
        return int(value) % (1 << self.width)


@dataclass(frozen=True)
class Float:
    width: int
    exponent: int
    fraction: int
    has_infinity: bool = True

    @property
    def unused(self) -> int:
        """The low bits of the register that are no part of the number."""
        return self.width - 1 - self.exponent - self.fraction

    @property
    def least_exponent(self) -> int:
        return 2 - (1 << self.exponent - 1)

    @property
    def limit(self) -> int:
        """The first magnitude that is no finite number."""
        top = 1 << self.exponent + self.fraction
        return top - (1 << self.fraction if self.has_infinity else 1)

    def decode(self, bits: int) -> float:
        negative, rest = divmod(bits % (1 << self.width), 1 << self.width - 1)
        magnitude = rest >> self.unused
        field, fraction = divmod(magnitude, 1 << self.fraction)
        if magnitude >= self.limit:
            value = math.nan if fraction else math.inf
        else:
            scale = max(field - 1, 0) + self.least_exponent - self.fraction
            value = math.ldexp(fraction + (bool(field) << self.fraction), scale)
        return -value if negative else value

    def encode(self, value: Real, saturate: bool = False, mode: str = "rn") -> int:
        if value != value:
            return (1 << self.width - 1) - (1 << self.unused)
        negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        if abs(value) == math.inf:
            magnitude = self.limit - saturate
        else:
            magnitude = self.magnitude(value, mode)
            if magnitude >= self.limit:
                magnitude = self.limit - (saturate or mode in ("rz", "rp" if negative else "rm"))
        return negative << self.width - 1 | magnitude << self.unused

    def magnitude(self, value: Real, mode: str) -> int:
        top, bottom = value.as_integer_ratio()
        if top == 0:
            return 0
        exponent = top.bit_length() - bottom.bit_length()
        exponent -= abs(top) << max(-exponent, 0) < bottom << max(exponent, 0)
        exponent = max(exponent, self.least_exponent)
        shift = self.fraction - exponent
        top, bottom = top << max(shift, 0), bottom << max(-shift, 0)
        steps = to_integer(Fraction(top, bottom), mode) if top % bottom else top // bottom
        return (exponent - self.least_exponent << self.fraction) + abs(steps)


Type = Integer | Float

FLOATS = {
    "f16": Float(16, 5, 10),
    "bf16": Float(16, 8, 7),
    "tf32": Float(32, 8, 10),
    "f32": Float(32, 8, 23),
    "f64": Float(64, 11, 52),
    "e4m3": Float(8, 4, 3, has_infinity=False),
    "e5m2": Float(8, 5, 2),
}
INTEGERS = {f"{kind}{n}": Integer(n, kind == "s") for kind in "bsu" for n in (8, 16, 32, 64)}
TYPES: dict[str, Type] = {**FLOATS, **INTEGERS}


def pack(words: Iterable[int], width: int) -> bytes:
    return b"".join(word.to_bytes(width // 8, "little") for word in words)


def unpack(data: bytes, width: int) -> list[int]:
    size = width // 8
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
