import re
from argparse import Namespace
from collections.abc import Iterable

from tests.execute.matrix.mma_cases import mma_cases
from tests.execute.matrix.move_cases import move_cases
from tests.execute.matrix.scenarios import first_failure
from tests.execute.matrix.wmma_cases import wmma_cases
from tests.execute.suite import Suite
from tests.harness.device import Device
from tests.harness.rules import is_matrix_rule, rules, unreached
from tests.harness.toolchain import Module, Platform

HEAD = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <mma.h>\nusing namespace nvcuda;\n"
FUNCTION = re.compile(r"-- Begin function (\w+)(.*?)-- End function", re.S)


class Matrices(Suite):
    """wmma, mma.sync and the matrix moves, against a plain product. A label is a kernel's name."""

    spirv_version = "1.3"

    def __init__(self, options: Namespace, platform: Platform) -> None:
        super().__init__(options, platform)
        every = [*wmma_cases(), *mma_cases(), *move_cases()]
        self.cases = self.select(every, lambda case: case.name)

    def source(self) -> str:
        return HEAD + "".join(case.source() for case in self.cases)

    def check_rewritten(self, text: str) -> Iterable[str]:
        if self.options.only or self.platform is Platform.NVPTX:
            return ()
        opcodes = {case.opcode for case in self.cases}
        missed = unreached(list(filter(is_matrix_rule, rules())), opcodes, text)
        return [f"no kernel reaches {rule}" for rule in missed]

    def check_assembly(self, module: Module) -> Iterable[str]:
        if self.platform not in (Platform.AMD, Platform.NVPTX):
            return
        bodies = dict(FUNCTION.findall(module.assembly.read_text()))
        for case in self.cases:
            if self.platform is Platform.NVPTX:
                wanted = case.opcode or "wmma.mma.sync"
            elif module.build.mode == "wave64":
                continue
            elif case.needs_matrix_unit(module.build.architecture):
                wanted = "v_(mfma|wmma)_"
            else:
                continue
            if not re.search(wanted, bodies.get(case.name, "")):
                yield f"{case.name}: the assembly has no {wanted}"

    def execute(self, modules: list[Module]) -> Iterable[str]:
        for module in modules:
            with Device(module.path) as device:
                for case in self.cases:
                    if fault := first_failure(device, case, module.build.architecture):
                        yield f"{module.build.name} {case.name}: {fault}"
