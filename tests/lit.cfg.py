"""Runs the end-to-end tests. A test that needs more than Debian's packages says REQUIRES."""

import os
import re
import shutil
import subprocess
import sys
from typing import Any

import lit.formats
from lit.TestingConfig import SubstituteCaptures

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

scripts = os.path.join(config.test_source_root, "harness", "bin")
path = [os.path.join(build, "bin"), scripts, lit_config.params["llvm"], os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(path)
config.environment["XDG_CACHE_HOME"] = os.path.join(config.test_exec_root, "cache")
config.environment["HOME"] = config.test_exec_root
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["PYTHONPATH"] = os.path.dirname(config.test_source_root)
config.environment["INTRINSIFY_LAYOUTS"] = os.environ.get("INTRINSIFY_LAYOUTS", "")
config.substitutions += [
    ("%python", sys.executable),
    ("%lines", "FileCheck --match-full-lines"),
    ("%source", os.path.dirname(config.test_source_root)),
    ("%build", build),
]

# scripts/install-test-tools fills this directory.
tools = os.environ.get(
    "INTRINSIFY_TEST_TOOLS", os.path.expanduser("~/.cache/intrinsify-test-tools")
)
config.environment["PATH"] += os.pathsep + os.path.join(tools, "cuda", "bin")
nvcc = shutil.which("nvcc", path=config.environment["PATH"])
ocml = os.path.join(tools, "ocml", "lib", "amdgcn", "bitcode")
vendors = os.path.join(tools, "pocl", "etc", "OpenCL", "vendors")

sarif_schema = os.path.join(tools, "sarif", "schema.json")
executes = os.path.exists(os.path.join(build, "bin", "run-kernels"))

features = {
    "sarif-schema": os.path.exists(sarif_schema),
    "nvcc": nvcc,
    "ocml": os.path.isdir(ocml),
    "pocl": executes and os.path.isdir(vendors),
    "simulator": executes,
    "fuzzer": os.path.exists(os.path.join(build, "bin", "fuzz")),
    "spirv-val": shutil.which("spirv-val"),
    "hip": os.path.exists("/usr/include/hip/hip_runtime.h"),
}
for feature, found in features.items():
    if found:
        config.available_features.add(feature)
    elif os.environ.get("INTRINSIFY_ALLOW_NO_SKIP"):
        lit_config.fatal(f"{feature} is missing, and no test may be skipped")
    else:
        lit_config.note(f"{feature} is missing, so the tests that need it are skipped")

if nvcc:
    # The command may be a wrapper script, so ask it where its toolkit is.
    steps = subprocess.getoutput(f"'{nvcc}' --dryrun -c -x cu /dev/null")
    headers = re.findall(r'INCLUDES="-I([^"]+)"', steps)[0]
    roots = [os.path.dirname(headers), re.findall(r"TOP=(.+)", steps)[0]]
    cuda = next(root for root in roots if os.path.isdir(os.path.join(root, "nvvm")))
    config.substitutions.append(("%cuda", os.path.realpath(cuda)))
execute = rf"{sys.executable} -m tests.execute \1 --work=%t --ocml=%ocml"
config.substitutions += [
    (r"%execute (\w+)", SubstituteCaptures(execute)),
    ("%ocml", ocml),
    ("%schema", sarif_schema),
]
config.environment["OCL_ICD_VENDORS"] = vendors
config.environment["POCL_DEVICES"] = "cpu"
