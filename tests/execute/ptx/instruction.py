"""Turns an opcode and its meaning into a case."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.execute.ptx.case import Case, Expected, per_thread, statement
from tests.harness.rules import expand


class Opcode:
    def __init__(self, text: str) -> None:
        self.name, *self.words = text.split(".")
        self.types = [w for w in self.words if re.fullmatch(r"(\w+\d|pred)", w) and w not in MODES]
        self.type = self.types[-1]

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def rounding(self) -> str:
        modes = [word for word in self.words if re.fullmatch("r[nzmp]i?|rna", word)]
        return modes[0].removesuffix("i") if modes else "rn"


MODES = ("rc8", "rc16")


@dataclass
class Meaning:
    result: str
    operands: list[str]
    compute: Callable[..., Expected]


Definition = Callable[[Opcode], Meaning]
DEFINITIONS: list[tuple[str, Definition]] = []


def instructions(patterns: str) -> Callable[[Definition], Definition]:
    def add(definition: Definition) -> Definition:
        DEFINITIONS.extend((opcode, definition) for opcode in expand(patterns))
        return definition

    return add


def case_of(opcode: str, meaning: Meaning) -> Case:
    """No constraint takes a predicate, so those go through registers of the statement's own."""
    kinds = [meaning.result, *meaning.operands]
    names = [f"p{n}" if kind == "pred" else f"%{n}" for n, kind in enumerate(kinds)]
    text = f"{opcode} {', '.join(names)};"
    if "pred" in kinds:
        before = [
            f"setp.ne.u32 p{n}, %{n}, 0; " for n in range(1, len(kinds)) if kinds[n] == "pred"
        ]
        after = " selp.u32 %0, 1, 0, p0;" * (meaning.result == "pred")
        text = f"{{ .reg .pred p<4>; {''.join(before)}{text}{after} }}"
    code = statement(text, kinds[:1], kinds[1:])
    return Case(opcode, kinds[:1], kinds[1:], code, per_thread(lambda *x: [meaning.compute(*x)]))


def instruction_cases() -> list[Case]:
    return [case_of(opcode, define(Opcode(opcode))) for opcode, define in DEFINITIONS]
