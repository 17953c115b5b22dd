#!/usr/bin/env python3
"""Runs the tool on a copy of any tree of CUDA sources, and compiles what it writes."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import INTRINSIFY


def run_all(tree: Path, files: Iterable[Path], command: list[str]) -> dict[Path, tuple[int, bytes]]:
    """Runs `command` once for each file, which takes the place of "{}"."""

    def run(file: Path) -> tuple[Path, tuple[int, bytes]]:
        words = [str(file) if word == "{}" else word for word in command]
        done = subprocess.run(words, cwd=tree, capture_output=True, timeout=600)
        return file, (done.returncode, done.stdout)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(pool.map(run, files))


def passing(tree: Path, files: Iterable[Path], command: list[str]) -> set[Path]:
    return {file for file, (code, _) in run_all(tree, files, command).items() if code == 0}


def report(title: str, files: Iterable[Path]) -> int:
    names = sorted(str(file) for file in files)
    print(f"{title}: {len(names)}", *names, sep="\n    ", flush=True)
    return len(names)


def survey(tree: Path, files: list[Path], flags: list[str]) -> int:
    """Counts crashes, and outputs that depend on the SDK."""
    faults = 0
    outputs = []
    for mode in ([], ["--no-sdk"]):
        results = run_all(
            tree, files, [INTRINSIFY, "rewrite", "--target=sm_80", *mode, "{}", "--", *flags]
        )
        outputs.append({file: text for file, (code, text) in results.items() if code in (0, 1)})
        print(f"{'without' if mode else 'with'} the SDK, analysed in full: {len(outputs[-1])}")
        faults += report("  crashed", (f for f, (code, _) in results.items() if not 0 <= code <= 2))
    differing = (file for file, text in outputs[0].items() if outputs[1].get(file, text) != text)
    return faults + report("output depends on the SDK", differing)


def recompile(tree: Path, files: list[Path], flags: list[str], cuda: str, target: str) -> int:
    """Counts the files that a rewrite breaks, and those that a second one changes."""
    clang = ["clang++-22", "-x", "cuda", "--cuda-gpu-arch=sm_80", f"--cuda-path={cuda}", "-w"]
    clang += [f"-isystem{cuda}/include/cccl", f"-I{Path(INTRINSIFY).parent.parent}/include", *flags]
    # Programs written for nvcc count on what it includes and declares unasked.
    clang += ["-include", "intrinsify/sdk/implicit/beyond_sdk.h"]
    compilers = {"Clang": [*clang, "-fgpu-rdc", "-O1", "-c", "-o", os.devnull]}
    if target == "portable":
        nvcc = [f"{cuda}/bin/nvcc", "-arch=sm_80", "-rdc=true", "--extended-lambda", *flags]
        compilers["nvcc"] = [*nvcc, "-c", "-o", os.devnull]

    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(tree, Path(scratch, "tree"), symlinks=True))
        rewrite = [INTRINSIFY, "rewrite", f"--target={target}", "."]
        subprocess.run([*rewrite, "-i", "--", *flags], cwd=copy, capture_output=True)
        again = subprocess.run([*rewrite, "--diff", "--", *flags], cwd=copy, capture_output=True)
        changed_again = (line[6:] for line in again.stdout.split(b"\n") if line[:6] == b"+++ b/")
        faults = report(
            f"{target}: a second run changes", (Path(n.decode()) for n in changed_again)
        )

        # A file that the preprocessor turns into the same text needs no second compile.
        preprocess = [*clang, "--cuda-device-only", "-E", "-P", "-o", "-", "{}"]
        before, after = (run_all(each, files, preprocess) for each in (tree, copy))
        affected = [file for file in files if before[file] != after[file]]
        print(f"{target}: edited, in themselves or in a header: {len(affected)}")
        for name, compiler in compilers.items():
            built = passing(tree, affected, [*compiler, "{}"])
            print(f"  {name} compiled before: {len(built)}")
            faults += report("  and not after", built - passing(copy, built, [*compiler, "{}"]))
    return faults


def main() -> None:
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Compiler flags follow '--', with paths relative to the tree."
    )
    parser.add_argument("tree", type=Path)
    parser.add_argument("--cuda-path", default="/usr/local/cuda")
    options = parser.parse_args(own)
    flags = sys.argv[len(own) + 2 :]

    files = sorted(file.relative_to(options.tree) for file in options.tree.rglob("*.cu"))
    print(f"files: {len(files)}")
    faults = survey(options.tree, files, flags)
    for target in ("portable", "sm_80"):
        faults += recompile(options.tree, files, flags, options.cuda_path, target)
    sys.exit(faults != 0)


if __name__ == "__main__":
    main()
