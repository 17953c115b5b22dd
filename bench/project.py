"""Times a tree of CUDA files beside run-clang-tidy and hipify-clang, and times the plugin."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import compress
from pathlib import Path

from bench.measure import INTRINSIFY, TIDY_CHECKS, Cost, run, tidy_flags

PLUGIN = Path(INTRINSIFY).parent.parent / "lib" / "intrinsify-tidy.so"


def write_database(directory: Path, files: list[Path], flags: list[str]) -> str:
    directory.mkdir(exist_ok=True)
    commands = [
        {
            "directory": str(file.parent),
            "file": str(file),
            "arguments": ["clang++", *flags, "-c", str(file)],
        }
        for file in files
    ]
    (directory / "compile_commands.json").write_text(json.dumps(commands))
    return str(directory)


def self_contained(files: list[Path], database: str) -> list[Path]:
    """Leaves out files that need other flags or libraries: clang-tidy gives up early on them."""

    def parses(file: Path) -> bool:
        command = [INTRINSIFY, "check", "--format=json", "-p", database, str(file)]
        return not json.loads(subprocess.run(command, capture_output=True).stdout)["messages"]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(compress(files, pool.map(parses, files)))


def show(title: str, cost: Cost, peers: dict[str, Cost]) -> None:
    figures = f"{cost.cpu:8.2f} s CPU{cost.wall:8.2f} s{cost.memory:5.0f} MiB"
    ratios = (f"{peer.cpu / cost.cpu:8.1f}x {name}" for name, peer in peers.items())
    print(f"{title:18}{figures}", *ratios, flush=True)


def time_hipify(command: list[str], files: list[Path], flags: list[str], jobs: int) -> Cost:
    """A file on which it gives up counts for the time until then."""

    def convert(file: Path) -> Cost:
        return run([*command, "--no-output", str(file), "--", *flags], codes=range(-64, 256))

    start = time.perf_counter()
    with ThreadPoolExecutor(jobs) as pool:
        costs = list(pool.map(convert, files))
    wall = time.perf_counter() - start
    return Cost(sum(cost.cpu for cost in costs), max(cost.memory for cost in costs), wall)


def time_plugin(files: list[Path], database: str) -> None:
    """Takes each file's best of five, since a busy machine adds more than the plugin does."""
    alone = both = 0.0
    for file in files:
        tidy = ["clang-tidy-22", "-p", database, str(file)]
        loaded = [*tidy, f"--load={PLUGIN}", TIDY_CHECKS + ",intrinsify-*"]
        pairs = [(run([*tidy, TIDY_CHECKS]).cpu, run(loaded).cpu) for _ in range(5)]
        alone += min(first for first, _ in pairs)
        both += min(second for _, second in pairs)
    print(f"the plugin adds {both / alone - 1:.1%} of CPU time on {len(files)} files")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--files", type=int, default=400, help="how many to draw, evenly spaced")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--cuda-path", default="/usr/local/cuda")
    parser.add_argument("--hipify", type=shlex.split, help="hipify-clang, with its own options")
    parser.add_argument("--flags", type=shlex.split, default=[], help="with absolute paths")
    parser.add_argument("--plugin", action="store_true", help="also time the plugin")
    options = parser.parse_args()
    files = sorted(options.tree.resolve().rglob("*.cu"))
    files = files[:: max(1, len(files) // options.files)]
    own_flags = ["-std=c++17", *options.flags]
    flags = [*own_flags, *tidy_flags(options.cuda_path)]

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        files = self_contained(files, write_database(scratch / "all", files, flags))
        database = write_database(scratch / "all", files, flags)
        print(f"{len(files)} files, {options.jobs} jobs")

        def ours(database: str, jobs: int, is_cached: bool = False) -> Cost:
            if not is_cached:
                shutil.rmtree(scratch / "cache", ignore_errors=True)
            return run(
                [INTRINSIFY, "check", f"--cache-dir={scratch}/cache", f"-j{jobs}", "-p", database]
            )

        tidy = ["run-clang-tidy-22", TIDY_CHECKS, "-j", str(options.jobs), "-p", database]
        peers = {"clang-tidy": run(tidy)}
        if options.hipify:
            peers["hipify-clang"] = time_hipify(options.hipify, files, own_flags, options.jobs)
        for name, cost in peers.items():
            show(name, cost, {})
        empty = ours(database, options.jobs)
        show("empty cache", empty, peers)
        show("nothing changed", ours(database, options.jobs, is_cached=True), peers)
        single = ours(database, 1)
        print(f"{options.jobs} jobs are {single.wall / empty.wall:.2f}x as fast as one")
        part = ours(write_database(scratch / "part", files[::4], flags), options.jobs)
        print(f"a quarter of the files take {part.memory:.0f} MiB, and all {empty.memory:.0f} MiB")
        if options.plugin:
            time_plugin(files[:: max(1, len(files) // 10)], database)


if __name__ == "__main__":
    main()
