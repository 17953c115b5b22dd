# Arithmetic and conversions that name a rounding mode, and bit casts. Every result is exact.
#
# CUDA never fuses these operations. OCML's directed arithmetic is missing from most ROCm releases,
# and OpenCL has none, so both families find the direction in software.
version: 1

defaults: {header: rounding, device-only: true, ulp: 0}

sets:
  prefixed:
    - {T: float, p: f, fma: fmaf, t: f32}
    - {T: double, p: d, fma: fma, t: f64}
  inexactInFloat:
    - {T: float, I: int, int: int, types: f32_s32, t: f32.s32}
    - {T: float, I: unsigned, int: uint, types: f32_u32, t: f32.u32}
    - {T: float, I: long long, int: ll, types: f32_s64, t: f32.s64}
    - {T: float, I: unsigned long long, int: ull, types: f32_u64, t: f32.u64}
    - {T: double, I: long long, int: ll, types: f64_s64, t: f64.s64}
    - {T: double, I: unsigned long long, int: ull, types: f64_u64, t: f64.u64}
  directions:
    - {mode: z, ocml: rtz, r: rz}
    - {mode: u, ocml: rtp, r: rp}
    - {mode: d, ocml: rtn, r: rm}

rules:
  - signature: $T __${p}add_r$m($T a, $T b)
    each: [prefixed, modes]
    ptx: add$implied.$t
    software: detail::roundedSum<'$m'>(detail::unfused(a), detail::unfused(b))
    nvptx: __nv_${p}add_r$m

  - signature: $T __${p}sub_r$m($T a, $T b)
    each: [prefixed, modes]
    ptx: sub$implied.$t
    software: detail::roundedSum<'$m'>(detail::unfused(a), -detail::unfused(b))
    nvptx: __nv_${p}add_r$m(a, -b)

  - signature: $T __${p}mul_r$m($T a, $T b)
    each: [prefixed, modes]
    ptx: mul$implied.$t
    software: detail::roundedProduct<'$m'>(a, b)
    nvptx: __nv_${p}mul_r$m

  - signature: $T __${p}div_r$m($T a, $T b)
    each: [prefixed, modes]
    ptx: div.$r.$t
    software: detail::roundedQuotient<'$m'>(a, b)
    nvptx: __nv_${p}div_r$m

  - signature: $T __${p}rcp_r$m($T a)
    each: [prefixed, modes]
    ptx: rcp.$r.$t
    software: detail::roundedQuotient<'$m'>($T(1), a)
    nvptx: __nv_${p}rcp_r$m

  - signature: $T __${p}sqrt_r$m($T a)
    each: [prefixed, modes]
    ptx: sqrt.$r.$t
    software: detail::roundedRoot<'$m'>(a)
    nvptx: __nv_${p}sqrt_r$m

  - signature: float __frsqrt_rn(float a)
    software: detail::nearestReciprocalRoot(a)
    nvptx: __nv_frsqrt_rn

  - signature: $T __${fma}_r$m($T a, $T b, $T c)
    each: [prefixed, modes]
    ptx: "{fma,mad}.$r.$t"
    software: detail::roundedFma<'$m'>(a, b, c)
    nvptx: __nv_${fma}_r$m

  # These keep subnormals even under nvcc's -ftz=true.
  - signature: float __fmaf_ieee_r{n,z,u,d}(float a, float b, float c)
    software: detail::roundedFma<'$1'>(a, b, c)
    nvptx: __nv_fmaf_ieee_r$1

  - signature: float2 __f{add,mul}2_r{n,z,u,d}(float2 a, float2 b)
    software: >-
      detail::pairOf<float2>(intrinsify_f$1_r$2(a.x, b.x), intrinsify_f$1_r$2(a.y, b.y))

  - signature: float2 __ffma2_r{n,z,u,d}(float2 a, float2 b, float2 c)
    software: >-
      detail::pairOf<float2>(intrinsify_fmaf_r$1(a.x, b.x, c.x), intrinsify_fmaf_r$1(a.y, b.y, c.y))

  # A plain cast is undefined out of range, where PTX saturates.
  - signature: $I __${T}2${int}_r$m($T a)
    each: [real, wideIntegers, modes]
    ptx: cvt.${r}i{,.sat}.$t.f$bits
    software: detail::toInteger<$I, '$m'>(a)
    nvptx: ($I)__nv_${T}2${int}_r$m(a)

  - signature: $T __${int}2${T}_rn($I a)
    each: inexactInFloat
    ptx: cvt.rn.$t
    software: $T(a)
    nvptx: __nv_${int}2${T}_rn

  - signature: $T __${int}2${T}_r$mode($I a)
    each: [inexactInFloat, directions]
    ptx: cvt.$r.$t
    software: detail::toReal<$T, '$mode'>(a)
    amdgcn: ($T)__ocml_cvt${ocml}_$types(a)
    nvptx: __nv_${int}2${T}_r$mode

  - signature: double __int2double_rn(int a)
    ptx: cvt.r{n,z,p,m}.f64.s32
    software: double(a)
    nvptx: __nv_int2double_rn

  - signature: double __uint2double_rn(unsigned a)
    ptx: cvt.r{n,z,p,m}.f64.u32
    software: double(a)
    nvptx: __nv_uint2double_rn

  - signature: float __double2float_r$m(double a)
    each: modes
    ptx: cvt.$r.f32.f64
    software: detail::toReal<float, '$m'>(a)
    nvptx: __nv_double2float_r$m

  - signature: int __float_as_int(float a)
    software: detail::bitCast<int>(a)
    nvptx: __nv_float_as_int

  - signature: unsigned __float_as_uint(float a)
    software: detail::bitCast<unsigned>(a)
    nvptx: __nv_float_as_uint

  - signature: float __int_as_float(int a)
    software: detail::bitCast<float>(a)
    nvptx: __nv_int_as_float

  - signature: float __uint_as_float(unsigned a)
    software: detail::bitCast<float>(a)
    nvptx: __nv_uint_as_float

  - signature: long long __double_as_longlong(double a)
    software: detail::bitCast<long long>(a)
    nvptx: __nv_double_as_longlong

  - signature: double __longlong_as_double(long long a)
    software: detail::bitCast<double>(a)
    nvptx: __nv_longlong_as_double

  - signature: int __double2hiint(double a)
    software: detail::highLane<int>(a)
    nvptx: __nv_double2hiint

  - signature: int __double2loint(double a)
    software: detail::lowLane<int>(a)
    nvptx: __nv_double2loint

  - signature: double __hiloint2double(int high, int low)
    software: detail::pairOf<double>(low, high)
    nvptx: __nv_hiloint2double
