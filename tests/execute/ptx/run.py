"""Rewrites the cases for a target, compiles them, and runs them where that is possible."""

import argparse
import re
from pathlib import Path

from tests.execute.ptx.cases import every_case, translated_cases
from tests.execute.ptx.kernel import pack_cases, source_of
from tests.harness.device import Device
from tests.harness.toolchain import build, check_with_nvcc, rewrite


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="where to write the kernels")
    parser.add_argument("targets", nargs="+", help="or nvcc, to compile the original")
    parser.add_argument("--ocml", default="", metavar="DIRECTORY")
    parser.add_argument("--only", default="", metavar="REGEX", help="cases whose label has this")
    options = parser.parse_args()

    if options.targets == ["nvcc"]:
        cases = [case for case in every_case() if not case.is_legacy]
    else:
        cases = translated_cases()
    cases = [case for case in cases if re.search(options.only, case.label)]
    if options.targets == ["spirv64"]:
        # PoCL's subgroup is a row of the block, and all of it must meet at each exchange.
        cases = [case for case in cases if not (case.crosses_lanes and "if (" in case.code)]
    if not cases:
        parser.error("no case has such a label")
    kernels = pack_cases(cases)
    options.source.write_text(source_of(kernels))
    lines = []
    for target in options.targets:
        if target == "nvcc":
            check_with_nvcc(options.source, "sm_90")
            continue
        module, _ = build(rewrite(options.source, target), target, options.ocml)
        if not target.startswith("sm_"):
            with Device(module) as device:
                faults = [
                    fault
                    for kernel in kernels
                    for fault in kernel.failures(device, target != "spirv64").items()
                ]
            lines += [f"FAIL {target} {label}: {fault}" for label, fault in faults]
    print(*lines, f"{len(cases)} cases, {len(lines)} failures", sep="\n")
    raise SystemExit(bool(lines))


if __name__ == "__main__":
    main()
