from argparse import ArgumentParser
from collections.abc import Iterable
from random import Random

from tests.execute.matrix.product import Matrix, Product
from tests.execute.suite import Suite
from tests.harness.device import Device, Value
from tests.harness.number_types import TYPES, pack, unpack
from tests.harness.paths import EXAMPLES
from tests.harness.toolchain import Module

# The side of the square that a block computes.
TILES = {"wmma_gemm": 64, "mma_gemm": 32}
PRODUCT = Product(m=64, n=128, k=64, d="f32", a="f16", b="f16", c="f32")


class Examples(Suite):
    """A GEMM of examples/, against a plain product."""

    spirv_version = "1.3"

    @staticmethod
    def add_options(parser: ArgumentParser) -> None:
        parser.add_argument("--name", required=True, choices=TILES)

    def source(self) -> str:
        return (EXAMPLES / f"{self.options.name}.cu").read_text()

    def execute(self, modules: list[Module]) -> Iterable[str]:
        m, n, k, random = PRODUCT.m, PRODUCT.n, PRODUCT.k, Random(0)
        a: Matrix = [[random.randint(-255, 255) / 8 for _ in range(k)] for _ in range(m)]
        b: Matrix = [[random.randint(-255, 255) / 8 for _ in range(n)] for _ in range(k)]
        expected = [x for row in PRODUCT.multiply(a, b, [[0] * n] * m) for x in row]
        half = TYPES["f16"]
        factors = [pack((half.encode(x) for row in each for x in row), 16) for each in (a, b)]
        arguments = *factors, b"\xff" * (4 * m * n), Value(pack([n], 32)), Value(pack([k], 32))

        name = self.options.name
        blocks = n // TILES[name], m // TILES[name]
        for module in modules:
            with Device(module.path) as device:
                result = device.launch(name, blocks, (128,), *arguments)[2]
            if list(map(TYPES["f32"].decode, unpack(result, 32))) != expected:
                yield f"{module.build.name} {name}: the product is wrong"
