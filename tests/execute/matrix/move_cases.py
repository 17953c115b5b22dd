"""Kernels that use ldmatrix, stmatrix and movmatrix, on 8 by 8 matrices of 16 bits."""

from random import Random

from tests.execute.matrix.case import Case, Data, Trial, join_parts, part
from tests.harness.number_types import TYPES, pack

ROWS = 64


def cell(lane: int, half: int, transposes: bool) -> tuple[int, int]:
    row, column = lane // 4, lane % 4 * 2 + half
    return (column, row) if transposes else (row, column)


def draw(random: Random, count: int) -> list[int]:
    return [random.getrandbits(16) for _ in range(count)]


class Transfer(Case):
    """The lanes name rows of a tile in a random order."""

    def __init__(self, operation: str, count: int, transposes: bool, space: str) -> None:
        self.loads, self.count, self.transposes = operation == "ldmatrix", count, transposes
        self.space = space
        # Kernels write the shape and the count in either order.
        form = (f"x{count}.trans.m8n8" if transposes else f"m8n8.x{count}") + f"{space}.b16"
        self.opcode = f"{operation}.sync.aligned.{form}"
        self.name = f"{operation}_{form}".replace(".", "_").replace("::", "_")

    def body(self) -> str:
        pointer = f"&tile[warp][{part(1, 'int')}[lane] * 4]"
        address = f'"r"((unsigned)__cvta_generic_to_shared({pointer}))'
        if not self.space:
            address = f'"l"({pointer})'
        vector = ", ".join(f"%{i + (not self.loads)}" for i in range(self.count))
        head = f"""\
  __shared__ __align__(16) unsigned tile[4][{ROWS * 4}];
  for (int i = lane; i < {ROWS * 4}; i += 32)
    tile[warp][i] = {part(0, "unsigned")}[i];
  __syncwarp();
"""
        if self.loads:
            outputs = [
                f'"=r"(((unsigned *)out)[lane * {self.count} + {i}])' for i in range(self.count)
            ]
            return f"""{head}\
  asm volatile("{self.opcode} {{{vector}}}, [%{self.count}];"
    : {", ".join(outputs)} : {address});"""
        inputs = [
            f'"r"({part(2, "unsigned")}[lane * {self.count} + {i}])' for i in range(self.count)
        ]
        return f"""{head}\
  asm volatile("{self.opcode} [%0], {{{vector}}};" :: {address}, {", ".join(inputs)} : "memory");
  __syncwarp();
  for (int i = lane; i < {ROWS * 4}; i += 32)
    ((unsigned *)out)[i] = tile[warp][i];"""

    def trial(self, data: Data, random: Random) -> Trial:
        tile, held = draw(random, ROWS * 8), draw(random, 64 * self.count)
        rows = random.sample(range(ROWS), 32)
        input = join_parts(pack(tile, 16), pack(rows, 32), pack(held, 16))
        for slot in range(len(held)):
            lane, matrix = divmod(slot // 2, self.count)
            row, column = cell(lane, slot % 2, self.transposes)
            index = rows[8 * matrix + row] * 8 + column
            if self.loads:
                held[slot] = tile[index]
            else:
                tile[index] = held[slot]
        return Trial(input, TYPES["b16"], dict(enumerate(held if self.loads else tile)))


class Transpose(Case):
    name = "movmatrix"
    opcode = "movmatrix.sync.aligned.m8n8.trans.b16"

    def body(self) -> str:
        operands = f'"=r"(((unsigned *)out)[lane]) : "r"({part(0, "unsigned")}[lane])'
        return f'  asm("{self.opcode} %0, %1;" : {operands});'

    def trial(self, data: Data, random: Random) -> Trial:
        held = draw(random, 64)
        matrix = {cell(*divmod(slot, 2), False): value for slot, value in enumerate(held)}
        moved = [matrix[cell(*divmod(slot, 2), True)] for slot in range(64)]
        return Trial(join_parts(pack(held, 16)), TYPES["b16"], dict(enumerate(moved)))


def move_cases() -> list[Case]:
    forms = [(count, transposes, ".shared") for count in (1, 2, 4) for transposes in (False, True)]
    forms += [(count, transposes, "") for count, transposes, _ in forms]
    forms += [(4, False, ".shared::cta")]
    return [
        *(Transfer(name, *form) for name in ("ldmatrix", "stmatrix") for form in forms),
        Transpose(),
    ]
