"""Times each feature at one size and at ten times it, and prints a Markdown table.

The growth leaves out start-up, which would hide it: the cost of a size of 1 is taken from both.
"""

import argparse
import contextlib
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from bench import workloads as w
from bench.measure import INTRINSIFY, Cost, medians, run

PREFIX = Path(INTRINSIFY).resolve().parent.parent
# A new macro in each run keeps the cache from holding the result. It still holds system headers.
ROUNDS = count()
# Prepares what it needs in the working directory, which holds the input in src, and measures.
Front = Callable[[], Cost]


def command(*arguments: str) -> Cost:
    options = ["--no-sdk", "-j1", "--cache-dir=../cache", "src", "--", f"-DROUND={next(ROUNDS)}"]
    return run([INTRINSIFY, *arguments, *options])


def check(*options: str) -> Front:
    return partial(command, "check", *options)


def rewrite(*options: str) -> Front:
    return partial(command, "rewrite", *options)


def baseline() -> Cost:
    if not Path("known.json").exists():
        command("check", "--write-baseline=known.json")
    return command("check", "--baseline=known.json")


def database() -> Cost:
    entries = [
        {"directory": str(Path.cwd()), "file": str(path), "command": f"nvcc -Isrc -c {path}"}
        for path in Path("src").glob("*.cu")
    ]
    Path("compile_commands.json").write_text(json.dumps(entries))
    return command("check", "-p", ".")


def unchanged() -> Cost:
    line = [INTRINSIFY, "check", "--no-sdk", "-j1", "--cache-dir=../cache", "src"]
    run(line)
    return run(line)


def flags(target: str) -> str:
    return subprocess.check_output([INTRINSIFY, "flags", "--target", target], text=True).strip()


def plugin(target: str) -> Cost:
    option = f"intrinsify-double-promotion.Target: {target}"
    line = [
        *("clang-tidy-22", f"--load={PREFIX}/lib/intrinsify-tidy.so", "--header-filter=src/"),
        f"--config={{Checks: '-*,intrinsify-*', CheckOptions: {{{option}}}}}",
        *("--export-fixes=fixes.yaml", *map(str, Path("src").glob("*.cu"))),
    ]
    return run([*line, "--", *flags("sm_80").split(), "-w"], [0])


def cmake() -> Cost:
    """Configures and builds. `true` stands in for the compiler, whose time is not ours."""
    Path("src/CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 4.4)
        project(scaling CXX)
        find_package(Intrinsify REQUIRED)
        file(GLOB kernels *.cu)
        add_library(kernels OBJECT ${{kernels}})
        set_source_files_properties(${{kernels}} PROPERTIES LANGUAGE CXX)
        target_compile_definitions(kernels PRIVATE ROUND={next(ROUNDS)})
        intrinsify_rewrite(kernels TARGET gfx942 OPTIONS --no-sdk --cache-dir={Path.cwd()}/../cache)
    """)
    shutil.rmtree("build", ignore_errors=True)
    configure = (
        f"cmake -S src -B build -G Ninja -DCMAKE_PREFIX_PATH={PREFIX} "
        "-DCMAKE_CXX_COMPILER=clang++-22 -DCMAKE_CXX_COMPILER_WORKS=ON "
        "-DCMAKE_CXX_COMPILER_LAUNCHER=true"
    )
    return run(["sh", "-c", f"{configure} && ninja -j1 -C build"], [0])


@dataclass
class Case:
    name: str
    workload: w.Workload
    size: int
    front: Front


AMD = rewrite("--target=gfx942", "-o", "out")
TIDY = partial(plugin, "gfx942")
FEATURES = [
    ("promotion", w.promotion, 1000),
    ("narrowing", w.narrowing, 2000),
    ("lowering", w.lowering, 2000),
    ("intrinsics", w.intrinsics, 2000),
    ("half operators", w.half_operators, 100),
    ("PTX", w.ptx, 2000),
    ("wmma", w.wmma, 500),
    ("LLVM labels", w.labels, 1000),
    ("LLVM labels with constants", w.labels_with_constants, 1000),
    ("macros", w.macros, 1000),
    ("templates", w.templates, 500),
    ("instantiations of one template", w.instantiations, 1000),
    ("typedefs", w.typedefs, 2000),
    ("typedefs in one function", w.local_typedefs, 2000),
    ("a type macro, redefined", w.type_macro, 2000),
    ("`#if` regions", w.conditionals, 1000),
    ("`NOLINT`", w.nolint, 1000),
    ("user rules", w.user_rules, 1000),
    ("calls in one function", w.statements, 1000),
    ("calls on one line", w.one_line, 1000),
    ("terms of one expression", w.one_expression, 1000),
    ("uses of one macro", w.one_macro, 2000),
    ("lines of one `asm`", w.one_asm, 2000),
    ("headers of one file", w.many_headers, 500),
]
REPORTS = {
    **{
        f"`--format {name}`": check(f"--format={name}")
        for name in ("text", "json", "sarif", "github")
    },
    "`--export-fixes`": check("--export-fixes=fixes.yaml"),
    "`--baseline`": baseline,
    "`--diff`": rewrite("--diff"),
    "`-i`": rewrite("-i"),
    "`--mirror`": rewrite("--mirror=mirror"),
}
CASES = [
    *(Case(f"command: {name}", workload, size, AMD) for name, workload, size in FEATURES),
    Case(
        "command: one expression, `relaxed`",
        w.one_expression,
        1000,
        rewrite("--precision=relaxed", "--diff"),
    ),
    Case("command: errors in host code", w.host_errors, 1000, AMD),
    Case("command: files that share a header", w.many_files, 50, AMD),
    Case("command: the same, unchanged", w.many_files, 100, unchanged),
    Case("command: the same, with `-p`", w.many_files, 50, database),
    Case("command: the same, with `--mirror`", w.many_files, 50, rewrite("--mirror=mirror")),
    Case("command: directories", w.many_directories, 100, check()),
    *(Case(f"command: {name}", w.statements, 2000, front) for name, front in REPORTS.items()),
    Case("CMake: promotion", w.promotion, 2000, cmake),
    Case("CMake: headers of one file", w.many_headers, 500, cmake),
    Case("CMake: files that share a header", w.many_files, 10, cmake),
    *(Case(f"plugin: {name}", workload, size, TIDY) for name, workload, size in FEATURES),
]


def trial(case: Case, size: int, scratch: Path) -> Cost:
    directory = scratch / str(size)
    for name, text in case.workload(size).items():
        path = directory / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    with contextlib.chdir(directory):
        return case.front()


def growth(least: float, small: float, large: float, floor: float) -> str:
    """A dash where the smaller input costs too little to tell from noise."""
    return f"{(large - least) / (small - least):.1f}" if small - least >= floor else "–"


def measure(case: Case, rounds: int, scratch: Path) -> Sequence[str]:
    sizes = (1, case.size, 10 * case.size)
    trial(case, 1, scratch)
    least, small, large = medians([partial(trial, case, size, scratch) for size in sizes], rounds)
    for size in sizes:
        shutil.rmtree(scratch / str(size))
    return [
        *(case.name, f"{case.size:,}", f"{small.cpu:.2f}", f"{large.cpu:.2f}"),
        growth(least.cpu, small.cpu, large.cpu, 0.02),
        *(f"{small.memory:.0f}", f"{large.memory:.0f}"),
        growth(least.memory, small.memory, large.memory, 2),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regular expression over the names")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    print("| input | n | s at n | s at 10n | growth | MiB at n | MiB at 10n | growth |")
    print("| --- |" + " ---: |" * 7)
    with tempfile.TemporaryDirectory() as scratch:
        for case in CASES:
            if re.search(options.only, case.name):
                row = measure(case, options.rounds, Path(scratch))
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
