"""Asks compilers whether they accept a source, and keeps their answers on disk."""

import hashlib
import json
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.corpus_sources import Source, digest
from bench.measure import INTRINSIFY

CLANG = "clang++-22"
INCLUDE = Path(INTRINSIFY).resolve().parent.parent / "include"
DIAGNOSTIC = re.compile(r".*(error|note)( #\S+)?:.*|In file included from .*")


def run_capped(command: Sequence[str], directory: Path, seconds: int) -> tuple[int, str, str]:
    """Caps CPU time, which a busy machine does not stretch, for each process that starts."""
    capped = ["prlimit", f"--cpu={seconds}", "--core=0", *command]
    done = subprocess.run(capped, cwd=directory, capture_output=True, text=True, errors="replace")
    return done.returncode, done.stdout, done.stderr


@dataclass(frozen=True)
class Compiler:
    command: tuple[str, ...]
    memo: Path
    seconds: int
    identity: str  # Changes with the compiler, and with those of our headers that it may read.

    def errors(self, root: Path, source: Source) -> list[str]:
        """Empty if the file compiles."""
        command = [*self.command, *source.flags, str(source.path), "-o", os.devnull]
        key = repr((self.identity, self.seconds, command, digest(root, source.files)))
        entry = self.memo / hashlib.sha256(key.encode()).hexdigest()
        if not entry.exists():
            code, _, text = run_capped(command, root, self.seconds)
            found = [line for line in text.splitlines() if DIAGNOSTIC.fullmatch(line)]
            if code < 0 or "Killed" in text:
                found = [f"error: not compiled after {self.seconds} s"]
            partial = entry.with_suffix(f".{os.getpid()}")
            partial.write_text(json.dumps((found or [f"error: exit {code}"]) if code else []))
            partial.replace(entry)
        return list(json.loads(entry.read_text()))


@dataclass
class Compilers:
    cuda: Path
    rocm: Path
    memo: Path
    seconds: int

    def make(self, *command: str, reads_ours: bool = True) -> Compiler:
        self.memo.mkdir(parents=True, exist_ok=True)
        identity = subprocess.check_output([command[0], "--version"], text=True)
        if reads_ours:
            ours = INCLUDE / "intrinsify"
            walk = os.walk(ours, followlinks=True)
            identity += digest(ours, sorted(Path(top, n) for top, _, names in walk for n in names))
        return Compiler((*command, "-w"), self.memo, self.seconds, identity)

    def nvcc(self) -> Compiler:
        """Its device pass checks host code too, and stops before the optimizer."""
        return self.make(
            *(f"{self.cuda}/bin/nvcc", "-arch=sm_80", "-rdc=true", "--extended-lambda"),
            *("--expt-relaxed-constexpr", "-ptx", "-fdevice-syntax-only"),
            reads_ours=False,
        )

    def clang_cuda(self) -> Compiler:
        """Both sides, down to machine code."""
        return self.make(
            *(CLANG, "-x", "cuda", "--cuda-gpu-arch=sm_80", f"--cuda-path={self.cuda}", "-c"),
            *("-fgpu-rdc", f"-isystem{self.cuda}/include/cccl", f"-idirafter{INCLUDE}"),
            # Programs written for nvcc count on what it includes and declares unasked.
            *("-include", "intrinsify/sdk/implicit/beyond_sdk.h"),
        )

    def clang_hip(self, reads_ours: bool = False) -> Compiler:
        """The device side against ROCm's headers, down to IR."""
        return self.make(
            *(CLANG, "-x", "hip", "--offload-arch=gfx942", f"--rocm-path={self.rocm}"),
            *("--cuda-device-only", "-nogpulib", "-S", "-emit-llvm", "-D__HIP_PLATFORM_AMD__=1"),
            # Clang searches ROCm last, so a HIP in /usr/include would win.
            *([] if self.rocm == Path("/usr") else [f"-isystem{self.rocm}/include"]),
            # Older releases rely on a macro that Clang no longer defines.
            "-D__AMDGCN_WAVEFRONT_SIZE=64",
            *([f"-idirafter{INCLUDE}"] if reads_ours else []),
            reads_ours=reads_ours,
        )

    def without_sdk(self, architecture: str) -> Compiler:
        """Makes an object and does not link it, since a kernel may call into another file."""
        flags = subprocess.check_output(
            [INTRINSIFY, "flags", f"--target={architecture}"], text=True
        )
        as_nvcc = ("-include", "cuda_runtime.h")
        return self.make(CLANG, *flags.split(), *as_nvcc, "-O1", "-S", "-Xclang", "-emit-obj")
