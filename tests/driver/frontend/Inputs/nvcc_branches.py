"""Compares the branches that intrinsify reads with those that `nvcc -E` keeps."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

DEFINED = """
    A B X FROM_A FROM_B __NVCC__ __CUDACC__ __CUDA__ __NVPTX__ __HIPCC__ __CUDACC_RDC__
    __CUDACC_DEBUG__ __CUDACC_EWP__ __CUDACC_RELAXED_CONSTEXPR__ __CUDACC_EXTENDED_LAMBDA__
    CUDA_API_PER_THREAD_DEFAULT_STREAM __CUDA_ARCH_FEAT_SM90_ALL __CUDA_ARCH_SPECIFIC__
    __CUDA_ARCH_FAMILY_SPECIFIC__ __OPTIMIZE__ __FAST_MATH__ __USE_FAST_MATH__ _OPENMP NDEBUG
    __CHAR_UNSIGNED__ __CLANG_RDC__ __NVCC_DIAG_PRAGMA_SUPPORT__ __CUDACC_DEVICE_ATOMIC_BUILTINS__
"""
CONDITIONS = [f"defined({name})" for name in DEFINED.split()] + [
    *(f"__CUDA_ARCH__ == {number}" for number in (750, 800, 860, 900, 1000)),
    "FIRST(__CUDA_ARCH_LIST__) == 750",
    "__CUDA_ARCH_FAMILY_SPECIFIC__ == 1000",
    "__CUDACC_VER_MAJOR__ >= 12",
    "__cplusplus > 201703L",
    "__has_include(<found.h>)",
    "X + 0 == 2",
]
COMMANDS = [
    "nvcc -arch=sm_80",
    "nvcc -arch=sm_80 -rdc=true -G --expt-relaxed-constexpr",
    "nvcc -arch=sm_80 -rdc=true --relocatable-device-code false -ewp --extended-lambda",
    "nvcc -arch sm_80 -include a.h,b.h --default-stream per-thread -O3 -DNDEBUG",
    "nvcc -arch=sm_80 -Xcompiler -D,X,-I,inc -Xcompiler=-DA,-fopenmp,-O2,-ffast-math",
    "nvcc -arch=sm_80 -DA,X=2 -UA -UB -Xcompiler -DB,-funsigned-char",
    "nvcc -arch=sm_80 --use_fast_math -Xptxas -O3,-v -std=c++20 --options-file flags.txt",
    "nvcc -gencode code=sm_86,arch=compute_80",
    "nvcc -gencode arch=compute_90a,code=sm_90a -gencode arch=compute_75,code=sm_75",
    "nvcc --generate-code=arch=compute_80,code=[compute_80,sm_86]",
    "nvcc -arch=compute_80 -code=sm_86",
    "nvcc -arch=sm_75 -arch=sm_80",
    "nvcc -gencode arch=compute_100f,code=sm_100f",
    "NVCC_APPEND_FLAGS='-DA -G' NVCC_PREPEND_FLAGS='-DX=2 -rdc=true' nvcc -arch=sm_80 -rdc=false",
]


def write_probe() -> None:
    Path("inc").mkdir()
    files = {"a.h": "#define FROM_A", "b.h": "#define FROM_B", "inc/found.h": ""}
    for name, text in (files | {"flags.txt": "-DB -Iinc"}).items():
        Path(name).write_text(text + "\n")
    arms = [
        f"#if {each}\nx *= 0.1; // arm{at}\narm({at});\n#endif"
        for at, each in enumerate(CONDITIONS)
    ]
    head = (
        "#define HEAD(a, ...) a\n#define FIRST(...) HEAD(__VA_ARGS__, 0)\n__device__ void arm(int);"
    )
    Path("k.cu").write_text("\n".join([head, "__global__ void k(float x) {", *arms, "}\n"]))


def kept_by_nvcc(words: list[str], environment: dict[str, str]) -> set[int]:
    """`-E` takes one architecture, so this runs the first step of a compile, which is the same."""
    dry_run = [*words, "--dryrun", "-c", "k.cu"]
    steps = subprocess.run(dry_run, env=environment, capture_output=True, text=True, check=True)
    step = next(line for line in steps.stderr.splitlines() if "-D__CUDA_ARCH__" in line)
    preprocess = shlex.split(step.removeprefix("#$"))[:-2]
    text = subprocess.check_output(preprocess, text=True)
    return {int(number) for number in re.findall(r"^arm\((\d+)\)", text, re.MULTILINE)}


def read_by_intrinsify(words: list[str], environment: dict[str, str]) -> set[int]:
    entry = {"directory": os.getcwd(), "file": "k.cu", "arguments": [*words, "-c", "k.cu"]}
    Path("compile_commands.json").write_text(json.dumps([entry]))
    check = ["intrinsify", "check", "--no-sdk", "-p", ".", "k.cu"]
    report = subprocess.run(check, env=environment, capture_output=True, text=True, check=False)
    assert report.returncode == 1, report.stderr
    return {int(number) for number in re.findall(r"// arm(\d+)", report.stderr)}


def main() -> int:
    write_probe()
    failures = 0
    for command in COMMANDS:
        words = shlex.split(command)
        start = words.index("nvcc")
        environment = dict(os.environ) | dict(word.split("=", 1) for word in words[:start])
        theirs = kept_by_nvcc(words[start:], environment)
        for index in sorted(theirs ^ read_by_intrinsify(words[start:], environment)):
            print(f"{command}: for nvcc, {CONDITIONS[index]} is {index in theirs}")
            failures += 1
    return failures


if __name__ == "__main__":
    sys.exit(main())
