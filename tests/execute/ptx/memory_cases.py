"""Loads, stores and asynchronous copies. Each thread has 32 bytes of each kind of memory."""

import re
from dataclasses import replace

from tests.execute.ptx.case import Case, Expected, register, width
from tests.execute.ptx.statement_cases import code
from tests.harness.number_types import INTEGERS, TYPES
from tests.harness.rules import expand

SHARED = "(unsigned)__cvta_generic_to_shared(tile[thread])"


def copy(to: str, source: str) -> str:
    return f"for (int n = 0; n < 32; ++n) {to}[n] = {source}[n]; "


def shape(opcode: str) -> tuple[str, int]:
    """The type of an element, and how many there are."""
    length = re.search(r"\.v(\d)", opcode)
    return re.findall(r"\.([busf]\d+)", opcode)[0], int(length[1]) if length else 1


def operand_list(first: int, count: int) -> str:
    names = ", ".join(f"%{first + n}" for n in range(count))
    return f"{{{names}}}" if count > 1 else names


def load(opcode: str, into: str = "") -> Case:
    """The registers may be wider than the elements."""
    type, count = shape(opcode)
    into = into or type
    is_shared = ".shared" in opcode
    outputs = ", ".join(f'"={register(into)[1]}"({name})' for name in "wxyz"[:count])
    address = f'"r"({SHARED})' if is_shared else '"l"(a)'
    text = f"{opcode} {operand_list(0, count)}, [%{count}+16];"

    def compute(memory: int) -> list[Expected]:
        bits = INTEGERS.get(type) or INTEGERS[f"b{width(type)}"]
        return [bits.decode(memory >> 128 + n * bits.width) for n in range(count)]

    statement = f'asm volatile("{text}" : {outputs} : {address} : "memory");'
    return code(
        copy("tile[thread]", "a") * is_shared + statement, f"{into} " * count + "= memory", compute
    )


def store(opcode: str) -> Case:
    type, count = shape(opcode)
    is_shared = ".shared" in opcode
    inputs = ", ".join(f'"{register(type)[1]}"({name})' for name in "abcd"[:count])
    address = f'"r"({SHARED} + 32)' if is_shared else '"l"(w + 32)'
    instruction = f"{opcode} [%0+-16], {operand_list(1, count)};"
    text = f'asm volatile("{instruction}" :: {address}, {inputs} : "memory"); '
    if is_shared:
        text = copy("tile[thread]", "w") + text + copy("w", "tile[thread]")
    size = width(type)
    return code(
        text,
        "memory =" + f" {type}" * count,
        lambda *x: [sum(value % (1 << size) << 128 + n * size for n, value in enumerate(x))],
    )


def rotation(modifiers: str) -> Case:
    """Loads 256 bits, and stores each element in the place of the one before it."""
    type, count = shape(modifiers)
    is_shared = ".shared" in modifiers
    names = [f"t{n}" for n in range(count)]
    order = modifiers.replace("acquire", "release")
    text = (
        f"{{ .reg .{type} t<8>; ld{modifiers} {{{', '.join(names)}}}, [%0];"
        f" st{order} [%0], {{{', '.join(names[1:])}, t0}}; }}"
    )
    place, address = ("tile[thread]", f'"r"({SHARED})') if is_shared else ("w", '"l"(w)')
    case = code(
        copy(place, "a")
        + f'asm volatile("{text}" :: {address} : "memory"); '
        + copy("w", place) * is_shared,
        "memory = memory",
        lambda a: [a >> width(type) | a << 256 - width(type)],
    )
    return replace(case, needs_sm_100=True)


def asynchronous_copy(opcode: str, size: int, wait: str, is_partial: bool) -> Case:
    """A source that is shorter than the copy is filled up with zeros."""
    length = f', "r"(b % {size + 1})' * is_partial
    text = (
        copy("tile[thread]", "a")
        + f'asm volatile("{opcode} [%0], [%1], %2{", %3" * is_partial};"'
        + f' :: "r"({SHARED}), "l"(a + 16), "n"({size}){length} : "memory"); '
        + f'asm volatile("{wait}" ::: "memory"); '
        + copy("w", "tile[thread]")
    )

    def compute(memory: int, count: int) -> list[Expected]:
        copied = 8 * (count % (size + 1) if is_partial else size)
        return [memory >> 8 * size << 8 * size | (memory >> 128) % (1 << copied)]

    return code(text, "memory = memory count", compute)


def atomic_add(opcode: str) -> Case:
    type = opcode.split(".")[-1]
    name, letter = register(type)
    if opcode.startswith("atom"):
        text = f'"{opcode} %0, [%1], %2;" : "={letter}"(x)'
    else:
        text = f'"{opcode} [%0], %1;" :'
    # Small whole numbers, since the float forms may flush subnormals.
    number = TYPES[type]
    return code(
        f'w = a % 64; asm volatile({text} : "l"(&w), "{letter}"(({name})(b % 64)) : "memory");',
        f"{type} {type} = count count",
        lambda a, b: [number.encode(a % 64 + b % 64), number.encode(a % 64 * ("atom" in opcode))],
    )


def harmless(instruction: str) -> Case:
    """One thread cannot see a fence or a prefetch at work, but its own accesses must survive it."""
    text = f'asm volatile("{instruction};" :: "l"(a) : "memory"); '
    return code(
        copy("tile[thread]", "a") + text + copy("w", "tile[thread]"),
        "memory = memory",
        lambda a: [a],
    )


def barrier(instruction: str) -> Case:
    """The two warps of a block swap their lanes' numbers."""
    wait = f'asm volatile("{instruction};" ::: "memory"); '
    text = f"tile[thread][0] = thread; {wait}w = tile[thread ^ 33][0] ^ (thread & 32); {wait}"
    return Case(text, ["b32"], [], text, lambda _, lane: [lane ^ 33])


SIZES = "{u8,s8,u16,s16,u32,s32,u64,v2.u8,v2.b16,v2.f32,v4.u32}"
ORDERS = "{,.volatile,.acquire.cta,.acquire.gpu,.acquire.sys}{.global,.shared}"
SHAPES = "{,.v2,.v4}.{b,u,s}{8,16,32} {,.v2,.v4}.f32 {,.v2}.{b,u,s,f}64"
SHUFFLED = """.global.gpu.acquire.b32 .u32.v4.global.sys.acquire .v2.volatile.s16.shared
    .relaxed.sys.shared.v2.u32 .cg.v4.global.s8 .shared::cta.u32
    .relaxed.{cta,gpu,sys}.global.b32"""
ACCESSES = expand(f"{ORDERS}.{SIZES} {SHAPES} {SHUFFLED}")
LOADS = [f"ld{each}" for each in ACCESSES] + expand(
    "ld.global.{nc,ca,cg,cs,lu,cv,L2::128B,nc.L1::no_allocate.L2::256B,L1::evict_last}.{f32,v4.u32}"
)
STORES = [f"st{each}".replace("acquire", "release") for each in ACCESSES] + expand(
    "st.global.{wb,cg,cs,wt,L1::no_allocate}.{f32,v4.u32}"
)
ROTATIONS = f"{ORDERS}.v8.f32 .global.v8.{{b,u,s}}32 .global.v4.{{b,u,s,f}}64"
PREFETCHES = "prefetch{,.global,.local}.L{1,2} prefetch{,.global}.L2::evict_{normal,last}"
WAIT = "cp.async.commit_group; cp.async.wait_group 0;"

ADDRESSES = [
    code(
        "w = *(const unsigned *)__cvta_global_to_generic(__cvta_generic_to_global(a) + 4);",
        "b32 = memory",
        lambda a: [a >> 32],
    ),
    code(
        copy("tile[thread]", "a") + 'asm volatile("{ .reg .u64 wide; .reg .u32 narrow;'
        " cvta.to.shared.u64 wide, %1; cvt.u32.u64 narrow, wide; ld.shared.u32 %0, [narrow+4]; }"
        '" : "=r"(w) : "l"(&tile[thread][0]) : "memory");',
        "b32 = memory",
        lambda a: [a >> 32],
    ),
    code(
        copy("tile[thread]", "a")
        + 'asm volatile("{ .reg .u64 t; cvta.shared.u64 t, %1; ld.u32 %0, [t]; }"'
        ' : "=r"(w) : "l"(__cvta_generic_to_shared(tile[thread] + 8)) : "memory");',
        "b32 = memory",
        lambda a: [a >> 64],
    ),
    code(
        copy("tile[thread]", "a") + 'asm volatile("ld.shared.u32 %0, [%1];"'
        ' : "=r"(w) : "l"(__cvta_generic_to_shared(tile[thread])) : "memory");',
        "b32 = memory",
        lambda a: [a],
    ),
    code(
        copy("tile[thread]", "a") + f"w = *(char *)__cvta_shared_to_generic({SHARED} + 3) & 0xff;",
        "b32 = memory",
        lambda a: [a >> 24 & 0xFF],
    ),
    code(
        'asm("{ .reg .u64 t; cvta.to.global.u64 t, %2; add.u64 t, t, 4; ld.global.u32 %0, [t];'
        ' cvta.global.u64 t, t; ld.u32 %1, [t+4]; }" : "=r"(w), "=r"(x) : "l"(a));',
        "b32 b32 = memory",
        lambda a: [a >> 32, a >> 64],
    ),
]

OPERANDS = [
    # Memory shows no output until the statement ends.
    code(
        copy("w", "a") + 'unsigned *v = (unsigned *)w; asm volatile("ld.u32 %0, [%2];'
        ' ld.u32 %1, [%2+4];" : "=r"(v[1]), "=r"(v[0]) : "l"(v) : "memory");',
        "memory = memory",
        lambda a: [a >> 64 << 64 | a % 2**32 << 32 | (a >> 32) % 2**32],
    ),
    code(
        'asm("ld.global.u32 %0, [%1+%2];" : "=r"(w) : "l"(a + 8), "n"(0u - 4));',
        "b32 = memory",
        lambda a: [a >> 32],
    ),
    code(
        'asm volatile("st.v2.f64 [%0], {1.0, -2.0}; st.v2.f32 [%0+16], {1.0, 0f40000000};"'
        ' :: "l"(w) : "memory");',
        "memory =",
        lambda: [0x40000000_3F800000_C0000000_00000000_3FF00000_00000000],
    ),
    code(
        'asm("ld .global .v2 .s8 {_, %0}, [%1];" : "=r"(w) : "l"(a));',
        "b32 = memory",
        lambda a: [INTEGERS["s8"].decode(a >> 8)],
    ),
]

GUARDED = [
    # A load that is switched off must not touch its address.
    code(
        'w = 9; asm("{ .reg .pred p; setp.ne.b32 p, %2, 0; @p ld.global.u32 %0, [%1]; }"'
        ' : "+r"(w) : "l"(b ? a : nullptr), "r"(b));',
        "b32 = memory pred",
        lambda a, b: [a if b else 9],
    ),
    code(
        copy("tile[thread]", "a") + 'asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;'
        f' cp.async.wait_all;" :: "r"({SHARED}), "l"(b ? a : nullptr), "r"(b * 16) : "memory"); '
        + copy("w", "tile[thread]"),
        "memory = memory pred",
        lambda a, b: [a if b else a >> 128 << 128],
    ),
    code(
        copy("tile[thread]", "a") + 'asm volatile("{ .reg .pred p; setp.eq.b32 p, %2, 0;'
        ' cp.async.cg.shared.global [%0], [%1], 16, p; } cp.async.wait_all;"'
        f' :: "r"({SHARED}), "l"(a), "r"(b) : "memory"); ' + copy("w", "tile[thread]"),
        "memory = memory pred",
        lambda a, b: [a if b else a >> 128 << 128],
    ),
]


def memory_cases() -> list[Case]:
    copies = [("ca.shared.global", size, WAIT) for size in (4, 8)]
    copies += [
        (form, 16, "cp.async.wait_all;")
        for form in expand("c{a,g}.shared{,::cta}.global{,.L2::64B,.L2::128B,.L2::256B}")
    ]
    return [
        *map(load, LOADS),
        *(load(opcode, "b64") for opcode in expand("ld.global{,.v2,.v4}.{u,s}{8,16,32}")),
        *(load(opcode, "b32") for opcode in expand("ld.shared{,.v2,.v4}.{u,s}16")),
        *map(store, STORES),
        *map(rotation, expand(ROTATIONS)),
        *(
            asynchronous_copy(f"cp.async.{form}", size, wait, is_partial)
            for form, size, wait in copies
            for is_partial in (False, True)
        ),
        *map(atomic_add, expand("{atom,red}{.global,.relaxed.gpu}.add.{s32,u32,u64,f32}")),
        *map(harmless, expand("membar.{cta,gl,sys} fence{,.sc,.acq_rel}.{cta,gpu,sys}")),
        *(harmless(f"{opcode} [%0]") for opcode in expand(PREFETCHES)),
        *map(barrier, ("bar.sync 0", "barrier.sync 0", "barrier.sync.aligned 1")),
        *ADDRESSES,
        *OPERANDS,
        *GUARDED,
    ]
