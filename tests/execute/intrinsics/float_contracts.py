"""Arithmetic and comparisons on float, double, half and bfloat16, and on their pairs."""

import math

from tests.execute.intrinsics.case import Check, Lane
from tests.execute.intrinsics.contract import Call, contract
from tests.execute.intrinsics.formula import (
    Formula,
    arithmetic,
    compare,
    convert,
    equal,
    every,
    is_finite,
    is_nan,
    maximum,
    minimum,
    negation,
    select,
    sign_bit,
)

# The absolute errors of PTX's tanh.approx.
TANH_ERRORS = {"f16": 2**-10.987, "bf16": 2**-8}


def rounded(operation: str, operands: tuple[Formula, ...], mode: str = "n") -> Formula:
    if operation == "rcp":
        return arithmetic("div", convert(1.0, operands[0].format), *operands, mode=mode)
    return arithmetic(operation, *operands, mode=mode)


@contract("__[fd](add|sub|mul|div|rcp|sqrt|rsqrt)2?_r(.)")
@contract("__f?(fma)(?:2|f|f_ieee)?_r(.)")
def with_mode(call: Call, operation: str, mode: str) -> None:
    call.returns([rounded(operation, row, mode) for row in call.rows()])


@contract("__h2?(add|sub|mul|div|fma)2?(_rn|_sat|_relu)?", result="__.*")
@contract("h2?(rcp|sqrt)()")
def to_nearest(call: Call, operation: str, clamp: str) -> None:
    lanes = [rounded(operation, row) for row in call.rows()]
    if clamp == "_sat":
        lanes = [minimum(maximum(x, 0.0), 1.0) for x in lanes]
    if clamp == "_relu":
        lanes = [select(is_nan(x), x, maximum(x, 0.0)) for x in lanes]
    call.returns(lanes)


@contract("__hcmadd")
def complex_multiply_add(call: Call) -> None:
    (ax, ay), (bx, by), (cx, cy) = call.operands()
    real = arithmetic("fma", -ay, by, arithmetic("fma", ax, bx, cx))
    imaginary = arithmetic("fma", ay, bx, arithmetic("fma", ax, by, cy))
    call.returns([real, imaginary])


@contract("__h(abs|neg)2?")
def sign(call: Call, operation: str) -> None:
    call.returns([abs(x) if operation == "abs" else -x for (x,) in call.rows()])


@contract("__h(max|min)2?(_nan)?")
def extremum(call: Call, operation: str, keeps_nan: str) -> None:
    def lane(x: Formula, y: Formula) -> Formula:
        number = arithmetic(operation, x, y)
        return select(is_nan(x) | is_nan(y), x + y, number) if keeps_nan else number

    call.returns([lane(*row) for row in call.rows()])


@contract("h2?(rint|trunc|ceil|floor)")
def to_integral(call: Call, operation: str) -> None:
    mode = {"rint": "n", "trunc": "z", "ceil": "u", "floor": "d"}[operation]
    call.returns([arithmetic("integral", x, mode=mode) for (x,) in call.rows()])


@contract("h2?(exp|exp2|exp10|log|log2|log10|sin|cos|tanh|rsqrt)(_approx)?")
def elementary(call: Call, function: str, is_approximate: str) -> None:
    def lane(x: Formula) -> Lane:
        y = arithmetic(function, x)
        is_special = equal(x, 0.0) | negation(is_finite(x))
        if function.startswith("log"):
            is_special |= equal(x, 1.0)
        near = Check(y, ulps=1)
        if is_approximate:
            near = Check(arithmetic(function, convert(x, "f64")), absolute=TANH_ERRORS[x.format])
        return [near, Check(y, when=is_special)]

    call.returns([lane(x) for (x,) in call.rows()])


def relation_of(relation: str, unordered: bool, x: Formula, y: Formula) -> Formula:
    holds = compare(relation, x, y)
    return holds | is_nan(x) | is_nan(y) if unordered else holds


def returns_truth(call: Call, format: str, truths: list[Formula]) -> None:
    if call.result == "bool":
        call.returns([every(truths)])
    elif call.result == "unsigned int":
        call.returns([-truth for truth in truths])
    else:
        call.returns([convert(truth, format) for truth in truths])


@contract("__hb?(eq|ne|lt|le|gt|ge)(u)?2?(?:_mask)?")
def comparison(call: Call, relation: str, unordered: str) -> None:
    rows = call.rows()
    truths = [relation_of(relation, bool(unordered), x, y) for x, y in rows]
    returns_truth(call, rows[0][0].format, truths)


@contract("__hisnan2?")
def nan_test(call: Call) -> None:
    (lanes,) = call.operands()
    returns_truth(call, lanes[0].format, [is_nan(x) for x in lanes])


@contract("__hisinf")
def infinity_test(call: Call) -> None:
    ((x,),) = call.operands()
    call.returns([equal(abs(x), math.inf) * select(sign_bit(x), -1, 1)])
