"""Launches the kernels of a .bc or .spv module, through serve-launches.

with Device(Path("k.bc")) as device:
    out, *_ = device.launch("scale", (2,), (32, 4), bytes(1024), Value(struct.pack("f", 2)))
"""

import subprocess
from pathlib import Path
from types import TracebackType


class Value(bytes):
    """An argument that the kernel takes by value. Any other is a pointer to a copy of its bytes."""


class LaunchError(Exception):
    pass


class Device:
    def __init__(self, module: Path) -> None:
        self.module = module
        self.start()

    def start(self) -> None:
        command = ["serve-launches", str(self.module)]
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> "Device":
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self.server.communicate()

    def launch(
        self, kernel: str, blocks: tuple[int, ...], threads: tuple[int, ...], *arguments: bytes
    ) -> list[bytes]:
        """Returns each argument as the kernel left it."""
        assert self.server.stdin and self.server.stdout
        extents = [*(*blocks, 1, 1)[:3], *(*threads, 1, 1)[:3]]
        sizes = [f"{'v' if isinstance(a, Value) else 'p'}{len(a)}" for a in arguments]
        request = " ".join([kernel, *map(str, extents), *sizes]) + "\n"
        self.server.stdin.write(b"".join([request.encode(), *arguments]))
        self.server.stdin.flush()
        reply = self.server.stdout.readline().decode()
        if not reply:
            status = self.server.wait()
            if status > 0:
                raise SystemExit(f"cannot load {self.module}")
            self.start()
            raise LaunchError(f"{kernel} crashed with signal {-status}")
        if reply != "\n":
            raise LaunchError(reply.strip())
        return [self.server.stdout.read(len(argument)) for argument in arguments]
