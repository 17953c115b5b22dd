"""Loads, stores and asynchronous copies. Each thread has 32 bytes of each kind of memory."""

from tests.execute.ptx.case import Case, Expected, register, width
from tests.execute.ptx.statement_cases import code
from tests.harness.number_types import INTEGERS, TYPES
from tests.harness.rules import expand

SHARED = "(unsigned)__cvta_generic_to_shared(tile[thread])"


def copy(to: str, source: str) -> str:
    return f"for (int n = 0; n < 32; ++n) {to}[n] = {source}[n]; "


def shape(opcode: str) -> tuple[str, int]:
    words = opcode.split(".")
    return words[-1], 4 if "v4" in words else 2 if "v2" in words else 1


def operand_list(first: int, count: int) -> str:
    names = ", ".join(f"%{first + n}" for n in range(count))
    return f"{{{names}}}" if count > 1 else names


def load(opcode: str) -> Case:
    type, count = shape(opcode)
    is_shared = ".shared" in opcode
    outputs = ", ".join(f'"={register(type)[1]}"({name})' for name in "wxyz"[:count])
    address = f'"r"({SHARED})' if is_shared else '"l"(a)'
    text = f"{opcode} {operand_list(0, count)}, [%{count}+16];"

    def compute(memory: int) -> list[Expected]:
        bits = INTEGERS.get(type) or INTEGERS[f"b{width(type)}"]
        return [bits.decode(memory >> 128 + n * bits.width) for n in range(count)]

    statement = f'asm volatile("{text}" : {outputs} : {address} : "memory");'
    return code(
        copy("tile[thread]", "a") * is_shared + statement, f"{type} " * count + "= memory", compute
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
LOADS = f"""ld{{.global,.shared}}.{SIZES} ld.volatile{{,.shared}}.{SIZES}
    ld.acquire{{.gpu.global,.cta.shared}}.{SIZES}"""
LOADS += """ ld.{b8,b16,b32,f32,b64,s64,f64,v4.u8,v4.b16,v2.u32,v4.f32,v2.b64,v2.f64}
    ld.global.{nc,ca,cg,cs,lu,cv,L2::128B,nc.L1::no_allocate.L2::256B,L1::evict_last}.{f32,v4.u32}
    ld.shared::cta.u32 ld.relaxed.{cta,gpu,sys}.global.b32 ld.global.acquire.sys.b32"""
STORES = f"""st{{.global,.shared}}.{SIZES} st.volatile{{,.shared}}.{SIZES}
    st.release{{.gpu.global,.cta.shared}}.{SIZES}"""
STORES += """ st.{b8,b16,b32,f32,b64,s64,f64,v4.u8,v4.b16,v2.u32,v4.f32,v2.b64,v2.f64}
    st.global.{wb,cg,cs,wt,L1::no_allocate}.{f32,v4.u32}
    st.shared::cta.u32 st.relaxed.{cta,gpu,sys}.global.b32"""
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
    copies = [("ca.shared.global", size, WAIT) for size in (4, 8, 16)]
    copies += [
        ("cg.shared.global.L2::128B", 16, WAIT),
        ("cg.shared::cta.global", 16, "cp.async.wait_all;"),
    ]
    return [
        *map(load, expand(LOADS)),
        *map(store, expand(STORES)),
        *(
            asynchronous_copy(f"cp.async.{form}", size, wait, is_partial)
            for form, size, wait in copies
            for is_partial in (False, True)
        ),
        *map(atomic_add, expand("{atom,red}{.global,.relaxed.gpu}.add.{s32,u32,u64,f32}")),
        *map(harmless, expand("membar.{cta,gl,sys} fence.{sc,acq_rel}.{cta,gpu,sys}")),
        harmless("prefetch.global.L2 [%0]"),
        *map(barrier, ("bar.sync 0", "barrier.sync.aligned 1")),
        *ADDRESSES,
        *GUARDED,
    ]
