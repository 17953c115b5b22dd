# Lengths of vectors, and their reciprocals. Only hypot has a float overload in any header.
version: 1
rules:
  - signature: $T {hypot}$f($T x, $T y)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      hypotf: {nvptx: 3, amdgcn: 4, spirv: 4}
      hypot: {nvptx: 2, amdgcn: 4, spirv: 4}

  - signature: $T {rhypot}$f($T x, $T y)
    each: real
    overload: $1
    overloaded-in: []
    device-only: true
    amdgcn: __ocml_rhypot_f$bits
    nvptx: __nv_rhypot$f
    spirv: intrinsify::detail::rhypot(x, y)
    ulp:
      rhypotf: {nvptx: 2, amdgcn: 2, spirv: 2}
      rhypot: {nvptx: 1, amdgcn: 2, spirv: 1}

  - signature: $T {,r}norm3d$f($T x, $T y, $T z)
    each: real
    overload: $1norm3d
    overloaded-in: []
    device-only: true
    amdgcn: __ocml_$1len3_f$bits
    nvptx: __nv_$1norm3d$f
    spirv: intrinsify::detail::$1norm3d(x, y, z)
    ulp:
      norm3df: {nvptx: 3, amdgcn: 2, spirv: 3}
      norm3d: {nvptx: 2, amdgcn: 2, spirv: 2}
      rnorm3df: {nvptx: 2, amdgcn: 2, spirv: 2}
      rnorm3d: {nvptx: 1, amdgcn: 2, spirv: 1}

  - signature: $T {,r}norm4d$f($T x, $T y, $T z, $T w)
    each: real
    overload: $1norm4d
    overloaded-in: []
    device-only: true
    amdgcn: __ocml_$1len4_f$bits
    nvptx: __nv_$1norm4d$f
    spirv: intrinsify::detail::$1norm4d(x, y, z, w)
    ulp:
      norm4df: {nvptx: 3, amdgcn: 2, spirv: 3}
      norm4d: {nvptx: 2, amdgcn: 2, spirv: 2}
      rnorm4df: {nvptx: 2, amdgcn: 2, spirv: 2}
      rnorm4d: {nvptx: 1, amdgcn: 2, spirv: 1}

  - signature: $T {norm,rnorm}$f(int n, const $T *p)
    each: real
    overload: $1
    overloaded-in: []
    device-only: true
    amdgcn: intrinsify::detail::$1(n, p)
    nvptx: __nv_$1$f
    spirv: intrinsify::detail::$1(n, p)
    note: CUDA gives no bound, because the error grows with n.
