"""Checks in AMD's assembly that an exact operation rounds alike whatever stands next to it.

Each pair is compiled twice: as a chain, and with a wall between its two steps. Both must have the
same rounding instructions. With no argument this prints the source, and with one it reads assembly.
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Step:
    takes: str
    gives: str
    # `X` is the operand. `a` and `b` have its type.
    code: str
    is_exact: bool = True


def steps(takes: str, gives: str, exact: str, plain: str = "") -> list[Step]:
    """CUDA may fuse two plain steps."""
    return [
        Step(takes, gives, code, codes is exact)
        for codes in (exact, plain)
        for code in codes.split()
    ]


STEPS = [
    *steps("float", "float", "__fadd_rn(X,a) __fadd_rn(X,X) __fmul_rn(X,a)", "X+a X*a"),
    *steps("float", "float", "__fdiv_rn(X,2) __frcp_rn(X) __fsqrt_rn(X)"),
    *steps("float", "float", "__fmaf_rn(X,a,b) __fmaf_rn(X,1,a) __fmaf_rn(X,a,-0.f)"),
    *steps("float", "float", "__fmaf_rn(2,3,X)"),
    *steps("double", "double", "__dadd_rn(X,a) __dmul_rn(X,a) __fma_rn(-1,X,a)", "X+a X*a"),
    *steps("double", "double", "__drcp_rn(X) __dsqrt_rn(X)", "1/X"),
    *steps("half", "half", "__hadd_rn(X,X) __hmul_rn(X,a)", "__hadd(X,a) __hmul(X,a)"),
    *steps("half", "half", "__hfma(X,a,b) __hfma(X,half(1),a) __hfma(X,a,half(-0.f))"),
    *steps("half", "half", "__hdiv(X,half(2)) hrcp(X) hsqrt(X)"),
    *steps("half2", "half2", "__hsub2_rn(X,a) __hmul2_rn(X,a)", "__hadd2(X,a) __hmul2(X,a)"),
    *steps("half2", "half2", "__hfma2(X,half2(1,1),a) __h2div(X,half2(2,2))"),
    *steps("half2", "float", "dot(X,a,1) scalarDot(X,a,1)"),
    *steps("float", "int", "__float2int_rz(X) __float2int_rd(X)"),
    *steps("float", "unsigned", "__float2uint_rn(X) __float2uint_rz(X)"),
    *steps("double", "int", "__double2int_rz(X)"),
    *steps("double", "unsigned", "__double2uint_ru(X)"),
    *steps("half", "int", "__half2int_rz(X) int(X) __half2short_rn(X)"),
    *steps("half", "unsigned", "__half2uint_rd(X) unsigned(X)"),
    *steps("nv_bfloat16", "unsigned", "__bfloat162uint_rz(X) unsigned(X)"),
    *steps("int", "float", "__int2float_rn(X)", "float(X)"),
    *steps("unsigned", "float", "__uint2float_rn(X)", "float(X)"),
    *steps("int", "double", "__int2double_rn(X)"),
    *steps("unsigned", "double", "", "double(X)"),
    *steps("int", "half", "__int2half_rn(X)"),
    *steps("unsigned", "half", "__uint2half_rn(X)"),
    *steps("double", "float", "__double2float_rn(X)"),
    *steps("float", "half", "__float2half(X) __float2half_rz(X)"),
    *steps("float", "half2", "__floats2half2_rn(X,a)"),
    *steps("float", "nv_bfloat16", "__float2bfloat16(X)"),
    *steps("half", "float", "__half2float(X)"),
]
PAIRS = [
    (first, second)
    for first in STEPS
    for second in STEPS
    if first.gives == second.takes
    and (first.is_exact or second.is_exact)
    # The root of a float that cannot be subnormal has another sequence, which is as exact.
    and (first.code, second.code) != ("__half2float(X)", "__fsqrt_rn(X)")
]

HEAD = """\
#include <cuda_bf16.h>
#include <cuda_fp16.h>
template <class T> __device__ T wall(T x) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &x, sizeof x);
  bits = *(volatile unsigned long long *)&bits;
  __builtin_memcpy((void *)&x, &bits, sizeof x);
  return x;
}
__device__ inline float dot(half2 x, half2 y, float sum) {
  const float2 p = __half22float2(x), q = __half22float2(__hadd2(y, y));
  return fmaf(p.x, q.x, fmaf(p.y, q.y, sum));
}
__device__ inline float scalarDot(half2 x, half2 y, float sum) {
  y = __hadd2(y, y);
  sum = fmaf(__half2float(x.y), __half2float(y.y), sum);
  return fmaf(__half2float(x.x), __half2float(y.x), sum);
}
"""

FUNCTION = re.compile(r"-- Begin function (\w+)(.*?)-- End function", re.S)
# The spellings that round alike share a name. Conversions that are exact do not count.
ROUNDINGS = {
    "sum": r"(?:pk_)?(?:add|sub|subrev)_(f\d\d)",
    "product": r"(?:pk_)?mul_(f\d\d)",
    "fma": r"(?:pk_)?fma(?:c|ak|mk|_mix)?_(f\d\d)",
    "conversion to": r"cvt_(?:pk_)?(?!f32_f16|f64_.32)(\w+?\d\d)_",
    "other": r"(dot2|fma_mix[lh]|rsq_f\d\d|rcp_f\d\d|sqrt_f\d\d)",
}


def source() -> str:
    text = HEAD
    for number, (first, second) in enumerate(PAIRS):
        for name, between in ("chain", "x1"), ("apart", "wall(x1)"):
            one, two = first.takes, second.takes
            text += (
                f'extern "C" __device__ __attribute__((used)) {second.gives} {name}{number}'
                f"({one} x0, {one} a0, {one} b0, {two} a1, {two} b1) {{\n"
                f"  {two} x1 = {with_suffix(first.code, 0)};\n"
                f"  x1 = {between};\n"
                f"  return {with_suffix(second.code, 1)};\n}}\n"
            )
    return text


def with_suffix(code: str, suffix: int) -> str:
    return re.sub(r"\b[Xab]\b", lambda name: f"{name[0].lower()}{suffix}", code)


def roundings(body: str) -> Counter[str]:
    return Counter(
        f"{kind} {found}"
        for kind, pattern in ROUNDINGS.items()
        for found in re.findall(rf"\bv_(?:dual_)?{pattern}", body)
    )


def check(assembly: str) -> None:
    bodies = dict(FUNCTION.findall(assembly))
    assert roundings(assembly), "no instruction is recognized"
    failures = 0
    for number, (first, second) in enumerate(PAIRS):
        chain, apart = (roundings(bodies[f"{name}{number}"]) for name in ("chain", "apart"))
        if chain != apart:
            failures += 1
            print(f"{first.code} into {second.code}: {[*chain - apart]} for {[*apart - chain]}")
    print(f"{len(PAIRS)} pairs, {failures} failures")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        check(Path(sys.argv[1]).read_text())
    else:
        print(source(), end="")
