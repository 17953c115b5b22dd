"""Takes PARSER DIRECTORY, and fills that fuzzer's first corpus from the repository's files."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tests.harness.paths import CHECKOUT

MOST_SEEDS = 150


def find(pattern: str, *globs: str) -> Iterator[str]:
    for path in sorted(path for glob in globs for path in CHECKOUT.glob(glob) if path.is_file()):
        yield from re.findall(pattern, path.read_text(errors="replace"), re.MULTILINE)


def ptx() -> Iterator[str]:
    strings = r'asm(?: volatile)?\s*\(((?:\s*"[^"]*")+)'
    for literals in find(
        strings, "tests/execute/ptx/**/*", "tests/execute/matrix/**/*", "examples/*.cu"
    ):
        yield re.sub(r"\\[nt]", "\n", "".join(re.findall(r'"([^"]*)"', literals)))
    yield from find(r'"([^"\n]*%\w[^"\n]*;[^"\n]*)"', "tests/execute/ptx/*.py", "tests/unit/ptx*")


def patterns() -> Iterator[str]:
    return find(r'(?:signature|ptx|name|software): "?(.*[{$].*?)"?$', "rules/**/*.yaml")


def signatures() -> Iterator[str]:
    for pattern in find(r'signature: "?(.*\))', "rules/**/*.yaml"):
        yield re.sub(r"\{(\w*)[^}]*\}", r"\1", re.sub(r"\$\{?[A-Za-z]+\}?", "float", pattern))


def expressions() -> Iterator[str]:
    return find(
        r'(?:from|to|definition): "?([^"\n]*?)(?:"|, \w+:|\}|$)', "rules/math/analysis.yaml"
    )


def entries(table: str) -> Iterator[tuple[str, str]]:
    """Each item below a key of the table, with that key."""
    table = re.sub(r"(?m)^ *(#.*)?\n", "", table)
    for key, body in re.findall(r"(?m)^([\w-]+):\n((?: .*\n)+)", table):
        for entry in re.findall(r"  \S.*\n(?:   .*\n)*", body):
            yield key, entry


def table_of(items: Iterable[tuple[str, str]]) -> str:
    sections: dict[str, str] = {}
    for key, entry in items:
        sections[key] = sections.get(key, "") + entry
    return "version: 1\n" + "".join(f"{key}:\n{body}" for key, body in sections.items())


def tables() -> Iterator[str]:
    """Each row, after a table of the definitions that it mentions."""
    files = [list(entries(path.read_text())) for path in sorted(CHECKOUT.glob("rules/**/*.yaml"))]
    definitions = {
        entry.split(":")[0].strip(): (key, entry)
        for file in files
        for key, entry in file
        if key in ("sets", "guards", "types")
    }
    for file in files:
        defaults = [item for item in file if item[0] == "defaults"]
        for key, entry in file:
            if entry.startswith("  - "):
                own = table_of([*defaults, (key, entry)])
                words = sorted(definitions.keys() & re.findall(r"[\w-]+", own))
                yield table_of(definitions[word] for word in words) + "---\n" + own


def flags() -> Iterator[str]:
    for line in find(
        r'^.*[ "]-(?:I|D|X|arch|gencode|std|-options).*$',
        "tests/unit/*flags*",
        "tests/driver/project/*",
    ):
        yield "\n".join(re.findall(r'[^\s"{}]+', line.replace('",', " "))).replace("/", "_")


def configurations() -> Iterator[str]:
    files = r"(?:^#--- \S*intrinsify.yaml|^```yaml)\n((?:(?!#---|```).*\n)*)"
    return (
        text.replace("/", "_") for text in find(files, "tests/driver/project/*", "docs/projects.md")
    )


def baselines() -> Iterator[str]:
    for code in find(r"^.*\d\.\d.*$", "examples/*.cu"):
        entry = {"file": "kernel.cu", "check": "intrinsify-narrowing", "code": code, "count": 1}
        yield json.dumps({"version": 1, "accepted": [entry]}, indent=1)


SEEDS: dict[str, Callable[[], Iterator[str]]] = {
    "ptx": ptx,
    "pattern": patterns,
    "signature": signatures,
    "expression": expressions,
    "table": tables,
    "flags": flags,
    "configuration": configurations,
    "baseline": baselines,
}

if __name__ == "__main__":
    seeds = list(dict.fromkeys(SEEDS[sys.argv[1]]()))
    assert seeds, "the files that the seeds come from have changed their form"
    directory = Path(sys.argv[2])
    directory.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds[:: len(seeds) // MOST_SEEDS + 1]):
        (directory / str(index)).write_text(seed)
