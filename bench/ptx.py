"""Finds, in nvcc's PTX, the kernels that hold FP64 which their source never asks for."""

import re
import subprocess
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

Line = tuple[str, int]  # A path in the tree, and a line number.

# sinf and its kin reduce a huge argument in double, and printf takes every float as a double.
LIBRARY = re.compile(
    r"cvt\.rn\.f64\.s64[^;]*;\s*mul\.(rn\.)?f64[^;]*0d3BF921FB54442D19;\s*cvt\.rn\.f32\.f64[^;]*;"
)
COMPUTES = re.compile(r"\s*(@\S+\s+)?(?!ld\.|st\.|mov\.|\.|cvt(\.ftz)?\.f64\.f32)\S*\.f64\b")
# Loads do not count: the double library reads tables of its own.
ACCESSES = re.compile(r"\b(st|atom|red)\.(?!local|param)\S*f64|\.param \.f64 \S+_param_\d+")


@dataclass
class Kernel:
    lines: set[Line] = field(default_factory=set)
    double_lines: set[Line] = field(default_factory=set)
    has_double_data: bool = False

    def names_double(self, tree: Path) -> bool:
        """Looks at its data, and at the text around its lines, since a declaration has no code."""
        return self.has_double_data or any(
            re.search(r"\bdouble[1-4]?\b|Double", text.split("//")[0])
            for path, line in self.lines
            for text in text_of(tree / path)[max(0, line - 6) : line]
        )


@cache
def text_of(path: Path) -> list[str]:
    return path.read_text(errors="replace").split("\n")


def read_function(name: str, body: str, paths: dict[int, str]) -> Kernel:
    signature = subprocess.run(["c++filt", name], capture_output=True, text=True).stdout
    kernel = Kernel(has_double_data="double" in signature or bool(ACCESSES.search(body)))
    place = None
    for text in LIBRARY.sub("", body).split("\n"):
        if text.lstrip().startswith(".loc"):
            # Code from a library's header counts at the user's line that it was inlined at.
            named = re.findall(r"(?:\.loc|inlined_at)\s+(\d+) (\d+)", text)
            own = [(paths[int(file)], int(line)) for file, line in named if int(file) in paths]
            place = own[0] if own and own[0][1] else place
            kernel.lines.update(own)
        elif place and (COMPUTES.match(text) or "__internal_accurate_pow" in text):
            kernel.double_lines.add(place)
    return kernel


def compile_kernels(tree: Path, file: Path, flags: list[str]) -> dict[str, Kernel] | None:
    """Each kernel, with the functions that it calls. None if the file does not compile."""
    command = ["nvcc", "-ptx", "-lineinfo", "-arch=sm_80", "--expt-relaxed-constexpr", "-w"]
    command += ["--extended-lambda", *flags, str(file), "-o", "/dev/stdout"]
    done = subprocess.run(command, cwd=tree, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        return None
    named = {
        int(n): (tree / p).resolve()
        for n, p in re.findall(r'\.file\s+(\d+) "([^"]+)"', done.stdout)
    }
    paths = {n: str(p.relative_to(tree)) for n, p in named.items() if p.is_relative_to(tree)}
    pattern = r"\.(entry|func)\s+(?:\([^)]*\)\s*)?(\w+)(\([^;]*?\n\{.*?\n\})"
    found = re.findall(pattern, done.stdout, re.DOTALL)
    bodies: dict[str, str] = {
        name: body for _, name, body in found if not name.startswith("__internal")
    }

    def with_callees(name: str, seen: set[str]) -> str:
        seen.add(name)
        called = set(re.findall(r"call\S*\s+(?:\([^)]*\),\s*)?(\w+)", bodies[name])) & bodies.keys()
        return bodies[name] + "".join(
            with_callees(c, seen) for c in sorted(called) if c not in seen
        )

    return {
        name: read_function(name, with_callees(name, set()), paths)
        for kind, name, _ in found
        if kind == "entry"
    }
