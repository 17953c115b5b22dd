"""Kernels that use nvcuda::wmma."""

from itertools import product as combinations
from random import Random

from tests.execute.matrix.case import Case, Data, Trial, join_parts, part
from tests.execute.matrix.product import Matrix, Product, products, rounds
from tests.harness.number_types import TYPES, pack

DEEP = "16x16x16 32x8x16 8x32x16"
EVERY_LAYOUT = [
    *products(DEEP, "f16 f16 f16 f16", "f32 f16 f16 f32", "f32 bf16 bf16 f32"),
    *products(DEEP, "s32 s8 s8 s32", "s32 u8 u8 s32"),
    *products("16x16x8", "f32 tf32 tf32 f32"),
    *products("8x8x4", "f64 f64 f64 f64"),
]
ONE_LAYOUT = [
    *products(DEEP, "f32 f16 f16 f16", "f16 f16 f16 f32"),
    *products("16x16x16", "s32 s8 s8 s32 sat", "s32 u8 u8 s32 sat"),
]
ELEMENTWISE = [
    *products(DEEP, "f32 f16 f16 f32"),
    *products("16x16x16", "f16 f16 f16 f16", "f32 bf16 bf16 f32", "s32 s8 s8 s32"),
    *products("16x16x8", "f32 tf32 tf32 f32"),
    *products("8x8x4", "f64 f64 f64 f64"),
]

STORED = {
    **{"f16": "half", "bf16": "__nv_bfloat16", "tf32": "float", "f32": "float", "f64": "double"},
    **{"s8": "signed char", "u8": "unsigned char", "s32": "int"},
}
A_STRIDE, B_STRIDE, C_STRIDE, D_STRIDE = 48, 64, 40, 56


def indexed(matrix: Matrix, layout: str, stride: int) -> dict[int, float]:
    return {
        i * stride + j if layout == "row" else j * stride + i: value
        for i, row in enumerate(matrix)
        for j, value in enumerate(row)
    }


def stored(matrix: Matrix, name: str, layout: str, stride: int) -> bytes:
    type = TYPES[name]
    size = type.width // 8
    memory = bytearray(b"\xff" * 8192)
    for index, value in indexed(matrix, layout, stride).items():
        memory[index * size : (index + 1) * size] = pack([type.encode(value)], type.width)
    return bytes(memory)


class Wmma(Case):
    """C has the layout of A, and D that of B."""

    def __init__(self, product: Product, a_layout: str, b_layout: str) -> None:
        self.product, self.a_layout, self.b_layout = product, a_layout, b_layout
        words = [type(self).__name__.lower(), product.shape, a_layout, b_layout]
        self.name = "_".join(
            [*words, product.d, product.a, product.c] + ["sat"] * product.saturates
        )

    def needs_matrix_unit(self, architecture: str) -> bool:
        return self.product.has_instruction(architecture)

    def body(self) -> str:
        p = self.product
        shape = f"{p.m}, {p.n}, {p.k}"
        factor = "wmma::precision::tf32" if p.a == "tf32" else STORED[p.a]
        return f"""\
  wmma::fragment<wmma::matrix_a, {shape}, {factor}, wmma::{self.a_layout}_major> a;
  wmma::fragment<wmma::matrix_b, {shape}, {factor}, wmma::{self.b_layout}_major> b;
  wmma::fragment<wmma::accumulator, {shape}, {STORED[p.c]}> c;
  wmma::fragment<wmma::accumulator, {shape}, {STORED[p.d]}> d;
  wmma::load_matrix_sync(a, {part(0, STORED[p.a])}, {A_STRIDE});
  wmma::load_matrix_sync(b, {part(1, STORED[p.b])}, {B_STRIDE});
  wmma::load_matrix_sync(c, {part(2, STORED[p.c])}, {C_STRIDE}, wmma::mem_{self.a_layout}_major);
  const int number = *{part(3, "int")};
{self.steps()}
  wmma::store_matrix_sync(({STORED[p.d]} *)out, d, {D_STRIDE}, wmma::mem_{self.b_layout}_major);"""

    def steps(self) -> str:
        if self.product.c != self.product.d:
            return "  wmma::mma_sync(d, a, b, c);"
        saturate = ", true" * self.product.saturates
        return f"""\
  d = c;
  for (int i = 0; i < number; ++i)
    wmma::mma_sync(d, a, b, d{saturate});"""

    def result(self, a: Matrix, b: Matrix, c: Matrix, number: int) -> Matrix:
        for _ in range(number if self.product.c == self.product.d else 1):
            c = self.product.multiply(a, b, c)
        return c

    def trial(self, data: Data, random: Random) -> Trial:
        p = self.product
        a, b, c = p.draw(data, random)
        input = join_parts(
            stored(a, p.a, self.a_layout, A_STRIDE),
            stored(b, p.b, self.b_layout, B_STRIDE),
            stored(c, p.c, self.a_layout, C_STRIDE),
            pack([rounds(data)], 32),
        )
        d = self.result(a, b, c, rounds(data))
        return Trial(input, TYPES[p.d], indexed(d, self.b_layout, D_STRIDE))


class Elementwise(Wmma):
    """Each warp fills and scales with a number of its own, through x[] and num_elements."""

    def steps(self) -> str:
        p = self.product
        change = {"s8": "~a.x[i]", "tf32": "wmma::__float_to_tf32(-a.x[i])"}.get(p.a, "-a.x[i]")
        return f"""\
  const {STORED[p.d]} own = number;
  wmma::fill_fragment(d, own);
  for (int i = 0; i < a.num_elements; ++i)
    a.x[i] = {change};
  wmma::mma_sync(d, a, b, d);
  for (int i = 0; i < d.num_elements; ++i)
    d.x[i] = d.x[i] * own - c.x[i];"""

    def result(self, a: Matrix, b: Matrix, c: Matrix, number: int) -> Matrix:
        p, type = self.product, TYPES[self.product.d]
        changed = [[-x - (p.a == "s8") for x in row] for row in a]
        d = p.multiply(changed, b, [[number] * p.n] * p.m)
        return [
            [type.decode(type.encode(x * number - y)) for x, y in zip(*rows, strict=True)]
            for rows in zip(d, c, strict=True)
        ]


def wmma_cases() -> list[Case]:
    layouts = list(combinations(("row", "col"), repeat=2))
    return [
        *(Wmma(product, *pair) for product in EVERY_LAYOUT for pair in layouts),
        *(Wmma(product, "row", "col") for product in ONE_LAYOUT),
        *(Elementwise(product, "row", "col") for product in ELEMENTWISE),
    ]
