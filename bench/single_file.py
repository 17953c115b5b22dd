"""Prints CPU time and peak memory beside clang-tidy's, file by file, on the same CUDA toolkit."""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.measure import INTRINSIFY, TIDY_CHECKS, Cost, medians, run, tidy_flags
from tests.harness.paths import EXAMPLES


def compare(file: Path, cuda: str, flags: list[str], rounds: int) -> list[Cost]:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copy(file, scratch))
        cache = Path(scratch, "cache")
        flags = ["-iquote", str(file.parent), *flags]
        tidy = ["clang-tidy-22", TIDY_CHECKS, str(copy), "--", *tidy_flags(cuda), *flags]
        ours = [INTRINSIFY, "check", f"--cuda-path={cuda}", f"--cache-dir={cache}", str(copy)]
        ours += ["--", *flags]

        def empty_cache() -> Cost:
            shutil.rmtree(cache, ignore_errors=True)
            return run(ours)

        def edited() -> Cost:
            with copy.open("a") as text:
                text.write("\nstatic_assert(true);\n")
            return run(ours)

        return medians([lambda: run(tidy, [0]), empty_cache, edited], rounds)


def main() -> None:
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(description=__doc__, epilog="Compiler flags follow '--'.")
    parser.add_argument("files", nargs="*", type=Path, default=[EXAMPLES / "activation.cu"])
    parser.add_argument("--cuda-path", default="/usr/local/cuda")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args(own)

    print(f"{'':32}{'clang-tidy':>17}{'empty cache':>25}{'edited file':>25}")
    speedups = []
    for file in options.files:
        try:
            tidy, *ours = compare(file, options.cuda_path, sys.argv[len(own) + 2 :], options.rounds)
        except subprocess.CalledProcessError as error:
            print(f"{file.name[:31]:32}left out: {Path(error.cmd[0]).name} did not parse it")
            continue
        speedups.append([tidy.cpu / cost.cpu for cost in ours])
        print(
            f"{file.name[:31]:32}{tidy.cpu:7.3f} s{tidy.memory:4.0f} MiB",
            *(f"{c.cpu:7.3f} s{c.memory:4.0f} MiB {tidy.cpu / c.cpu:5.1f}x" for c in ours),
            flush=True,
        )
    for title, ratios in zip(
        ["empty cache", "edited file"], zip(*speedups, strict=True), strict=False
    ):
        mean = statistics.geometric_mean(ratios)
        print(f"{title}: {mean:.1f}x in the geometric mean, {min(ratios):.1f}x at the least")


if __name__ == "__main__":
    main()
