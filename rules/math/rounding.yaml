# Rounding to an integer, and remainders.
version: 1
defaults:
  cost: arithmetic
rules:
  - signature: $T {floor,ceil,trunc,round}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: __builtin_$1$f
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  # A device has no rounding mode or inexact flag, so the two are one. Like Clang's own CUDA
  # header, this avoids __nv_rint, which some releases of libdevice get wrong.
  - signature: $T {rint,nearbyint}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: __builtin_rint$f
    nvptx: __builtin_rint$f
    spirv: __spirv_ocl_rint

  # CUDA leaves a result outside the integer type undefined, so a plain cast will do.
  - signature: long l{rint,round}$f($T x)
    each: real
    overload: l$1
    std: true
    host: __builtin_l$1$f
    twin: equals
    ulp: 0
    amdgcn: (long)__builtin_$1$f(x)
    nvptx: (long)__nv_ll$1$f(x)
    spirv: (long)__spirv_ocl_$1(x)

  - signature: long long ll{rint,round}$f($T x)
    each: real
    overload: ll$1
    std: true
    host: __builtin_ll$1$f
    twin: equals
    ulp: 0
    amdgcn: (long long)__builtin_$1$f(x)
    nvptx: __nv_ll$1$f
    spirv: (long long)__spirv_ocl_$1(x)

  # __builtin_fmod is an inexact x - trunc(x / y) * y on NVPTX, and an OpFRem on SPIR-V.
  - signature: $T {fmod,remainder}$f($T x, $T y)
    cost: division
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  - signature: $T {remquo}$f($T x, $T y, int *quotient)
    cost: division
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: intrinsify::detail::remquo(x, y, quotient)
    nvptx: __nv_remquo$f
    spirv: __spirv_ocl_remquo

  - signature: $T {modf}$f($T x, $T *whole)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: intrinsify::detail::modf(x, whole)
    nvptx: __nv_modf$f
    spirv: __spirv_ocl_modf
