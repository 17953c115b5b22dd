import math
import struct
from collections.abc import Iterable
from typing import NamedTuple

from tests.execute.suite import Suite
from tests.harness.device import Device, LaunchError
from tests.harness.paths import CHECKOUT
from tests.harness.toolchain import Module, Platform

INPUTS = CHECKOUT / "tests/execute/pipeline/Inputs"
SHAPES = [(32,), (96,), (128,), (8, 4, 2)]
ONE_DIMENSIONAL = {"primitives", "thread_pipeline"}
# No byte is zero, so a copy that is a byte short or long shows.
WORDS = [0x01020304 + 0x00010001 * (i % 199) + 0x100 * (i // 199) for i in range(512)]
UNSAFE = {
    "barrier_of_one_warp": [],
    "barrier_in_two_branches": WORDS[:1] * 64,
    "waits_of_one_warp": [],
}


class Launch(NamedTuple):
    kernel: str
    shape: tuple[int, ...]
    expected: list[int]


def reversed_in(length: int, words: list[int]) -> list[int]:
    return [word for i in range(0, len(words), length) for word in words[i : i + length][::-1]]


def expectations(shape: tuple[int, ...]) -> dict[str, list[int]]:
    threads = math.prod(shape)
    words = WORDS[: 4 * threads]
    primitives = []
    for t in range(threads):
        a, b, c, d = words[4 * t : 4 * t + 4]
        primitives += [[a, b, c, d], [a, b, -1, -1], [a, b & 0xFF, 0, 0], [0, -1, -1, -1]][t % 4]

    def even_tiles(size: int) -> list[int]:
        return [w * (i // (4 * size) % 2 == 0) for i, w in enumerate(reversed_in(4 * size, words))]

    return {
        "primitives": primitives,
        "thread_pipeline": words,
        "block_bytes": [words[0] & 0xFFFF00, *words[1:-1], words[-1] & 0xFF][::-1],
        "block_elements": [words[i] * (i < 5 or 16 <= i < 23) for i in range(threads)][::-1],
        "tiles_of_32": reversed_in(128, words),
        "tiles_of_8": reversed_in(32, words),
        "even_tiles_of_32": even_tiles(32),
        "even_tiles_of_8": even_tiles(8),
        "nested_tiles": [x for t in range(threads) for x in (t % 4, t % 32 // 4, 8, t % 32)],
        "barrier_rounds": reversed_in(threads, words),
        "block_pipeline": reversed_in(threads, words),
    }


def outcome(device: Device, kernel: str, shape: tuple[int, ...], words: list[int]) -> str:
    try:
        out, _ = device.launch(kernel, (2,), shape, bytes(2048), struct.pack("512i", *WORDS))
    except LaunchError as error:
        return "traps" if "trapped" in str(error) else str(error)
    return "right" if out == struct.pack(f"{len(words)}i", *words).ljust(2048, b"\0") else "wrong"


class Pipeline(Suite):
    """Asynchronous copies and tiles, in blocks of several shapes. A label is a kernel's name."""

    def source(self) -> str:
        return "\n".join((INPUTS / name).read_text() for name in ("copies.cu", "nested-tiles.cu"))

    def can_run(self, kernel: str, shape: tuple[int, ...]) -> bool:
        # In SPIR-V, all lanes of a subgroup must take one path to a barrier.
        if self.platform is Platform.SPIRV and (kernel.startswith("even_") or kernel in UNSAFE):
            return False
        # PoCL's subgroup is a row of the block, and a launch ends if that splits a tile.
        if self.platform is Platform.SPIRV and kernel == "tiles_of_32" and shape[0] % 32:
            return len(shape) == 1
        return len(shape) == 1 or kernel not in ONE_DIMENSIONAL

    def execute(self, modules: list[Module]) -> Iterable[str]:
        every = [
            *(Launch(k, shape, v) for shape in SHAPES for k, v in expectations(shape).items()),
            *(Launch(kernel, (64,), words) for kernel, words in UNSAFE.items()),
        ]
        possible = [each for each in every if self.can_run(each.kernel, each.shape)]
        launches = self.select(possible, lambda launch: launch.kernel)
        for module in modules:
            with Device(module.path) as device:
                for kernel, shape, words in launches:
                    result = outcome(device, kernel, shape, words)
                    if kernel in UNSAFE:
                        # Whether it must trap depends on the wave, so the test says which.
                        print(f"{module.build.name} {kernel}: {result}")
                    elif result != "right":
                        yield f"{module.build.name} {kernel} in a block of {shape}: {result}"
