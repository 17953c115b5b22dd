from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from tests.execute.math.kernel import Kernel
from tests.execute.suite import Suite, run_oracle
from tests.harness.rules import Rule, rules
from tests.harness.toolchain import Module, Platform


class Math(Suite):
    """Every function of the math library, against MPFR. A label is a rule's id."""

    links_ocml = True
    emits_amd_assembly = False

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--random", type=int, default=5000, metavar="N", help="random inputs for each kernel")
        add("--lowered-to", default="", metavar="TEXT", help="only rules whose lowering has this")
        add("--no-double", action="store_true", help="only rules without a double")
        add("--skip", nargs="+", default=[], metavar="ID", help="rules to leave out")

    def __init__(self, options: Namespace, platform: Platform) -> None:
        super().__init__(options, platform)
        kernels = [Kernel(rule) for rule in rules() if self.is_wanted(rule)]
        if options.no_double:
            kernels = [each for each in kernels if "double" not in each.inputs + each.outputs]
        self.kernels = self.select(kernels, lambda kernel: kernel.rule["id"])

    def is_wanted(self, rule: Rule) -> bool:
        if rule["header"] != "math" or rule["id"] in self.options.skip:
            return False
        return any(
            lowering["kind"] != "unsupported" and self.options.lowered_to in lowering["text"]
            for lowering in rule["lowerings"].get(self.family, [])
        )

    def source(self) -> str:
        return "\n".join(kernel.source() for kernel in self.kernels)

    def execute(self, modules: list[Module]) -> Iterable[str]:
        manifest = self.write_manifest("".join(k.manifest_line(self.family) for k in self.kernels))
        paths = [module.path for module in modules]
        return run_oracle("run-kernels", manifest, str(self.options.random), *paths)
