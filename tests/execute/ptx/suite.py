from argparse import Namespace
from collections.abc import Iterable

from tests.execute.ptx.cases import every_case, translated_cases
from tests.execute.ptx.kernel import pack_cases, source_of
from tests.execute.suite import Suite
from tests.harness.device import Device
from tests.harness.toolchain import Module, Platform


class Ptx(Suite):
    """Scalar inline PTX and the warp's functions, against the PTX manual."""

    links_ocml = True
    spirv_version = "1.3"

    def __init__(self, options: Namespace, platform: Platform) -> None:
        super().__init__(options, platform)
        if platform is Platform.NVCC:
            cases = [case for case in every_case() if not case.is_legacy]
        else:
            cases = translated_cases()
        if not platform.is_executed:
            cases = [case for case in cases if not case.needs_sm_100]
        if platform is Platform.SPIRV:
            # PoCL's subgroup is a row of the block, and all of it must meet at each exchange.
            cases = [case for case in cases if not (case.crosses_lanes and "if (" in case.code)]
        self.kernels = pack_cases(self.select(cases, lambda case: case.label))

    def source(self) -> str:
        return source_of(self.kernels)

    def execute(self, modules: list[Module]) -> Iterable[str]:
        may_diverge = self.platform is not Platform.SPIRV
        for module in modules:
            with Device(module.path) as device:
                for kernel in self.kernels:
                    for label, fault in kernel.failures(device, may_diverge).items():
                        yield f"{module.build.name} {label}: {fault}"
