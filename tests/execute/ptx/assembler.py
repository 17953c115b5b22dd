"""Asks ptxas and the tool about many statements at once.

A statement uses the registers h0, r0, l0, f0 and d0 to d31, named for their constraints.
"""

import re
import subprocess
from pathlib import Path

from tests.harness.toolchain import run

TYPES = {"h": "b16", "r": "b32", "l": "b64", "f": "f32", "d": "f64"}
REGISTERS = " ".join(f".reg .{type} {letter}<32>;" for letter, type in TYPES.items())
HEAD = f".version 8.8\n.target sm_100\n.address_size 64\n.entry k() {{ {REGISTERS}\n"
FIRST_LINE = HEAD.count("\n") + 1


def ptxas(statements: list[str], work: Path) -> list[str | Path]:
    source = work / "statements.ptx"
    source.write_text(HEAD + "".join(f"{{ {each} }}\n" for each in statements) + "}\n")
    return ["ptxas", "-O0", "-w", "-arch=sm_100", source, "-o", source.with_suffix(".cubin")]


def taken_by_ptxas(statements: list[str], work: Path) -> list[str]:
    """ptxas names all bad lines in one run, unless one of them stops its parser.

    The last line is always bad. So the back end, which crashes on some mixes, does not run.
    """
    while True:
        command = ptxas([*statements, "add.f32 f0, f0, 1;"], work)
        errors = subprocess.run(command, capture_output=True, text=True).stderr
        lines = {int(line) - FIRST_LINE for line in re.findall(r", line (\d+);", errors)}
        if not lines:
            raise SystemExit(f"ptxas names no line: {errors}")
        if lines == {len(statements)}:
            return statements
        statements = [each for n, each in enumerate(statements) if n not in lines]


def machine_code(statements: list[str], work: Path) -> bytes:
    command = ptxas(statements, work)
    run(*command)
    return Path(command[-1]).read_bytes()


def unlike(pairs: list[tuple[str, str]], work: Path) -> list[tuple[str, str]]:
    """The pairs of statements for which ptxas emits different code."""
    if not pairs:
        return []
    first, second = (machine_code(list(side), work) for side in zip(*pairs, strict=True))
    if first == second:
        return []
    half = len(pairs) // 2
    return unlike(pairs[:half], work) + unlike(pairs[half:], work) if half else pairs


def rewritten(lines: list[str], work: Path) -> list[str | None]:
    """What the tool makes of each line of CUDA, or nothing where it refuses the line by name."""
    source = work / "statements.cu"
    source.write_text("".join(f"{line}\n" for line in lines))
    command = ["intrinsify", "rewrite", "--no-sdk", "--no-cache", "--target=gfx942", str(source)]
    done = subprocess.run(command, capture_output=True, text=True)
    refusals = re.findall(r"\.cu:(\d+):.*no rule translates '.*-unsupported\]", done.stderr)
    refused = {int(line) - 1 for line in refusals}
    output = [line for line in done.stdout.splitlines() if not line.startswith("#include")]
    kept = {n for n, pair in enumerate(zip(lines, output, strict=True)) if pair[0] == pair[1]}
    if done.returncode != bool(refused) or kept != refused:
        odd = [lines[n] for n in kept ^ refused]
        raise SystemExit(f"exit status {done.returncode}; left with no cause: {odd[:5]}")
    return [None if n in refused else line for n, line in enumerate(output)]
