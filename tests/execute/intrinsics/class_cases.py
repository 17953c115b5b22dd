"""The operators, constructors and conversions of the 16-, 8-, 6- and 4-bit float classes."""

from collections.abc import Iterator

from tests.execute.intrinsics.case import SIXTEEN_BIT, TYPES, Case, Lane
from tests.execute.intrinsics.cast_contracts import cast
from tests.execute.intrinsics.float_contracts import relation_of
from tests.execute.intrinsics.formula import (
    Formula,
    arithmetic,
    bits,
    convert,
    equal,
    every,
    negation,
    width,
)
from tests.execute.intrinsics.minifloat_contracts import decode, encode

ARITHMETIC = {"+": "add", "-": "sub", "*": "mul", "/": "div"}
RELATIONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
INTEGERS = [sign + n for n in ("short", "int", "long", "long long") for sign in ("", "unsigned ")]
NARROW_INTEGERS = ["bool", "char", "signed char", "unsigned char"]
STORAGE = {8: "unsigned char", 16: "unsigned short", 32: "unsigned int"}


def operators(type: str) -> Iterator[Case]:
    for symbol in [*ARITHMETIC, *(symbol + "=" for symbol in ARITHMETIC), *RELATIONS]:
        case = Case(f"operator{symbol}({type}, {type})")
        x, y = case.read(type), case.read(type)
        rows = list(zip(x.lanes, y.lanes, strict=True))
        if symbol in RELATIONS:
            truths = [relation_of(RELATIONS[symbol], symbol == "!=", *row) for row in rows]
            yield case.assign("bool", f"{x.text} {symbol} {y.text}", [every(truths)])
            continue
        lanes = [arithmetic(ARITHMETIC[symbol[0]], *row) for row in rows]
        left = x.text if symbol in ARITHMETIC else f"({case.write(type, lanes)} = {x.text})"
        yield case.assign(type, f"{left} {symbol} {y.text}", lanes)

    for symbol in "+-":
        case = Case(f"operator{symbol}({type})")
        x = case.read(type)
        yield case.assign(
            type, symbol + x.text, x.lanes if symbol == "+" else [-n for n in x.lanes]
        )
        for is_postfix in (False, True):
            case = Case(f"operator{symbol * 2}({type}{', int' * is_postfix})")
            x = case.read(type)
            stepped = [arithmetic(ARITHMETIC[symbol], lane, 1.0) for lane in x.lanes]
            place = f"({case.write(type, stepped)} = {x.text})"
            expression = place + symbol * 2 if is_postfix else symbol * 2 + place
            yield case.assign(type, expression, x.lanes if is_postfix else stepped)


def converted(x: Formula, type: str) -> Lane:
    if type == "bool":
        return negation(equal(x, 0.0))
    return cast(x, TYPES[type][0], "z" if type in INTEGERS + NARROW_INTEGERS else "n")


def conversion(source: str, target: str, form: str = "static_cast<{}>") -> Case:
    case = Case(f"{form.format(target) or target + '::operator='}({source})")
    x = case.read(source)
    is_move = TYPES[source] == TYPES[target]
    lanes = [bits(lane) if is_move else converted(lane, target) for lane in x.lanes]
    return case.assign(target, f"{form.format(target)}({x.text})", lanes)


def conversions(type: str, other: str) -> Iterator[Case]:
    for source in ["float", "double", *INTEGERS]:
        yield conversion(source, type)
        if source not in ("long", "unsigned long"):
            yield conversion(source, type, form="")
    for target in ["float", "double", other, *INTEGERS, *NARROW_INTEGERS]:
        yield conversion(type, target)
    for each in (type, type + "2"):
        yield conversion(each, each + "_raw")
        yield conversion(each + "_raw", each)
    case = Case(f"{type}2({type}, {type})")
    low, high = case.read(type, "u16"), case.read(type, "u16")
    yield case.assign(type + "2", f"{type}2({low.text}, {high.text})", low.lanes + high.lanes)


def minifloat_class(format: str, count: int) -> Iterator[Case]:
    name = f"__nv_fp{width(format)}{f'x{count}' * (count > 1)}_{format}"
    storage = STORAGE[max(8, count * (4 if format == "e2m1" else 8))]
    floats = ["__half", "__nv_bfloat16", "float", "double"]
    sources = {
        1: [[type] for type in floats + INTEGERS],
        2: [[type + "2"] for type in floats],
        4: [["__half2"] * 2, ["__nv_bfloat162"] * 2, ["float4"], ["double4"]],
    }
    targets = {
        1: floats + INTEGERS + NARROW_INTEGERS,
        2: ["__half2", "float2"] + ["__nv_bfloat162"] * (format == "e8m0"),
        4: ["float4"],
    }
    for types in sources[count]:
        case = Case(f"{name}({', '.join(types)})")
        operands = [case.read(type) for type in types]
        values = [lane for operand in operands for lane in operand.lanes]
        mode = "u" if format == "e8m0" else "n"
        if types[0] in INTEGERS:
            values = [convert(abs(x) if format == "e8m0" else x, "f32", mode) for x in values]
        arguments = ", ".join(operand.text for operand in operands)
        codes = [encode(x, format, True, mode) for x in values]
        yield case.assign(storage, f"{name}({arguments}).__x", codes)
    for target in targets[count]:
        case = Case(f"static_cast<{target}>({name})")
        x = case.read(storage)
        lanes = [converted(lane, target) for lane in decode(x.lanes[0], format, count)]
        case.code = f"{name} x; x.__x = {x.text}; "
        yield case.assign(target, f"static_cast<{target}>(x)", lanes)


def class_cases() -> Iterator[Case]:
    for type in SIXTEEN_BIT:
        yield from operators(type)
    yield from conversions("__half", "__nv_bfloat16")
    yield from conversions("__nv_bfloat16", "__half")
    for format in ("e4m3", "e5m2", "e8m0", "e2m3", "e3m2", "e2m1"):
        for count in (1, 2, 4):
            yield from minifloat_class(format, count)
