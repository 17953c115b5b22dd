"""The floating instructions and the comparisons, as the PTX manual defines them."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tests.execute.ptx.case import Expected, Within
from tests.execute.ptx.instruction import Meaning, Opcode, instructions
from tests.harness.number_types import FLOATS, TYPES, Float, Real


def flushed(x: float, type: Float) -> float:
    return math.copysign(0, x) if abs(x) < 2.0**type.least_exponent else x


def rounded(value: Real, type: Float, op: Opcode) -> Expected:
    """Applies the opcode's rounding, and what else it does to a result."""
    result = type.decode(type.encode(value, "satfinite" in op, op.rounding()))
    if "ftz" in op and (op.name != "cvt" or type.width == 32):
        # The manual does not say whether a result is subnormal before or after its rounding.
        if abs(result) == 2.0**type.least_exponent > math.fabs(value):
            return None
        result = flushed(result, type)
    if "sat" in op:
        result = min(result, 1.0) if result >= 0 else 0.0
    if "relu" in op and result < 0:
        result = 0.0
    if math.isnan(result) or (result == 0 and ("sat" in op or "relu" in op)):
        return Within(type, result)
    return type.encode(result)


def lanewise(op: Opcode, count: int, compute: Callable[..., Expected]) -> Meaning:
    """`compute` takes the type of a lane, and the values of its operands."""
    type = FLOATS[op.type.removesuffix("x2")]

    def lane(*bits: int) -> Expected:
        values = map(type.decode, bits)
        return compute(type, *(flushed(x, type) if "ftz" in op else x for x in values))

    def both(*bits: int) -> Expected:
        return lane(*(word & 0xFFFF for word in bits)), lane(*(word >> 16 for word in bits))

    return Meaning(op.type, [op.type] * count, both if op.type.endswith("x2") else lane)


def quotient(a: Any, b: Any) -> Any:
    return a / b if b else a * math.copysign(math.inf, b)


FORMULAS: dict[str, tuple[int, Callable[..., Any]]] = {
    "add": (2, operator.add),
    "sub": (2, operator.sub),
    "mul": (2, operator.mul),
    "fma": (3, lambda a, b, c: a * b + c),
    "mad": (3, lambda a, b, c: a * b + c),
    "div": (2, quotient),
    "rcp": (1, lambda a: quotient(1, a)),
}


def exactly(op: Opcode, *values: float) -> Real:
    formula = FORMULAS[op.name][1]
    # The sign of a zero, an infinity or a NaN does not depend on the size of a finite operand.
    signs = [math.copysign(1, x) if x and math.isfinite(x) else x for x in values]
    rough: float = formula(*signs)
    if not all(map(math.isfinite, [rough, *values])):
        return rough
    if exact := formula(*map(Fraction, values)):
        return Fraction(exact)
    if op.rounding() == "rm" and op.name in ("add", "sub", "fma", "mad"):
        return -float(
            formula(*(x if n == 1 and len(signs) == 3 else -x for n, x in enumerate(signs)))
        )
    return rough


@instructions(
    """{add,sub,mul}{,.rn}{,.sat}.{f32,f16,f16x2} {add,sub,mul}{,.rn}.ftz.f32
    {add,sub,mul}{,.rn}.{f64,bf16,bf16x2}
    {add,sub,mul,fma,mad,div,rcp}.{rz,rm,rp}.{f32,f64} {mad,div,rcp}.rn.{f32,f64}
    {fma,div,rcp}.rn.ftz.f32 fma.rn{,.sat}.{f32,f16,f16x2}
    fma.rn.{f64,bf16,bf16x2} fma.rn.relu.{,b}f16{,x2}"""
)
def arithmetic(op: Opcode) -> Meaning:
    return lanewise(op, FORMULAS[op.name][0], lambda type, *x: rounded(exactly(op, *x), type, op))


@instructions("sqrt.{rn,rz,rm,rp}.{f32,f64} sqrt.rn.ftz.f32")
def square_root(op: Opcode) -> Meaning:
    def compute(type: Float, x: float) -> Expected:
        if not 0 < x < math.inf:
            return rounded(math.nan if x < 0 else x, type, op)
        scaled = int(Fraction(x) * 4**700)
        root = math.isqrt(scaled)
        return rounded(Fraction(2 * root + (root * root < scaled), 2**701), type, op)

    return lanewise(op, 1, compute)


@instructions("{neg,abs}.{f32,f64,f16,f16x2,bf16,bf16x2} {neg,abs}.ftz.f32 mov.f{32,64}")
def sign(op: Opcode) -> Meaning:
    def compute(type: Float, x: float) -> Expected:
        return rounded({"neg": -x, "abs": abs(x), "mov": x}[op.name], type, op)

    return lanewise(op, 1, compute)


@instructions("copysign.{f32,f64}")
def copy_sign(op: Opcode) -> Meaning:
    return lanewise(op, 2, lambda type, a, b: rounded(math.copysign(b, a), type, op))


@instructions("{min,max}{,.NaN}.{f32,f16,f16x2,bf16,bf16x2} {min,max}.f64 {min,max}.ftz.f32")
def extreme(op: Opcode) -> Meaning:
    def compute(type: Float, *values: float) -> Expected:
        numbers = sorted((x for x in values if x == x), key=lambda x: (x, math.copysign(1, x)))
        if len(numbers) < 1 + ("NaN" in op):
            return Within(type, math.nan)
        return type.encode(numbers[-1 if op.name == "max" else 0])

    return lanewise(op, 2, compute)


def logarithm(x: float) -> float:
    return math.log2(x) if x > 0 else -math.inf if x == 0 else math.nan


def root(x: float) -> float:
    return math.sqrt(x) if x >= 0 else math.nan


FUNCTIONS: dict[str, Callable[..., float]] = {
    "ex2": lambda x: math.inf if x > 1000 else 2.0**x,
    "lg2": logarithm,
    "rcp": lambda x: quotient(1, x),
    "rsqrt": lambda x: quotient(1, root(x)),
    "sqrt": root,
    "sin": lambda x: math.sin(x) if math.isfinite(x) else math.nan,
    "cos": lambda x: math.cos(x) if math.isfinite(x) else math.nan,
    "tanh": math.tanh,
    "div": quotient,
}


def error_bound(op: Opcode, type: Float, x: float, y: float) -> float:
    ulp = 2.0 ** (max(math.frexp(y)[1] - 1, type.least_exponent) - type.fraction)
    if op.name in ("sin", "cos"):
        return (
            2**-20.5 if abs(x) <= 2 * math.pi else 2**-14.7 if abs(x) <= 100 * math.pi else math.inf
        )
    if op.name == "lg2":
        return 2**-22 * (1 if 0.5 < x < 2 else abs(y))
    if op.name == "tanh" and type.width == 16:
        return 2**-8 if "bf16" in op.type else 2**-10.987
    if op.name == "ex2" and type.width == 16:
        return max(ulp, y * (2**-7 if "bf16" in op.type else 2**-9.9))
    relative = {"rsqrt": 2**-22.9, "sqrt": 2**-23, "tanh": 2**-11}
    return (
        relative[op.name] * abs(y) if op.name in relative else ulp * (1 if op.name == "rcp" else 2)
    )


@instructions(
    """{ex2,lg2,rcp,rsqrt,sqrt,sin,cos,div}.approx{,.ftz}.f32 div.full{,.ftz}.f32
    tanh.approx.{f32,f16,f16x2,bf16,bf16x2} ex2.approx.f16{,x2} ex2.approx.ftz.bf16{,x2}"""
)
def approximate(op: Opcode) -> Meaning:
    def compute(type: Float, *values: float) -> Expected:
        if op.name == "div" and "approx" in op and not 2**-126 <= abs(values[1]) <= 2**126:
            return None
        y = FUNCTIONS[op.name](*values)
        nearest = type.decode(type.encode(y))
        if not math.isfinite(nearest) or y == 0 or values[0] in (0, math.inf, -math.inf):
            return rounded(y, type, op)
        error = error_bound(op, type, values[0], y)
        if (
            "ftz" in op
            and abs(y) - error < 2.0**type.least_exponent
            and op.name not in ("sin", "cos")
        ):
            return rounded(y, type, op) if abs(y) + error < 2.0**type.least_exponent else None
        if error == math.inf or abs(y) + error > type.decode(type.limit - 1):
            return None
        return Within(type, y, error)

    return lanewise(op, 1 + (op.name == "div"), compute)


RELATIONS = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}


@instructions(
    """setp.{eq,ne,lt,le,gt,ge}.{s,u}{16,32,64} setp.{eq,ne}.b{16,32,64}
    setp.{lo,ls,hi,hs}.u{16,32,64} setp.{eq,ne,lt,le,gt,ge}{,u}.f{32,64}
    setp.{num,nan}.f{32,64} setp.lt.{ftz.f32,f16,bf16}"""
)
def compare(op: Opcode) -> Meaning:
    type, relation = TYPES[op.type], RELATIONS.get(op.words[0], op.words[0])

    def compute(*bits: int) -> int:
        a, b = map(type.decode, bits)
        if "ftz" in op:
            a, b = flushed(a, FLOATS["f32"]), flushed(b, FLOATS["f32"])
        if a != a or b != b:
            return int(relation == "nan" or relation.endswith("u"))
        if relation in ("num", "nan"):
            return int(relation == "num")
        return int(getattr(operator, relation[:2])(a, b))

    return Meaning("pred", [op.type] * 2, compute)
