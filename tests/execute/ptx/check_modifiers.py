"""Shuffles, adds, drops and swaps the modifiers of every opcode that a suite executes.

Whatever ptxas takes must be refused, or be the same as an executed statement: the tool gives both
the same C++, and ptxas the same machine code. check_accesses.py has ld, st, atom and red.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from tests.execute.matrix.mma_cases import mma_cases
from tests.execute.matrix.move_cases import move_cases
from tests.execute.ptx.assembler import TYPES, rewritten, taken_by_ptxas, unlike
from tests.execute.ptx.cases import translated_cases
from tests.harness.rules import expand

# One modifier of a line may take the place of another.
KINDS = [
    expand(line)
    for line in """{b,u,s}{8,16,32,64} {f16,bf16}{,x2} f32 f64 tf32 {e4m3,e5m2}{,x2} {s,u}16x2 f32x2
    r{n,z,m,p}{,i} rna approx full
    ftz sat satfinite relu NaN xorsign.abs abs oob cc shiftamt noftz
    lo hi wide eq ne lt le gt ge ls hs equ num nan
    wrap clamp and or xor add min max
    relaxed acquire release acq_rel sc
    cta cluster gpu sys gl
    global shared shared::cta shared::cluster local
    ca cg L1 L2 L2::{64B,128B,256B,evict_last,evict_normal,cache_hint}
    row col trans aligned sync v2 x1 x2 x4""".splitlines()
]
ADDED = [modifier for kind in KINDS[1:] for modifier in kind]
OPCODE = r"(?<![\w.%])[a-z]\w*\.[\w.:]+"


def executed_statements() -> dict[str, str]:
    """For each opcode, a statement in which `#` stands for it."""
    sources = [case.code for case in translated_cases()]
    sources += [case.source() for case in (*mma_cases(), *move_cases())]
    found: dict[str, str] = {}
    for text, operands in re.findall(r'asm[ a-z]*\("(.*?)"(.*?)\);', "\n".join(sources), re.S):
        letters = re.findall(r'"[=+]?(\w)"\(', operands)
        for n, letter in enumerate(letters):
            text = re.sub(rf"%{n}\b", f"{letter}{n}" if letter in TYPES else "16", text)
        for opcode in re.findall(OPCODE, text):
            if "\\" not in text and not opcode.startswith(("ld.", "st.", "atom.", "red.")):
                statement = re.sub(rf"\b{re.escape(opcode)}(?![\w.:])", "#", text, count=1)
                found[opcode] = min(found.get(opcode, statement), statement, key=len)
    return found


def variants(opcode: str, random: Random) -> Iterator[str]:
    name, *own = opcode.split(".")
    changed = [random.sample(own, len(own)) for _ in range(4)]
    for n, modifier in enumerate(own):
        others = [[other] for kind in KINDS if modifier in kind for other in kind]
        changed += [own[:n] + other + own[n + 1 :] for other in ([], *others)]
    for modifier in ADDED:
        n = random.randint(0, len(own))
        changed.append([*own[:n], modifier, *own[n:]])
    return (".".join([name, *modifiers]) for modifiers in changed)


@cache
def words(opcode: str) -> list[str]:
    return sorted(opcode.replace("::cta", "").split("."))


def translations(statements: list[str], work: Path) -> dict[str, str | None]:
    def in_cuda(n: int, statement: str) -> str:
        names = sorted(set(re.findall(r"\b[hrlfd]\d+\b(?<!\.f\d\d)", statement)))
        registers = "".join(f".reg .{TYPES[name[0]]} {name}; " for name in names)
        return f'__device__ void k{n}() {{ asm("{registers}{statement.replace("%", "%%")}"); }}'

    lines = rewritten([in_cuda(*each) for each in enumerate(statements)], work)
    bodies = [line and line.partition("{")[2] for line in lines]
    return dict(zip(statements, bodies, strict=True))


def faults(work: Path) -> Iterator[str]:
    executed, random = executed_statements(), Random(1)
    origins = {
        statement.replace("#", variant): (opcode, variant)
        for opcode, statement in executed.items()
        for variant in variants(opcode, random)
        if variant not in executed
    }
    taken = taken_by_ptxas(list(origins), work)
    result = translations(taken, work)
    translated = [statement for statement in taken if result[statement]]

    def twins_of(origin: str, variant: str) -> list[str]:
        """With an executed opcode that has the same modifiers, or else with the origin."""
        opcodes = [each for each in executed if words(each) == words(variant)]
        return [executed[origin].replace("#", opcode) for opcode in (*opcodes, origin)]

    twins = {each: twins_of(*origins[each]) for each in translated}
    result |= translations(sorted({twin for own in twins.values() for twin in own}), work)
    pairs = []
    for each in translated:
        if same := [twin for twin in twins[each] if result[twin] == result[each]]:
            pairs.append((each, same[0]))
        else:
            yield f"no case executes the like of {origins[each][1]}"
    yield from (f"ptxas tells {one} from {other}" for one, other in unlike(pairs, work))
    print(f"{len(origins)} variants, {len(taken)} taken by ptxas, {len(translated)} translated")
    if len(translated) < len(executed) // 2:
        yield "the rules do not take their modifiers in any order"


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    raise SystemExit("\n".join(faults(Path(sys.argv[1]))) or 0)
