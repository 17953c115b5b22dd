"""Runs the end-to-end tests. A test that needs more than Debian's packages says REQUIRES."""

import glob
import os
import shutil
import sys
from typing import Any

import lit.formats  # type: ignore[import-not-found]

config: Any
lit_config: Any
config, lit_config = globals()["config"], globals()["lit_config"]

build = lit_config.params["build"]
config.name = "intrinsify"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".hip", ".test"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "tests")

inputs = os.path.join(config.test_source_root, "Inputs")
path = [os.path.join(build, "bin"), inputs, lit_config.params["llvm"], os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(path)
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
config.environment["HOME"] = config.test_exec_root
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.substitutions += [
    ("%python", sys.executable),
    ("%lines", "FileCheck --match-full-lines"),
    ("%source", os.path.dirname(config.test_source_root)),
    ("%build", build),
]

nvcc = shutil.which("nvcc")
if nvcc:
    config.available_features.add("nvcc")
    config.substitutions.append(("%cuda", os.path.dirname(os.path.dirname(os.path.realpath(nvcc)))))
if shutil.which("spirv-val"):
    config.available_features.add("spirv-val")
if os.path.exists("/usr/include/hip/hip_runtime.h"):
    config.available_features.add("hip")

# A conda environment with rocm-device-libs and pocl-cpu; scripts/install-test-tools makes one.
tools = os.environ.get("INTRINSIFY_TEST_TOOLS", os.path.expanduser("~/.cache/intrinsify-test-tools"))
ocml = os.path.join(tools, "ocml", "lib", "amdgcn", "bitcode")
if os.path.exists(os.path.join(ocml, "ocml.bc")):
    config.available_features.add("ocml")
    config.substitutions.append(("%ocml", ocml))
vendors = os.path.join(tools, "pocl", "etc", "OpenCL", "vendors")
if glob.glob(os.path.join(vendors, "*.icd")) and os.path.exists(os.path.join(build, "bin", "run-kernels")):
    config.available_features.add("pocl")
    config.environment["OCL_ICD_VENDORS"] = vendors
    config.environment["POCL_DEVICES"] = "cpu"
