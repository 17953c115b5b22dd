"""Fails if a rewritten file still calls an intrinsic of the rules, which are read from stdin."""

import json
import re
import sys
from pathlib import Path

from tests.execute.intrinsics.case import SIXTEEN_BIT
from tests.execute.intrinsics.contract import intrinsics

names = {rule["name"] for rule in intrinsics(json.load(sys.stdin)["rules"])}
left: set[str] = set()
for line in Path(sys.argv[1]).read_text().splitlines():
    calls = names.intersection(re.findall(r"(?<![\w:])(\w+)\(", line))
    # Every target has its own atomicAdd for the built-in types.
    if not any(f"{type} one" in line for type in SIXTEEN_BIT):
        calls.discard("atomicAdd")
    left |= calls
if left:
    sys.exit("error: not rewritten: " + " ".join(sorted(left)))
