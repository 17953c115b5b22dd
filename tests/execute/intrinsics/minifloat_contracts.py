"""Conversions to and from the 8-, 6- and 4-bit floats."""

from tests.execute.intrinsics.case import TYPES
from tests.execute.intrinsics.contract import Call, contract
from tests.execute.intrinsics.formula import (
    Formula,
    bits,
    convert,
    equal,
    integer,
    is_finite,
    is_nan,
    less,
    maximum,
    minimum,
    reinterpret,
    select,
    sign_bit,
    width,
)

LARGEST = {"e4m3": 448.0, "e5m2": 57344.0, "e2m3": 7.5, "e3m2": 28.0, "e2m1": 6.0}
MODES = {"cudaRoundNearest": "n", "cudaRoundZero": "z", "cudaRoundPosInf": "u"}


def encode_scale(x: Formula, saturates: bool, mode: str) -> Formula:
    largest = 0xFE if saturates else 0xFF
    exponent = integer("floorLog2" if mode == "z" else "ceilLog2", abs(x))
    # The header speaks of NaN, but its code rounds a double of any size down to the largest scale.
    code = minimum(maximum(exponent + 127, 0), 0xFE if mode == "z" else largest)
    code = select(equal(x, 0.0), 0, code)
    return select(is_nan(x), 0xFF, select(is_finite(x), code, largest))


def nan_code(x: Formula, format: str) -> Formula | int:
    if width(format) < 8:
        return bits(convert(LARGEST[format], format))
    if x.format != "f64":
        return 0x7F
    # From a double, CUDA keeps the sign and as much of a quiet payload as fits.
    return sign_bit(x) << 7 | (0x7F if format == "e4m3" else x >> 50 & 1 | 0x7E)


def encode(x: Formula, format: str, saturates: bool, mode: str) -> Formula:
    if format == "e8m0":
        return encode_scale(x, saturates, mode)
    y = convert(x, "f64")
    if saturates:
        y = minimum(maximum(y, -LARGEST[format]), LARGEST[format])
    code = bits(convert(y, format, mode))
    if format == "e4m3":
        # This format has no infinity, and overflows to NaN. The tie at 464 still rounds down.
        code = select(less(464.0, abs(y)), sign_bit(y) << 7 | 0x7F, code)
    return select(is_nan(x), nan_code(x, format), code)


def decode(storage: Formula, format: str, count: int) -> list[Formula]:
    step = 4 if format == "e2m1" else 8
    return [reinterpret(storage >> step * n, format) for n in range(count)]


def format_of(call: Call) -> str:
    named = [option[-4:].lower() for option in call.options if option.startswith("__NV_E")]
    return named[0] if named else "e8m0"


@contract(r"__nv_cvt_\w+_to_(?:fp[468]|e8m0)(?:x2)?")
def narrowing(call: Call) -> None:
    saturates, mode = "__NV_NOSAT" not in call.options, MODES.get(call.options[-1], "n")
    call.returns([encode(x, format_of(call), saturates, mode) for (x,) in call.rows()])


@contract(r"__nv_cvt_(?:fp[468]|e8m0)(?:x2)?_to_\w+")
def widening(call: Call) -> None:
    ((storage,),) = call.operands()
    format, count = TYPES[call.result]
    call.returns([convert(x, format) for x in decode(storage, format_of(call), count)])
