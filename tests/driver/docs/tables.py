"""Checks a table of examples against the command."""

import json
import re
import subprocess
from pathlib import Path

from tests.driver.docs.page import Failure, Table

HEADERS = {"cu": "cuda_fp16.h", "hip": "hip/hip_fp16.h"}
TYPES = ("float", "double")
PARAMETERS = "float x, float y, double d, int i, unsigned u, __half h, __half2 p, __half2 q"


def code_in(cell: str) -> str:
    """The code that a cell starts with, if it does."""
    return cell.split("`")[1] if cell.startswith("`") else ""


def kernel(index: int, statement: str) -> str:
    """One line that holds the statement, with `T` as both float and double."""
    uses = "".join(f" template __device__ void f{index}({t}, {PARAMETERS});" for t in TYPES)
    return (
        f"template <class T> __device__ void f{index}(T t, {PARAMETERS}) {{ {statement}; }}{uses}"
    )


def intrinsify(table: Table, *arguments: str | Path) -> str:
    command = ["intrinsify", *arguments, "--no-sdk", *table.options]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode not in (0, 1):
        raise Failure(table.line, result.stderr)
    return result.stdout


def check_rows(table: Table, rows: list[list[str]], path: Path, header: str) -> None:
    kernels = [kernel(index, code_in(row[0])) for index, row in enumerate(rows)]
    path.write_text("\n".join([f"#include <{header}>", *kernels, ""]), encoding="utf-8")
    findings = json.loads(intrinsify(table, "check", "--format=json", path))["findings"]

    def expect(row: list[str], stated: object, actual: object) -> None:
        if stated != actual:
            raise Failure(table.line, f"{row[0]}: the page says {stated}, and the tool {actual}")

    for column, title in enumerate(table.rows[0]):
        if title.startswith("after `rewrite"):
            output = intrinsify(table, *title.split("`")[1].split(), path)
            results = re.findall(r"\) \{ (.*); \} template", output)
            for row, result in zip(rows, results, strict=True):
                expect(row, code_in(row[0 if row[column] == "unchanged" else column]), result)
    for line, row in enumerate(rows, 2):
        found = [finding for finding in findings if finding["line"] == line]
        if table.check != "any":
            expect(row, {table.check} - {"none"}, {finding["check"] for finding in found})
        if "class" in table.rows[0]:
            stated = row[table.rows[0].index("class")]
            expect(row, {stated}, {finding.get("class") for finding in found})


def check_table(table: Table, directory: Path) -> None:
    if len(table.rows) < 2 or not all(code_in(row[0]) for row in table.rows[1:]):
        raise Failure(table.line, "expected a table whose rows start with code")
    for suffix, header in HEADERS.items():
        rows = [row for row in table.rows[1:] if ("in HIP source" in row[0]) == (suffix == "hip")]
        if rows:
            check_rows(table, rows, directory / f".table.{suffix}", header)
