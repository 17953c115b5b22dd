"""Draws modifiers for ld, st, atom and red, in any order, and reads the IR of what ptxas takes.

One thread cannot see an ordering or a scope, so no run shows them. Each access must be refused, or
have its size and state space, and an ordering and a scope that are at least those that it names.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tests.execute.ptx.assembler import rewritten, taken_by_ptxas
from tests.execute.ptx.case import register, width
from tests.execute.ptx.memory_cases import shape
from tests.harness.rules import expand
from tests.harness.toolchain import Build, Compiler

DRAWS = 12000
COMPILED = 500
SPACES = ["", "global", "global", "shared", "shared::cta", "shared::cluster", "local", "const"]
ORDERS = ["", "", "", "", "weak", "volatile", "volatile", "mmio.relaxed.sys"]
ORDERS += expand("{relaxed,acquire,release,acq_rel}.{cta,cluster,gpu,sys}")
HINTS = expand("nc ca cg cs lu cv wb wt L1::{evict_first,evict_last,no_allocate}")
HINTS += expand("L2::{64B,256B,evict_first,cache_hint}")
ELEMENTS = expand("{b,u,s}{8,16,32,64} f32 f64")
# LLVM's name for the system is the empty one.
SCOPES = {"cta": "workgroup", "cluster": "agent", "gpu": "agent", "sys": ""}
WIDENING = ["workgroup", "agent", ""]


@dataclass(frozen=True)
class Access:
    opcode: str

    def has(self, *modifiers: str) -> bool:
        return any(word.partition("::")[0] in modifiers for word in self.opcode.split("."))

    @property
    def letters(self) -> list[str]:
        """The constraints of the address, and then of each element."""
        type, count = shape(self.opcode)
        return ["r" if self.has("shared") else "l", *[register(type)[1]] * count]

    def statement(self, names: list[str]) -> str:
        address, *elements = names
        value = f"{{{', '.join(elements)}}}" if len(elements) > 1 else elements[0]
        before, after = f"{value}, " * self.has("ld", "atom"), f", {value}" * (not self.has("ld"))
        return f"{self.opcode} {before}[{address}]{after};"

    def ptx(self) -> str:
        return self.statement([f"{letter}{n}" for n, letter in enumerate(self.letters)])

    def cuda(self, name: str) -> str:
        address, *elements = self.letters
        text = self.statement([f"%{len(elements)}", *(f"%{n}" for n in range(len(elements)))])
        written = "+" * self.has("ld", "atom")
        values = ", ".join(f'"{written}{each}"(v[{n}])' for n, each in enumerate(elements))
        operands = f"{values} :" if written else f": {values},"
        place = "unsigned" if address == "r" else "char *"
        element = register(shape(self.opcode)[0])[0]
        return (
            f'extern "C" __global__ void {name}({place} at, {element} *v)'
            f' {{ asm volatile("{text}" : {operands} "{address}"(at) : "memory"); }}'
        )


def draw(random: Random) -> Access:
    name = random.choice(["ld", "ld", "st", "st", "atom", "red"])
    parts = [random.choice(each) for each in (SPACES, ORDERS, ELEMENTS, ["", "", "v2", "v4", "v8"])]
    if name in ("atom", "red"):
        parts.append("add")
    else:
        parts += random.sample(HINTS, random.choice([0, 0, 1, 2]))
    modifiers = ".".join(filter(None, parts)).split(".")
    return Access(".".join([name, *random.sample(modifiers, len(modifiers))]))


def covers(line: str, scope: str) -> bool:
    found = re.search(r'syncscope\("(\w*?)-?(?:one-as)?"\)', line)
    return WIDENING.index(found[1] if found else "") >= WIDENING.index(scope)


def bits_of(line: str) -> int:
    type = re.search(r"(?:<(\d+) x )?\b(?:i(\d+)|(float)|double)\b", line)
    assert type, line
    return int(type[1] or 1) * int(type[2] or (32 if type[3] else 64))


def fault(access: Access, body: str) -> str:
    # The barriers of a volatile statement set its access apart from those of the operands.
    lines = body.split("asm sideeffect")[access.has("ld", "st")].splitlines()
    verb = "load" if access.has("ld") else "store" if access.has("st") else "atomicrmw"
    found = [n for n, line in enumerate(lines) if re.search(rf"\b{verb} ", line)]
    if len(found) != 1:
        return f"{len(found)} accesses"
    line, (type, count) = lines[found[0]], shape(access.opcode)
    scope = next((SCOPES[each] for each in SCOPES if access.has(each)), "agent")
    if bits_of(line) != width(type) * count:
        return "the wrong size"
    if ("addrspace(3)" in line) != access.has("shared") or access.has("local", "const"):
        return "the wrong state space"
    if access.has("volatile", "relaxed", "acquire", "release", "cg", "cv", "wt", "atom", "red"):
        is_atomic = "atomic" in line and covers(line, scope)
        if not is_atomic and not ("volatile" in line and bits_of(line) > 64):
            return "an access that is weak, or whose scope is too narrow"
    for order, side in (("acquire", lines[found[0] :]), ("release", lines[: found[0]])):
        fences = [each for each in side if re.search(rf"fence .*{order}", each)]
        if access.has(order, "acq_rel") != any(covers(fence, scope) for fence in fences):
            return f"the wrong fence for {order}"
    return ""


def faults(work: Path) -> Iterator[str]:
    random = Random(1)
    drawn = {access.ptx(): access for access in (draw(random) for _ in range(DRAWS))}
    taken = [drawn[statement] for statement in taken_by_ptxas(list(drawn), work)]
    lines = rewritten([access.cuda(f"k{n}") for n, access in enumerate(taken)], work)
    translated = {n: line for n, line in enumerate(lines) if line}
    print(f"{len(drawn)} drawn, {len(taken)} taken by ptxas, {len(translated)} translated")
    for access, line in zip(taken, lines, strict=True):
        lacks_rule = re.search(r"atom|red|local|const|::cluster|cache_hint", access.opcode)
        # The manual has .v8 only for 32 bits.
        is_undocumented = access.has("v8") and width(shape(access.opcode)[0]) < 32
        if not (line or lacks_rule or is_undocumented):
            yield f"{access.opcode} is refused"

    chosen = dict(list(translated.items())[:COMPILED])
    source, ir = work / "accesses.cu", work / "accesses.ll"
    source.write_text("#include <intrinsify/device/ptx.h>\n" + "\n".join(chosen.values()))
    Compiler().clang(source, Build("gfx942"), "-S", "-emit-llvm", "-o", ir)
    bodies = dict(re.findall(r"^define [^\n]*@k(\d+)\((.*?)^}", ir.read_text(), re.S | re.M))
    for n in chosen:
        if found := fault(taken[n], bodies[str(n)]):
            yield f"{taken[n].opcode} has {found}"


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    raise SystemExit("\n".join(faults(Path(sys.argv[1]))) or 0)
