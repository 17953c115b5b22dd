"""All cases, and which of them the tool may refuse."""

from fnmatch import filter as matching

# Importing these registers their instructions.
from tests.execute.ptx import (
    conversion_meanings,  # noqa: F401
    float_meanings,  # noqa: F401
    integer_meanings,  # noqa: F401
)
from tests.execute.ptx.case import Case
from tests.execute.ptx.instruction import instruction_cases
from tests.execute.ptx.memory_cases import memory_cases
from tests.execute.ptx.statement_cases import statement_cases
from tests.execute.ptx.warp_cases import warp_cases
from tests.harness.rules import expand, rules

# Each of these runs if a rule matches it, and must be reported by name if none does.
OPTIONAL = """{add,sub,mul,fma}*.sat.[fs]32 {div,rcp,sqrt}.rn.ftz.f32 div.full.ftz.f32 copysign.*
    {neg,abs,min,max}.ftz.f32 {min,max}.NaN.f32 setp.{num,nan}.* setp.lt.{ftz.f32,f16,bf16}
    setp.lt.{and,or,xor}.* setp.*|p cvt.sat.[su]* cvt.rn.f16.[su]* cvt.rn.f32.[su]{8,16}
    cvt.r?i*.[su]{8,16}.f32 cvt.r?i.*.f16 cvt.f64.f16 cvt.*.relu.* cvt.r[nz].tf32.f32 cvt.rz.*x2.f32
    cnot.* mul.hi.[su]16 mad.hi.* bfind.shiftamt.* dp4a.{s32.u32,u32.s32} dp2a.* redux.*"""


def every_case() -> list[Case]:
    return [*instruction_cases(), *statement_cases(), *memory_cases(), *warp_cases()]


def refused_opcodes() -> set[str]:
    opcodes = {opcode for case in every_case() for opcode in case.opcodes()}
    optional = {opcode for glob in expand(OPTIONAL) for opcode in matching(opcodes, glob)}
    globs = expand(" ".join(rule["ptx"] for rule in rules()))
    return optional - {opcode for glob in globs for opcode in matching(optional, glob)}


def translated_cases() -> list[Case]:
    refused = refused_opcodes()
    return [case for case in every_case() if not case.opcodes() & refused]
