"""Runs the kernels of Inputs/copies.cu from a module, in blocks of several shapes."""

import math
import struct
import sys
from pathlib import Path

from tests.harness.device import Device, LaunchError

SHAPES = [(32,), (96,), (128,), (8, 4, 2)]
ONE_DIMENSIONAL = {"primitives", "thread_pipeline"}
# No byte is zero, so a copy that is a byte short or long shows.
WORDS = [0x01020304 + 0x00010001 * (i % 199) + 0x100 * (i // 199) for i in range(512)]
UNSAFE = {
    "barrier_of_one_warp": [],
    "barrier_in_two_branches": WORDS[:1] * 64,
    "waits_of_one_warp": [],
}


def reversed_in(length: int, words: list[int]) -> list[int]:
    return [word for i in range(0, len(words), length) for word in words[i : i + length][::-1]]


def expectations(threads: int) -> dict[str, list[int]]:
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


def main() -> None:
    module = Path(sys.argv[1])
    on_amd = module.suffix == ".bc"
    with Device(module) as device:
        for shape in SHAPES:
            for kernel, words in expectations(math.prod(shape)).items():
                # In SPIR-V, all lanes of a subgroup must take one path to a barrier.
                if kernel.startswith("even_") and not on_amd:
                    continue
                if len(shape) == 1 or kernel not in ONE_DIMENSIONAL:
                    if (result := outcome(device, kernel, shape, words)) != "right":
                        sys.exit(f"{kernel} in a block of {shape}: {result}")
        if on_amd:
            for kernel, words in UNSAFE.items():
                print(f"{kernel}: {outcome(device, kernel, (64,), words)}")


if __name__ == "__main__":
    main()
