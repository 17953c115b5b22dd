"""Counts the kernels with accidental FP64 that each tool finds, and that each rewrite clears."""

import argparse
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from bench.measure import INTRINSIFY, TIDY_CHECKS, tidy_flags
from bench.ptx import Kernel, Line, compile_kernels

T = TypeVar("T")
Kernels = dict[tuple[Path, str], Kernel]


def for_each(files: Iterable[Path], work: Callable[[Path], T]) -> dict[Path, T]:
    ordered = sorted(files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(ordered, pool.map(work, ordered), strict=True))


def compile_all(tree: Path, files: Iterable[Path], flags: list[str]) -> tuple[set[Path], Kernels]:
    results = for_each(files, lambda file: compile_kernels(tree, file, flags))
    built = {file for file, kernels in results.items() if kernels is not None}
    return built, {
        (f, name): each for f, kernels in results.items() for name, each in (kernels or {}).items()
    }


def run_tool(tree: Path, files: set[Path], flags: list[str], words: list[str]) -> bytes:
    commands = [
        {"directory": str(tree), "file": str(f), "arguments": ["nvcc", *flags]} for f in files
    ]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        json.dump(commands, database)
        database.flush()
        command = [INTRINSIFY, *words, "-p", database.name, "."]
        return subprocess.run(command, cwd=tree, capture_output=True).stdout


def peers_lines(tree: Path, files: set[Path], flags: list[str]) -> dict[str, set[Line]]:
    tidy = [flag for flag in tidy_flags("/usr/local/cuda") if flag != "-w"]
    start = [
        "clang-tidy-22",
        TIDY_CHECKS + ",clang-diagnostic-double-promotion",
        "--header-filter=.",
    ]

    def warnings(file: Path) -> str:
        command = [*start, str(file), "--", *tidy, *flags, "-Wdouble-promotion", "-ferror-limit=0"]
        return subprocess.run(command, cwd=tree, capture_output=True).stdout.decode(
            errors="replace"
        )

    text = "".join(for_each(files, warnings).values())
    return {
        title: {
            (os.path.relpath((tree / path).resolve(), tree), int(line))
            for path, line in re.findall(
                rf"^(.+?):(\d+):\d+: warning: .*\[{check}", text, re.MULTILINE
            )
        }
        for title, check in [
            ("clang-tidy", "performance"),
            ("-Wdouble-promotion", "clang-diagnostic-double"),
        ]
    }


def report(title: str, kernels: Kernels, missed: Kernels, lists: bool) -> None:
    count = len(kernels) - len(missed)
    print(f"{title}: {count} ({count / len(kernels):.1%})", flush=True)
    for (file, name), kernel in missed.items() if lists else []:
        print(
            f"  not {file} {name[:40]}:", *(f"{p}:{n}" for p, n in sorted(kernel.double_lines)[:40])
        )


def main() -> None:
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(description=__doc__, epilog="Compiler flags follow '--'.")
    parser.add_argument("tree", type=Path)
    parser.add_argument("--keep", type=Path, help="a file that saves the originals' results")
    parser.add_argument("--list", action="store_true", help="name the kernels that we miss")
    options = parser.parse_args(own)
    tree, flags = options.tree.resolve(), sys.argv[len(own) + 2 :]

    if options.keep and options.keep.exists():
        built, everything, peers = pickle.loads(options.keep.read_bytes())
    else:
        built, everything = compile_all(
            tree, (f.relative_to(tree) for f in tree.rglob("*.cu")), flags
        )
        peers = None
    kernels = {
        key: k for key, k in everything.items() if k.double_lines and not k.names_double(tree)
    }
    files = {file for file, _ in kernels}
    peers = peers or peers_lines(tree, files, flags)
    if options.keep:
        options.keep.write_bytes(pickle.dumps((built, everything, peers)))
    print(f"{len(built)} files compile, with {len(everything)} kernels")
    print(f"accidental FP64: {len(kernels)}")

    findings = json.loads(run_tool(tree, files, flags, ["check", "--format=json"]))["findings"]
    ours = {(each["file"], each["line"]) for each in findings}
    for title, lines in {"check": ours, **peers}.items():
        # An expression may span a few lines.
        near = {(path, line + offset) for path, line in lines for offset in range(-3, 4)}
        missed = {key: k for key, k in kernels.items() if not k.double_lines & near}
        report(f"{title} finds", kernels, missed, options.list and title == "check")

    for precision in ("bounded", "relaxed"):
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(tree, Path(scratch, "tree"), symlinks=True)
            run_tool(copy, files, flags, ["rewrite", "-i", f"--precision={precision}"])
            rebuilt, after = compile_all(copy, files, flags)
        left = {
            key: after.get(key, k) for key, k in kernels.items() if after.get(key, k).double_lines
        }
        report(
            f"--precision={precision} clears",
            kernels,
            left,
            options.list and precision == "relaxed",
        )
        print(f"  files that no longer compile: {len(files - rebuilt)}", *sorted(files - rebuilt))


if __name__ == "__main__":
    main()
