"""Prints random functions, one a line."""

import random

UNARY = "fabs floor rint sqrt sqrt exp exp exp2 log log1p sin cos tanh atan erf cbrt".split()
BINARY = "fmax fmin fmax fmin copysign fmod fdim pow atan2 hypot".split()
CONSTANTS = (
    "0.0 1.0 1.0 2.0 0.5 0.5 0.25 3.0 2.5 255.0 0.1 0.7 1.1 1e-6 1e6 1e-30 1e30 M_PI".split()
)
CONSTANTS += ["2", "3", "-3", "-0.5", "1.5f", "0.1f", "(1.0 / 3)", "(2 * M_PI)", "0x1p-100"]
ODD = [
    "16777217",
    "1e-42",
    "1e39",
    "(3 / 2)",
    "1.00000005960464477539062500001",
    "(y > 0 ? 1.0 : 0.3)",
]
VALUES = ["x", "x", "x", "y", "y", "n", "c", "(x * x)", "(x * y)", "fabsf(y)", "expf(x)", "sinf(y)"]
USES = ["return {};"] * 8 + ["y += {}; return y;", "y *= {}; return y;", "y /= {}; return y;"]
USES += ["return {} > y;", "return {} >= 0.7;", "return 0.1 > {};", "return {} <= -1e-6;"]
USES += ["double d = {}; return d - y;", "return {} == 0.5;"]

Tree = str | tuple[str, list["Tree"]]


def is_integer(tree: Tree) -> bool:
    if isinstance(tree, str):
        return tree in ("n", "c", "2", "3", "-3", "16777217", "(3 / 2)")
    return tree[0] in "+-?" and all(map(is_integer, tree[1]))


def grow(source: random.Random, depth: int) -> Tree:
    roll = source.random()
    if depth == 0:
        return source.choice(VALUES)
    inner = grow(source, source.randrange(depth))
    if roll < 0.015:
        # An integer argument would be ambiguous.
        return "rsqrt", [("*", [source.choice(["1.5f", "2.0"]), inner])]
    if roll < 0.2:
        return source.choice(UNARY) + source.choice(["", "", "f"]), [inner]
    constant = source.choice(ODD if source.random() < 0.05 else CONSTANTS)
    operands = [inner, constant if source.random() < 0.7 else grow(source, depth - 1)]
    source.shuffle(operands)
    if roll < 0.35:
        return source.choice(["", "", "std::"]) + source.choice(BINARY), operands
    # Dividing integers could trap.
    symbols = "+-" if all(map(is_integer, operands)) else "+-**/+"
    return source.choice(["?"] if roll < 0.4 else symbols), operands


def spell(tree: Tree) -> str:
    if isinstance(tree, str):
        return tree
    name, parts = tree[0], [spell(operand) for operand in tree[1]]
    if name == "?":
        return f"(n & 1 ? {parts[0]} : {parts[1]})"
    return f"({f' {name} '.join(parts)})" if name in "+-*/" else f"{name}({', '.join(parts)})"


def accurate_form(tree: Tree) -> str | None:
    """What a fix that claims to be near the true result is compared with."""
    match tree:
        case "log" | "logf", [("+", ["1.0", inner] | [inner, "1.0"])]:
            return f"log1p(double({spell(inner)}))"
        case "-", [("exp" | "expf", [inner]), "1.0"]:
            return f"expm1(double({spell(inner)}))"
        case "-", ["1.0", ("exp" | "expf", [inner])]:
            return f"-expm1(double({spell(inner)}))"
        case "-", ["expf(x)", "1.0"]:
            return "expm1(double(x))"
        case "-", ["1.0", "expf(x)"]:
            return "-expm1(double(x))"
    return None


def print_functions(seed: int, count: int) -> None:
    source = random.Random(seed)
    rows = []
    for index in range(count):
        tree, use = grow(source, source.choice([1, 2, 2, 3, 3, 4])), source.choice(USES)
        if source.random() < 0.02:
            tree = "log", [("+", ["1.0", tree])]
        body = use.format(spell(tree))
        # Only the C++ library's functions take every mix of float and double.
        if source.random() < 0.15 and "sqrt" not in body and "f(" not in body:
            head = f"template <class T> __device__ T f{index}(T x, T y, int n, unsigned char c)"
            print(f"{head} {{ {body} }}")
            rows.append(f"{{f{index}<float>, f{index}<double>}}")
        else:
            print(
                f"__device__ float f{index}(float x, float y, int n, unsigned char c) {{ {body} }}"
            )
            form = accurate_form(tree)
            rows.append(f"{{f{index}, nullptr, TRUE_RESULT({form})}}" if form else f"{{f{index}}}")
    print("#ifndef TRUE_RESULT\n#define TRUE_RESULT(...) nullptr\n#endif")
    print("template <class T> using Function = T (*)(T, T, int, unsigned char);")
    print("struct Row { Function<float> narrow; Function<double> wide; Function<float> truth; };")
    print("__device__ Row rows[] = {\n" + ",\n".join(rows) + "};")
