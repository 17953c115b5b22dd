# Exponents, neighbours and classes of floating-point numbers.
version: 1
defaults:
  cost: arithmetic
rules:
  - signature: $T {ldexp,scalbn}$f($T x, int n)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: rounds
    ulp: 0
    amdgcn: __builtin_ldexp$f
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_ldexp

  - signature: $T {scalbln}$f($T x, long n)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: rounds
    ulp: 0
    amdgcn: __builtin_ldexp$f(x, intrinsify::detail::clampExponent(n))
    nvptx: __nv_scalbn$f(x, intrinsify::detail::clampExponent(n))
    spirv: __spirv_ocl_ldexp(x, intrinsify::detail::clampExponent(n))

  - signature: $T {frexp}$f($T x, int *exponent)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: __builtin_frexp$f
    nvptx: __nv_frexp$f
    spirv: __spirv_ocl_frexp

  - signature: $T {logb}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  # CUDA gives INT_MIN for zero and for NaN. OCML gives INT_MAX for NaN, and OpenCL leaves both open.
  - signature: int {ilogb}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: equals
    ulp: 0
    amdgcn: "__builtin_isnan(x) ? -__INT_MAX__ - 1 : __ocml_ilogb_f$bits(x)"
    nvptx: __nv_ilogb$f
    spirv: "x < 0 || x > 0 ? __spirv_ocl_ilogb(x) : -__INT_MAX__ - 1"

  - signature: $T {nextafter}$f($T x, $T y)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: differs
    ulp: 0
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1

  # CUDA does not say which NaN a tag selects.
  - signature: $T nan$f(const char *tag)
    each: real
    std: true
    host: __builtin_nan$f
    twin: differs
    ulp: 0
    amdgcn: ((void)tag, __builtin_nan$f(""))
    nvptx: __nv_nan$f((const signed char *)tag)
    spirv: ((void)tag, __builtin_nan$f(""))

  # The builtins return int, so none of them can replace the call as it stands.
  - signature: bool {isfinite,isinf,isnan,signbit}($T x)
    each: real
    id: $1$f
    std: true
    host: __builtin_$1
    twin: equals
    ulp: 0
    amdgcn: __builtin_$1(x) != 0
    nvptx: __builtin_$1(x) != 0
    spirv: __builtin_$1(x) != 0
