"""Runs the two GEMMs of examples/ against a plain matrix product."""

import argparse
from pathlib import Path
from random import Random

from tests.execute.matrix.product import Matrix, Product
from tests.harness.device import Device, Value
from tests.harness.number_types import TYPES, pack, unpack
from tests.harness.paths import EXAMPLES
from tests.harness.toolchain import build, check_with_nvcc, rewrite

# The side of the square that a block computes.
TILES = {"wmma_gemm": 64, "mma_gemm": 32}
PRODUCT = Product(m=64, n=128, k=64, d="f32", a="f16", b="f16", c="f32")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="where to copy the examples")
    parser.add_argument("targets", nargs="+", help="or nvcc, to compile the original")
    options = parser.parse_args()

    m, n, k, random = PRODUCT.m, PRODUCT.n, PRODUCT.k, Random(0)
    a: Matrix = [[random.randint(-255, 255) / 8 for _ in range(k)] for _ in range(m)]
    b: Matrix = [[random.randint(-255, 255) / 8 for _ in range(n)] for _ in range(k)]
    expected = [x for row in PRODUCT.multiply(a, b, [[0] * n] * m) for x in row]
    factors = [pack((TYPES["f16"].encode(x) for row in each for x in row), 16) for each in (a, b)]
    arguments = *factors, b"\xff" * (4 * m * n), Value(pack([n], 32)), Value(pack([k], 32))

    for name, tile in TILES.items():
        options.source.write_text((EXAMPLES / f"{name}.cu").read_text())
        for target in options.targets:
            if target == "nvcc":
                check_with_nvcc(options.source, "sm_80")
                continue
            module, _ = build(rewrite(options.source, target), target)
            if target.startswith("sm_"):
                continue
            with Device(module) as device:
                result = device.launch(name, (n // tile, m // tile), (128,), *arguments)[2]
            if list(map(TYPES["f32"].decode, unpack(result, 32))) != expected:
                raise SystemExit(f"{name} is wrong on {target}")
            print(f"{name} is right on {target}")


if __name__ == "__main__":
    main()
