"""Launches the kernels of subgroups.cu on PoCL, whose subgroup is a row of the block."""

import struct
import sys
from pathlib import Path

from tests.harness.device import Device, LaunchError

with Device(Path(sys.argv[1])) as device:
    for launch in sys.argv[2:]:
        kernel, width, height = launch.split(",")
        count = int(width) * int(height)
        try:
            (output,) = device.launch(kernel, (1,), (int(width), int(height)), bytes(4 * count))
            print(launch, "gives", struct.unpack(f"{count}I", output)[-1])
        except LaunchError as error:
            print(launch, "fails:", error)
