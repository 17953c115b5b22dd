"""Calls among other arithmetic, and calls whose right result is written out."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from tests.execute.intrinsics.case import TYPES, Case, Check
from tests.execute.intrinsics.constants import encode
from tests.execute.intrinsics.formula import (
    Formula,
    arithmetic,
    convert,
    equal,
    is_finite,
    less,
    lift,
    total,
)

Meaning = Callable[[Formula, Formula, Formula], Formula]

# The calls that never fuse, as patterns for add, sub and mul.
UNFUSED = {
    "float": "__f{}_rn",
    "double": "__d{}_rn",
    "float2": "__f{}2_rn",
    "__half": "__h{}_rn",
    "__half2": "__h{}2_rn",
    "__nv_bfloat16": "__h{}_rn",
    "__nv_bfloat162": "__h{}2_rn",
}

# The expression, the type of its result and the bits of that, then the type of its operands and
# their values.
EXAMPLES: list[tuple[str, str, int, str, list[float]]] = [
    ("__fadd_rd({}, {})", "float", 0x3F7FFFFF, "float", [1, -1e-9]),
    ("__fadd_rn(__fmul_rn({0}, {0}), {1})", "float", 0, "float", [1 + 2**-12, -1 - 2**-11]),
    ("__saturatef({})", "float", 0, "float", [math.nan]),
    ("__half2int_rn({})", "int", 2, "__half", [1.75]),
    ("__int2half_rz({})", "__half", 0x7BFF, "int", [70000]),
    ("__float2half_rz({})", "__half", 0x3C00, "float", [1.0009]),
    ("__floats2half2_rn({}, {})", "__half2", 0x7C006802, "float", [2051, 70000]),
    ("__nv_cvt_float_to_fp8({}, __NV_SATFINITE, __NV_E4M3)", "unsigned char", 0x38, "float", [1]),
    ("__vsub4({}, {})", "unsigned int", 0x7F, "unsigned int", [0x80, 0x01]),
    ("__byte_perm({}, {}, {})", "unsigned int", 0x87868584, "int", [1, -0x78797A7C, 0x7654]),
    ("__byte_perm({}, {}, {})", "unsigned int", 0x87868584, "int", [1, -0x78797A7C, 0xFEDC]),
]


def expression(text: str, type: str, meaning: Meaning, result: str = "") -> Case:
    case = Case(f"{text.format('a', 'b', 'c')} on {type}")
    operands = [case.read(type) for _ in range(3)]
    lanes = [meaning(*row) for row in zip(*(operand.lanes for operand in operands), strict=True)]
    return case.assign(result or type, text.format(*(operand.text for operand in operands)), lanes)


def unfused() -> Iterator[Case]:
    for type, pattern in UNFUSED.items():
        add, sub, mul = map(pattern.format, ("add", "sub", "mul"))
        yield expression(f"{add}({mul}({{}}, {{}}), {{}})", type, lambda a, b, c: a * b + c)
        if type == "float2":
            continue
        yield expression(f"{mul}({{}}, {{}}) + {{}}", type, lambda a, b, c: a * b + c)
        yield expression(f"{{2}} - {mul}({{0}}, {{1}})", type, lambda a, b, c: c - a * b)
        yield expression(f"{add}({{}} * {{}}, {{}})", type, lambda a, b, c: a * b + c)
        yield expression(f"{sub}({{2}}, {{0}} * {{1}})", type, lambda a, b, c: c - a * b)


def between_operators(mode: str, a: Formula, b: Formula, c: Formula) -> Formula:
    return arithmetic("add", a * b, c, mode=mode) * b


def contained_modes() -> Iterator[Case]:
    """The operators before and after a directed operation still round to nearest."""
    for type in ("float", "double"):
        for mode in "zud":
            text = f"__{type[0]}add_r{mode}({{0}} * {{1}}, {{2}}) * {{1}}"
            yield expression(text, type, partial(between_operators, mode))


def rounded_twice(name: str, type: str, format: str) -> Iterator[Case]:
    meanings: dict[str, Meaning] = {
        "{} * {}": lambda a, b, c: convert(a * b, format),
        "{} + {}": lambda a, b, c: convert(a + b, format),
        "fmaf({}, {}, {})": lambda a, b, c: convert(arithmetic("fma", a, b, c), format),
    }
    for text, meaning in meanings.items():
        yield expression(f"{name}({text})", "float", meaning, type)


def logarithm_difference(ulps: float) -> Case:
    """Fusing the last product of one logarithm into the difference would make x - x nonzero."""
    case = Case("logf(a) - logf(b) on float")
    p, q = case.read("float"), case.read("float")
    logs = [arithmetic("log", convert(x.lanes[0], "f64")) for x in (p, q)]
    difference = logs[0] - logs[1]
    bound = total(map(abs, logs)) * (ulps * 2**-23) + abs(difference) * 2**-24
    is_defined = is_finite(difference) & less(0.0, p.lanes[0])
    checks = [
        Check(difference, when=is_defined, absolute=bound),
        Check(lift(0), when=is_defined & equal(p.lanes[0], q.lanes[0])),
    ]
    return case.assign("float", f"logf({p.text}) - logf({q.text})", [checks])


def literal(type: str, value: float) -> str:
    if "int" in type:
        return str(value)
    text = '__builtin_nanf("")' if math.isnan(value) else f"{float(value)!r}f"
    return text if type == "float" else f"{type}({text})"


def examples() -> Iterator[Case]:
    for text, result, expected, type, values in EXAMPLES:
        constant = text.format(*(literal(type, value) for value in values))
        yield Case(f"{constant} folded").assign(result, constant, [lift(expected)])
        case = Case(f"{constant} at run time")
        operands = [
            case.read(type, fixed=(encode(TYPES[type][0], value),)).text for value in values
        ]
        yield case.assign(result, text.format(*operands), [lift(expected)])


def expression_cases(logarithm_ulps: float) -> Iterator[Case]:
    yield from unfused()
    yield from contained_modes()
    yield from rounded_twice("__float2half_rn", "__half", "f16")
    yield from rounded_twice("__float2bfloat16_rn", "__nv_bfloat16", "bf16")
    yield logarithm_difference(logarithm_ulps)
    yield from examples()
