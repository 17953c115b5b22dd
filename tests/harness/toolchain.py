"""Takes a CUDA file through the tool and a compiler. Any step that fails ends the test."""

import shutil
import subprocess
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

CLANG_MODES = {
    "O2": ["-O2"],
    "O0": ["-O0"],
    "fused": ["-O2", "-ffp-contract=fast"],
    "wave64": ["-O2", "-mwavefrontsize64"],
}


class Platform(Enum):
    AMD = auto()
    SPIRV = auto()
    NVPTX = auto()
    NVCC = auto()
    HOST = auto()

    @property
    def is_executed(self) -> bool:
        return self in (Platform.AMD, Platform.SPIRV, Platform.HOST)

    @property
    def uses_nvcc(self) -> bool:
        return self in (Platform.NVCC, Platform.HOST)


@dataclass(frozen=True)
class Build:
    architecture: str
    mode: str = "O2"

    @staticmethod
    def parse(text: str) -> "Build":
        architecture, _, mode = text.partition(":")
        build = Build(architecture, mode or "O2")
        if build.mode not in CLANG_MODES and not build.platform.uses_nvcc:
            raise ValueError(text)
        return build

    @property
    def name(self) -> str:
        return self.architecture if self.mode == "O2" else f"{self.architecture}-{self.mode}"

    @property
    def platform(self) -> Platform:
        if self.architecture.startswith("sm_"):
            return {"nvcc": Platform.NVCC, "host": Platform.HOST}.get(self.mode, Platform.NVPTX)
        return Platform.SPIRV if self.architecture == "spirv64" else Platform.AMD


@dataclass(frozen=True)
class Module:
    build: Build
    # What a device loads: a .bc, .spv or .so file. A .cubin only shows that ptxas took the code.
    path: Path

    @property
    def assembly(self) -> Path:
        """From the real back end: PTX, or AMD's if the compiler was asked for it."""
        return self.path.with_suffix(".s")


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        line = " ".join(map(str, command))
        raise SystemExit(f"{line}\nexit status {done.returncode}\n{done.stderr[:2000]}")
    return done.stdout


def rewrite(source: Path, target: str) -> Path:
    """Writes TARGET.cu beside the source, and checks that a second run changes nothing."""
    output = source.with_name(f"{target}.cu")
    command = ["intrinsify", "rewrite", "--no-sdk", f"--target={target}"]
    output.write_text(run(*command, source))
    if run(*command, output) != output.read_text():
        raise SystemExit(f"a second rewrite changes {output}")
    return output


def support_headers() -> Path:
    return Path(shutil.which("intrinsify") or "").resolve().parent.parent / "include"


@dataclass(frozen=True)
class Compiler:
    ocml: Path | None = None
    # The simulator reads bitcode, so AMD's back end runs only for the sake of its assembly.
    emits_amd_assembly: bool = True
    spirv_version: str = "1.2"

    def compile(self, source: Path, build: Build) -> Module:
        """Leaves its files beside the source, named after the build."""
        suffix, step = {
            Platform.AMD: (".bc", self.to_amd_bitcode),
            Platform.SPIRV: (".spv", self.to_spirv),
            Platform.NVPTX: (".cubin", self.to_cubin),
            Platform.NVCC: (".cubin", self.to_cubin),
            Platform.HOST: (".so", self.to_host_library),
        }[build.platform]
        module = Module(build, source.with_name(build.name + suffix))
        step(source, module)
        return module

    def clang(self, source: Path, build: Build, *more: str | Path) -> None:
        flags = run("intrinsify", "flags", f"--target={build.architecture}").split()
        run("clang++", *flags, *CLANG_MODES[build.mode], "-w", source, *more)

    def to_amd_bitcode(self, source: Path, module: Module) -> None:
        library = ["--offloadlib", f"--rocm-device-lib-path={self.ocml}"] if self.ocml else []
        # Only the recorded command line tells the simulator of -ffp-contract=fast.
        flags = [*library, "-frecord-command-line", "-emit-llvm", "-c"]
        self.clang(source, module.build, *flags, "-o", module.path)
        if self.emits_amd_assembly:
            run("llc", f"-mcpu={module.build.architecture}", module.path, "-o", module.assembly)

    def to_spirv(self, source: Path, module: Module) -> None:
        bitcode = module.path.with_suffix(".bc")
        self.clang(source, module.build, "-emit-llvm", "-c", "-o", bitcode)
        level = CLANG_MODES[module.build.mode][0]
        triple = f"-mtriple=spirv64v{self.spirv_version}-unknown-unknown"
        run("llc", level, triple, "-filetype=obj", bitcode, "-o", module.path)
        # At -O0 llc indexes a structure with a null constant, which Debian's spirv-val rejects.
        if level != "-O0":
            run("spirv-val", "--target-env", f"spv{self.spirv_version}", module.path)

    def to_cubin(self, source: Path, module: Module) -> None:
        architecture = f"-arch={module.build.architecture}"
        if module.build.platform.uses_nvcc:
            flags = ["-w", f"-I{support_headers()}", "-ptx"]
            run("nvcc", architecture, *flags, source, "-o", module.assembly)
        else:
            self.clang(source, module.build, "-S", "-o", module.assembly)
        run("ptxas", "-O0", architecture, module.assembly, "-o", module.path)

    def to_host_library(self, source: Path, module: Module) -> None:
        flags = [f"-arch={module.build.architecture}", "-w", "-shared", "-Xcompiler", "-fPIC"]
        run("nvcc", *flags, source, "-o", module.path)
