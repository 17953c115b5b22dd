"""Packs cases into kernels, launches those, and compares their results with the oracles'."""

import math
from collections.abc import Iterator
from functools import cached_property

from tests.execute.ptx.case import Case, Expected, Row, agrees, register, width
from tests.execute.ptx.samples import ROWS, column
from tests.harness.device import Device, LaunchError, Value
from tests.harness.number_types import pack, unpack

CASES_PER_KERNEL = 40
# The threads of a block, and which of its warps run.
WHOLE = [((64,), 0b11)]
DIVERGED = [*WHOLE, ((64,), 0b01), ((64,), 0b10), ((32,), 0b1), ((8, 2, 8), 0b1101)]


def stored_width(kind: str) -> int:
    return 32 if width(kind) == 8 else width(kind)


def size(kind: str) -> int:
    return stored_width(kind) // 8 * ROWS


def variable(name: str, kind: str, buffer: str, offset: int) -> str:
    const = "const " * (buffer == "in")
    if kind == "memory":
        return f"{const}char *{name} = {buffer} + {offset} + 32 * i;"
    type = const + register(kind)[0]
    return f"{type} {'&' * (buffer == 'out')}{name} = (({type} *)({buffer} + {offset}))[i];"


class Kernel:
    def __init__(self, name: str, cases: list[Case]) -> None:
        self.name, self.cases = name, cases
        self.columns: dict[tuple[str, int], int] = {}
        self.input = b""
        for case in cases:
            for position, kind in enumerate(case.inputs):
                if (kind, position) not in self.columns:
                    self.columns[kind, position] = len(self.input)
                    self.input += pack(column(kind, position), stored_width(kind))
        self.offsets: list[list[int]] = []
        self.output_size = 0
        for case in cases:
            self.offsets.append([])
            for kind in case.outputs:
                self.offsets[-1].append(self.output_size)
                self.output_size += size(kind)

    def source(self) -> str:
        blocks = []
        for case, offsets in zip(self.cases, self.offsets, strict=True):
            lines = [
                *(
                    variable("abcd"[n], kind, "in", self.columns[kind, n])
                    for n, kind in enumerate(case.inputs)
                ),
                *(
                    variable("wxyz"[n], kind, "out", offsets[n])
                    for n, kind in enumerate(case.outputs)
                ),
                case.code,
            ]
            blocks.append("  {\n" + "".join(f"    {line}\n" for line in lines) + "  }\n")
        return f"""
extern "C" __global__ void {self.name}(unsigned active, const char *in, char *out) {{
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned i = blockIdx.x * blockDim.x * blockDim.y * blockDim.z + thread, lane = thread % 32;
  __shared__ __align__(16) char tile[128][32];
  if (!(active >> thread / 32 & 1))
    return;
{"".join(blocks)}}}
"""

    @cached_property
    def expectations(self) -> list[list[tuple[Row, list[Expected]]]]:
        def of(case: Case) -> list[tuple[Row, list[Expected]]]:
            columns = [column(kind, position) for position, kind in enumerate(case.inputs)]
            rows: list[Row] = list(zip(*columns, strict=True)) or [()] * ROWS
            warps = [rows[first : first + 32] for first in range(0, ROWS, 32)]
            return [(warp[lane], case.oracle(warp, lane)) for warp in warps for lane in range(32)]

        return list(map(of, self.cases))

    def differences(self, output: bytes, runs: list[bool]) -> Iterator[tuple[str, str]]:
        for case, offsets, rows in zip(self.cases, self.offsets, self.expectations, strict=True):
            for n, (kind, offset) in enumerate(zip(case.outputs, offsets, strict=True)):
                bits = stored_width(kind)
                for i, actual in enumerate(unpack(output[offset : offset + size(kind)], bits)):
                    expected = rows[i][1][n] if runs[i] else 0
                    if actual != expected and not agrees(expected, actual, bits):
                        inputs = ", ".join(map(hex, rows[i][0]))
                        wanted = (
                            hex(expected % (1 << bits)) if isinstance(expected, int) else expected
                        )
                        yield (
                            case.label,
                            f"thread {i} ({inputs}): {'wxyz'[n]} is {actual:#x}, not {wanted}",
                        )
                        break

    def failures(self, device: Device, may_diverge: bool) -> dict[str, str]:
        found: dict[str, str] = {}
        for threads, active in DIVERGED if may_diverge and self.cases[0].crosses_lanes else WHOLE:
            count = math.prod(threads)
            arguments = Value(pack([active], 32)), self.input or b"\0", bytes(self.output_size)
            try:
                *_, output = device.launch(self.name, (ROWS // count,), threads, *arguments)
            except LaunchError as error:
                return {f"{self.cases[0].label} to {self.cases[-1].label}": str(error)}
            runs = [bool(active >> i % count // 32 & 1) for i in range(ROWS)]
            for label, fault in self.differences(output, runs):
                found.setdefault(label, f"block {threads}, warps {active:#b}: {fault}")
        return found


def source_of(kernels: list[Kernel]) -> str:
    """Inline PTX needs no header."""
    return "".join(kernel.source() for kernel in kernels)


def pack_cases(cases: list[Case]) -> list[Kernel]:
    groups = [
        [case for case in cases if case.crosses_lanes == crosses] for crosses in (False, True)
    ]
    batches = [
        group[first : first + CASES_PER_KERNEL]
        for group in groups
        for first in range(0, len(group), CASES_PER_KERNEL)
    ]
    return [Kernel(f"kernel{n}", batch) for n, batch in enumerate(batches)]
