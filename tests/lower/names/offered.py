"""Calls each device function that the stand-ins offer, and builds the output on HIP's own headers.

offered LOUD HEADER...: a call must keep its result's type, or be refused by the tool, or be a
compile error that the file LOUD lists. It works in the current directory.
"""

import re
import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path

from tests.harness.toolchain import run

TARGET = "gfx942"
FUNCTION = re.compile(r"FunctionDecl .* (\w+) '([^'(]+)\(([^'()]*)\)[^']*'")
# The support library's own, and the libdevice that it declares for NVPTX.
INTERNAL = re.compile(r"(__)?intrinsify|__nv_(?!cvt_|atomic_)")


def offered(includes: str) -> list[tuple[str, str, str]]:
    """The name, result and parameters of each global function that has fixed types."""
    Path("offered.cu").write_text(includes)
    flags = run("intrinsify", "flags", "--target=sm_80").split()
    dump = ["-DINTRINSIFY_DECLARATIONS_ONLY", "-fsyntax-only", "-Xclang", "-ast-dump"]
    functions = set()
    for declaration in re.split(r"\n[|`]-", run("clang++", *flags, *dump, "offered.cu")):
        if not declaration.startswith(("Function", "LinkageSpec")):
            continue
        for part in re.split(r"(?=\bFunctionDecl )", declaration):
            found = FUNCTION.match(part)
            if found and re.search(r"CUDADeviceAttr .*>$", part, re.MULTILINE):
                name, result, parameters = found.groups()
                is_generic = re.search(r"\b_[A-Z]|\.\.\.", result + parameters)
                if not is_generic and not INTERNAL.match(name):
                    functions.add((name, result.strip(), parameters))
    return sorted(functions)


def probe(index: int, name: str, result: str, parameters: str) -> str:
    types = [each for each in parameters.split(", ") if each not in ("", "void")]
    head = ", ".join(f"{each} a{i}" for i, each in enumerate(types))
    call = f"{name}({', '.join(f'a{i}' for i in range(len(types)))});"
    if result != "void":
        call = f"auto r = {call} static_assert(__is_same(decltype(r), {result}));"
    return f"__device__ void probe{index}({head}) {{ {call} }}\n"


def probes_named(pattern: str, source: Path, *command: str) -> set[int]:
    """Runs a command on `source`, and finds the probes on whose lines it reports `pattern`."""
    log = subprocess.run([*command, source], capture_output=True, text=True).stderr
    lines = source.read_text().splitlines()
    places = re.findall(rf"^{source}:(\d+):\d+: {pattern}", log, re.MULTILINE)
    found = [re.search(r"probe(\d+)", lines[int(line) - 1]) for line in places]
    if not all(found) or "fatal error" in log:
        sys.exit(log)
    return {int(each[1]) for each in found if each}


def main() -> None:
    loud = re.sub("#.*", "", Path(sys.argv[1]).read_text()).split()
    includes = "".join(f"#include <{header}>\n" for header in sys.argv[2:])
    functions = offered(includes)
    source, output = Path("probes.cu"), Path("probes.hip")
    source.write_text(includes + "".join(probe(i, *each) for i, each in enumerate(functions)))

    rewrite = ["intrinsify", "rewrite", "--no-sdk", f"--target={TARGET}", "-o", str(output)]
    refused = probes_named(r"(?:warning: .*cannot be carried|error)", source, *rewrite)
    compiler = ["clang-with-hip", TARGET, "-nogpulib", "--cuda-device-only", "-fsyntax-only"]
    compiler += ["-ferror-limit=0", "-include", "hip/hip_runtime.h"]
    broken = probes_named(r"(?:error|note: in instantiation)", output, *compiler) - refused

    unlisted = [
        functions[index]
        for index in sorted(broken)
        if not any(fnmatchcase(functions[index][0], each) for each in loud)
    ]
    for name, result, parameters in unlisted:
        print(f"HIP lacks {result} {name}({parameters})")
    print(f"{len(functions)} offered, {len(refused)} refused, {len(broken)} compile errors")
    sys.exit(bool(unlisted))


main()
