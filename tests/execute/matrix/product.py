"""Draws matrices, and multiplies them plainly."""

import math
from dataclasses import dataclass
from operator import mul
from random import Random

from tests.execute.matrix.case import Data
from tests.harness.number_types import TYPES, Float, Integer

Matrix = list[list[float]]


def transposed(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix, strict=True)]


@dataclass(frozen=True)
class Product:
    m: int
    n: int
    k: int
    d: str
    a: str
    b: str
    c: str
    saturates: bool = False

    @property
    def shape(self) -> str:
        return f"m{self.m}n{self.n}k{self.k}"

    def has_instruction(self, architecture: str) -> bool:
        """Whether the architecture's matrix unit takes these types."""
        if self.a in ("tf32", "f64"):
            return architecture.startswith("gfx9")
        return architecture.startswith(("gfx9", "gfx11", "gfx12"))

    def multiply(self, a: Matrix, b: Matrix, c: Matrix) -> Matrix:
        type, columns = TYPES[self.d], transposed(b)
        return [
            [
                type.decode(type.encode(sum(map(mul, row, column), start), self.saturates))
                for column, start in zip(columns, starts, strict=True)
            ]
            for row, starts in zip(a, c, strict=True)
        ]

    def draw(self, data: Data, random: Random) -> list[Matrix]:
        """A, B and C."""
        if self.d == "s32":
            return self.integers(data, random)
        sizes = (self.m, self.k), (self.k, self.n), (self.m, self.n)
        if data is Data.ALL_NAN:
            return [[[math.nan] * columns for _ in range(rows)] for rows, columns in sizes]
        if data in (Data.EXTREME_A, Data.EXTREME_B):
            return self.extremes(data is Data.EXTREME_A, random)
        names = self.a, self.b, self.c
        # One factor has all the bits that the sum leaves room for, and the other has two.
        room = min(precision(self.d), precision(self.c)) - 8
        bits = [2, 2, room + 4]
        bits[data is Data.PRECISE_B] = room
        matrices: list[Matrix] = []
        for (rows, columns), name, count in zip(sizes, names, bits, strict=True):
            top = 1 << min(count, precision(name))
            matrices.append(
                [[random.randrange(1 - top, top) / 4 for _ in range(columns)] for _ in range(rows)]
            )
        matrices[2] = [[x / 4 for x in row] for row in matrices[2]]
        if data is Data.SOME_NAN:
            for matrix, name in zip(matrices, names, strict=True):
                for value in [math.nan] if name == "e4m3" else [math.nan, -math.inf]:
                    random.choice(matrix)[random.randrange(len(matrix[0]))] = value
        return matrices

    def integers(self, data: Data, random: Random) -> list[Matrix]:
        overflows = data in (Data.EXTREME_A, Data.EXTREME_B)

        def line(name: str) -> list[float]:
            type = TYPES[name]
            assert isinstance(type, Integer)
            low, high = type.lowest, type.highest
            if overflows:
                # Products of one sign saturate alike, whenever the hardware does it.
                low, high = (low, 0) if low and random.getrandbits(1) else (0, high)
            return [
                random.choice([low, high, *[random.randint(low, high)] * 6]) for _ in range(self.k)
            ]

        def start() -> float:
            if overflows:
                return random.choice([1, -1]) * (2**31 - random.randint(1, 100_000))
            return random.randint(-(2**30), 2**30)

        return [
            [line(self.a) for _ in range(self.m)],
            transposed([line(self.b) for _ in range(self.n)]),
            [[start() for _ in range(self.n)] for _ in range(self.m)],
        ]

    def extremes(self, in_a: bool, random: Random) -> list[Matrix]:
        """One factor takes any finite values. The other picks one of them for each sum."""
        name = self.a if in_a else self.b
        type = TYPES[name]
        assert isinstance(type, Float)

        def value() -> float:
            others = random.choices(range(1, min(type.limit, 1 << 62)), k=5)
            magnitude = random.choice([0, 1, type.limit - 1, *others])
            return random.choice([1, -1]) * type.decode(magnitude << type.unused)

        def picker() -> list[float]:
            chosen = random.randrange(self.k)
            return [float(k == chosen) for k in range(self.k)]

        a = [[value() for _ in range(self.k)] if in_a else picker() for _ in range(self.m)]
        b = [picker() if in_a else [value() for _ in range(self.k)] for _ in range(self.n)]
        return [a, transposed(b), [[0.0] * self.n for _ in range(self.m)]]


def precision(name: str) -> int:
    type = TYPES[name]
    assert isinstance(type, Float)
    return type.fraction + 1


def products(shapes: str, *types: str) -> list[Product]:
    """Shapes are as `16x8x16`, and types are those of D, A, B and C, with `sat` if D saturates."""
    return [
        Product(m, n, k, d, a, b, c, bool(rest))
        for m, n, k in (map(int, shape.split("x")) for shape in shapes.split())
        for d, a, b, c, *rest in map(str.split, types)
    ]


def rounds(data: Data) -> int:
    """How often a warp adds its product. So one warp of a wave leaves the loop before the other."""
    return 2 if data is Data.PRECISE_B else 1
