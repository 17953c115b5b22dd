"""Kernels that use mma.sync as inline PTX."""

from random import Random

from tests.execute.matrix.case import Case, Data, Trial, join_parts, part
from tests.execute.matrix.lane_layout import blocks, cells
from tests.execute.matrix.product import Matrix, Product, products, rounds
from tests.harness.number_types import TYPES, pack

BYTES = [
    f"s32 {a} {b} s32{sat}" for a in ("s8", "u8") for b in ("s8", "u8") for sat in ("", " sat")
]
FP8 = [
    f"{d} {a} {b} {d}" for d in ("f16", "f32") for a in ("e4m3", "e5m2") for b in ("e4m3", "e5m2")
]
EVERY_LAYOUT = products("8x8x4", "f16 f16 f16 f16", "f32 f16 f16 f16", "f32 f16 f16 f32")
ROW_COLUMN = [
    *products("8x8x4", "f64 f64 f64 f64"),
    *products("16x8x8 16x8x16", "f16 f16 f16 f16", "f32 f16 f16 f32", "f32 bf16 bf16 f32"),
    *products("16x8x4 16x8x8", "f32 tf32 tf32 f32"),
    *products("8x8x16 16x8x16 16x8x32", *BYTES),
    *products("16x8x16 16x8x32", *FP8),
]
NEIGHBOURS = [
    *products("16x8x16", "f16 f16 f16 f16", "f32 f16 f16 f32", "f32 bf16 bf16 f32"),
    *products("16x8x8", "f32 tf32 tf32 f32"),
    *products("16x8x32", "s32 s8 s8 s32"),
]

Blocks = list[Matrix]


class Mma(Case):
    def __init__(self, product: Product, layouts: str = "row.col") -> None:
        self.product, self.layouts = product, layouts
        words = [product.shape, layouts, *["satfinite"] * product.saturates]
        words += [product.d, product.a, product.b, product.c]
        self.opcode = ".".join(["mma.sync.aligned", *words])
        self.name = "_".join([type(self).__name__.lower(), *words]).replace(".", "_")

    def needs_matrix_unit(self, architecture: str) -> bool:
        return self.product.has_instruction(architecture)

    def registers(self, matrix: str) -> tuple[str, str, int]:
        """Their type in C++, their constraint, and their number."""
        name = getattr(self.product, matrix.lower())
        bits = len(cells(self.product, matrix, self.layouts)) // 32 * TYPES[name].width
        if name == "f64":
            return "double", "d", bits // 64
        return (
            ("float", "f", bits // 32)
            if name == "f32"
            else ("int" if name == "s32" else "unsigned", "r", bits // 32)
        )

    def load(self, variable: str, matrix: str, copy: int = 0) -> str:
        type, _, count = self.registers(matrix)
        source = part("ABC".index(matrix), type)
        values = ", ".join(f"{source}[(lane + {32 * copy}) * {count} + {i}]" for i in range(count))
        return f"  {type} {variable}[] = {{{values}}};\n"

    def store(self, variable: str, copy: int = 0) -> str:
        type, _, count = self.registers("D")
        return (
            f"  for (int i = 0; i < {count}; ++i)\n"
            f"    (({type} *)out)[(lane + {32 * copy}) * {count} + i] = {variable}[i];\n"
        )

    def statement(self, *variables: str) -> str:
        """Takes the variables of D, A, B and C."""
        operands: list[str] = []
        vectors = []
        for variable, matrix in zip(variables, "DABC", strict=True):
            _, letter, count = self.registers(matrix)
            vectors.append(", ".join(f"%{len(operands) + i}" for i in range(count)))
            operands += [
                f'"{"=" * (matrix == "D")}{letter}"({variable}[{i}])' for i in range(count)
            ]
        text, outputs = ", ".join("{" + vector + "}" for vector in vectors), self.registers("D")[2]
        return (
            f'  asm volatile("{self.opcode} {text};"\n'
            f"    : {', '.join(operands[:outputs])}\n    : {', '.join(operands[outputs:])});\n"
        )

    def body(self) -> str:
        loads = self.load("a", "A") + self.load("b", "B") + self.load("c", "C")
        if self.product.c != self.product.d:
            type, _, count = self.registers("D")
            return f"{loads}  {type} d[{count}];\n{self.statement(*'dabc')}{self.store('d')}"
        loop = f"  for (int round = 0; round < *{part(3, 'int')}; ++round)\n"
        return loads + loop + self.statement(*"cabc") + self.store("c")

    def scatter(self, matrices: Blocks, matrix: str) -> list[float]:
        return [matrices[b][i][j] for b, i, j in cells(self.product, matrix, self.layouts)]

    def encode(self, matrices: Blocks, matrix: str, random: Random) -> bytes:
        name = getattr(self.product, matrix.lower())
        type = TYPES[name]
        # Kernels pass floats as tf32 uncleaned, since the hardware does not look at the low bits.
        noise = 13 if name == "tf32" else 0
        values = self.scatter(matrices, matrix)
        return pack(
            [type.encode(x) | random.getrandbits(noise) * (abs(x) < 1e38) for x in values],
            type.width,
        )

    def trial(self, data: Data, random: Random) -> Trial:
        p = self.product
        drawn = [p.draw(data, random) for _ in range(blocks(p))]
        a, b, c = map(list, zip(*drawn, strict=True))
        parts = [self.encode(*pair, random) for pair in zip((a, b, c), "ABC", strict=True)]
        for _ in range(rounds(data) if p.c == p.d else 1):
            c = list(map(p.multiply, a, b, c))
        input = join_parts(*parts, pack([rounds(data)], 32))
        return Trial(input, TYPES[p.d], dict(enumerate(self.scatter(c, "D"))))


class Pair(Mma):
    """Two neighbours that share A, which may become one instruction."""

    def steps(self) -> str:
        return self.statement(*"cabc") + self.statement("c2", "a", "b2", "c2")

    def results(self, a: Matrix, b: Matrix, c: Matrix, b2: Matrix, c2: Matrix) -> Blocks:
        return [self.product.multiply(a, b, c), self.product.multiply(a, b2, c2)]

    def body(self) -> str:
        loads = [("a", "A", 0), ("b", "B", 0), ("c", "C", 0), ("b2", "B", 1), ("c2", "C", 1)]
        head = "".join(self.load(*load) for load in loads)
        return head + self.steps() + self.store("c") + self.store("c2", 1)

    def trial(self, data: Data, random: Random) -> Trial:
        a, b, c = self.product.draw(data, random)
        _, b2, c2 = self.product.draw(data, random)
        input = join_parts(
            self.encode([a], "A", random),
            self.encode([b], "B", random) + self.encode([b2], "B", random),
            self.encode([c], "C", random) + self.encode([c2], "C", random),
        )
        values = [x for d in self.results(a, b, c, b2, c2) for x in self.scatter([d], "D")]
        return Trial(input, TYPES[self.product.d], dict(enumerate(values)))


class Chain(Pair):
    """They share A, but the second adds to the result of the first."""

    def steps(self) -> str:
        return self.statement(*"cabc") + self.statement("c2", "a", "b2", "c")

    def results(self, a: Matrix, b: Matrix, c: Matrix, b2: Matrix, c2: Matrix) -> Blocks:
        first = self.product.multiply(a, b, c)
        return [first, self.product.multiply(a, b2, first)]

    def trial(self, data: Data, random: Random) -> Trial:
        # The sum of two extremes would not be exact.
        exact = Data.PRECISE_A if data in (Data.EXTREME_A, Data.EXTREME_B) else data
        return super().trial(exact, random)


def single_cases() -> list[Mma]:
    layouts = "row.col", "row.row", "col.row", "col.col"
    return [*(Mma(p, layout) for p in EVERY_LAYOUT for layout in layouts), *map(Mma, ROW_COLUMN)]


def mma_cases() -> list[Case]:
    return [*single_cases(), *map(Pair, NEIGHBOURS), Chain(NEIGHBOURS[1])]
