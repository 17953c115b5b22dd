"""Runs the kernels of groups.cu, and compares each thread's record with that of a list."""

import struct
import sys
from pathlib import Path

from tests.harness.device import Device

THREADS = 96


def chunks(threads: list[int], size: int) -> list[list[int]]:
    return [threads[i : i + size] for i in range(0, len(threads), size)]


def partitions(kernel: str) -> list[list[list[int]]]:
    """The groups of each parent, in the order of their ranks."""
    warps = chunks(list(range(THREADS)), 32)
    return {
        "warps": [warps],
        "tiles": [chunks(warp, 8) for warp in warps],
        "halves": [[[t for t in warp if (t % 3 == 1) == b] for b in (0, 1)] for warp in warps],
        "labels": [[warp[first::5] for first in range(5)] for warp in warps],
        "branch": [chunks([t for t in warp if t % 3], 4) for warp in warps],
    }[kernel]


def record(group: list[int], rank: int) -> list[int]:
    values = [thread * 7 % 11 for thread in group]
    own, earlier = values[rank], values[:rank]
    return [
        values[len(group) // 2],
        values[rank - 2] if rank >= 2 else own,
        values[rank + 3] if rank + 3 < len(group) else own,
        sum(1 << i for i, x in enumerate(values) if x > 4),
        3 in values,
        5 not in values,
        sum(1 << i for i, x in enumerate(values) if x // 4 == own // 4),
        *(sum(values), max(values), sum(earlier) + own, sum(earlier), min([*earlier, own])),
    ]


with Device(Path(sys.argv[1])) as device:
    for kernel in ("warps", "tiles", "halves", "labels", "branch"):
        (out,) = device.launch(kernel, (1,), (THREADS,), bytes(64 * THREADS))
        for groups in partitions(kernel):
            for index, group in enumerate(groups):
                for rank, thread in enumerate(group):
                    expected = [rank, len(group), index, len(groups), *record(group, rank)]
                    actual = list(struct.unpack_from("16I", out, 64 * thread))
                    if actual != expected:
                        sys.exit(f"{kernel}, thread {thread}: {actual}, and not {expected}")
