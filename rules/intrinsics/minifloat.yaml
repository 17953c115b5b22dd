# Conversions to and from the floats of 8, 6 and 4 bits, in CUDA's encodings on every target.
version: 1

defaults: {header: minifloat, ulp: 0, native: [nvptx]}

sets:
  sources:
    - {one: double, two: double2, One: double, Two: double2}
    - {one: float, two: float2, One: float, Two: float2}
    - {one: halfraw, two: halfraw2, One: __half_raw, Two: __half2_raw}
    - {one: bfloat16raw, two: bfloat16raw2, One: __nv_bfloat16_raw, Two: __nv_bfloat162_raw}
  scaleSources:
    - {one: double, two: double2, One: double, Two: double2}
    - {one: float, two: float2, One: float, Two: float2}
    - {one: bfloat16raw, two: bfloat162raw, One: __nv_bfloat16_raw, Two: __nv_bfloat162_raw}
  # `kind` picks the first format or the second. A lane of a pair takes `bits`.
  minifloats:
    - {fp: fp8, first: E4m3, second: E5m2, Pair: unsigned short, bits: 8}
    - {fp: fp6, first: E2m3, second: E3m2, Pair: unsigned short, bits: 8}
    - {fp: fp4, first: E2m1, second: E2m1, Pair: unsigned char, bits: 4}
  finiteMinifloats:
    - {fp: fp6, first: E2m3, second: E3m2, Pair: unsigned short, bits: 8}
    - {fp: fp4, first: E2m1, second: E2m1, Pair: unsigned char, bits: 4}

rules:
  - signature: >-
      unsigned char __nv_cvt_${one}_to_fp8($One a, __nv_saturation_t limit,
      __nv_fp8_interpretation_t kind)
    each: sources
    software: >-
      kind == __NV_E4M3 ? detail::E4m3::__encode(a, limit == __NV_SATFINITE)
      : detail::E5m2::__encode(a, limit == __NV_SATFINITE)
  - signature: >-
      unsigned short __nv_cvt_${two}_to_fp8x2($Two a, __nv_saturation_t limit,
      __nv_fp8_interpretation_t kind)
    each: sources
    software: >-
      intrinsify_nv_cvt_${one}_to_fp8(detail::lowLane<$One>(a), limit, kind) |
      intrinsify_nv_cvt_${one}_to_fp8(detail::highLane<$One>(a), limit, kind) << 8

  # CUDA rounds these only to nearest or toward zero.
  - signature: >-
      unsigned char __nv_cvt_${one}_to_$fp($One a, __nv_${fp}_interpretation_t kind,
      cudaRoundMode mode)
    each: [finiteMinifloats, sources]
    software: >-
      kind == 0 ? detail::$first::__encode(a, mode == cudaRoundNearest)
      : detail::$second::__encode(a, mode == cudaRoundNearest)
  - signature: >-
      $Pair __nv_cvt_${two}_to_${fp}x2($Two a, __nv_${fp}_interpretation_t kind, cudaRoundMode mode)
    each: [finiteMinifloats, sources]
    software: >-
      intrinsify_nv_cvt_${one}_to_$fp(detail::lowLane<$One>(a), kind, mode) |
      intrinsify_nv_cvt_${one}_to_$fp(detail::highLane<$One>(a), kind, mode) << $bits

  - signature: __half_raw __nv_cvt_${fp}_to_halfraw(unsigned char a, __nv_${fp}_interpretation_t kind)
    each: minifloats
    software: >-
      detail::bitCast<__half_raw>(detail::narrowed<__half>(
      kind == 0 ? detail::$first::__decode(a) : detail::$second::__decode(a)))
  - signature: __half2_raw __nv_cvt_${fp}x2_to_halfraw2($Pair a, __nv_${fp}_interpretation_t kind)
    each: minifloats
    software: >-
      detail::pairOf<__half2_raw>(intrinsify_nv_cvt_${fp}_to_halfraw(a, kind),
      intrinsify_nv_cvt_${fp}_to_halfraw(a >> $bits, kind))

  # CUDA rounds these only up or toward zero.
  - signature: unsigned char __nv_cvt_${one}_to_e8m0($One a, __nv_saturation_t limit, cudaRoundMode mode)
    each: scaleSources
    software: >-
      detail::E8m0::__encode(a, limit == __NV_SATFINITE, mode == cudaRoundPosInf)
  - signature: >-
      unsigned short __nv_cvt_${two}_to_e8m0x2($Two a, __nv_saturation_t limit, cudaRoundMode mode)
    each: scaleSources
    software: >-
      intrinsify_nv_cvt_${one}_to_e8m0(detail::lowLane<$One>(a), limit, mode) |
      intrinsify_nv_cvt_${one}_to_e8m0(detail::highLane<$One>(a), limit, mode) << 8
  - signature: __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(unsigned char a)
    software: detail::highLane<__nv_bfloat16_raw>(detail::E8m0::__decode(a))
  - signature: __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(unsigned short a)
    software: >-
      detail::pairOf<__nv_bfloat162_raw>(intrinsify_nv_cvt_e8m0_to_bf16raw(a),
      intrinsify_nv_cvt_e8m0_to_bf16raw(a >> 8))
