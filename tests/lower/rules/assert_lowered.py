"""Fails if the rewritten output of kernels.py still calls a function that has a rule."""

import re
import sys
from pathlib import Path

from tests.lower.rules.table import load_rules


def main() -> None:
    path = Path(sys.argv[1])
    source = path.read_text()
    if "__global__" not in source:
        sys.exit(f"{path}: no kernels")
    names = {name for rule in load_rules() for name in (rule.name, rule.overload)}
    left = [
        f"{path}:{number}: not lowered: {line.strip()}"
        for number, line in enumerate(source.splitlines(), start=1)
        if names.intersection(re.findall(r"(\w+)\(", line))
    ]
    if left:
        sys.exit("\n".join(left))


if __name__ == "__main__":
    main()
