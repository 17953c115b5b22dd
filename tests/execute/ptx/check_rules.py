"""Checks that a case reaches each rule for PTX or a warp, and that all else is reported."""

import re
import subprocess
import sys
from pathlib import Path

from tests.execute.ptx.cases import every_case, refused_opcodes, translated_cases
from tests.execute.ptx.kernel import pack_cases, source_of
from tests.harness.rules import is_matrix_rule, rules, unreached
from tests.harness.toolchain import rewrite


def unreached_rules(source: Path) -> list[str]:
    cases = translated_cases()
    source.write_text(source_of(pack_cases(cases)))
    opcodes = {opcode for case in cases for opcode in case.opcodes()}
    scalar = [rule for rule in rules() if rule["ptx"] and not is_matrix_rule(rule)]
    # The suite of intrinsics runs the shuffles that take a mask.
    functions = {rule["name"] for rule in rules() if rule["header"] == "warp" and not rule["ptx"]}
    uncalled = functions - set(re.findall(r"\w+", source.read_text()))
    return [
        *unreached(scalar, opcodes, rewrite(source, "gfx942").read_text()),
        *(name for name in uncalled if not re.fullmatch(r"__shfl\w*_sync", name)),
    ]


def unreported_opcodes(source: Path) -> list[str]:
    refused = refused_opcodes()
    cases = [case for case in every_case() if case.opcodes() & refused]
    source.write_text(source_of(pack_cases(cases)))
    command = ["intrinsify", "rewrite", "--no-sdk", "--target=gfx942", str(source)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != bool(cases):
        raise SystemExit(f"exit status {done.returncode} for {source}")
    return sorted(refused - set(re.findall(r"'([^' ]+)'", done.stderr)))


def main() -> None:
    work = Path(sys.argv[1])
    work.mkdir(parents=True, exist_ok=True)
    source = work / "source.cu"
    faults = [f"no case reaches {rule}" for rule in unreached_rules(source)]
    faults += [f"{opcode} is not reported" for opcode in unreported_opcodes(source)]
    raise SystemExit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
