"""Which element of which matrix a lane holds for mma.sync, from the PTX manual."""

from tests.execute.matrix.product import Product
from tests.harness.number_types import TYPES

# A block, a row and a column.
Cell = tuple[int, int, int]


def blocks(product: Product) -> int:
    return 4 if product.shape == "m8n8k4" and product.a == "f16" else 1


def quad_pair_cell(matrix: str, type: str, layout: str, lane: int, i: int) -> Cell:
    """Half's m8n8k4 does four products, each in two quads that lie 16 lanes apart."""
    block, upper = lane // 4 % 4, 4 * (lane >= 16)
    if matrix == "A":
        return (block, lane % 4 + upper, i) if layout == "row" else (block, i + upper, lane % 4)
    if matrix == "B":
        return (block, lane % 4, i + upper) if layout == "row" else (block, i, lane % 4 + upper)
    if type == "f16":
        return block, lane % 4 + upper, i
    return block, (lane & 1) + (i & 2) + upper, (i & 4) + (lane & 2) + (i & 1)


def group_cell(product: Product, matrix: str, type: str, lane: int, i: int) -> Cell:
    group, member = divmod(lane, 4)
    if matrix in "CD":
        return 0, group + 8 * (i // 2), 2 * member + i % 2
    packed = max(32 // TYPES[type].width, 1)
    register, within = divmod(i, packed)
    if matrix == "B":
        return 0, (4 * register + member) * packed + within, group
    step, lower = divmod(register, product.m // 8)
    return 0, group + 8 * lower, (4 * step + member) * packed + within


def cells(product: Product, matrix: str, layouts: str) -> list[Cell]:
    """Lane by lane, each with its elements in order. `layouts` is as `row.col`."""
    type = getattr(product, matrix.lower())
    size = {"A": product.m * product.k, "B": product.k * product.n}.get(
        matrix, product.m * product.n
    )
    slots = [(lane, i) for lane in range(32) for i in range(size * blocks(product) // 32)]
    if blocks(product) > 1:
        layout = layouts.split(".")[matrix == "B"]
        return [quad_pair_cell(matrix, type, layout, *slot) for slot in slots]
    return [group_cell(product, matrix, type, *slot) for slot in slots]
