"""Prints functions of nested math calls, from the seed on the command line."""

import random
import sys

UNARY = ["fabs", "floor", "rint", "sqrt", "exp", "sin", "cbrt"]
BINARY = ["fmax", "fmin", "copysign", "fmod", "fdim", "remainder", "pow", "atan2", "hypot"]
CONSTANTS = ["0.0", "2", "-3", "0.5", "2.5", "0.1", "1e-6", "16777217", "1.0 / 3", "0x1p-3", "1.5f"]
CONSTANTS += ["1e-42", "1e39", "3 / 2", "1.00000005960464477539062500001", "n", "x", "y", "y"]
USES = ["return {};", "return -{};", "return n ? {} : x;", "return {} * y;", "return {} > y;"]
USES += ["y += {}; return y;", "double d = {}; return d - y;", "return float({});"]
COUNT = 600


def call(source: random.Random, depth: int) -> str:
    inner = call(source, depth - 1) if depth and source.random() < 0.6 else "x"
    prefix = source.choice(["", "", "std::"])
    if source.random() < 0.3:
        return f"{prefix}{source.choice(UNARY)}({inner})"
    arguments = [inner, source.choice(CONSTANTS)]
    source.shuffle(arguments)
    return f"{prefix}{source.choice(BINARY)}({', '.join(arguments)})"


def main() -> None:
    source = random.Random(int(sys.argv[1]))
    for index in range(COUNT):
        body = source.choice(USES).format(call(source, 2))
        print(f"__device__ float f{index}(float x, float y, int n) {{ {body} }}")
    print("#ifdef COMPARE")
    print(
        f"float (*functions[])(float, float, int) = {{{', '.join(f'f{i}' for i in range(COUNT))}}};"
    )
    print("#endif")


if __name__ == "__main__":
    main()
