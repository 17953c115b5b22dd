#!/usr/bin/env python3
"""Shows how the time to fix an expression grows with its number of terms."""

import tempfile
from pathlib import Path

from measure import INTRINSIFY, run

FUNCTIONS = 50


def seconds(terms: int, file: Path) -> float:
    total = " + ".join(f"{index}.1 * v[{index}]" for index in range(terms))
    lines = (f"__device__ float f{n}(float *v) {{ return {total}; }}\n" for n in range(FUNCTIONS))
    file.write_text("".join(lines))
    command = [
        INTRINSIFY,
        "rewrite",
        "--precision=relaxed",
        f"--cache-dir={file.parent}",
        str(file),
    ]
    # A new macro each time keeps the cache from holding the result.
    return min(run([*command, "--", f"-DROUND={each}"], [0]).cpu for each in range(5))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        short, long = (seconds(terms, Path(scratch, "k.cu")) for terms in (100, 1000))
    print(f"100 terms: {short:.2f} s, 1,000 terms: {long:.2f} s, {long / short:.1f} times as long")


if __name__ == "__main__":
    main()
