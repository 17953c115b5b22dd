# Error, gamma and Bessel functions. OpenCL.std lacks most of them, so device/special.h has ours.
version: 1
sets:
  gamma:
    - {T: float, f: f, amdgcn: "intrinsify::detail::gammaByRecurrence(x)"}
    - {T: double, f: "", amdgcn: __ocml_tgamma_f64}
  # OCML's I1 is NaN in double from -8 down, and its J1 turns -0 into +0.
  modifiedBessel:
    - {T: float, f: f, order: 0, amdgcn: __ocml_i0_f32}
    - {T: double, f: "", order: 0, amdgcn: __ocml_i0_f64}
    - {T: float, f: f, order: 1, amdgcn: __ocml_i1_f32}
    - {T: double, f: "", order: 1, amdgcn: "__builtin_copysign(__ocml_i1_f64(__builtin_fabs(x)), x)"}
  bessel:
    - {name: j0, before: "", after: ""}
    - {name: j1, before: "x == 0 ? x : ", after: (x)}
    - {name: y0, before: "", after: ""}
    - {name: y1, before: "", after: ""}

rules:
  - signature: $T {erf,erfc}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    ulp:
      erff: {nvptx: 2, amdgcn: 16, spirv: 16}
      erf: {nvptx: 2, amdgcn: 16, spirv: 16}
      erfcf: {nvptx: 4, amdgcn: 16, spirv: 16}
      erfc: {nvptx: 5, amdgcn: 16, spirv: 16}

  - signature: $T tgamma$f($T x)
    each: gamma
    overload: tgamma
    std: true
    host: __builtin_tgamma$f
    amdgcn: $amdgcn
    nvptx: __nv_tgamma$f
    spirv: __spirv_ocl_tgamma
    ulp:
      tgammaf: {nvptx: 5, amdgcn: 16, spirv: 16}
      tgamma: {nvptx: 10, amdgcn: 16, spirv: 16}

  - signature: $T {lgamma}$f($T x)
    each: real
    overload: $1
    std: true
    host: __builtin_$1$f
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: __spirv_ocl_$1
    note:
      lgammaf: CUDA gives 6 ulp outside (-10.001, -2.264), OCML 6 ulp for x > 0, and OpenCL no bound.
      lgamma: CUDA gives 4 ulp outside (-23.0001, -2.2637), OCML 4 ulp for x > 0, and OpenCL no bound.

  # For erfinvf and erfcx, OCML publishes 1 ulp less than we measure.
  - signature: $T {erfinv,erfcinv,erfcx}$f($T x)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: __ocml_$1_f$bits
    nvptx: __nv_$1$f
    spirv: intrinsify::detail::$1(x)
    ulp:
      erfinvf: {nvptx: 2, amdgcn: 4, spirv: 2}
      erfinv: {nvptx: 5, amdgcn: 8, spirv: 5}
      erfcinvf: {nvptx: 4, amdgcn: 7, spirv: 4}
      erfcinv: {nvptx: 6, amdgcn: 8, spirv: 6}
      erfcxf: {nvptx: 4, amdgcn: 6, spirv: 4}
      erfcx: {nvptx: 4, amdgcn: 7, spirv: 4}

  - signature: $T normcdf{,inv}$f($T x)
    each: real
    overload: normcdf$1
    overloaded-in: [cuda]
    amdgcn: __ocml_ncdf$1_f$bits
    nvptx: __nv_normcdf$1$f
    spirv: intrinsify::detail::normcdf$1(x)
    ulp:
      normcdff: {nvptx: 5, amdgcn: 16, spirv: 5}
      normcdf: {nvptx: 5, amdgcn: 16, spirv: 5}
      normcdfinvf: {nvptx: 5, amdgcn: 16, spirv: 5}
      normcdfinv: {nvptx: 8, amdgcn: 16, spirv: 8}

  - signature: $T cyl_bessel_i$order$f($T x)
    each: modifiedBessel
    overload: cyl_bessel_i$order
    overloaded-in: [cuda]
    device-only: true
    amdgcn: $amdgcn
    nvptx: __nv_cyl_bessel_i$order$f
    spirv: intrinsify::detail::cyl_bessel_i$order(x)
    ulp: 6

  - signature: $T $name$f($T x)
    each: [bessel, real]
    overload: $name
    overloaded-in: [cuda]
    amdgcn: ${before}__ocml_${name}_f$bits$after
    nvptx: __nv_$name$f
    spirv: intrinsify::detail::$name(x)
    note: >-
      For |x| < 8 CUDA gives 9 ulp in float and 7 in double; beyond, an absolute error of 2.2e-6
      and 5e-12. OCML gives a bound only for x < 12. On SPIR-V, CUDA's bounds are tested.

  # OCML has neither, and the upward recurrence of HIP's jn diverges for n > x.
  - signature: $T {jn,yn}$f(int n, $T x)
    each: real
    overload: $1
    overloaded-in: [cuda]
    amdgcn: intrinsify::detail::$1(n, x)
    nvptx: __nv_$1$f
    spirv: intrinsify::detail::$1(n, x)
    note: CUDA bounds the absolute error, by 2.2e-6 in float and 5e-12 in double, for some n and x only.
