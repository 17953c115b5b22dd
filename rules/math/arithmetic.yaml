# Selection, signs and the basic operations.
version: 1
defaults:
  cost: arithmetic
rules:
  - signature: $T {fmax,fmin,copysign}$f($T x, $T y)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: selects
    ulp: 0
    amdgcn: __builtin_$1$f
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  # These ignore a NaN, as fmax and fmin do. std::max and std::min are other functions.
  - signature: $T {max,min}($T x, $T y)
    each: real
    id: $1$f
    integer-overloads: true
    host: __builtin_f$1$f
    twin: selects
    ulp: 0
    amdgcn: __builtin_f$1$f
    nvptx: __nv_f$1$f
    spirv: __spirv_ocl_f$1

  - signature: $T {fabs}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: selects
    ulp: 0
    amdgcn: __builtin_fabs$f
    nvptx: __nv_fabs$f
    spirv: __spirv_ocl_fabs

  - signature: $T abs($T x)
    each: real
    id: abs$f
    std: true
    integer-overloads: true
    host: __builtin_fabs$f
    twin: selects
    ulp: 0
    amdgcn: __builtin_fabs$f
    nvptx: __nv_fabs$f
    spirv: __spirv_ocl_fabs

  - signature: $T {fdim}$f($T x, $T y)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: rounds
    ulp: 0
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  # The twin only approximates: rounding to double and then to float can differ from rounding once.
  - signature: $T {fma}$f($T x, $T y, $T z)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    ulp: 0
    amdgcn: __builtin_fma$f
    nvptx: __nv_fma$f
    spirv: __spirv_ocl_fma

  - signature: float fdividef(float x, float y)
    cost: division
    device-only: true
    twin: differs
    ulp: {nvptx: 0, amdgcn: 0, spirv: 2.5}
    amdgcn: x / y
    nvptx: x / y
    spirv: x / y
