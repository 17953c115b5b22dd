# Exponentials, logarithms, powers and roots.
version: 1
sets:
  # OCML turns -0 into +0 in three of these.
  nearZero:
    - {name: log1p, T: float, f: f, amdgcn: __ocml_log1p_f32}
    - {name: log1p, T: double, f: "", amdgcn: "__builtin_copysign(__ocml_log1p_f64(x), x)"}
    - {name: expm1, T: float, f: f, amdgcn: "__builtin_copysignf(__ocml_expm1_f32(x), x)"}
    - {name: expm1, T: double, f: "", amdgcn: "__builtin_copysign(__ocml_expm1_f64(x), x)"}

rules:
  # The AMD back end expands these in float, with extra-precision steps. It has no double form.
  - signature: float {exp,exp2,log2}f(float x)
    overload: $1
    std: true
    host: __builtin_$1f
    amdgcn: __builtin_$1f
    nvptx: __nv_$1f
    spirv: __spirv_ocl_$1
    ulp:
      expf: {nvptx: 2, amdgcn: 3, spirv: 3}
      exp2f: {nvptx: 2, amdgcn: 3, spirv: 3}
      log2f: {nvptx: 1, amdgcn: 3, spirv: 3}

  - signature: double {exp,exp2,log2}(double x)
    std: true
    host: __builtin_$1
    amdgcn: __ocml_$1_f64
    nvptx: __nv_$1
    spirv: __spirv_ocl_$1
    ulp: {nvptx: 1, amdgcn: 3, spirv: 3}

  - signature: float exp10f(float x)
    overload: exp10
    overloaded-in: [cuda]
    amdgcn: __builtin_exp10f
    nvptx: __nv_exp10f
    spirv: __spirv_ocl_exp10
    ulp: {nvptx: 2, amdgcn: 3, spirv: 3}

  - signature: double exp10(double x)
    amdgcn: __ocml_exp10_f64
    nvptx: __nv_exp10
    spirv: __spirv_ocl_exp10
    ulp: {nvptx: 1, amdgcn: 3, spirv: 3}

  # Not __builtin_logf: it carries HIP's default contraction into the back end's expansion, where
  # LLVM 19 then counts the correction term twice. OCML calls the same intrinsic without the flag.
  - signature: $T {log,log10,cbrt}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      logf: {nvptx: 1, amdgcn: 3, spirv: 3}
      log: {nvptx: 1, amdgcn: 3, spirv: 3}
      log10f: {nvptx: 2, amdgcn: 3, spirv: 3}
      log10: {nvptx: 1, amdgcn: 3, spirv: 3}
      cbrtf: {nvptx: 1, amdgcn: 2, spirv: 2}
      cbrt: {nvptx: 1, amdgcn: 2, spirv: 2}

  - signature: $T $name$f($T x)
    each: nearZero
    overload: $name
    std: true
    host: __builtin_$name$f
    amdgcn: $amdgcn
    nvptx: __nv_$name$f
    spirv: __spirv_ocl_$name
    ulp:
      log1pf: {nvptx: 1, amdgcn: 2, spirv: 2}
      log1p: {nvptx: 1, amdgcn: 2, spirv: 2}
      expm1f: {nvptx: 1, amdgcn: 3, spirv: 3}
      expm1: {nvptx: 1, amdgcn: 3, spirv: 3}

  # __builtin_powf is a bare exp2(y * log2(x)) on AMD, wrong for a negative base.
  - signature: $T {pow}$f($T x, $T y)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      powf: {nvptx: 4, amdgcn: 16, spirv: 16}
      pow: {nvptx: 2, amdgcn: 16, spirv: 16}

  # nvcc computes pow(float, int) in double. __nv_powif multiplies repeatedly, so its error grows
  # with n. The sign is applied apart because a large n loses its parity as a float.
  - signature: float powif(float x, int n)
    overload: pow
    overloaded-in: [hip]
    std: true
    host: __builtin_pow
    amdgcn: __ocml_pown_f32
    nvptx: "__nv_copysignf(__nv_powf(__nv_fabsf(x), (float)n), n % 2 ? x : 1.0f)"
    spirv: __spirv_ocl_pown
    ulp: {amdgcn: 16, spirv: 16}
    note: On nvptx, 4 ulp for |n| <= 2^24.

  # Under Clang __nv_sqrtf is sqrt.approx, while nvcc's default is correctly rounded.
  - signature: $T {sqrt}$f($T x)
    cost: division
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    twin: rounds
    amdgcn: __builtin_sqrt$f
    nvptx: __builtin_sqrt$f
    spirv: __spirv_ocl_sqrt
    ulp:
      sqrtf: {nvptx: 0, amdgcn: 0, spirv: 3}
      sqrt: 0

  - signature: $T {rsqrt}$f($T x)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      rsqrtf: {nvptx: 2, amdgcn: 2, spirv: 2}
      rsqrt: {nvptx: 1, amdgcn: 2, spirv: 2}

  - signature: $T {rcbrt}$f($T x)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: __ocml_rcbrt_f$bits
    nvptx: __nv_rcbrt$f
    spirv: intrinsify::detail::rcbrt(x)
    ulp:
      rcbrtf: {nvptx: 1, amdgcn: 2, spirv: 1}
      rcbrt: {nvptx: 1, amdgcn: 2, spirv: 1}
