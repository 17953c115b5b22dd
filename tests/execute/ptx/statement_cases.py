"""Statements that use the rest of PTX's syntax: constants, vectors, registers and predicates."""

from collections.abc import Callable
from dataclasses import replace

from tests.execute.ptx.case import Case, Expected, per_thread, statement
from tests.execute.ptx.integer_meanings import permuted
from tests.harness.number_types import FLOATS, INTEGERS

signed = INTEGERS["s32"].decode
FLOAT = FLOATS["f32"]


def block(text: str, kinds: str, compute: Callable[..., list[Expected]]) -> Case:
    """`kinds` is as `outputs = inputs`."""
    outputs, inputs = (side.split() for side in kinds.split("="))
    return Case(text, outputs, inputs, statement(text, outputs, inputs), per_thread(compute))


def code(text: str, kinds: str, compute: Callable[..., list[Expected]]) -> Case:
    case = block("", kinds, compute)
    case.label = case.code = text
    return case


def looked_up(table: int, a: int, b: int, c: int) -> int:
    result = 0
    for row in range(8):
        if table >> row & 1:
            result |= (a if row & 4 else ~a) & (b if row & 2 else ~b) & (c if row & 1 else ~c)
    return result


def lop3_case(first: int) -> Case:
    """Four tables, from this one on."""
    tables = range(first, first + 4)
    text = " ".join(f"lop3.b32 %{n}, %4, %5, %6, {table:#x};" for n, table in enumerate(tables))
    return block(
        text, "b32 b32 b32 b32 = b32 b32 b32", lambda *x: [looked_up(t, *x) for t in tables]
    )


def halves(word: int, size: int, count: int) -> list[Expected]:
    return [word >> size * n & (1 << size) - 1 for n in range(count)]


def nth_set_bit(mask: int, base: int, offset: int) -> int:
    places = range(base, 32) if offset > 0 else range(base, -1, -1) if offset else [base]
    found = [place for place in places if mask >> place & 1]
    return (found[max(abs(offset) - 1, 0) :] or [-1])[0]


CONSTANTS = [
    block("mov.u32 %0, WARP_SZ;", "b32 =", lambda: [32]),
    block("lop3.b32 %0, %1, %2, %3, 0x6A;", "b32 = b32 b32 b32", lambda a, b, c: [a & b ^ c]),
    code(
        'asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(w) : "r"(a), "n"(0x000f000f), "n"(0x64006400),'
        ' "n"((0xf0 & 0xcc) | 0xaa));',
        "b32 = b32",
        lambda a: [a & 0x000F000F | 0x64006400],
    ),
    block(
        "prmt.b32 %0, %1, 0x64646464, 0x5b50;",
        "b32 = b32",
        lambda a: [permuted(a, 0x64646464, 0x5B50)],
    ),
    block("bfe.u32 %0, %1, 4, 010;", "b32 = b32", lambda a: [a >> 4 & 0xFF]),
    block("add.s64 %0, %1, -3000000000;", "s64 = s64", lambda a: [a - 3000000000]),
    block("add.s64 %0, %1, 0xffffffff;", "s64 = s64", lambda a: [a + 0xFFFFFFFF]),
    block("add.s64 %0, %1, -1;", "s64 = s64", lambda a: [a - 1]),
    block("and.b32 %0, %1, 0b1010U;", "b32 = b32", lambda a: [a & 10]),
    block("mov.f32 %0, 0f3FB8AA3B;", "f32 =", lambda: [0x3FB8AA3B]),
    block("mov.b32 %0, 0f7F800001;", "b32 =", lambda: [0x7F800001]),
    block("mov.f32 %0, -1.5;", "f32 =", lambda: [0xBFC00000]),
    block("mov.f64 %0, 0d3FF0000000000001;", "f64 =", lambda: [0x3FF0000000000001]),
    block("mov.f64 %0, 0.1;", "f64 =", lambda: [FLOATS["f64"].encode(0.1)]),
    block("mov.b64 %0, {0f3F800000, 0f40000000};", "b64 =", lambda: [0x40000000_3F800000]),
    # nvcc prints an immediate as a signed number.
    *(
        code(
            f'asm("add.s64 %0, %1, %2;" : "=l"(w) : "l"(a), "n"({text}));',
            "s64 = s64",
            lambda a, printed=printed: [a + printed],
        )
        for text, printed in (
            ("0xffffffffu", -1),
            ("0xffffffffull", 0xFFFFFFFF),
            ("(unsigned char)200", -56),
            ("true", 1),
        )
    ),
    code('asm("mov.b32 %0, %1;" : "=f"(w) : "r"(a));', "f32 = b32", lambda a: [a]),
    code('asm("mov.b32 %0, %1;" : "=r"(w) : "f"(1.0f));', "b32 =", lambda: [0x3F800000]),
]

VECTORS = [
    block("mov.b32 %0, {%1, %2};", "b32 = b16 b16", lambda a, b: [a | b << 16]),
    block("mov.b32 %0, {%1, %2};", "b32 = s16 s16", lambda a, b: [a | b << 16]),
    block("mov.b32 {%0, %1}, %2;", "b16 b16 = b32", lambda a: halves(a, 16, 2)),
    block("mov.b32 %0, {0, %1};", "f32 = b16", lambda a: [a << 16]),
    block("mov.b64 %0, {%1, %2};", "f64 = b32 b32", lambda a, b: [a | b << 32]),
    block("mov.b64 %0, {%1, %2};", "b64 = f32 f32", lambda a, b: [a | b << 32]),
    block("mov.b64 {%0, %1}, %2;", "b32 b32 = f64", lambda a: halves(a, 32, 2)),
    block("mov.b64 {_, %0}, %1;", "b32 = b64", lambda a: [a >> 32]),
    block("mov.b64 {%0, %1, %2, %3}, %4;", "b16 b16 b16 b16 = b64", lambda a: halves(a, 16, 4)),
    block(
        "mov.b64 %0, {%1, %2, %3, %4};",
        "b64 = b16 b16 b16 b16",
        lambda *x: [sum(half << 16 * n for n, half in enumerate(x))],
    ),
    block(
        "{ .reg .b8 p, q, r, s; mov.b32 {p, q, r, s}, %2;"
        " mov.b32 %0, {s, r, q, p}; cvt.s32.s8 %1, q; }",
        "b32 b32 = b32",
        lambda a: [permuted(a, 0, 0x0123), INTEGERS["s8"].decode(a >> 8)],
    ),
]

REGISTERS = [
    block(
        "{ .reg .b32 s, t; and.b32 s, %2, 31; and.b32 t, %3, 15;"
        " sub.s32 t, t, 8; fns.b32 %0, %1, s, t; }",
        "b32 = b32 count count",
        lambda a, b, c: [nth_set_bit(a, b % 32, c % 16 - 8)],
    ),
    block(
        "{ .reg .u32 t; mov.u32 t, %1; { .reg .u32 t; add.u32 t, %2, 1; xor.b32 %0, t, %1; }"
        " sub.u32 %0, %0, t; }",
        "b32 = b32 b32",
        lambda a, b: [(b + 1 ^ a) - a],
    ),
    block(
        r"{\n\t.reg .b32 %%r<3>; // A comment; with a brace }\n\t not.b32 %%r0, %1;"
        r" /* ; */ shl.b32 %%r2, %%r0, 3;\n\t or.b32 %0, %%r2, 1;\n}",
        "b32 = b32",
        lambda a: [~a << 3 | 1],
    ),
    block(
        "{ .reg .f16 low, high; .reg .f16x2 both; mov.b32 {low, high}, %1;"
        " mov.b32 both, {high, low}; mov.b32 %0, both; }",
        "b32 = b32",
        lambda a: [a >> 16 | a << 16],
    ),
    block(
        "{ .reg .f32 t; cvt.rn.f32.u32 t, %1; add.f32 t, t, t; mov.b32 %0, t; }",
        "b32 = u32",
        lambda a: [FLOAT.encode(2 * a)],
    ),
    code(
        'w = a; asm("mad.lo.u32 %0, %0, %0, %1;" : "+r"(w) : "r"(b));',
        "b32 = b32 b32",
        lambda a, b: [a * a + b],
    ),
    code(
        'w = a; x = b; asm("mov.b32 %0, %2; mov.b32 %1, %3;" : "=r"(w), "=r"(x) : "r"(x), "r"(w));',
        "b32 b32 = b32 b32",
        lambda a, b: [b, a],
    ),
    replace(
        code(
            'asm("add.u32 %0, %0, %2; add.u32 %0, %0, %1;" : "=r"(w) : "0"(a), "r"(b));',
            "b32 = b32 b32",
            lambda a, b: [2 * (a + b)],
        ),
        is_legacy=True,
    ),
    code(
        'unsigned n = a; asm("add.u32 %0, %1, %1;" : "=r"(w) : "r"(n++)); x = n;',
        "b32 b32 = b32",
        lambda a: [2 * a, a + 1],
    ),
]

PREDICATES = [
    block(
        "{ .reg .pred p; setp.lt.s32 p, %1, %2; @p mov.b32 %0, 7; @!p mov.b32 %0, %2; }",
        "b32 = s32 s32",
        lambda a, b: [7 if signed(a) < signed(b) else b],
    ),
    code(
        'w = b; asm("{ .reg .pred p; setp.ne.b32 p, %1, 0; @p add.u32 %0, %0, 5; }"'
        ' : "+r"(w) : "r"(a));',
        "b32 = pred b32",
        lambda a, b: [b + 5 * a],
    ),
    block(
        "{ .reg .pred p, q; setp.gt.u32 p|q, %2, %3; selp.b32 %0, 1, 2, p; selp.b32 %1, 1, 2, q; }",
        "b32 b32 = u32 u32",
        lambda a, b: [2 - (a > b), 1 + (a > b)],
    ),
    *(
        block(
            f"{{ .reg .pred p, q; setp.ne.u32 q, %3, 0; setp.lt.{name}.u32 p, %1, %2, !q;"
            " selp.b32 %0, 1, 0, p; }",
            "b32 = u32 u32 pred",
            lambda a, b, c, table=table: [table >> 2 * (a < b) + (not c) & 1],
        )
        for name, table in (("and", 0b1000), ("or", 0b1110), ("xor", 0b0110))
    ),
    block(
        "{ .reg .pred p; setp.eq.u32 p, %1, 0; selp.f32 %0, 1.0, 0fBF800000, p; }",
        "f32 = pred",
        lambda a: [FLOAT.encode(-1 if a else 1)],
    ),
]


def statement_cases() -> list[Case]:
    return [*map(lop3_case, range(0, 256, 4)), *CONSTANTS, *VECTORS, *REGISTERS, *PREDICATES]
