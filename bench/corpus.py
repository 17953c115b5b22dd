"""Measures the tool on any tree of CUDA or HIP sources. docs/corpus.md explains the rows.

    python3 -m bench.corpus HeCBench/src --files '*-cuda/**/*.cu' --sample 200 -- -std=c++17

The tree is only read. The exit code is 1 if a row that should count no file counts one.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bench.corpus_compilers import Compiler, Compilers
from bench.corpus_sources import Source, Tree, digest
from bench.measure import INTRINSIFY

ROWS = ("analysed", "breaks", "stable", "amd")
AMD = "gfx942,gfx1100"
CRASH = re.compile(r"Clang crashed|took longer than")
TEXTURE = re.compile(rb"\b(tex|surf)([123]D|Cubemap)\w*\s*[<(]")
MATH = re.compile(r"asm|constraint|half|bfloat|fp8|mma|intrinsify_")
# A header or a name of a library, as a diagnostic quotes it.
LIBRARY = re.compile(
    r"'((thrust|cub|cuda|cute|cutlass|nv|nvtx3|hipcub|rocprim|GL|EGL)/|omp\.h|cuda_?e?gl|cudaLibXt"
    r"|(cu|hip|roc)(blas|rand|fft|sparse|solver|dnn|pti|tensor|wmma)|[nr]ccl|npp|nv(rtc|ml|jpeg))",
    re.IGNORECASE,
)
PLACE = re.compile(r"([^:\s]+):(\d+):")

Failures = dict[Source, list[str]]


def first_error(lines: Sequence[str]) -> str:
    return next((line for line in lines if "error" in line), lines[0])[:240]


def show(title: str, causes: Mapping[Path, str]) -> int:
    print(f"{title}: {len(causes)}")
    for path, cause in sorted(causes.items()):
        print(f"    {path}  {cause}".rstrip())
    return len(causes)


def show_failures(title: str, failures: Failures) -> int:
    return show(title, {source.path: first_error(lines) for source, lines in failures.items()})


def show_share(title: str, total: int, failures: Failures, excuses_libraries: bool = True) -> None:
    left_out = {
        source: lines
        for source, lines in failures.items()
        if excuses_libraries and any(LIBRARY.search(line) for line in lines)
    }
    passed, counted = total - len(failures), total - len(left_out)
    print(f"{title}: {passed} of {counted}, {passed / max(counted, 1):.1%}")
    show_failures("  failed", {s: lines for s, lines in failures.items() if s not in left_out})
    if left_out:
        show_failures("  left out, for a library", left_out)


class Run:
    def __init__(self, options: argparse.Namespace, root: Path, sources: list[Source]) -> None:
        self.options, self.root, self.work = options, root, options.work.resolve()
        self.compilers = Compilers(
            options.cuda_path, options.rocm_path, self.work / "verdicts", options.cap
        )
        self.vendor = self.compilers.clang_hip() if options.hip else self.compilers.nvcc()
        self.sources = sources
        rejected = self.compile(self.vendor, root, sources)
        self.accepted = [source for source in sources if source not in rejected]
        print(f"files: {len(sources)}\naccepted by the vendor's compiler: {len(self.accepted)}")
        if options.verbose:
            show_failures("  rejected", rejected)
        self.targets = ("portable", "gfx942" if options.hip else "sm_80")
        self.scratch = tempfile.TemporaryDirectory(dir=self.work)
        self.copies: dict[str, Path] = {}

    def each(self, ask: Callable[[Source], list[str]], sources: Iterable[Source]) -> Failures:
        with ThreadPoolExecutor(self.options.jobs) as pool:
            answers = pool.map(lambda source: (source, ask(source)), sources)
            return {source: lines for source, lines in answers if lines}

    def compile(self, compiler: Compiler, root: Path, sources: Iterable[Source]) -> Failures:
        return self.each(lambda source: compiler.errors(root, source), sources)

    def tool(self, root: Path, *words: str) -> subprocess.CompletedProcess[str]:
        sdk = f"--rocm-path={self.options.rocm_path}"
        sdk = sdk if self.options.hip else f"--cuda-path={self.options.cuda_path}"
        common = [] if "--no-sdk" in words else [sdk]
        if "--no-cache" not in words:
            common += [f"--cache-dir={self.work}/cache", "--cache-size=8192"]
        command = [INTRINSIFY, words[0], *common, *words[1:]]
        return subprocess.run(command, cwd=root, capture_output=True, text=True, errors="replace")

    def flags(self, source: Source) -> list[str]:
        return [*source.flags, *(["-x", "hip"] if self.options.hip else ["--extended-lambda"])]

    def project(self, root: Path, *words: str, sources: Sequence[Source] | None = None) -> str:
        """Runs the tool once on all the accepted files, as their build would."""
        database = Path(self.scratch.name, "compile_commands.json")
        entries = [
            {"directory": str(root), "file": str(s.path), "arguments": ["cc", *self.flags(s)]}
            for s in (self.accepted if sources is None else sources)
        ]
        database.write_text(json.dumps(entries))
        jobs = [] if "-j1" in words else [f"-j{self.options.jobs}"]
        done = self.tool(root, *words, *jobs, "-p", str(database), ".")
        if not 0 <= done.returncode <= 2 or CRASH.search(done.stderr):
            sys.exit(f"'{' '.join(words)}' crashed or hung:\n{done.stderr[-2000:]}")
        return done.stdout

    def rewritten(self, target: str) -> Path:
        if target not in self.copies:
            copy = self.copies[target] = Path(self.scratch.name, target)
            shutil.copytree(self.root, copy, symlinks=True)
            self.project(self.root, "rewrite", f"--target={target}", "-o", str(copy))
        return self.copies[target]

    def incomplete(self, sources: Iterable[Source], *mode: str) -> Failures:
        def ask(source: Source) -> list[str]:
            words = [f"--target={self.amd_target()}", *mode, str(source.path)]
            done = self.tool(self.root, "check", *words, "--", *self.flags(source))
            if not 0 <= done.returncode <= 2:
                return [f"error: Clang crashed, or the tool did, with exit {done.returncode}"]
            return done.stderr.splitlines() if done.returncode == 2 else []

        return self.each(ask, sources)

    def amd_target(self) -> str:
        return "gfx942" if self.options.hip else AMD

    def analysed(self) -> int:
        crashes: Failures = {}
        for title, mode in (("with", ()), ("without", ("--no-sdk",))):
            failures = self.incomplete(self.sources, *mode)
            crashes |= {s: lines for s, lines in failures.items() if any(map(CRASH.search, lines))}
            failures = {s: lines for s, lines in failures.items() if s in self.accepted}
            show_share(
                f"analysed in full {title} the SDK", len(self.accepted), failures, bool(mode)
            )
        return show_failures("crashes and hangs", crashes)

    def breaks(self) -> int:
        hip = self.options.hip
        lowered = self.compilers.clang_hip(reads_ours=True) if hip else self.compilers.clang_cuda()
        faults = 0
        for target, compiler in zip(self.targets, (self.vendor, lowered), strict=True):
            copy = self.rewritten(target)
            edited = [
                s for s in self.accepted if digest(copy, s.files) != digest(self.root, s.files)
            ]
            after = self.compile(compiler, copy, edited)
            before = self.compile(compiler, self.root, after)
            print(f"{target}: edited {len(edited)}, of which {len(edited) - len(after)} compile")
            broken = {source: lines for source, lines in after.items() if source not in before}
            faults += show_failures("  compiled before and not after", broken)
        return faults

    def edits(self, root: Path, *words: str) -> dict[Path, str]:
        """The diff of each file."""
        text = self.project(root, "rewrite", "--diff", *words)
        pieces = re.split(r"^--- a/.*\n\+\+\+ b/(.*)\n", text, flags=re.MULTILINE)
        return {Path(name): diff for name, diff in zip(pieces[1::2], pieces[2::2], strict=True)}

    def stable(self) -> int:
        # Where either parse is not whole, the tool says so, and the edits may differ.
        partial = self.incomplete(self.accepted) | self.incomplete(self.accepted, "--no-sdk")
        unsure = {file for source in partial for file in source.files}
        faults = 0
        for target in dict.fromkeys((*self.targets, self.amd_target())):
            option = f"--target={target}"
            again = self.edits(self.rewritten(target), option)
            faults += show(f"{target}: a second run changes", dict.fromkeys(again, ""))
        # The AMD target makes the most edits, and these include the portable ones.
        usual = self.edits(self.root, option)
        for title, mode, ignored in (
            ("-j or the cache", ("-j1", "--no-cache"), set()),
            ("the SDK", ("--no-sdk",), unsure),
        ):
            other = self.edits(self.root, option, *mode)
            differing = {f for f in usual | other if usual.get(f) != other.get(f)} - ignored
            faults += show(f"{target}: output depends on {title}", dict.fromkeys(differing, ""))
        return faults

    def amd(self) -> int:
        copy = self.rewritten(AMD)
        sources = [
            source
            for source in self.accepted
            if not any(TEXTURE.search((copy / file).read_bytes()) for file in source.files)
        ]
        print(f"left out, for textures: {len(self.accepted) - len(sources)}")
        failures: Failures = {}
        for architecture in AMD.split(","):
            pending = [source for source in sources if source not in failures]
            failures |= self.compile(self.compilers.without_sdk(architecture), copy, pending)
        show_share(f"device code compiles for {AMD}", len(sources), failures)
        # What follows a missing header says nothing about the rewrite.
        whole = {s: lines for s, lines in failures.items() if "file not found" not in lines[-1]}
        unreported = self.unreported(copy, whole) if whole else {}
        return show_failures("  with a math or matrix cause that was not reported", unreported)

    def unreported(self, copy: Path, failures: Failures) -> Failures:
        """An error is reported if `check` speaks within five lines of it, or of a note on it."""
        tables = subprocess.check_output([INTRINSIFY, "rules", "--format=json"])
        names = {rule["name"] for rule in json.loads(tables)["rules"]}
        words = ["check", f"--target={AMD}", "--format=json"]
        report: dict[str, Any] = json.loads(self.project(copy, *words, sources=list(failures)))
        spoken = {
            ((copy / each["file"]).resolve(), each["line"] + distance)
            for each in report["findings"] + report["messages"]
            if "line" in each
            for distance in range(-5, 6)
        }

        def is_missed(error: str) -> bool:
            message = error.partition("\n")[0].partition("error:")[2]
            places = {((copy / file).resolve(), int(line)) for file, line in PLACE.findall(error)}
            is_math = MATH.search(message) or names.intersection(re.findall(r"'(\w+)", message))
            return bool(is_math) and not places & spoken

        split = {s: re.split(r"\n(?=.*error:)", "\n".join(lines)) for s, lines in failures.items()}
        missed = {source: list(filter(is_missed, errors)) for source, errors in split.items()}
        return {source: errors[0].splitlines() for source, errors in missed.items() if errors}


def parse_options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Compiler flags for every file follow '--', with paths relative to the tree.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("tree", type=Path)
    add("--hip", action="store_true", help="the sources are HIP, so there is no 'amd' row")
    add("--files", nargs="+", metavar="GLOB", help="default: every .cu file, and .hip with --hip")
    add("--sample", type=int, metavar="N", help="take this many files, evenly spaced")
    add("--rows", nargs="*", choices=ROWS, default=ROWS)
    add("-p", dest="database", type=Path, help="a compile_commands.json; else -I is guessed")
    add("-j", dest="jobs", type=int, default=os.cpu_count())
    add("--cap", type=int, default=60, metavar="SECONDS", help="CPU time for one compile")
    add("--cuda-path", type=Path, default=Path("/usr/local/cuda"))
    add("--rocm-path", type=Path, default=Path("/opt/rocm"))
    add("-v", dest="verbose", action="store_true", help="list what the vendor's compiler rejects")
    work = Path(INTRINSIFY).parent.parent / "corpus"
    add("--work", type=Path, default=work, help="keeps compilers' verdicts and the tool's cache")
    return parser.parse_args(words)


def choose_sources(tree: Tree, options: argparse.Namespace, flags: list[str]) -> list[Source]:
    listed = tree.read_database(options.database) if options.database else {}
    globs = options.files or ["**/*.cu", *["**/*.hip"] * options.hip]
    paths = sorted({f.relative_to(tree.root) for glob in globs for f in tree.root.glob(glob)})
    paths = [path for path in paths if path in listed or not options.database]
    count = min(options.sample or len(paths), len(paths))
    paths = [paths[index * len(paths) // count] for index in range(count)]
    return [tree.source(p, [*listed.get(p, []), *flags], guesses=not listed) for p in paths]


def main() -> None:
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    options = parse_options(own)
    sdk = options.rocm_path if options.hip else options.cuda_path
    system = [Path("/usr/include"), sdk / "include", sdk / "include" / "cccl"]
    tree = Tree(options.tree, [*system, *Path("/usr/include/c++").glob("*")])
    sources = choose_sources(tree, options, sys.argv[len(own) + 2 :])
    if not sources:
        sys.exit(f"no source in '{options.tree}'")
    run = Run(options, tree.root, sources)
    rows = {"analysed": run.analysed, "breaks": run.breaks, "stable": run.stable, "amd": run.amd}
    faults = 0
    for row in options.rows:
        if not (options.hip and row == "amd"):
            faults += rows[row]()
            sys.stdout.flush()
    sys.exit(faults != 0)


if __name__ == "__main__":
    main()
