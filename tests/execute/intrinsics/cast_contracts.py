"""Conversions between integers and floats of 16 bits or more, bit casts, and moves of lanes."""

from tests.execute.intrinsics.case import TYPES, Check, Lane
from tests.execute.intrinsics.contract import Call, contract
from tests.execute.intrinsics.formula import (
    FLOAT_WIDTHS,
    Formula,
    bits,
    convert,
    is_nan,
    negation,
    select,
    width,
)

SHORT_FLOAT = "(?:half|bfloat16)"
INTEGER = "u?(?:char|short|int|ll)"


def cast(x: Formula, format: str, mode: str) -> Lane:
    y = convert(x, format, mode)
    if not x.is_float or format in FLOAT_WIDTHS:
        return y
    # Only the headers of the narrow types say which integer NaN becomes.
    if width(x.format) > 16:
        return [Check(y, when=negation(is_nan(x)))]
    return select(is_nan(x), 1 << 63, y) if width(format) == 64 else y


@contract(f"__(?:double|float[s2]?|{INTEGER})2(?:double|float|{SHORT_FLOAT}2?)(?:_r(.))?")
@contract(f"__(?:double|float|{SHORT_FLOAT})2{INTEGER}_r(.)")
@contract(f"__{SHORT_FLOAT}2?2float2?()")
def conversion(call: Call, mode: str) -> None:
    format, count = TYPES[call.result]
    lanes = [cast(x, format, mode or "n") for operand in call.operands() for x in operand]
    call.returns(lanes * (count // len(lanes)))


@contract("__(low|high)2float")
def lane_to_float(call: Call, which: str) -> None:
    (lanes,) = call.operands()
    call.returns([convert(lanes[which == "high"], "f32")])


@contract(r"__\w+_as_\w+")
def bit_cast(call: Call) -> None:
    ((x,),) = call.operands()
    call.returns([bits(x)])


@contract("__double2(hi|lo)int")
def word_of_double(call: Call, which: str) -> None:
    ((x,),) = call.operands()
    call.returns([x >> (32 if which == "hi" else 0)])


@contract("__hiloint2double")
def double_of_words(call: Call) -> None:
    (high,), (low,) = call.operands()
    call.returns([low, high])


@contract(f"__(low|high)s?2{SHORT_FLOAT}2?")
@contract(f"(?:make_|__halves2|__{SHORT_FLOAT}2){SHORT_FLOAT}2()")
def move(call: Call, which: str) -> None:
    lanes = [operand[which == "high"] for operand in call.operands("u16", "u16")]
    call.returns(lanes * (TYPES[call.result][1] // len(lanes)))


@contract("__lowhigh2highlow")
def swap(call: Call) -> None:
    (lanes,) = call.operands("u16")
    call.returns(lanes[::-1])
