# Circular and hyperbolic functions. On AMD __builtin_sinf and __builtin_cosf are silently the
# hardware approximations, and the other generic builtins do not compile.
version: 1
rules:
  - signature: $T {sin,cos,tan,asin,acos,atan}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      sinf: {nvptx: 2, amdgcn: 4, spirv: 4}
      sin: {nvptx: 2, amdgcn: 4, spirv: 4}
      cosf: {nvptx: 2, amdgcn: 4, spirv: 4}
      cos: {nvptx: 2, amdgcn: 4, spirv: 4}
      tanf: {nvptx: 4, amdgcn: 5, spirv: 5}
      tan: {nvptx: 2, amdgcn: 5, spirv: 5}
      asinf: {nvptx: 2, amdgcn: 4, spirv: 4}
      asin: {nvptx: 2, amdgcn: 4, spirv: 4}
      acosf: {nvptx: 2, amdgcn: 4, spirv: 4}
      acos: {nvptx: 2, amdgcn: 4, spirv: 4}
      atanf: {nvptx: 2, amdgcn: 5, spirv: 5}
      atan: {nvptx: 2, amdgcn: 5, spirv: 5}

  - signature: $T {atan2}$f($T y, $T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      atan2f: {nvptx: 3, amdgcn: 6, spirv: 6}
      atan2: {nvptx: 2, amdgcn: 6, spirv: 6}

  - signature: $T {sinh,cosh,tanh,asinh,acosh,atanh}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      sinhf: {nvptx: 3, amdgcn: 4, spirv: 4}
      sinh: {nvptx: 2, amdgcn: 4, spirv: 4}
      coshf: {nvptx: 2, amdgcn: 4, spirv: 4}
      cosh: {nvptx: 1, amdgcn: 4, spirv: 4}
      tanhf: {nvptx: 2, amdgcn: 5, spirv: 5}
      tanh: {nvptx: 1, amdgcn: 5, spirv: 5}
      asinhf: {nvptx: 3, amdgcn: 4, spirv: 4}
      asinh: {nvptx: 3, amdgcn: 4, spirv: 4}
      acoshf: {nvptx: 4, amdgcn: 4, spirv: 4}
      acosh: {nvptx: 3, amdgcn: 4, spirv: 4}
      atanhf: {nvptx: 3, amdgcn: 5, spirv: 5}
      atanh: {nvptx: 2, amdgcn: 5, spirv: 5}

  - signature: $T {sinpi,cospi}$f($T x)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      sinpif: {nvptx: 1, amdgcn: 4, spirv: 4}
      sinpi: {nvptx: 2, amdgcn: 4, spirv: 4}
      cospif: {nvptx: 1, amdgcn: 4, spirv: 4}
      cospi: {nvptx: 2, amdgcn: 4, spirv: 4}

  - signature: void {sincos}$f($T x, $T *sine, $T *cosine)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: intrinsify::detail::sincos(x, sine, cosine)
    nvptx: __nv_sincos$f
    spirv: (void)(*sine = __spirv_ocl_sincos(x, cosine))
    ulp:
      sincosf: {nvptx: 2, amdgcn: 4, spirv: 4}
      sincos: {nvptx: 2, amdgcn: 4, spirv: 4}

  - signature: void {sincospi}$f($T x, $T *sine, $T *cosine)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: intrinsify::detail::sincospi(x, sine, cosine)
    nvptx: __nv_sincospi$f
    spirv: (void)(*sine = __spirv_ocl_sinpi(x), *cosine = __spirv_ocl_cospi(x))
    ulp:
      sincospif: {nvptx: 1, amdgcn: 4, spirv: 4}
      sincospi: {nvptx: 2, amdgcn: 4, spirv: 4}
