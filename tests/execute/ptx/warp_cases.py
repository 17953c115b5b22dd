"""What the 32 lanes of a warp do together, in PTX and through CUDA's functions."""

import operator
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from tests.execute.ptx.case import Case, Expected, Row, statement
from tests.harness.number_types import INTEGERS

# Takes the first operand of each lane that takes part, and the lane that asks.
Collective = Callable[[dict[int, int], int], list[Expected]]
SCALARS = (
    "int",
    "unsigned",
    "long",
    "unsigned long",
    "long long",
    "unsigned long long",
    "float",
    "double",
)
SOME = 0x9C36_E5A2


def mask_of(lanes: Iterable[int]) -> int:
    return sum(1 << lane for lane in lanes)


def collective(code: str, kinds: str, compute: Collective) -> list[Case]:
    """For the whole warp, and also for two parts of it if the code names `members`."""
    outputs, inputs = (side.split() for side in kinds.split("="))

    def among(members: int) -> Callable[[list[Row], int], list[Expected]]:
        def oracle(rows: list[Row], lane: int) -> list[Expected]:
            peers = [n for n in range(32) if members >> n & 1 == members >> lane & 1]
            return compute({n: (*rows[n], 0)[0] for n in peers}, lane)

        return oracle

    def case(label: str, text: str, members: int) -> Case:
        return Case(code + label, outputs, inputs, text, among(members), crosses_lanes=True)

    cases = [case("", code.replace("members", "~0u"), ~0)]
    if "members" in code:
        # Both parts are at the same instruction, so that only the masks keep them apart.
        members = f"const unsigned members = {SOME}u >> lane & 1 ? {SOME}u : ~{SOME}u; "
        cases.append(case(" in two parts", members + code, SOME))
    return cases


def shuffle(mode: str, has_predicate: bool) -> Case:
    def oracle(rows: list[Row], lane: int) -> list[Expected]:
        _, b, c = rows[lane]
        b, clamp, segment = b % 32, c % 32, c >> 8 & 31
        first = lane & segment
        last = first | clamp & ~segment
        source = {"up": lane - b, "down": lane + b, "bfly": lane ^ b, "idx": first | b & ~segment}[
            mode
        ]
        is_valid = source >= last if mode == "up" else source <= last
        return [rows[source if is_valid else lane][0], int(is_valid)]

    opcode, inputs = f"shfl.sync.{mode}.b32", ["b32", "count", "b32"]
    outputs = ["b32"] * (1 + has_predicate)
    text = f"{opcode} %0, %1, %2, %3, 0xffffffff;"
    if has_predicate:
        text = f"{{ .reg .pred p; {opcode} %0|p, %2, %3, %4, -1; selp.u32 %1, 1, 0, p; }}"
    code = statement(text, outputs, inputs).replace("asm", "asm volatile")
    return Case(text, outputs, inputs, code, oracle, crosses_lanes=True)


VOTES: dict[str, Collective] = {
    "ballot": lambda votes, _: [mask_of(lane for lane in votes if votes[lane])],
    "any": lambda votes, _: [int(any(votes.values()))],
    "all": lambda votes, _: [int(all(votes.values()))],
    "uni": lambda votes, _: [int(len(set(map(bool, votes.values()))) == 1)],
}


def votes(name: str) -> list[Case]:
    vote = "vote.sync.ballot.b32 %0, !p, %2;"
    if name != "ballot":
        vote = f"vote.sync.{name}.pred p, !p, %2; selp.u32 %0, 1, 0, p;"
    text = f"{{ .reg .pred p; setp.eq.u32 p, %1, 0; {vote} }}"
    test = "" if name == "ballot" else " != 0"
    return [
        *collective(
            f'asm volatile("{text}" : "=r"(w) : "r"(a), "r"(members));', "b32 = pred", VOTES[name]
        ),
        *collective(f"w = __{name}_sync(members, a << lane){test};", "b32 = pred", VOTES[name]),
    ]


def reductions(name: str, type: str) -> list[Case]:
    combine = {"min": min, "max": max}.get(name) or getattr(operator, f"__{name}__")

    def compute(values: dict[int, int], _: int) -> list[Expected]:
        return [reduce(combine, map(INTEGERS[type].decode, values.values()))]

    text = f'asm volatile("redux.sync.{name}.{type} %0, %1, %2;" : "=r"(w) : "r"(a), "r"(members));'
    calls = text, f"w = __reduce_{name}_sync(members, a);"
    return [case for call in calls for case in collective(call, f"{type} = {type}", compute)]


def matches(type: str) -> list[Case]:
    def match_any(values: dict[int, int], lane: int) -> list[Expected]:
        return [mask_of(n for n in values if values[n] == values[lane])]

    def match_all(values: dict[int, int], _: int) -> list[Expected]:
        same = len(set(values.values())) == 1
        return [mask_of(values) * same, int(same)]

    # Values that differ only in their highest bits.
    value = (
        f"({type})(a ? -0.0f : 0.0f)"
        if type in ("float", "double")
        else f"({type})a << (8 * sizeof({type}) - 2)"
    )
    return [
        *collective(f"w = __match_any_sync(members, {value});", "b32 = pred", match_any),
        *collective(
            f"int p; w = __match_all_sync(members, {value}, &p); x = p != 0;",
            "b32 b32 = pred",
            match_all,
        ),
    ]


def special_registers() -> list[Case]:
    def reader(name: str, value: Callable[[int], int]) -> list[Case]:
        text = f'asm("mov.u32 %0, %%{name};" : "=r"(w));'
        return collective(text, "b32 =", lambda _, lane: [value(lane)])

    def lanes(relation: str) -> Callable[[int], int]:
        return lambda lane: mask_of(n for n in range(32) if getattr(operator, relation)(n, lane))

    masks = [reader(f"lanemask_{name}", lanes(name)) for name in ("eq", "lt", "le", "gt", "ge")]
    return [case for cases in [reader("laneid", int), *masks] for case in cases]


def others() -> list[Case]:
    def active(_: dict[int, int], lane: int) -> list[Expected]:
        return [SOME * (SOME >> lane & 1)]

    def neighbour(values: dict[int, int], lane: int) -> list[Expected]:
        return [values[lane ^ 5]]

    branch = f"if ({SOME}u >> lane & 1) "
    own, other = "*(unsigned *)tile[thread]", "*(unsigned *)tile[thread ^ 5]"
    barriers = (
        "__syncwarp();",
        "__syncwarp(0xffffffff);",
        'asm volatile("bar.warp.sync -1;" ::: "memory");',
    )
    groups = [
        collective("w = warpSize;", "b32 =", lambda *_: [32]),
        collective("w = __activemask();", "b32 =", lambda *_: [~0]),
        collective(branch + "w = __activemask();", "b32 =", active),
        collective(branch + 'asm volatile("activemask.b32 %0;" : "=r"(w));', "b32 =", active),
        collective(branch + f"w = __ballot_sync({SOME}u, 1);", "b32 =", active),
        collective(
            "w = __match_any_sync(members, a % 4);",
            "b32 = b32",
            lambda values, lane: [mask_of(n for n in values if values[n] % 4 == values[lane] % 4)],
        ),
        collective(
            "w = a; for (int o = warpSize / 2; o; o /= 2) w += __shfl_xor_sync(~0u, w, o);",
            "b32 = b32",
            lambda values, _: [sum(values.values())],
        ),
        collective(
            "if (thread & 32) w = __shfl_sync(~0u, a, lane ^ 5);"
            " else w = ~__shfl_xor_sync(~0u, ~a, 5);",
            "b32 = b32",
            neighbour,
        ),
        *(
            collective(f"{own} = a; {wait} w = {other}; {wait}", "b32 = b32", neighbour)
            for wait in barriers
        ),
    ]
    return [case for cases in groups for case in cases]


def legacy() -> list[Case]:
    """The functions from before Volta, which take no mask."""

    def shuffled(name: str, type: str, source: Callable[[int], int]) -> list[Case]:
        code = f"w = __shfl{name}(({type})(a % 999), 3, 16);"
        return collective(code, "b32 = b32", lambda values, lane: [values[source(lane)] % 999])

    sources: dict[str, Callable[[int], int]] = {
        "": lambda lane: lane // 16 * 16 + 3,
        "_up": lambda lane: lane - 3 * (lane % 16 >= 3),
        "_down": lambda lane: lane + 3 * (lane % 16 < 13),
        "_xor": lambda lane: lane ^ 3,
    }
    groups = [shuffled(name, type, source) for name, source in sources.items() for type in SCALARS]
    groups += [
        collective(f"w = __{name}(a);", "b32 = pred", VOTES[name])
        for name in ("ballot", "any", "all")
    ]
    return [replace(case, is_legacy=True) for cases in groups for case in cases]


def warp_cases() -> list[Case]:
    groups = [
        [shuffle(mode, p) for mode in ("up", "down", "bfly", "idx") for p in (False, True)],
        *map(votes, VOTES),
        *(reductions(name, type) for name in ("add", "min", "max") for type in ("s32", "u32")),
        *(reductions(name, "b32") for name in ("and", "or", "xor")),
        *map(matches, SCALARS),
        special_registers(),
        others(),
        legacy(),
    ]
    return [case for cases in groups for case in cases]
