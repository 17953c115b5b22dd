"""Counts what one round of a kernel's k loop costs on AMD, once the tool has rewritten it.

The k loop is the innermost loop with a matrix instruction. The round that is counted is the one
with the most of those, and then the fewest instructions. That is the path of a whole wave, since
the software path has none. Registers and spills are those of the entire kernel.
"""

import argparse
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from bench.assembly import HINTS
from bench.instructions import AMD, CLANG
from bench.measure import INTRINSIFY
from tests.harness.paths import EXAMPLES

MATRIX = re.compile(r"v_(mfma|wmma)_")
MOVE = re.compile(r"ds_(b?permute|swizzle)|v_(permlane|readlane|readfirstlane)|\w+_dpp\b")

PROBES = """
#include <mma.h>
using namespace nvcuda::wmma;

extern "C" __global__ void half_wmma(const half *a, const half *b, float *c, int k) {
  fragment<matrix_a, 16, 16, 16, half, row_major> left;
  fragment<matrix_b, 16, 16, 16, half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  const int warp = threadIdx.x / 32;
  fill_fragment(sum, 0.0f);
#pragma unroll 1
  for (int depth = 0; depth < k; depth += 16) {
    load_matrix_sync(left, a + warp * 16 * k + depth, k);
    load_matrix_sync(right, b + depth, k);
    mma_sync(sum, left, right, sum);
  }
  store_matrix_sync(c + warp * 256, sum, 16, mem_row_major);
}

__device__ void multiply(float4 &c, uint4 a, unsigned b0, unsigned b1) {
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(c.x), "+f"(c.y), "+f"(c.z), "+f"(c.w)
               : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w), "r"(b0), "r"(b1));
}

template <bool isPair> __device__ void loop(const uint4 *a, const uint4 *b, float4 *c, int end) {
  float4 first = c[threadIdx.x], second = c[threadIdx.x + blockDim.x];
#pragma unroll 1
  for (int at = 0; at < end; at += blockDim.x) {
    const uint4 left = a[at + threadIdx.x], right = b[at + threadIdx.x];
    multiply(first, left, right.x, right.y);
    if (isPair)
      multiply(second, left, right.z, right.w);
  }
  c[threadIdx.x] = first;
  c[threadIdx.x + blockDim.x] = second;
}

extern "C" __global__ void mma_single(const uint4 *a, const uint4 *b, float4 *c, int end) {
  loop<false>(a, b, c, end);
}
extern "C" __global__ void mma_pair(const uint4 *a, const uint4 *b, float4 *c, int end) {
  loop<true>(a, b, c, end);
}
"""


@dataclass
class Block:
    # The depth of the loop that starts here, if one does.
    depth: int = 0
    instructions: list[str] = field(default_factory=list)
    successors: list[str] = field(default_factory=list)


def blocks_of(body: str) -> dict[str, Block]:
    blocks = {"entry": Block()}
    block, falls_through = blocks["entry"], True

    def start(name: str) -> Block:
        if falls_through:
            block.successors.append(name)
        return blocks.setdefault(name, Block())

    for number, line in enumerate(body.splitlines()):
        if label := re.match(r"(\.LBB\w+):", line):
            block, falls_through = start(label[1]), True
        if header := re.search(r"This (?:Inner )?Loop Header: Depth=(\d+)", line):
            block.depth = int(header[1])
        if not (found := re.match(r"\s+([a-z][^;]*)", line)):
            continue
        words = found[1].split()
        block.instructions += [
            part.strip() for part in found[1].split("::") if not HINTS.match(part)
        ]
        # A whole wave never finds EXEC empty on its way round.
        if re.match(r"s_c?branch|s_endpgm|s_setpc", words[0]) and words[0] != "s_cbranch_execz":
            block.successors += [word for word in words if word.startswith(".LBB")]
            falls_through = words[0].startswith("s_cbranch")
            block, falls_through = start(f"line{number}"), True
    return blocks


def count(pattern: re.Pattern[str], instructions: list[str]) -> int:
    return sum(bool(pattern.match(instruction)) for instruction in instructions)


def best_round(blocks: dict[str, Block], header: str) -> list[str]:
    best: dict[str, list[str] | None] = {}

    def onward(name: str) -> list[str] | None:
        """The instructions from this block back to the header, if a way leads there."""
        if name not in best:
            best[name] = None
            ways = [
                [] if next == header else onward(next)
                for next in blocks[name].successors
                if next == header or not 0 < blocks[next].depth <= blocks[header].depth
            ]
            if found := [way for way in ways if way is not None]:
                way = max(found, key=lambda way: (count(MATRIX, way), -len(way)))
                best[name] = blocks[name].instructions + way
        return best[name]

    return onward(header) or []


def k_loop(body: str) -> list[str]:
    blocks = blocks_of(body)
    rounds = [
        (block.depth, best_round(blocks, name)) for name, block in blocks.items() if block.depth
    ]
    candidates = [(depth, count(MATRIX, way), way) for depth, way in rounds if count(MATRIX, way)]
    return max(candidates)[2] if candidates else []


def rows(assembly: str) -> dict[str, list[int | str]]:
    def figure(name: str, entry: str) -> int:
        return int(re.findall(rf"\.{name}:\s+(\d+)", entry)[0])

    result: dict[str, list[int | str]] = {}
    for entry in re.split(r"^  - (?=\.)", assembly.partition("amdhsa.kernels:")[2], flags=re.M)[1:]:
        name = re.findall(r"^    \.name:\s+(\S+)", entry, re.M)[0]
        way = k_loop(assembly.split(f"\n{name}:")[1].partition("\n.Lfunc_end")[0])
        spills = figure("vgpr_spill_count", entry) + figure("sgpr_spill_count", entry)
        result[name] = [
            *([count(MATRIX, way), count(MOVE, way), len(way)] if way else "---"),
            *(figure("vgpr_count", entry), spills, figure("private_segment_fixed_size", entry)),
        ]
    return result


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return done.stdout


def compiled(source: Path, target: str, directory: Path) -> str:
    beside = f"-I{source.parent}"
    rewritten = directory / "rewritten.cu"
    command = [INTRINSIFY, "rewrite", "--no-sdk", f"--target={target}"]
    rewritten.write_text(output_of(*command, source))
    flags = output_of(INTRINSIFY, "flags", f"--target={target}").split()
    return output_of(CLANG, *flags, beside, "-O3", "-S", rewritten, "-o", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="or three small loops and the examples")
    parser.add_argument("--arch", nargs="+", default=AMD, help="AMD architectures")
    options = parser.parse_args()

    titles = (
        "kernel",
        "target",
        "matrix",
        "moves",
        "instructions",
        "VGPRs",
        "spills",
        "scratch bytes",
    )
    print(f"| {' | '.join(titles)} |\n|{' --- |' * len(titles)}")
    with tempfile.TemporaryDirectory() as name:
        probes = Path(name) / "probes.cu"
        probes.write_text(PROBES)
        for source in options.files or [
            probes,
            EXAMPLES / "wmma_gemm.cu",
            EXAMPLES / "mma_gemm.cu",
        ]:
            tables = {target: rows(compiled(source, target, Path(name))) for target in options.arch}
            for kernel in tables[options.arch[0]]:
                for target, table in tables.items():
                    print(f"| `{kernel}` | {target} | {' | '.join(map(str, table[kernel]))} |")


if __name__ == "__main__":
    main()
