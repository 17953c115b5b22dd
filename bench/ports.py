"""Ports each CUDA source to AMD with no SDK, and prints a table of how far it got.

    python3 -m bench.ports --ocml DIR kernels/*.cu kernels/utils.h -- -Ikernels

Each source is rewritten in a scratch copy, together with the headers among the paths.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.measure import INTRINSIFY


class StepError(Exception):
    pass


def run(command: list[str], directory: Path) -> str:
    done = subprocess.run(command, cwd=directory, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        lines = done.stderr.splitlines()
        causes = [line for word in ("error:", "warning:") for line in lines if word in line]
        raise StepError(f"exit {done.returncode}: {[*causes, *lines, 'no message'][0]}")
    return done.stdout


def link(source: Path, architecture: str, flags: list[str], copy: Path) -> str:
    clang = ["clang++-22", *run([INTRINSIFY, "flags", f"--target={architecture}"], copy).split()]
    run([*clang, *flags, "--no-gpu-bundle-output", "-w", "-c", str(source), "-o", "k.hsaco"], copy)
    symbols = run(["llvm-nm-22", "--dynamic", "k.hsaco"], copy).splitlines()
    if undefined := [line.split()[-1] for line in symbols if line.split()[-2] in "Uw"]:
        raise StepError(f"undefined symbol: {undefined[0]}")
    return f"{sum(line.endswith('.kd') for line in symbols)} kernels"


def port(files: list[Path], options: argparse.Namespace, flags: list[str], copy: Path) -> bool:
    """Prints the row of the first file. The others are its headers."""
    for file in files:
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy / file)
    rewrite = [INTRINSIFY, "rewrite", "--no-sdk", f"--target={options.target}", *map(str, files)]
    compile_flags = [*flags, "-O2", *options.compile_flag]
    if options.ocml:
        compile_flags += ["--offloadlib", f"--rocm-device-lib-path={options.ocml.resolve()}"]

    def take(step: str) -> str:
        if step == "rewritten":
            run([*rewrite, "-i", "--", *flags], copy)
        elif step != "stable":
            return link(files[0], step, compile_flags, copy)
        elif run([*rewrite, "--diff", "--", *flags], copy):
            raise StepError("a second run makes more edits")
        return "yes"

    cells, causes = [], []
    for step in ("rewritten", "stable", *options.target.split(",")):
        try:
            cells.append(take(step))
        except StepError as error:
            cells.append("no")
            causes.append(str(error))
    print("|", " | ".join([str(files[0]), *cells, "".join(causes[:1])]), "|", flush=True)
    return not causes


def main() -> None:
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", type=Path, help="files below the current directory")
    parser.add_argument("--target", default="gfx942,gfx1100,gfx1200", help="a comma list")
    parser.add_argument("--ocml", type=Path, help="the directory of ocml.bc")
    parser.add_argument(
        "--compile-flag", action="append", default=[], help="a flag that the rewrite does not get"
    )
    options = parser.parse_args(own)
    paths = [path.resolve() for path in options.paths]
    for path in paths:
        if not path.is_file() or not path.is_relative_to(Path.cwd()):
            parser.error(f"{path} is not a file below the current directory")
    paths = [path.relative_to(Path.cwd()) for path in paths]
    headers = [path for path in paths if path.suffix != ".cu"]

    columns = ["file", "rewritten", "stable", *options.target.split(","), "cause"]
    print("|", " | ".join(columns), "|\n|" + " --- |" * len(columns), flush=True)
    results = []
    for source in (path for path in paths if path not in headers):
        with tempfile.TemporaryDirectory() as copy:
            results.append(port([source, *headers], options, sys.argv[len(own) + 2 :], Path(copy)))
    print(f"\nported: {sum(results)} of {len(results)}")
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
