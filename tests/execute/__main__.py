"""Rewrites a suite's source, checks that a second rewrite changes nothing, compiles and runs it."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.execute.intrinsics.suite import Intrinsics
from tests.execute.math.suite import Math
from tests.execute.matrix.examples import Examples
from tests.execute.matrix.suite import Matrices
from tests.execute.pipeline.suite import Pipeline
from tests.execute.ptx.suite import Ptx
from tests.execute.suite import Suite
from tests.harness.toolchain import Build, Compiler, Platform, rewrite

SUITES: dict[str, type[Suite]] = {
    "math": Math,
    "intrinsics": Intrinsics,
    "ptx": Ptx,
    "matrix": Matrices,
    "examples": Examples,
    "pipeline": Pipeline,
}


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "builds",
        nargs="+",
        type=Build.parse,
        metavar="ARCH[:MODE]",
        help="the modes are O2 (the default), O0, fused and wave64; for sm_NN also nvcc and host",
    )
    add("--target", help="rewrite once for this, and not for each build's own architecture")
    add("--only", default="", metavar="REGEX", help="the cases whose label has this")
    add("--ocml", type=Path, metavar="DIRECTORY", help="holds ocml.bc")
    add("--work", type=Path, metavar="DIRECTORY", help="keep each step's files here")
    add("--print-source", action="store_true", help="print the suite's source, and stop")
    add("--source", type=Path, metavar="FILE", help="an edited copy of that, to use in its place")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.execute", description=__doc__)
    commands = parser.add_subparsers(dest="suite", required=True)
    for name, suite in SUITES.items():
        command = commands.add_parser(name, help=suite.__doc__, description=suite.__doc__)
        add_shared_options(command)
        suite.add_options(command)
    options = parser.parse_args()
    if len({build.platform for build in options.builds}) > 1:
        parser.error("a suite's source depends on the platform, so all builds must share one")
    return options


def faults(suite: Suite, options: argparse.Namespace) -> Iterator[str]:
    if suite.links_ocml and suite.platform is Platform.AMD and not options.ocml:
        raise SystemExit(f"error: {options.suite} needs --ocml on AMD")
    ocml = options.ocml if suite.links_ocml else None
    compiler = Compiler(ocml, suite.emits_amd_assembly, suite.spirv_version)
    source = options.work / "source.cu"
    source.write_text(options.source.read_text() if options.source else suite.source())

    inputs: dict[str | None, Path] = {None: source}
    modules = []
    for build in options.builds:
        # nvcc is there to show what the original means.
        target = options.target or (None if suite.platform.uses_nvcc else build.architecture)
        if target and target not in inputs:
            inputs[target] = rewrite(source, target)
            found = suite.check_rewritten(inputs[target].read_text())
            yield from (f"{target} {fault}" for fault in found)
        modules.append(compiler.compile(inputs[target], build))
        yield from (f"{build.name} {fault}" for fault in suite.check_assembly(modules[-1]))
    if suite.platform.is_executed:
        yield from suite.execute(modules)


def main() -> None:
    options = parse_options()
    suite = SUITES[options.suite](options, options.builds[0].platform)
    if options.print_source:
        print(suite.source(), end="")
        return
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        options.work = options.work or Path(scratch)
        options.work.mkdir(parents=True, exist_ok=True)
        for fault in faults(suite, options):
            print("FAIL", fault)
            failures += 1
    print(f"{len(options.builds)} builds, {failures} failures")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()
