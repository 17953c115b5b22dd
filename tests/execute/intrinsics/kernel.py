"""Packs cases into kernels, and writes those as CUDA and as entries of the manifest."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from tests.execute.intrinsics.case import TYPES, Case, Check, Input, size_in_bits
from tests.execute.intrinsics.formula import Formula, lift, width

# PoCL and the simulator spend most of their time on each kernel and each thread, not on each case.
CASES_PER_KERNEL = 24

INCLUDES = "".join(f"#include <cuda_{n}.h>\n" for n in ("fp16", "bf16", "fp8", "fp6", "fp4"))


class Nodes:
    """Lists each distinct formula once, after its operands."""

    def __init__(self) -> None:
        self.entries: list[dict[str, Any]] = []
        self.indices: dict[Formula, int] = {}

    def index(self, formula: Formula) -> int:
        if formula not in self.indices:
            operands = [self.index(operand) for operand in formula.operands]
            self.indices[formula] = len(self.entries)
            self.entries.append({**vars(formula), "operands": operands})
        return self.indices[formula]

    def check(self, check: Check) -> dict[str, Any]:
        entry = {"value": self.index(check.value), "when": self.index(check.when)}
        absolute = None if check.absolute is None else self.index(lift(check.absolute))
        return {**entry, "ulps": check.ulps, "absolute": absolute}


@dataclass
class Kernel:
    name: str
    cases: list[Case]

    @property
    def inputs(self) -> list[Input]:
        return self.cases[0].inputs

    def parameters(self) -> list[str]:
        declarations = [f"const {input.type} *{'abcd'[n]}" for n, input in enumerate(self.inputs)]
        for k, case in enumerate(self.cases):
            declarations += [f"{output.type} *out{k}_{n}" for n, output in enumerate(case.outputs)]
        return declarations

    def body(self) -> str:
        return "".join(
            "  { " + re.sub(r"\$(\d)", rf"out{k}_\1", case.code) + " }\n"
            for k, case in enumerate(self.cases)
        )

    def folded_body(self) -> str:
        """The body once for each row of the fixed inputs, with constants in their place."""
        period = len(self.inputs[0].fixed)
        body, text = re.sub(r"\b([abcd])\[i\]", r"\1_value", self.body()), ""
        for row in range(period):
            text += f"  if (i % {period} == {row}) {{\n"
            for name, input in zip("abcd", self.inputs, strict=False):
                lanes = ", ".join(f"{input.fixed[(row + n) % period]}u" for n in range(input.count))
                text += (
                    f"  const __UINT{width(input.format)}_TYPE__ {name}_bits[] = {{{lanes}}};\n"
                    f"  const auto {name}_value = __builtin_bit_cast({input.type}, {name}_bits);\n"
                )
            text += body + "  }\n"
        return text

    def device_source(self, folds: bool = False) -> str:
        return (
            f'extern "C" __global__ void {self.name}({", ".join(self.parameters())}) {{\n'
            "  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;\n"
            f"{self.folded_body() if folds else self.body()}}}\n"
        )

    def host_source(self) -> str:
        pointers = "".join(
            f"  {declaration} = decltype({declaration.split('*')[1]})(buffers[{n}]);\n"
            for n, declaration in enumerate(self.parameters())
        )
        head = f'extern "C" void {self.name}(void *const *buffers, size_t i) {{\n'
        return f"{head}{pointers}{self.body()}}}\n"

    def manifest(self) -> dict[str, Any]:
        nodes = Nodes()
        cases = [
            {
                "label": case.label,
                "outputs": [
                    {
                        "size": size_in_bits(output.type) // 8,
                        "format": TYPES[output.type][0],
                        "zeroed": output.zeroed,
                        "lanes": [list(map(nodes.check, lane)) for lane in output.lanes],
                    }
                    for output in case.outputs
                ],
            }
            for case in self.cases
        ]
        inputs = [vars(input) for input in self.inputs]
        return {"name": self.name, "inputs": inputs, "nodes": nodes.entries, "cases": cases}


def pack(cases: Iterable[Case]) -> list[Kernel]:
    groups: dict[tuple[Input, ...], list[Case]] = defaultdict(list)
    for case in cases:
        groups[tuple(case.inputs)].append(case)
    batches = [
        group[start : start + CASES_PER_KERNEL]
        for group in groups.values()
        for start in range(0, len(group), CASES_PER_KERNEL)
    ]
    return [Kernel(f"kernel{n}", batch) for n, batch in enumerate(batches)]
