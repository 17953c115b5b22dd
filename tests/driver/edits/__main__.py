"""Prints kernels in which every kind of edit meets the others in one expression."""

import random
import sys

PRELUDE = """\
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cmath>
#define EMPTY
#define SAME(v) v
#define HALVED(v) ((v) * 0.5)
#define TWICE(v) ((v) + (v))
#define LANES warpSize
#define TURN (2 * M_PI)
"""
PARAMETERS = "float *y, const float *a, float x, double d, int n, __half h, __nv_bfloat16 b"

INTEGERS = ["n", "warpSize", "LANES", "(warpSize - 1)", "__popc(n)", "(__CUDA_ARCH__ / 100)"]
CONSTANTS = ["0.5", ".25", "2.", "0.1", "1e-3", "M_PI", "TURN", "(M_PI * M_E / warpSize)"]
CONSTANTS += ["(1.0 / LANES)", "(0.7 * sizeof(__nv_bfloat16))", "-3.0", "(M_E / CUDART_VERSION)"]
VALUES = ["x", "x", "a[warpSize - 1]", "a[LANES]", "a[n]", "a[__CUDA_ARCH__]", "float(h)"]
QUALIFIERS = ["", "", "", "::", "std::", "::std::", "EMPTY::", "EMPTY ::"]

# {f} is a float expression, {v} a plain value, {c} a double constant, {i} an integer and {q} a
# qualifier.
SHAPES = [
    *(f"({{f}} {symbol} {{c}})" for symbol in "+-*/"),
    "({c}*{f})",
    "({f} + {f})",
    "(-{f})",
    "({f} * {i})",
    "({f}>{c}?{f}:{f})",
    "({i} ? {f} : {c})",
    # Precision and lowering.
    "{q}fmax(double({f}), {c})",
    "{q}fmax({v}, {c})",
    "{q}sqrt({f})",
    "{q}exp({f})",
    "{q}pow({f}, {c})",
    "expf(d * {f})",
    # Forms.
    "{q}pow({v}, 2)",
    "{q}pow({v}, 3.0)",
    "{q}pow({v}, -1)",
    "{q}pow(2.0, {f})",
    "{q}log(1.0 + {f})",
    "({q}exp({f})-1.0)",
    "(1.0-{q}exp({f}))",
    "(1.0 / {q}sqrt({f}))",
    "{q}sin(M_PI * {f})",
    # Intrinsics.
    "__fmul_rn({f}, {f})",
    "::__expf({f})",
    "EMPTY::__saturatef({f})",
    "__shfl_xor_sync(~0u, float({f}), {i})",
    # Operands.
    "float(h >= __half(float({f})))",
    "float(__float2half({f}) <= h)",
    "float(__nv_bfloat16(d * {f}))",
    "float(__nv_bfloat16(int({i} + 0)))",
    "float((long long)__float2bfloat16({f}))",
    # Macros.
    "SAME({f})",
    "HALVED({f})",
    "TWICE({f})",
]
STATEMENTS = ["return {};", "return{};", "y[0] = {}; return 0;", "y[0]*={}; return 0;"]
STATEMENTS += ['asm("mov.f32 %0, %1;" : "=f"(x) : "f"(float({}))); return x;']


class Expression(dict[str, str]):
    """Draws anew for each field of a shape."""

    def __init__(self, source: random.Random, depth: int) -> None:
        self.source = source
        self.depth = depth

    def __missing__(self, field: str) -> str:
        if field == "f" and self.depth > 0:
            inner = Expression(self.source, self.source.randrange(self.depth))
            return self.source.choice(SHAPES).format_map(inner)
        choices = {"c": CONSTANTS, "i": INTEGERS, "q": QUALIFIERS}.get(field, VALUES)
        return self.source.choice(choices)


def main() -> None:
    seed, count = map(int, sys.argv[1:])
    source = random.Random(seed)
    print(PRELUDE)
    for index in range(count):
        expression = Expression(source, source.randint(1, 4))["f"]
        statement = source.choice(STATEMENTS)
        # The source itself must keep its tokens apart.
        if expression[0] not in "(:":
            statement = statement.replace("return{", "return {")
        body = statement.format(expression).replace(":::", ": ::").replace("(--", "(- -")
        print(f"__device__ float f{index}({PARAMETERS}) {{ {body} }}")


if __name__ == "__main__":
    main()
