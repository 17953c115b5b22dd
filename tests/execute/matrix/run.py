"""Rewrites the matrix kernels for a target, compiles them, and runs them where that is possible."""

import argparse
import re
from pathlib import Path

from tests.execute.matrix.case import Case
from tests.execute.matrix.mma_cases import mma_cases
from tests.execute.matrix.move_cases import move_cases
from tests.execute.matrix.scenarios import first_failure
from tests.execute.matrix.wmma_cases import wmma_cases
from tests.harness.device import Device
from tests.harness.toolchain import (
    build,
    check_with_nvcc,
    is_matrix_rule,
    rewrite,
    rules,
    unreached,
)

HEAD = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <mma.h>\nusing namespace nvcuda;\n"


def missing_instruction(case: Case, architecture: str, assembly: str) -> str | None:
    on_nvidia = architecture.startswith("sm_")
    if not on_nvidia and not case.needs_matrix_unit(architecture):
        return None
    body = re.search(rf"\b{case.name}[:(].*?-- End function", assembly, re.S)
    wanted = (case.opcode or "wmma.mma.sync") if on_nvidia else "v_(mfma|wmma)_"
    return None if body and re.search(wanted, body[0]) else f"the assembly has no {wanted}"


def failures(cases: list[Case], output: Path, architecture: str) -> list[str]:
    module, assembly = build(output, architecture)
    faults = [(case, missing_instruction(case, architecture, assembly)) for case in cases]
    if not architecture.startswith("sm_"):
        with Device(module) as device:
            faults += [(case, first_failure(device, case, architecture)) for case in cases]
    return [f"FAIL {architecture} {case.name}: {fault}" for case, fault in faults if fault]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="where to write the kernels")
    parser.add_argument("target", help="as the tool takes it, or nvcc to compile the original")
    parser.add_argument("--on", nargs="+", help="the architectures to build for, if not the target")
    parser.add_argument("--only", default="", metavar="REGEX", help="kernels whose name has this")
    options = parser.parse_args()

    every = [*wmma_cases(), *mma_cases(), *move_cases()]
    cases = [case for case in every if re.search(options.only, case.name)]
    if not cases:
        parser.error("no kernel has such a name")
    options.source.write_text(HEAD + "".join(case.source() for case in cases))
    if options.target == "nvcc":
        check_with_nvcc(options.source, "sm_90")
        return
    output = rewrite(options.source, options.target)
    lines = [line for on in options.on or [options.target] for line in failures(cases, output, on)]
    if not options.only and not options.target.startswith("sm_"):
        missed = unreached(
            list(filter(is_matrix_rule, rules())),
            {case.opcode for case in cases},
            output.read_text(),
        )
        lines += [f"FAIL no kernel reaches {rule}" for rule in missed]
    print(*lines, f"{len(cases)} kernels, {len(lines)} failures", sep="\n")
    raise SystemExit(bool(lines))


if __name__ == "__main__":
    main()
