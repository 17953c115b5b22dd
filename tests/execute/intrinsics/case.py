"""A case is one line of CUDA, with the arrays that it reads and what it must write."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tests.execute.intrinsics.formula import Formula, Term, lift, width

SIXTEEN_BIT = ["__half", "__half2", "__nv_bfloat16", "__nv_bfloat162"]

# The format of each type's lanes, and their number.
TYPES = {
    "bool": ("u8", 1),
    "char": ("s8", 1),
    "signed char": ("s8", 1),
    "unsigned char": ("u8", 1),
    "short": ("s16", 1),
    "unsigned short": ("u16", 1),
    "int": ("s32", 1),
    "unsigned int": ("u32", 1),
    "long": ("s64", 1),
    "unsigned long": ("u64", 1),
    "long long": ("s64", 1),
    "unsigned long long": ("u64", 1),
    "char4": ("s8", 4),
    "uchar4": ("u8", 4),
    "short2": ("s16", 2),
    "ushort2": ("u16", 2),
    **{f"float{n}": ("f32", int(n or 1)) for n in ("", "2", "4")},
    **{f"double{n}": ("f64", int(n or 1)) for n in ("", "2", "4")},
    **{f"__half{n}{raw}": ("f16", int(n or 1)) for n in ("", "2") for raw in ("", "_raw")},
    **{f"__nv_bfloat16{n}{raw}": ("bf16", int(n or 1)) for n in ("", "2") for raw in ("", "_raw")},
}


def size_in_bits(type: str) -> int:
    format, count = TYPES[type]
    return width(format) * count


@dataclass(frozen=True)
class Check:
    """What one lane must hold. An integer has no tolerance, and any NaN stands for any other."""

    value: Formula
    when: Formula = lift(1)
    ulps: int = 0
    # The largest distance from `value`, which may then be in a wider format than the lane.
    absolute: Term | None = None


Lane = Formula | list[Check]


@dataclass(frozen=True)
class Input:
    type: str
    # The lanes for which hard values are drawn.
    format: str
    count: int
    # In place of drawn values, lane n of row r has the bits at r + n, counted round this list.
    fixed: tuple[int, ...]


@dataclass(frozen=True)
class Output:
    type: str
    lanes: list[list[Check]]
    zeroed: bool


@dataclass(frozen=True)
class Operand:
    text: str
    lanes: list[Formula]


@dataclass
class Case:
    label: str
    code: str = ""
    inputs: list[Input] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)

    def read(self, type: str, view: str = "", fixed: tuple[int, ...] = ()) -> Operand:
        """Adds an input. With a `view`, its bits count as lanes of that format."""
        format = view or TYPES[type][0]
        step, index = width(format), len(self.inputs)
        offsets = range(0, size_in_bits(type), step)
        # Signed and unsigned lanes get the same values, so that their cases can share a kernel.
        self.inputs.append(Input(type, format.replace("s", "u"), len(offsets), fixed))
        lanes = [Formula("input", format, literals=(index, offset)) for offset in offsets]
        return Operand(f"{'abcd'[index]}[i]", lanes)

    def write(self, type: str, lanes: Sequence[Lane], zeroed: bool = False) -> str:
        """Adds an output, which its lanes divide evenly. The kernel gives `$n` a name."""
        checks = [[Check(lane)] if isinstance(lane, Formula) else lane for lane in lanes]
        self.outputs.append(Output(type, checks, zeroed))
        return f"${len(self.outputs) - 1}[i]"

    def assign(self, type: str, expression: str, lanes: Sequence[Lane]) -> "Case":
        self.code += f"{self.write(type, lanes)} = {expression};"
        return self

    @property
    def has_double(self) -> bool:
        arrays: list[Input | Output] = [*self.inputs, *self.outputs]
        return any("double" in array.type for array in arrays)
