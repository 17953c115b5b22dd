"""Checks that each layout of mma.sync holds each element once.

If INTRINSIFY_LAYOUTS names a directory of CSV files made from CUTLASS's traits, the layouts must
also agree with those.
"""

import csv
import re
from pathlib import Path

from tests.execute.matrix.lane_layout import blocks, cells
from tests.execute.matrix.mma_cases import single_cases
from tests.execute.matrix.product import products
from tests.harness.layouts import check_vendor_layouts


def check_file(file: Path) -> None:
    _, _, shape, a_layout, b_layout, sum, factor = file.stem.split("_")
    [product] = products("x".join(re.findall(r"\d+", shape)), f"{sum} {factor} {factor} {sum}")
    rows = list(csv.reader(file.read_text().splitlines()))
    for matrix in "ABD":
        numbers = [list(map(int, row[1:])) for row in rows if row[0] == matrix]
        listed = [tuple(row[:3]) for row in sorted(numbers, key=lambda row: row[3:])]
        if listed != cells(product, matrix, f"{a_layout}.{b_layout}"):
            raise SystemExit(f"{matrix} disagrees with {file}")


def main() -> None:
    for case in single_cases():
        p = case.product
        sizes = {"A": (p.m, p.k), "B": (p.k, p.n), "C": (p.m, p.n), "D": (p.m, p.n)}
        for matrix, (rows, columns) in sizes.items():
            every = [
                (b, i, j) for b in range(blocks(p)) for i in range(rows) for j in range(columns)
            ]
            if sorted(cells(p, matrix, case.layouts)) != every:
                raise SystemExit(f"{case.opcode} does not hold each element of {matrix} once")
    check_vendor_layouts("nvidia_*.csv", check_file)


if __name__ == "__main__":
    main()
