"""Loads, stores, atomic addition and shuffles."""

from tests.execute.intrinsics.case import TYPES, Check, Lane
from tests.execute.intrinsics.contract import Call, contract
from tests.execute.intrinsics.formula import (
    ROW,
    Formula,
    Term,
    bits,
    convert,
    equal,
    every,
    integer,
    less,
    lift,
    negation,
    select,
)

# The threads that add to one element.
CONTENDERS = 8


@contract("__ld(?:g|ca|cg|cs|cv|lu)")
def load(call: Call) -> None:
    x = call.case.read(call.result)
    call.arguments.append("&" + x.text)
    call.returns([bits(lane) for lane in x.lanes])


@contract("__st(?:wb|cg|cs|wt)")
def store(call: Call) -> None:
    x = call.case.read(call.parameters[1])
    place = call.case.write(call.parameters[1], [bits(lane) for lane in x.lanes])
    call.case.code = f"{call.name}(&{place}, {x.text});"


def atomic_sum(x: Formula, y: Formula) -> Lane:
    if x.format != "f32":
        return x + y
    # PTX flushes subnormal floats in global memory, but not in shared memory.
    flushes = [less(0.0, abs(z)) & less(abs(z), 2.0**-126) for z in (x, y, x + y)]
    return [Check(x + y, when=every(map(negation, flushes)))]


@contract("atomicAdd")
def atomic_add(call: Call) -> None:
    case, type = call.case, call.result
    x, y = case.read(type), case.read(type)
    place = case.write(type, list(map(atomic_sum, x.lanes, y.lanes)))
    case.code = f"{place} = {x.text}; "
    case.assign(type, f"atomicAdd(&{place}, {y.text})", [bits(lane) for lane in x.lanes])

    # Neighbours that race for one element lose no update, and leave the next element alone.
    format, count = TYPES[type]
    sums = [convert(equal(ROW % CONTENDERS, 1) * CONTENDERS, format)] * count
    counter = case.write(type, sums, zeroed=True).replace("[i]", f"[i - i % {CONTENDERS} + 1]")
    scalar = {"f16": "__half", "bf16": "__nv_bfloat16"}.get(format, "")
    one = ", ".join([f"{scalar}(1.0f)" if scalar else "1"] * count)
    case.code += f" {{ {type} one{{{one}}}; atomicAdd(&{counter}, one); }}"


def source_row(kind: str, argument: Formula, size: Term) -> Formula:
    """As in PTX's shfl.sync: warps have 32 lanes, and fall into groups of `size`."""
    first = ROW - ROW % size
    if kind == "":
        return first + (argument & lift(size) - 1)
    if kind == "up":
        return select(less(ROW - argument, first), ROW, ROW - argument)
    source = ROW + argument if kind == "down" else ROW ^ argument
    return select(less(source, first + size), source, ROW)


@contract("__shfl_(?:(up|down|xor)_)?sync")
def shuffle(call: Call, kind: str) -> None:
    case = call.case
    x, argument = case.read(call.result), case.read("int")
    # CUDA documents a lane number of any size, but no distance beyond the warp.
    text, value = argument.text, argument.lanes[0]
    if kind:
        text, value = f"{text} & 31", value & 31

    def check(form: str, row: Formula) -> None:
        lanes = [integer("atRow", bits(lane), row) for lane in x.lanes]
        case.assign(call.result, form.format(call.name, f"{x.text}, {text}"), lanes)

    check("{}(0xffffffff, {})", source_row(kind, value, 32))
    size = lift(1) << (ROW >> 7) % 6
    check("{}(0xffffffff, {}, 1 << (i >> 7) % 6)", source_row(kind, value, size))
    half_warp = select(ROW & 16, ROW, source_row(kind, value, 16))
    check(f"i & 16 ? {x.text} : {{}}(0xffff, {{}}, 16)", half_warp)
