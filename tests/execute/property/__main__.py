"""Fixes random expressions in the working directory, and runs them beside their originals.

They run with and without fusing. Fails if a claim does not hold. Other options go to the tool.
"""

import argparse
import json
import re
import subprocess
from collections.abc import Iterator
from contextlib import redirect_stdout

from tests.execute.property.generate import print_functions
from tests.harness.paths import CHECKOUT
from tests.harness.toolchain import run

SAME_BITS = -1
COMPARER = CHECKOUT / "tests/execute/property/Inputs/compare.cpp"


def claims_in(report: str) -> Iterator[tuple[int, int, bool]]:
    """The function's index, its bound in ulp, and whether that is against the true result."""
    for finding in json.loads(report)["findings"]:
        if finding["fixed"] and finding["check"] == "intrinsify-double-promotion":
            bound = re.search(r"(at most|within) (\d+) ulp", finding["message"])
            assert bound or finding["class"] == "exact", finding
            ulp = int(bound[2]) if bound else SAME_BITS
            yield finding["line"] - 1, ulp, "true result" in finding["message"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tests.execute.property", description=__doc__)
    for name in ("seed", "expressions", "inputs"):
        parser.add_argument(name, type=int)
    options, others = parser.parse_known_args()

    with open("before.cu", "w") as before, redirect_stdout(before):
        print_functions(options.seed, options.expressions)
    flags = ["--no-sdk", "--checks=-intrinsify-narrowing", "--max-ulp=1024", "--format=json"]
    report = run("intrinsify", "rewrite", *flags, "before.cu", "-o", "after.cu", *others)
    claims = list(claims_in(report))
    exact = sum(ulp == SAME_BITS for _, ulp, _ in claims)
    print(f"exact: {exact}, with a bound: {len(claims) - exact}", flush=True)

    lines = "".join(f"{index} {ulp} {against_truth:d}\n" for index, ulp, against_truth in claims)
    for fusing in ("off", "on"):
        flags = ["-std=c++20", "-w", "-O0", "-mfma", f"-ffp-contract={fusing}", "-iquote", "."]
        run("clang++", *flags, COMPARER, "-lmpfr", "-o", "compare")
        compared = subprocess.run(["./compare", str(options.inputs)], input=lines, text=True)
        if compared.returncode:
            raise SystemExit(1)


if __name__ == "__main__":
    main()
