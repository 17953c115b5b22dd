"""Inputs of any size for bench/scaling.py. Each function gives the files for a size of `n`."""

from collections.abc import Callable

Files = dict[str, str]
Workload = Callable[[int], Files]

FLOATS = "float *v, float x"
FAULT = "v[#] = fmax(x, 0.0) + #;"


def repeat(text: str, n: int, separator: str = "\n") -> str:
    """Each `#` becomes the number of the copy, and `%:` stands for a `#` that stays."""
    return separator.join(text.replace("#", str(i)).replace("%:", "#") for i in range(n))


def declarations(text: str, head: str = "") -> Workload:
    return lambda n: {"k.cu": f"{head}\n{repeat(text, n)}\n"}


def functions(body: str, parameters: str = FLOATS, head: str = "") -> Workload:
    return declarations(f"__device__ void f#({parameters}) {{\n  {body}\n}}", head)


def one_function(part: str, separator: str = "\n", head: str = "", end: str = "") -> Workload:
    return lambda n: {
        "k.cu": f"{head}\n__global__ void k({FLOATS}) {{\n{repeat(part, n, separator)}{end}\n}}\n"
    }


promotion = functions("v[0] = 1.0 / (x * x + 1.0) + #;\n  v[1] = pow(x, 2.5);")
narrowing = functions("v[0] = expf(d) + #;", "double *v, double d")
lowering = functions("v[0] = expf(x) + fmaf(x, x, #);")
intrinsics = functions("v[0] = __fmul_rz(x, x) + __vadd4(#, 1);")
half_operators = functions(
    "v[#] = h[0] <= h[1];\n  v[1] = (long)h[2];\n  b[0] = v[2];",
    "long *v, __half *h, __nv_bfloat16 *b",
    "#include <cuda_bf16.h>\n#include <cuda_fp16.h>",
)
ptx = functions('asm("fma.rn.f32 %0, %1, %1, %1;" : "=f"(v[#]) : "f"(x));')
wmma = functions(
    "fragment<matrix_a, 16, 16, 16, half, row_major> a;\n"
    "  fragment<matrix_b, 16, 16, 16, half, row_major> b;\n"
    "  fragment<accumulator, 16, 16, 16, float> c;\n"
    "  load_matrix_sync(a, h, 16);\n  mma_sync(c, a, b, c);",
    "half *h",
    "#include <mma.h>\nusing namespace nvcuda::wmma;",
)
labels = declarations(
    '__device__ float l#(float) __asm("llvm.sqrt.f32");\n'
    "__device__ float f#(float x) { return l#(x); }"
)
labels_with_constants = declarations(
    '__device__ int l#(int, int) __asm("llvm.amdgcn.ds.swizzle");\n'
    "__device__ int f#(int x) { return l#(x, 1); }"
)
macros = declarations("%:define M#(a) fmax(a, 0.0)\n__device__ float f#(float x) { return M#(x); }")
templates = declarations(
    "template <class T> __device__ T t#(T x) { return fmax(x, 0.0); }\n"
    "__device__ double f#(float x, double d) { return t#(x) + t#(d); }"
)
instantiations = one_function(
    "v[#] = t<#>(x);", head="template <int n> __device__ float t(float x) { return fmax(x, 0.0); }"
)
typedefs = declarations("typedef float r#;\n__device__ r# f#(r# x) { return x * 0.5; }")
local_typedefs = one_function("typedef float r#; r# y# = x; v[#] = y# * 0.5;")
type_macro = declarations("%:define R float\n__device__ R f#(R x) { return x * 0.5; }\n%:undef R")
conditionals = declarations(
    "%:ifdef D#\ndouble g#(double x) { return exp(x); }\n%:else\n"
    "__device__ float f#(float x) { return fmax(x, 0.0); }\n%:endif"
)
nolint = functions(f"{FAULT} // NOLINT(intrinsify-*)\n  {FAULT}")
host_errors = declarations("Unknown# g#();\n__device__ float f#(float x) { return fmax(x, 0.0); }")
statements = one_function(FAULT)
one_line = one_function(FAULT, " ")
one_macro = one_function("v[#] = M(x);", head="#define M(a) fmax(a, 0.0)")


def one_expression(n: int) -> Files:
    total = repeat("#.1 * expf(v[#])", n, " +\n")
    return {"k.cu": f"__device__ float f(float *v) {{ return {total}; }}\n"}


def one_asm(n: int) -> Files:
    text = repeat('".reg .f32 r#; add.f32 r#, %1, %1; mov.b32 %0, r#;"', n)
    return {
        "k.cu": f'__global__ void k({FLOATS}) {{ asm("{{" {text} "}}" : "=f"(*v) : "f"(x)); }}\n'
    }


def many_files(n: int) -> Files:
    header = "#pragma once\n" + repeat("%:define M#(a) fmax(a, 0.0)", 10) + "\n"
    header += repeat("inline __device__ float h#(float x) { return M#(x) * 0.5; }", 10) + "\n"
    body = repeat("v[#] = h#(x) + M#(x);", 10)
    sources = {
        f"k{i}.cu": f'#include "shared.cuh"\n__global__ void k{i}({FLOATS}) {{\n{body}\n}}\n'
        for i in range(n)
    }
    return {"shared.cuh": header, **sources}


def many_headers(n: int) -> Files:
    function = "inline __device__ float h#(float x) { return fmax(x, 0.0); }\n"
    headers = {f"h{i}.cuh": function.replace("#", str(i)) for i in range(n)}
    return {"k.cu": repeat('%:include "h#.cuh"', n) + "\n", **headers}


def many_directories(n: int) -> Files:
    """Each has its own configuration, and a header of the same name that no flag leads to."""
    files = {
        "k.cu": '#include "own.cuh"\n',
        "include/own.cuh": f"inline __device__ void f({FLOATS}) {{ {FAULT.replace('#', '0')} }}\n",
        ".intrinsify.yaml": "max-ulp: 2\n",
    }
    return {f"{i}/{name}": text for i in range(n) for name, text in files.items()}


def user_rules(n: int) -> Files:
    rows = repeat("  - signature: float u#(float x)\n    amdgcn: __builtin_fabsf", n)
    calls = declarations(
        "__device__ float u#(float);\n__device__ float f#(float x) { return u#(x) + expf(x); }"
    )
    return {
        "rules.yaml": f"version: 1\nrules:\n{rows}\n",
        ".intrinsify.yaml": "rules: [rules.yaml]\n",
        **calls(n),
    }
