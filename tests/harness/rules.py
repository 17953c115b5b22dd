"""The rules, as `intrinsify rules --format json` lists them."""

import json
import re
from functools import cache
from itertools import product
from typing import Any

from tests.harness.toolchain import run

Rule = dict[str, Any]


@cache
def rules() -> list[Rule]:
    listed: list[Rule] = json.loads(run("intrinsify", "rules", "--format=json"))["rules"]
    return listed


def expand(patterns: str) -> list[str]:
    """Each word, with its `{a,b}` multiplied out."""
    return [
        "".join(choice)
        for word in patterns.split()
        for choice in product(*(piece.split(",") for piece in re.split("[{}]", word)))
    ]


def is_matrix_rule(rule: Rule) -> bool:
    return bool(re.match(r"mma\.|\w+matrix\.", rule["ptx"]))


def unreached(rules: list[Rule], opcodes: set[str], rewritten: str) -> list[str]:
    """Patterns overlap, so the output must also call each rule that only PTX can reach."""
    called = set(re.findall(r"\bintrinsify_(\w+)\(", rewritten))
    written = {frozenset(opcode.split(".")) for opcode in opcodes}
    return [
        f"{rule['name']} ({rule['ptx']})"
        for rule in rules
        if not any(frozenset(each.split(".")) in written for each in expand(rule["ptx"]))
        or (rule["name"].startswith("ptx_") and rule["name"] not in called)
    ]
