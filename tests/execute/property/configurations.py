"""Fixes random functions that a second `#if` configuration gives other types or constants.

Runs them on the host before and after, with and without -DALT, in the working directory. Fails if
a result moves further than a default fix may, or if a plain float/double switch gets no fix.
"""

import argparse
import random
import re
import struct
from dataclasses import dataclass
from pathlib import Path

from tests.harness.toolchain import run

MAX_ULP = 4
OTHER_TYPES = ["double", "double", "int", "unsigned char", "long long", "_Float16", "long double"]
# Each gets a default fix where `v` is a float.
ARITHMETIC = ["v * 0.7", "v / 100000.0", "0.1 * v", "v / 3.0", "v * M_PI", "1.0 / (v * v + 1.0)"]
CALLS = ["fmax(v, 0.3)", "fmin(v * 0.25, 2.5)"]
INPUTS = ["1", "3", "10", "70", "100", "0.1f", "0.7f"]


def either(other: str, own: str) -> str:
    return f"#ifdef ALT\n{other}\n#else\n{own}\n#endif\n"


# In these, @ is the other type, $ the case's number and % an expression in `v`.
FUNCTION = "__device__ T$ f$(T$ v) { return %; }"
SWITCHES = [
    either("typedef @ T$;", "typedef float T$;") + FUNCTION,
    either("using T$ = @;", "using T$ = float;") + FUNCTION,
    either("#define T$ @", "#define T$ float") + FUNCTION,
    either("#define S$ @", "#define S$ float") + "typedef S$ T$;\n" + FUNCTION,
    either("typedef @ S$;", "typedef float S$;") + "using T$ = S$;\n" + FUNCTION,
    "typedef\n" + either("@", "float") + "T$;\n" + FUNCTION,
    either('#include "other$.h"', "typedef float T$;") + FUNCTION,
    either("using T$ = @;", "using T$ = float;")
    + "template <class T> __device__ T g$(T v) { return %; }\n"
    + "__device__ T$ f$(T$ v) { return g$(v); }",
    either("using T$ = @;", "using T$ = float;")
    + "template <class T> struct B$ { __device__ T g(T v) { return %; } };\n"
    + "__device__ T$ f$(T$ v) { return B$<T$>().g(v); }",
]
OTHER_WAYS = [
    "#ifdef ALT\n#define T$ @\n#endif\n#ifndef T$\n#define T$ float\n#endif\n" + FUNCTION,
    "#ifndef T$\n#define T$ float\n#endif\n" + FUNCTION,
    either("__device__ @ f$(@ v) {", "__device__ float f$(float v) {") + "return %; }",
    either("__device__ @ f$(float v)", "__device__ float f$(float v)") + "{ return %; }",
    "__device__ double f$(float x) {\n" + either("@ v = x;", "float v = x;") + "v = %; return v; }",
    either("struct S$ { @ m; };", "struct S$ { float m; };")
    + "__device__ double f$(float v) { S$ s; s.m = %; return s.m; }",
    either("__device__ @ g$(@ a) { return a; }", "__device__ float g$(float a) { return a; }")
    + "__device__ double f$(float v) { return g$(%); }",
    "__device__ float g$(float a) { return a; }\n"
    + "#ifdef ALT\n__device__ double g$(double a) { return -a; }\n#endif\n"
    + "__device__ double f$(float v) { return g$(%); }",
    either("#define PUT$(e) @ r = e", "#define PUT$(e) float r = e")
    + "__device__ double f$(float v) { PUT$(%); return r; }",
    "#define INNER$(v) (%)\n#define OUTER$(v) INNER$(v)\n"
    + "__device__ float g$(float x) { return INNER$(x); }\n"
    + either(
        "__device__ double f$(@ x) { return OUTER$(x); }",
        "__device__ float f$(float x) { return g$(x); }",
    ),
    "namespace a$ { typedef @ T$; }\nnamespace b$ { typedef float T$; }\n"
    + either("using namespace a$;", "using namespace b$;")
    + FUNCTION,
    either("constexpr bool c$ = true;", "constexpr bool c$ = false;")
    + "using T$ = std::conditional<c$, @, float>::type;\n"
    + FUNCTION,
    "__device__ double f$(float v) { float y = 0; @ d = 0;\n"
    + either("d =", "y =")
    + "%; return double(y) + d; }",
    either("#define K$ 0.1", "#define K$ 1.0") + "__device__ int f$(float v) { return v > K$; }",
    "#ifndef K$\n#define K$ 1.0\n#endif\n__device__ int f$(float v) { return v > K$; }",
    either("constexpr int n$ = 10;", "constexpr int n$ = 2;")
    + "__device__ int f$(float v) { return v > 1.0 / n$; }",
    either("#define N$ 10", "#define N$ 2")
    + "template <int n> __device__ int g$(float v) { return v > 1.0 / n; }\n"
    + "__device__ int f$(float v) { return g$<N$>(v); }",
]


@dataclass
class Case:
    text: str
    other_type: str
    must_be_fixed: bool


def make_case(source: random.Random, number: int) -> Case:
    ways = SWITCHES + OTHER_WAYS
    way, other = ways[number % len(ways)], source.choice(OTHER_TYPES)
    # A call with a 16-bit argument is ambiguous on the host.
    expression = source.choice(ARITHMETIC + (CALLS if other != "_Float16" else []))
    text = way.replace("@", other).replace("$", str(number)).replace("%", expression)
    return Case(text, other, way in SWITCHES and other == "double")


def write_sources(cases: list[Case]) -> list[str]:
    """Returns the flags of the second configuration."""
    flags = ["-DALT"]
    text = "#include <math.h>\n#include <type_traits>\n"
    main = "#include <stdio.h>\nint main() {\n"
    for number, case in enumerate(cases):
        text += f"// case\n{case.text}\n"
        if "other" in case.text:
            Path(f"other{number}.h").write_text(f"typedef {case.other_type} T{number};\n")
        if case.text.startswith("#ifndef"):
            flags += [f"-DT{number}={case.other_type}", f"-DK{number}=0.1"]
        main += "".join(f'printf("%a ", double(f{number}({each})));' for each in INPUTS)
        main += 'puts("");\n'
    Path("before.cu").write_text(text)
    Path("main.cpp").write_text(main + "}\n")
    return flags


def results(source: str, flags: list[str]) -> list[list[float]]:
    options = ["-w", "-O0", "-ffp-contract=off", "-D__device__=", "-include", source]
    run("clang++", *options, *flags, "main.cpp", "-o", "main")
    return [list(map(float.fromhex, line.split())) for line in run("./main").splitlines()]


def floats_between(left: float, right: float) -> int:
    first, second = (int(struct.unpack("i", struct.pack("f", each))[0]) for each in (left, right))
    return abs(first - second)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("seed", "functions"):
        parser.add_argument(name, type=int)
    options = parser.parse_args()
    source = random.Random(options.seed)
    cases = [make_case(source, number) for number in range(options.functions)]
    other_flags = write_sources(cases)
    run("intrinsify", "rewrite", "-q", "--no-sdk", "before.cu", "-o", "after.cu")
    fixed = [text.strip() for text in re.split("// case\n", Path("after.cu").read_text())[1:]]

    faults = [
        f"not fixed:\n{text}"
        for case, text in zip(cases, fixed, strict=True)
        if case.must_be_fixed and text == case.text
    ]
    for flags in ([], other_flags):
        before, after = results("before.cu", flags), results("after.cu", flags)
        for text, old, new in zip(fixed, before, after, strict=True):
            if old != new and (flags or max(map(floats_between, old, new)) > MAX_ULP):
                faults.append(f"with {flags[:1]}, {old} becomes {new}:\n{text}")
    changed = sum(text != case.text for case, text in zip(cases, fixed, strict=True))
    print(*faults, f"functions: {len(cases)}, fixed: {changed}, faults: {len(faults)}", sep="\n\n")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
