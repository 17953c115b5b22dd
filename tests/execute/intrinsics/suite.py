import json
import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterable
from pathlib import Path

from tests.execute.intrinsics.case import SIXTEEN_BIT
from tests.execute.intrinsics.cases import device_cases, folded_cases, host_cases, signature_checks
from tests.execute.intrinsics.contract import intrinsics
from tests.execute.intrinsics.kernel import INCLUDES, pack
from tests.execute.suite import Suite, run_oracle
from tests.harness.rules import rules
from tests.harness.toolchain import Module, Platform


class Intrinsics(Suite):
    """Every intrinsic, against its contract. A label is a call, such as __hadd(__half, __half)."""

    links_ocml = True
    emits_amd_assembly = False

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--random", type=int, metavar="N", help="the least number of random inputs")
        add("--verbose", action="store_true", help="also list the cases that are exact")
        add("--double", action=BooleanOptionalAction, help="the cases with a double, or the others")
        add("--folded", action="store_true", help="pass constants to each call")
        add("--headers", type=Path, metavar="FILE", help="for the host: CUDA's, after nvcc -E")
        add("--listing", type=Path, metavar="FILE", help="the rules as JSON, if not the tool's")

    def __init__(self, options: Namespace, platform: Platform) -> None:
        super().__init__(options, platform)
        listing = options.listing
        self.rules = json.loads(listing.read_text())["rules"] if listing else rules()
        if platform is Platform.HOST:
            if not options.headers:
                raise SystemExit("error: a build for the host needs --headers")
            cases = host_cases(self.rules, options.headers.read_text())
        elif options.folded:
            cases = folded_cases(self.rules)
        else:
            cases = device_cases(self.rules, self.family)
        wanted = [case for case in cases if options.double in (None, case.has_double)]
        self.kernels = pack(self.select(wanted, lambda case: case.label))

    def source(self) -> str:
        if self.platform is Platform.HOST:
            parts = [signature_checks(self.rules), *(k.host_source() for k in self.kernels)]
        else:
            parts = [kernel.device_source(self.options.folded) for kernel in self.kernels]
        return "\n".join([INCLUDES, *parts])

    def check_rewritten(self, text: str) -> Iterable[str]:
        names = {rule["name"] for rule in intrinsics(self.rules)}
        left: set[str] = set()
        for line in text.splitlines():
            calls = names.intersection(re.findall(r"(?<![\w:])(\w+)\(", line))
            # Every target has its own atomicAdd for the built-in types.
            if not any(f"{type} one" in line for type in SIXTEEN_BIT):
                calls.discard("atomicAdd")
            left |= calls
        return [f"{name} is not rewritten" for name in sorted(left)]

    def execute(self, modules: list[Module]) -> Iterable[str]:
        manifest = self.write_manifest(json.dumps([kernel.manifest() for kernel in self.kernels]))
        flags = ["--verbose"] if self.options.verbose else []
        if self.options.random is not None:
            flags.append(f"--random={self.options.random}")
        return run_oracle("run-intrinsics", *flags, manifest, *(module.path for module in modules))
