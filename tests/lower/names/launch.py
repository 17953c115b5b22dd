"""launch MODULE BLOCKS THREADS COUNT: runs the kernel `k` on zeroed ints, and prints them."""

import struct
import sys
from pathlib import Path

from tests.harness.device import Device

blocks, threads, count = map(int, sys.argv[2:])
with Device(Path(sys.argv[1])) as device:
    (out,) = device.launch("k", (blocks,), (threads,), bytes(4 * count))
print(*struct.unpack(f"{count}i", out))
