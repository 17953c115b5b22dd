"""Takes a CUDA file through the tool and a compiler. Any step that fails ends the test."""

import fnmatch
import json
import re
import subprocess
from itertools import product
from pathlib import Path
from typing import Any

Rule = dict[str, Any]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        line = " ".join(map(str, command))
        raise SystemExit(f"{line}\nexit status {done.returncode}\n{done.stderr[:2000]}")
    return done.stdout


def rewrite(source: Path, target: str) -> Path:
    """Also checks that a second run changes nothing."""
    output = source.with_suffix(".out.cu")
    command = ["intrinsify", "rewrite", "--no-sdk", f"--target={target}"]
    output.write_text(run(*command, source))
    if run(*command, output) != output.read_text():
        raise SystemExit(f"a second rewrite changes {output}")
    return output


def build(source: Path, architecture: str, ocml: str = "") -> tuple[Path, str]:
    """Returns a module for Device, or a cubin, and the assembly from the real back end."""
    flags = run("intrinsify", "flags", f"--target={architecture}").split()
    clang = ["clang++", *flags, "-O2", "-w", str(source)]
    bitcode = source.with_suffix(f".{architecture}.bc")
    assembly = bitcode.with_suffix(".s")
    if architecture.startswith("sm_"):
        run(*clang, "-S", "-o", assembly)
        run("ptxas", "-O0", f"-arch={architecture}", assembly, "-o", bitcode.with_suffix(".cubin"))
        return bitcode.with_suffix(".cubin"), assembly.read_text()
    if architecture == "spirv64":
        run(*clang, "-c", "-o", bitcode)
        module = bitcode.with_suffix(".spv")
        run("llc", "-mtriple=spirv64v1.3-unknown-unknown", "-filetype=obj", bitcode, "-o", module)
        run("spirv-val", "--target-env", "spv1.3", module)
        return module, ""
    if ocml:
        clang += ["--offloadlib", f"--rocm-device-lib-path={ocml}"]
    run(*clang, "-frecord-command-line", "-emit-llvm", "-c", "-o", bitcode)
    run("llc", f"-mcpu={architecture}", bitcode, "-o", assembly)
    return bitcode, assembly.read_text()


def check_with_nvcc(source: Path, architecture: str) -> None:
    flags = ["-w", "-Xptxas=-O0", "-cubin", f"-arch={architecture}"]
    run("nvcc", *flags, source, "-o", source.with_suffix(".cubin"))


def expand(patterns: str) -> list[str]:
    """Each word, with its `{a,b}` multiplied out."""
    return [
        "".join(choice)
        for word in patterns.split()
        for choice in product(*(piece.split(",") for piece in re.split("[{}]", word)))
    ]


def rules() -> list[Rule]:
    listed: list[Rule] = json.loads(run("intrinsify", "rules", "--format=json"))["rules"]
    return listed


def is_matrix_rule(rule: Rule) -> bool:
    return bool(re.match(r"mma\.|\w+matrix\.", rule["ptx"]))


def unreached(rules: list[Rule], opcodes: set[str], rewritten: str) -> list[str]:
    """Globs overlap, so the rewritten source must also call each rule that only PTX can reach."""
    called = set(re.findall(r"\bintrinsify_(\w+)\(", rewritten))
    return [
        f"{rule['name']} ({rule['ptx']})"
        for rule in rules
        if not any(fnmatch.filter(opcodes, glob) for glob in expand(rule["ptx"]))
        or (rule["name"].startswith("ptx_") and rule["name"] not in called)
    ]
