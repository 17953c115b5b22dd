"""A kernel in which each warp works on its own part of the buffers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from tests.harness.number_types import Type

INPUT_SIZE, OUTPUT_SIZE = 1 << 15, 1 << 13


class Data(Enum):
    """What one warp multiplies. Every sum is exact, so the order of its terms does not matter."""

    PRECISE_A = auto()
    PRECISE_B = auto()
    ALL_NAN = auto()
    SOME_NAN = auto()
    EXTREME_A = auto()
    EXTREME_B = auto()


@dataclass
class Trial:
    input: bytes
    type: Type
    # By index in the output. The kernel must leave all else alone.
    expected: dict[int, float]


class Case(ABC):
    name: str
    opcode = ""

    @abstractmethod
    def body(self) -> str: ...

    @abstractmethod
    def trial(self, data: Data, random: Random) -> Trial: ...

    def needs_matrix_unit(self, architecture: str) -> bool:
        return False

    def source(self) -> str:
        return f"""
extern "C" __global__ void {self.name}(unsigned active, const char *in, char *out) {{
  const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x;
  const unsigned warp = thread / 32, lane = thread % 32;
  if (!(active >> warp & 1))
    return;
  in += warp * {INPUT_SIZE};
  out += warp * {OUTPUT_SIZE};
{self.body()}
}}
"""


def join_parts(*parts: bytes) -> bytes:
    """Gives each part a quarter of a warp's input. The gaps read as NaN."""
    return b"".join(part.ljust(INPUT_SIZE // 4, b"\xff") for part in parts).ljust(INPUT_SIZE)


def part(index: int, type: str) -> str:
    return f"((const {type} *)(in + {index * INPUT_SIZE // 4}))"
