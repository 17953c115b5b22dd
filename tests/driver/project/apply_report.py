"""Applies the fixes of a JSON report by bytes, or those of a SARIF log by characters."""

import json
import sys
from pathlib import Path
from urllib.parse import unquote

Edit = tuple[str, int, int, str]


def offset(file: str, line: int, column: int) -> int:
    lines = Path(file).read_text().splitlines(keepends=True)
    return len(("".join(lines[: line - 1]) + lines[line - 1][: column - 1]).encode())


def read_edits(path: str) -> set[Edit]:
    report = json.loads(Path(path).read_text())
    if "findings" in report:
        return {
            (edit["file"], edit["offset"], edit["offset"] + edit["length"], edit["text"])
            for finding in report["findings"]
            for edit in finding["edits"]
            if finding["fixable"]
        }
    edits = set()
    for result in report["runs"][0]["results"]:
        for change in (c for fix in result.get("fixes", []) for c in fix["artifactChanges"]):
            file = unquote(change["artifactLocation"]["uri"])
            for replacement in change["replacements"]:
                at = replacement["deletedRegion"]
                begin = offset(file, at["startLine"], at["startColumn"])
                end = offset(file, at["endLine"], at["endColumn"])
                edits.add((file, begin, end, replacement["insertedContent"]["text"]))
    return edits


for name, begin, end, text in sorted(read_edits(sys.argv[1]), reverse=True):
    old = Path(name).read_bytes()
    Path(name).write_bytes(old[:begin] + text.encode() + old[end:])
