"""Runs a command and reports what it cost."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tests.harness.paths import CHECKOUT

BUILT = CHECKOUT / "build" / "bin" / "intrinsify"
INTRINSIFY = os.environ.get("INTRINSIFY", str(BUILT))


@dataclass
class Cost:
    cpu: float  # User and system seconds, with those of child processes.
    memory: float  # The peak of the largest process, in MiB.
    wall: float


def run(command: Sequence[str], codes: Sequence[int] = (0, 1)) -> Cost:
    """Fails on any other exit code, since a run that gives up is always fast."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in codes:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, time.perf_counter() - start
    )


def medians(trials: Sequence[Callable[[], Cost]], rounds: int) -> list[Cost]:
    """Interleaves the trials, so that a busy moment falls on all of them."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [
        Cost(
            statistics.median(cost.cpu for cost in costs),
            statistics.median(cost.memory for cost in costs),
            statistics.median(cost.wall for cost in costs),
        )
        for costs in zip(*results, strict=True)
    ]


def tidy_flags(cuda: str) -> list[str]:
    """What clang-tidy needs to parse the same device side with the same toolkit."""
    return [
        *("-x", "cuda", "--cuda-device-only", "--cuda-gpu-arch=sm_80", "-w"),
        *(f"--cuda-path={cuda}", f"-isystem{cuda}/include/cccl"),
    ]


TIDY_CHECKS = "-checks=-*,performance-type-promotion-in-math-fn"
