"""Runs each model of a matrix instruction on operands placed by a table, not by its own formulas.

If INTRINSIFY_LAYOUTS names a directory of CSV files from AMD's matrix instruction calculator, the
table must agree with each of them.
"""

import csv
import random
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.harness.device import Device, LaunchError
from tests.harness.layouts import check_vendor_layouts
from tests.harness.number_types import TYPES, Type, pack, unpack
from tests.harness.toolchain import Build, Compiler

# A layout says what each bit of the lane's number, and then of the element's, is a bit of: the
# block, the row m, the column n or the depth k. Bits come lowest first. `=` repeats the value, and
# `-` leaves its odd places unused. B is A with n for m.
ROWS = "n0 n1 n2 n3 m2 m3 | m0 m1"
DEEP = {
    4: "m0 m1 m2 m3 k0 k1 |",
    8: "m0 m1 m2 m3 k1 k2 | k0",
    16: "m0 m1 m2 m3 k2 k3 | k0 k1",
    32: "m0 m1 m2 m3 k3 k4 | k0 k1 k2",
}
SMALL = "m0 m1 b0 b1 b2 b3 | k0 k1", "n0 n1 b0 b1 b2 b3 | m0 m1"
GFX11 = "m0 m1 m2 m3 = | k0 k1 k2 k3", "n0 n1 n2 n3 m0 | m1 m2 m3"
GFX12 = "m0 m1 m2 m3 k2 | k0 k1 k3", "n0 n1 n2 n3 m3 | m0 m1 m2"
GFX12_BYTES = "m0 m1 m2 m3 k3 | k0 k1 k2", GFX12[1]

Cell = tuple[int, int, int]


@dataclass(frozen=True)
class Instruction:
    architecture: str
    name: str
    types: str
    factor: str
    sum: str
    arguments: str = "a, b, c, 0, 0, 0"


def rdna(architecture: str, name: str, types: str, layouts: tuple[str, str]) -> Instruction:
    signs = [str(int(type == "s8")) for type in types.split()]
    arguments = f"{signs[0]}, a, {signs[1]}, b, c, 0" if "iu8" in name else "a, b, c"
    return Instruction(architecture, f"wmma_{name}", types, *layouts, arguments)


INSTRUCTIONS = [
    Instruction("gfx90a", "mfma_f32_16x16x16f16", "f16 f16 f32", DEEP[16], ROWS),
    Instruction("gfx90a", "mfma_f32_16x16x16bf16_1k", "bf16 bf16 f32", DEEP[16], ROWS),
    Instruction("gfx90a", "mfma_f32_16x16x4f32", "f32 f32 f32", DEEP[4], ROWS),
    Instruction("gfx90a", "mfma_i32_16x16x16i8", "s8 s8 s32", DEEP[16], ROWS),
    Instruction(
        "gfx90a", "mfma_f64_16x16x4f64", "f64 f64 f64", DEEP[4], "n0 n1 n2 n3 m0 m1 | m2 m3"
    ),
    Instruction(
        "gfx90a", "mfma_f32_16x16x4f16", "f16 f16 f32", "m0 m1 m2 m3 b0 b1 | k0 k1", ROWS + " b0 b1"
    ),
    Instruction(
        "gfx90a",
        "mfma_f32_32x32x8f16",
        "f16 f16 f32",
        "m0 m1 m2 m3 m4 k2 | k0 k1",
        "n0 n1 n2 n3 n4 m2 | m0 m1 m3 m4",
    ),
    Instruction("gfx90a", "mfma_f32_4x4x4f16", "f16 f16 f32", *SMALL),
    Instruction("gfx942", "mfma_f32_4x4x4bf16_1k", "bf16 bf16 f32", *SMALL, "a, b, c, 2, 3, 0"),
    Instruction("gfx942", "mfma_i32_4x4x4i8", "s8 s8 s32", *SMALL, "a, b, c, 3, 5, 0"),
    Instruction("gfx942", "mfma_f32_4x4x1f32", "f32 f32 f32", "m0 m1 b0 b1 b2 b3 |", SMALL[1]),
    Instruction("gfx942", "mfma_f32_16x16x16f16", "f16 f16 f32", DEEP[16], ROWS),
    Instruction("gfx942", "mfma_f32_16x16x8_xf32", "tf32 tf32 f32", DEEP[8], ROWS),
    Instruction("gfx942", "mfma_i32_16x16x32_i8", "s8 s8 s32", DEEP[32], ROWS),
    Instruction("gfx942", "mfma_f32_16x16x32_fp8_fp8", "e4m3 e4m3 f32", DEEP[32], ROWS),
    Instruction("gfx950", "mfma_f32_16x16x32_fp8_bf8", "e4m3 e5m2 f32", DEEP[32], ROWS),
    Instruction("gfx950", "mfma_f32_16x16x32_f16", "f16 f16 f32", DEEP[32], ROWS),
    Instruction("gfx950", "mfma_f32_16x16x32_bf16", "bf16 bf16 f32", DEEP[32], ROWS),
    rdna("gfx1100", "f32_16x16x16_f16_w32", "f16 f16 f32", GFX11),
    rdna("gfx1100", "f32_16x16x16_bf16_w32", "bf16 bf16 f32", GFX11),
    rdna("gfx1100", "i32_16x16x16_iu8_w32", "s8 u8 s32", GFX11),
    Instruction(
        "gfx1100",
        "wmma_f16_16x16x16_f16_w32",
        "f16 f16 f16",
        GFX11[0],
        "n0 n1 n2 n3 m0 | - m1 m2 m3",
        "a, b, c, 0",
    ),
    rdna("gfx1200", "f32_16x16x16_f16_w32_gfx12", "f16 f16 f32", GFX12),
    rdna("gfx1200", "f16_16x16x16_f16_w32_gfx12", "f16 f16 f16", GFX12),
    rdna("gfx1200", "f32_16x16x16_bf16_w32_gfx12", "bf16 bf16 f32", GFX12),
    rdna("gfx1200", "i32_16x16x16_iu8_w32_gfx12", "u8 s8 s32", GFX12_BYTES),
    rdna("gfx1200", "f32_16x16x16_bf8_fp8_w32_gfx12", "e5m2 e4m3 f32", GFX12_BYTES),
]


def places(layout: str, axes: str) -> dict[tuple[int, int], Cell]:
    """From a lane and an element to a block, a row and a column."""
    lane_bits, element_bits = (part.split() for part in layout.split("|"))
    cells = {}
    for lane in range(1 << len(lane_bits)):
        for element in range(1 << len(element_bits)):
            index = lane | element << len(lane_bits)
            ones = [bit for n, bit in enumerate(lane_bits + element_bits) if index >> n & 1]
            block, row, column = (sum(1 << int(b[1]) for b in ones if b[0] == x) for x in axes)
            if "-" not in ones:
                cells[lane, element] = block, row, column
    return cells


def layouts(instruction: Instruction) -> dict[str, dict[tuple[int, int], Cell]]:
    return {
        "A": places(instruction.factor, "bmk"),
        "B": places(instruction.factor, "bkm"),
        "D": places(instruction.sum, "bmn"),
    }


def elements(layout: str) -> int:
    return 1 << len(layout.split("|")[1].split())


def kernel(instruction: Instruction) -> str:
    def pointer(type: str, count: int, name: str) -> str:
        size = TYPES[type].width // 8 * count
        bfloat = "__bf16" if instruction.architecture == "gfx950" else "short"
        scalars = {"f16": "_Float16", "bf16": bfloat, "f64": "double", "s32": "int"}
        scalar = "int" if size == count else scalars.get(type, "float")
        if size == 8 == count and instruction.name.startswith("mfma"):
            return f"long *{name}"
        if count == 1 or size == 4:
            return f"{scalar} *{name}"
        return f"{scalar} __attribute__((vector_size({size}))) *{name}"

    counts = elements(instruction.factor), elements(instruction.factor), elements(instruction.sum)
    parameters = ", ".join(map(pointer, instruction.types.split(), counts, "abc"))
    arguments = re.sub(r"[abc]", r"\g<0>[threadIdx.x]", instruction.arguments)
    return (
        f'extern "C" __global__ void {instruction.name}({parameters}) {{\n'
        f"  c[threadIdx.x] = __builtin_amdgcn_{instruction.name}({arguments});\n}}\n"
    )


def check_model(device: Device, instruction: Instruction) -> None:
    types = [TYPES[name] for name in instruction.types.split()]
    cells = layouts(instruction)
    lanes = 1 + max(lane for lane, _ in cells["D"])
    counts = elements(instruction.factor), elements(instruction.factor), elements(instruction.sum)
    a, b, c = (
        {cell: random.randint(1, 7) * random.choice([1, -1]) for cell in layout.values()}
        for layout in cells.values()
    )

    def operand(matrix: dict[Cell, int], name: str, type: Type, count: int) -> bytes:
        # FNUZ has a bias that is greater by one.
        scale = (
            2
            if type.width == 8 and "942" in instruction.architecture and "fp8" in instruction.name
            else 1
        )
        slots = [cells[name].get(divmod(n, count)) for n in range(lanes * count)]
        bits = [type.encode(matrix[cell] * scale) if cell else 0 for cell in slots]
        if type == TYPES["u8"]:
            matrix.update({cell: value % 256 for cell, value in matrix.items()})
        return pack(bits, type.width)

    operands = list(map(operand, (a, b, c), "ABD", types, counts))
    result = unpack(device.launch(instruction.name, (1,), (lanes,), *operands)[2], types[2].width)
    depth = 1 + max(k for _, _, k in a)
    modifiers = re.fullmatch(r"a, b, c, (\d), (\d), 0", instruction.arguments)
    cbsz, abid = map(int, modifiers.groups()) if modifiers else (0, 0)
    for (lane, element), (block, m, n) in cells["D"].items():
        donor = block >> cbsz << cbsz | abid
        expected = c[block, m, n] + sum(a[donor, m, k] * b[block, k, n] for k in range(depth))
        actual = types[2].decode(result[lane * counts[2] + element])
        if actual != expected:
            raise SystemExit(f"{instruction}: D[{m}][{n}] is {actual}, not {expected}")
    expect_failure(device, instruction, lanes - 1, operands, "inactive lanes")
    if "=" in instruction.factor:
        operands[1] = operands[1][:-1] + bytes([operands[1][-1] ^ 1])
        expect_failure(device, instruction, lanes, operands, "the same A and B")


def expect_failure(
    device: Device, instruction: Instruction, lanes: int, operands: list[bytes], reason: str
) -> None:
    try:
        device.launch(instruction.name, (1,), (lanes,), *operands)
    except LaunchError as error:
        if reason in str(error):
            return
    raise SystemExit(f"{instruction.name} does not fail for {reason}")


def check_table(file: Path) -> None:
    def key(name: str) -> str:
        return re.sub("_w32.*|_", "", name)

    [instruction] = [i for i in INSTRUCTIONS if key(i.architecture + i.name) == key(file.stem)]
    listed: dict[str, dict[tuple[int, int], Cell]] = {"A": {}, "B": {}, "D": {}}
    for matrix, *numbers in list(csv.reader(file.read_text().splitlines()))[1:]:
        block, row, column, lane, element = map(int, numbers)
        listed[matrix][lane, element] = block, row, column
    if listed != layouts(instruction):
        raise SystemExit(f"the table disagrees with {file}")


def main() -> None:
    random.seed(0)
    source = Path(sys.argv[1])
    for architecture in dict.fromkeys(i.architecture for i in INSTRUCTIONS):
        instructions = [i for i in INSTRUCTIONS if i.architecture == architecture]
        source.write_text("".join(map(kernel, instructions)))
        with Device(Compiler().compile(source, Build(architecture)).path) as device:
            for instruction in instructions:
                check_model(device, instruction)
    print(f"{len(INSTRUCTIONS)} models agree with the table")
    check_vendor_layouts("gfx*.csv", check_table)


if __name__ == "__main__":
    main()
