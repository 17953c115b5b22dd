"""One kernel for each call of an intrinsic: the same kernels that the tests execute."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bench.measure import INTRINSIFY
from tests.execute.intrinsics.contract import cases_of, intrinsics
from tests.execute.intrinsics.kernel import Kernel as IntrinsicKernel
from tests.execute.math.kernel import Kernel as LibraryKernel

INDEX = "const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;"

# Moves a value between memory and registers, with no instruction but the load or the store.
MOVERS = """
template <int n> struct Bits { using type = unsigned __attribute__((ext_vector_type(n / 4))); };
template <> struct Bits<1> { using type = unsigned char; };
template <> struct Bits<2> { using type = unsigned short; };
template <> struct Bits<4> { using type = unsigned; };
template <class T, class B = typename Bits<sizeof(T)>::type> __device__ void move(const T *in) {
  asm volatile("" : : "v"(+*(const B *)in));
}
template <class T, class B = typename Bits<sizeof(T)>::type> __device__ void move(T *out) {
  decltype(+B()) bits;
  asm("" : "=v"(bits) : "v"(out));
  *(B *)out = bits;
}
"""


@dataclass(frozen=True)
class Call:
    label: str
    parameters: str
    body: str

    def kernel(self, name: str) -> str:
        """On one line, so that a diagnostic's line tells the call."""
        return f'extern "C" __global__ void {name}({self.parameters}) {{ {self.body} }}'

    def overhead(self) -> "Call":
        """Only the loads and the stores. Needs MOVERS."""
        types = [parameter.split("*")[0] for parameter in self.parameters.split(", ")]
        parameters = ", ".join(f"{type}*p{n}" for n, type in enumerate(types))
        moves = sorted(range(len(types)), key=lambda n: not types[n].startswith("const"))
        return Call("", parameters, INDEX + "".join(f" move(p{n} + i);" for n in moves))


def from_kernel(label: str, source: str) -> Call:
    match = re.fullmatch(r".*?\((.*?)\) \{ (.*) \}", " ".join(source.split()))
    assert match, source
    return Call(label, match[1], match[2])


def assignment(result: str, expression: str, type: str) -> Call:
    """The expression reads its operands from a, b and c."""
    operand = r"\b[abc]\b"
    inputs = [f"const {type} *{name}" for name in sorted(set(re.findall(operand, expression)))]
    statement = "out[i] = " + re.sub(operand, r"\g<0>[i]", expression) + ";"
    return Call(expression, ", ".join([*inputs, f"{result} *out"]), f"{INDEX} {statement}")


# The calls with a goal of their own.
HEADLINES = [
    assignment("float", "__powf(a, b)", "float"),
    assignment("float", "__fdividef(a, b)", "float"),
    assignment("unsigned", "__byte_perm(a, b, c)", "unsigned"),
    assignment("unsigned", "__byte_perm(a, b, 0x5140)", "unsigned"),
    assignment("__nv_bfloat16", "__float2bfloat16(a)", "float"),
    assignment("int", "__dp4a(a, b, c)", "int"),
    assignment("__half2", "__floats2half2_rn(a, b)", "float"),
    assignment("__half2", "__halves2half2(__float2half_rn(a), __float2half_rn(b))", "float"),
]


def every_call() -> Iterator[Call]:
    listing = subprocess.check_output([INTRINSIFY, "rules", "--format", "json"])
    rules: list[dict[str, Any]] = json.loads(listing)["rules"]
    for rule in rules:
        if rule["header"] == "math":
            types = ", ".join(parameter["type"] for parameter in rule["parameters"])
            yield from_kernel(f"{rule['name']}({types})", LibraryKernel(rule).source())
    for rule in intrinsics(rules):
        for case in cases_of(rule):
            yield from_kernel(case.label, IntrinsicKernel("kernel", [case]).device_source())
