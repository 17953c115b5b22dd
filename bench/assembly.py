"""Counts the instructions of each function in amdgcn assembly or in PTX."""

import re
from dataclasses import dataclass

# Waits and scheduling hints do no work, and depend on what happens to stand nearby.
HINTS = re.compile(r"s_(wait|nop|delay_alu|clause|sendmsg|set_inst_prefetch|endpgm)")


@dataclass(frozen=True)
class Count:
    instructions: int
    uses_scratch: bool = False
    diverges: bool = False


def with_callees(functions: dict[str, list[str]], name: str) -> list[str]:
    """A function's instructions, and once each those of the functions that it calls."""
    reached = [name]
    for caller in reached:
        mentioned = re.findall(r"[\w$.]+", " ".join(functions[caller]))
        reached += [n for n in dict.fromkeys(mentioned) if n in functions and n not in reached]
    return [instruction for function in reached for instruction in functions[function]]


def count_amdgcn(text: str) -> dict[str, Count]:
    """Leaves out a function that would not link."""
    bodies = re.findall(r"^(\w[\w$.]*):[^\n]*; @.*?\n(.*?)^\.Lfunc_end", text, re.M | re.S)
    functions = {
        # RDNA prints two operations on a line when it can issue them together.
        name: [
            operation
            for line in re.findall(r"^\s+([a-z][^;\n]*)", body, re.M)
            for operation in line.split("::")
            if not HINTS.match(operation)
        ]
        for name, body in bodies
    }
    scratch = set(re.findall(r"\.set (?:\.L)?(\w+)\.private_seg_size, [1-9]", text))
    defined = set(re.findall(r"^([\w$.]+):", text, re.M))
    counts = {}
    for name in functions:
        instructions = with_callees(functions, name)
        if defined.issuperset(re.findall(r"([\w$.]+)@\w*rel32", " ".join(instructions))):
            counts[name] = Count(len(instructions), name in scratch)
    return counts


def count_ptx(text: str) -> dict[str, Count]:
    text = re.sub(r"//.*", "", text)
    # An inline asm may close a brace in the first column too, so a body ends at the next head.
    head = r"^(?:\.\w+ )*\.(?:entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)"
    _, *parts = re.split(head, text, flags=re.M)
    functions = {}
    for name, rest in zip(parts[::2], parts[1::2], strict=True):
        signature, _, body = rest.partition("{")
        if ";" not in signature:
            statements = [re.sub(r"^([{}\s]|[\w$]+:(?!:))*", "", part) for part in body.split(";")]
            functions[name] = [part for part in statements if re.match(r"[a-z@]", part)]
    return {name: Count(len(with_callees(functions, name))) for name in functions}
