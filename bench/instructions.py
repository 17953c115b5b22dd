"""Counts the instructions of each call as rewritten, beside those from the vendor's own headers.

On AMD the loads and stores around the call are subtracted. PTX is counted whole, with Clang and
the real toolkit on both sides.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from bench.assembly import Count, count_amdgcn, count_ptx
from bench.calls import HEADLINES, MOVERS, Call, every_call
from bench.measure import INTRINSIFY

AMD = ["gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1200"]
CLANG = "clang++-22"
TOOLS = os.environ.get("INTRINSIFY_TEST_TOOLS", Path.home() / ".cache" / "intrinsify-test-tools")
OCML = ["--offloadlib", f"--rocm-device-lib-path={TOOLS}/ocml/lib/amdgcn/bitcode"]

CUDA_HEADERS = "".join(f"#include <cuda_{n}.h>\n" for n in ("fp16", "bf16", "fp8", "fp6", "fp4"))
HIP_HEADERS = "".join(f"#include <hip/hip_{n}.h>\n" for n in ("runtime", "fp16", "bf16", "fp8"))

Counts = dict[Call, Count]


@dataclass
class Compiler:
    flags: list[str]
    directory: Path

    def run(self, source: str, *flags: str) -> subprocess.CompletedProcess[str]:
        path = self.directory / "kernels.cu"
        path.write_text(source)
        command = [CLANG, *self.flags, "-w", "-ferror-limit=0", *flags, str(path)]
        return subprocess.run(command, capture_output=True, text=True)

    def count(self, source: str, calls: list[Call]) -> Counts:
        """Leaves out the calls that do not compile, since the headers lack them."""
        lines = source.split("\n")
        while (done := self.run("\n".join(lines), "-fsyntax-only")).returncode != 0:
            blamed = re.findall(r"kernels\.cu:(\d+):\d+: (?:error|note: in inst)", done.stderr)
            kernels = [n for n in map(int, blamed) if "__global__" in lines[n - 1]]
            if not kernels:
                raise SystemExit(done.stderr)
            for number in kernels:
                lines[number - 1] = ""
        done = self.run("\n".join(lines), "-O2", "-S", "-o", "-")
        if done.returncode != 0:
            raise SystemExit(done.stderr)
        counts = (count_amdgcn if ".amdgcn_target" in done.stdout else count_ptx)(done.stdout)
        return {call: counts[f"k{n}"] for n, call in enumerate(calls) if f"k{n}" in counts}


def kernels(calls: list[Call]) -> str:
    return "".join(call.kernel(f"k{n}") + "\n" for n, call in enumerate(calls))


def run_tool(arguments: list[str], calls: list[Call], target: str, directory: Path) -> str:
    path = directory / "original.cu"
    path.write_text(CUDA_HEADERS + kernels(calls))
    command = [INTRINSIFY, *arguments, "--no-sdk", f"--target={target}", str(path)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return done.stdout


def rewritten(calls: list[Call], target: str, directory: Path) -> str:
    return run_tool(["rewrite"], calls, target, directory)


def divergent(calls: list[Call], target: str, directory: Path) -> set[Call]:
    report = json.loads(run_tool(["check", "--format=json"], calls, target, directory))
    first_line = CUDA_HEADERS.count("\n") + 1
    return {
        calls[finding["line"] - first_line]
        for finding in report["findings"]
        if finding["check"] == "intrinsify-divergent-intrinsic"
    }


def measure_amd(
    calls: list[Call], target: str, hip: Path, directory: Path
) -> tuple[Counts, Counts]:
    flags = subprocess.check_output([INTRINSIFY, "flags", f"--target={target}"], text=True)
    ours = Compiler([*flags.split(), *OCML], directory)
    # HIP 6 needs the last macro, which Clang 22 no longer defines.
    theirs = Compiler(
        [
            *("-x", "hip", "--cuda-device-only", f"--offload-arch={target}", *OCML),
            *(f"--rocm-path={hip.parent}", f"-isystem{hip}", "-D__HIP_PLATFORM_AMD__"),
            f"-D__AMDGCN_WAVEFRONT_SIZE={64 if target.startswith('gfx9') else 32}",
        ],
        directory,
    )
    bare = list(dict.fromkeys(call.overhead() for call in calls))
    overhead = ours.count(CUDA_HEADERS + MOVERS + kernels(bare), bare)

    def net(counts: Counts) -> Counts:
        return {
            call: Count(n.instructions - overhead[call.overhead()].instructions, n.uses_scratch)
            for call, n in counts.items()
        }

    hipified = kernels(calls).replace("__nv_", "__hip_").replace("__NV_", "__HIP_")
    vendor = net(theirs.count(HIP_HEADERS + hipified, calls))
    for call in divergent(calls, target, directory) & vendor.keys():
        vendor[call] = replace(vendor[call], diverges=True)
    return net(ours.count(rewritten(calls, target, directory), calls)), vendor


def measure_ptx(
    calls: list[Call], target: str, cuda: Path, directory: Path
) -> tuple[Counts, Counts]:
    flags = ["-x", "cuda", "--cuda-device-only", f"--cuda-gpu-arch={target}", f"--cuda-path={cuda}"]
    support = Path(INTRINSIFY).parent.parent / "include"
    compiler = Compiler([*flags, f"-isystem{cuda}/include/cccl", f"-I{support}"], directory)
    return (
        compiler.count(rewritten(calls, target, directory), calls),
        compiler.count(CUDA_HEADERS + kernels(calls), calls),
    )


def cell(count: Count | None) -> str:
    if count is None:
        return "-"
    return f"{count.instructions}{'*' * count.uses_scratch}{'!' * count.diverges}"


def is_longer(call: Call, ours: Counts, theirs: Counts) -> bool:
    """A call that computes something else is no yardstick."""
    if call not in ours or call not in theirs or ours[call].diverges or theirs[call].diverges:
        return False
    return ours[call].instructions > theirs[call].instructions


def print_table(title: str, calls: list[Call], results: dict[str, tuple[Counts, Counts]]) -> None:
    print(f"\n| {title} | {' | '.join(results)} |\n|{' --- |' * (len(results) + 1)}")
    for call in calls:
        cells = [" / ".join(cell(side.get(call)) for side in both) for both in results.values()]
        print(f"| `{call.label}` | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hip", type=Path, metavar="INCLUDE", help="holds hip/hip_runtime.h")
    parser.add_argument("--cuda", type=Path, metavar="TOOLKIT", help="also compare sm_80's PTX")
    parser.add_argument("--arch", nargs="+", default=AMD, help="AMD architectures")
    parser.add_argument("--only", default="", metavar="REGEX", help="calls whose label has this")
    parser.add_argument("--all", action="store_true", help="print each call, longer or not")
    options = parser.parse_args()
    if not options.hip and not options.cuda:
        parser.error("give --hip, --cuda or both")

    calls = [call for call in every_call() if re.search(options.only, call.label)]
    results = {}
    with tempfile.TemporaryDirectory() as name:
        for target in options.arch if options.hip else []:
            results[target] = measure_amd(HEADLINES + calls, target, options.hip, Path(name))
        if options.cuda:
            results["sm_80"] = measure_ptx(HEADLINES + calls, "sm_80", options.cuda, Path(name))

    print("Cells are ours / the vendor's. - does not build, * uses scratch memory,")
    print("and ! is not what CUDA computes, according to `intrinsify check`.")
    print_table("call", HEADLINES, results)
    longer = [call for call in calls if any(is_longer(call, *both) for both in results.values())]
    print_table(*(("call", calls) if options.all else ("ours is longer", longer)), results)
    print()
    for target, (ours, theirs) in results.items():
        print(
            f"{target}: of {len(calls)} calls, {sum(call in ours for call in calls)} build for us",
            f"and {sum(call in theirs for call in calls)} for the vendor;",
            "where both mean the same,",
            f"ours is longer in {sum(is_longer(call, ours, theirs) for call in calls)}",
            f"and shorter in {sum(is_longer(call, theirs, ours) for call in calls)}",
        )


if __name__ == "__main__":
    main()
