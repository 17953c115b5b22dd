# Inline PTX that no intrinsic stands for. Those that do have their opcodes in their own tables.
version: 1

defaults: {header: ptx, device-only: true, ulp: 0, native: [nvptx]}

sets:
  registers:
    - {U: unsigned short, bits: 16, any: "{b16,u16,s16}"}
    - {U: unsigned, bits: 32, any: "{b32,u32,s32,f32}"}
    - {U: unsigned long long, bits: 64, any: "{b64,u64,s64,f64}"}
  logic:
    - {op: and, sign: "&"}
    - {op: or, sign: "|"}
    - {op: xor, sign: ^}
  wrapping:
    - {op: add, opcode: add, sign: +}
    - {op: sub, opcode: sub, sign: "-"}
    - {op: mul, opcode: mul.lo, sign: "*"}
  # `raw` is the other opcode that treats the bits alike.
  typedIntegers:
    - {I: short, t: s16, raw: s16}
    - {I: unsigned short, t: u16, raw: b16}
    - {I: int, t: s32, raw: s32}
    - {I: unsigned, t: u32, raw: b32}
    - {I: long long, t: s64, raw: s64}
    - {I: unsigned long long, t: u64, raw: b64}
  widening:
    - {I: short, Wide: int, t: s16}
    - {I: unsigned short, Wide: unsigned, t: u16}
    - {I: int, Wide: long long, t: s32}
    - {I: unsigned, Wide: unsigned long long, t: u32}
  converted:
    - {I: signed char, t: s8}
    - {I: unsigned char, t: u8}
    - {I: short, t: s16}
    - {I: unsigned short, t: u16}
    - {I: int, t: s32}
    - {I: unsigned, t: u32}
    - {I: long long, t: s64}
    - {I: unsigned long long, t: u64}
  narrowIntegers:
    - {I: signed char, t: s8}
    - {I: unsigned char, t: u8}
    - {I: short, t: s16}
    - {I: unsigned short, t: u16}
  convertedTo:
    - {To: signed char, to: s8}
    - {To: unsigned char, to: u8}
    - {To: short, to: s16}
    - {To: unsigned short, to: u16}
    - {To: int, to: s32}
    - {To: unsigned, to: u32}
    - {To: long long, to: s64}
    - {To: unsigned long long, to: u64}
  comparisons:
    - {test: eq, also: eq, sign: ==}
    - {test: ne, also: ne, sign: "!="}
    - {test: lt, also: lo, sign: <}
    - {test: le, also: ls, sign: <=}
    - {test: gt, also: hi, sign: ">"}
    - {test: ge, also: hs, sign: ">="}
  # Each has the selectors for the four values of the control's low bits, first lowest.
  permutations:
    - {mode: f4e, selectors: "0x6543543243213210"}
    - {mode: b4e, selectors: "0x0123701267015670"}
    - {mode: rc8, selectors: "0x3333222211110000"}
    - {mode: ecl, selectors: "0x3333322232113210"}
    - {mode: ecr, selectors: "0x3210221011100000"}
    - {mode: rc16, selectors: "0x3232101032321010"}
  # AMD's bare instructions flush subnormals, as .ftz asks.
  approximations:
    - {op: ex2, of: intrinsify_exp2f(a), bare: exp2f}
    - {op: lg2, of: intrinsify_log2f(a), bare: logf}
    - {op: rcp, of: 1 / a, bare: rcpf}
    - {op: rsqrt, of: intrinsify_rsqrtf(a), bare: rsqf}
    - {op: sqrt, of: intrinsify_sqrtf(a), bare: sqrtf}
  packedFormats:
    - {H: __half, h: half, t: f16, header: half, ftz: ""}
    - {H: __nv_bfloat16, h: bfloat16, t: bf16, header: bfloat16, ftz: .ftz}
  fp8Formats:
    - {fp: e4m3, kind: __NV_E4M3}
    - {fp: e5m2, kind: __NV_E5M2}
  ptxShuffles:
    - {mode: idx, kind: i}
    - {mode: up, kind: u}
    - {mode: down, kind: d}
    - {mode: bfly, kind: x}
  laneMasks:
    - {test: eq, mask: "1u << detail::laneOfWarp()"}
    - {test: lt, mask: "(1u << detail::laneOfWarp()) - 1"}
    - {test: le, mask: "(2u << detail::laneOfWarp()) - 1"}
    - {test: gt, mask: "~1u << detail::laneOfWarp()"}
    - {test: ge, mask: "~0u << detail::laneOfWarp()"}

rules:
  - signature: $U ptx_mov_$bits($U a)
    each: registers
    ptx: mov.$any
    software: a
  - signature: $U ptx_selp_$bits($U a, $U b, bool first)
    each: registers
    ptx: selp.$any
    software: "first ? a : b"

  # Integers.
  - signature: $U ptx_${op}_$bits($U a, $U b)
    each: [registers, wrapping]
    ptx: $opcode.{s,u}$bits
    software: (a + 0u) $sign b
  - signature: $U ptx_mad_$bits($U a, $U b, $U c)
    each: registers
    ptx: mad.lo.{s,u}$bits
    software: (a + 0u) * b + c
  - signature: $U ptx_neg_$bits($U a)
    each: registers
    ptx: neg.s$bits
    software: 0 - a
  - signature: $U ptx_abs_$bits($U a)
    each: registers
    ptx: abs.s$bits
    software: "detail::hasSignBit(a) ? 0 - a : a"
  - signature: $I ptx_mad_hi_${s}32($I a, $I b, unsigned c)
    each: words
    ptx: mad.hi.${s}32
    software: ((unsigned long long)a * b >> 32) + c
  - signature: $Wide ptx_mul_wide_$t($I a, $I b)
    each: widening
    ptx: mul.wide.$t
    software: ($Wide)a * b
  - signature: $Wide ptx_mad_wide_$t($I a, $I b, $Wide c)
    each: widening
    ptx: mad.wide.$t
    software: detail::bitsOf(($Wide)a * b) + c
  - signature: $I ptx_${which}_$t($I a, $I b)
    each: [typedIntegers, minAndMax]
    ptx: $which.$t
    software: detail::$pick(a, b)
  # No division traps.
  - signature: $I ptx_div_$t($I a, $I b)
    each: typedIntegers
    ptx: div.$t
    software: "b == 0 ? -1 : b < 0 && b == -1 ? 0 - detail::bitsOf(a) : a / b"
  - signature: $I ptx_rem_$t($I a, $I b)
    each: typedIntegers
    ptx: rem.$t
    software: "b == 0 ? -1 : b < 0 && b == -1 ? 0 : a % b"
  - signature: $To ptx_cvt_${to}_$t($I a)
    each: [convertedTo, converted]
    ptx: cvt.$to.$t
    software: ($To)a

  # Bits.
  - signature: $U ptx_${op}_$bits($U a, $U b)
    each: [registers, logic]
    ptx: $op.b$bits
    software: a $sign b
  - signature: $U ptx_not_$bits($U a)
    each: registers
    ptx: not.b$bits
    software: "~a"
  - signature: $U ptx_shl_$bits($U a, unsigned count)
    each: registers
    ptx: shl.b$bits
    software: "count < $bits ? a << count : 0"
  - signature: $I ptx_shr_$t($I a, unsigned count)
    each: typedIntegers
    ptx: shr.{$t,$raw}
    software: detail::shiftedRight(a, count)
  - signature: $I ptx_bfe_$t($I a, unsigned start, unsigned length)
    each: wideIntegers
    ptx: bfe.$t
    software: detail::extractField(a, start & 0xff, length & 0xff)
  - signature: unsigned ptx_bfi_32(unsigned field, unsigned into, unsigned start, unsigned length)
    ptx: bfi.b32
    software: detail::insertField(field, into, start & 0xff, length & 0xff)
  - signature: >-
      unsigned long long ptx_bfi_64(unsigned long long field, unsigned long long into,
      unsigned start, unsigned length)
    ptx: bfi.b64
    software: detail::insertField(field, into, start & 0xff, length & 0xff)
  - signature: unsigned ptx_bfind_$t($I a)
    each: wideIntegers
    ptx: bfind.$t
    software: "63 - intrinsify_clzll(detail::bitsOf(a < 0 ? ~a : a))"
  - signature: unsigned ptx_lop3(unsigned a, unsigned b, unsigned c, unsigned table)
    ptx: lop3.b32
    software: detail::lookUp3(a, b, c, table)
  - signature: unsigned ptx_prmt(unsigned low, unsigned high, unsigned selector)
    ptx: prmt.b32
    software: detail::permuteWithSigns(low, high, selector)
  - signature: unsigned ptx_prmt_$mode(unsigned low, unsigned high, unsigned control)
    each: permutations
    ptx: prmt.b32.$mode
    software: intrinsify_byte_perm(low, high, ${selectors}ull >> 16 * (control & 3))

  # Predicates.
  - signature: bool ptx_setp_${test}_$t($I a, $I b)
    each: [typedIntegers, comparisons]
    ptx: setp.{$test,$also}.{$t,$raw}
    software: a $sign b
  - signature: bool ptx_setp_${test}_f$bits($T a, $T b)
    each: [real, comparisons]
    ptx: setp.$test.f$bits
    software: "!__builtin_isunordered(a, b) && a $sign b"
  - signature: bool ptx_setp_${test}u_f$bits($T a, $T b)
    each: [real, comparisons]
    ptx: setp.${test}u.f$bits
    software: __builtin_isunordered(a, b) || a $sign b
  - signature: bool ptx_${op}_pred(bool a, bool b)
    each: logic
    ptx: $op.pred
    software: a $sign b
  - signature: bool ptx_not_pred(bool a)
    ptx: not.pred
    software: "!a"
  - signature: bool ptx_mov_pred(bool a)
    ptx: mov.pred
    software: a

  # Floating point.
  - signature: $T ptx_${which}_f$bits($T a, $T b)
    each: [real, minAndMax]
    ptx: $which.f$bits
    software: intrinsify_f$which$f(a, b)
    # OpenCL does not put -0 below +0.
    spirv: "a == b ? (detail::hasSignBit(a) == $negativeWins ? a : b) : intrinsify_f$which$f(a, b)"
  - signature: $T ptx_abs_f$bits($T a)
    each: real
    ptx: abs.f$bits
    software: intrinsify_fabs$f(a)
  - signature: $T ptx_neg_f$bits($T a)
    each: real
    ptx: neg.f$bits
    software: -a
  - signature: float ptx_{add,sub,mul}_ftz(float a, float b)
    ptx: $1{,.rn}.ftz.f32
    software: detail::flushed(intrinsify_f$1_rn(detail::flushed(a), detail::flushed(b)))
  - signature: float ptx_fma_ftz(float a, float b, float c)
    ptx: fma.rn.ftz.f32
    software: >-
      detail::flushed(intrinsify_fmaf(detail::flushed(a), detail::flushed(b), detail::flushed(c)))
  - signature: $T ptx_round_${r}_f$bits($T a)
    each: [real, modes]
    ptx: cvt.${r}i.f$bits.f$bits
    software: detail::toWhole<'$m'>(a)
  - signature: double ptx_cvt_f64_f32(float a)
    ptx: cvt.f64.f32
    software: a
  - signature: float ptx_cvt_sat(float a)
    ptx: cvt.sat.f32.f32
    software: intrinsify_saturatef(a)
  - signature: float ptx_cvt_sat_ftz(float a)
    ptx: cvt.ftz.sat.f32.f32
    software: intrinsify_saturatef(detail::flushed(a))
  # Unlike CUDA, PTX says what a NaN gives.
  - signature: $I ptx_cvt_${r}i_${s}32_f64(double a)
    each: [words, modes]
    ptx: cvt.${r}i{,.sat}.${s}32.f64
    software: "a != a ? $I(1u << 31) : detail::toInteger<$I, '$m'>(a)"
  - signature: $I ptx_cvt_r{n,z}i_${t}_f32(float a)
    each: narrowIntegers
    ptx: cvt.r$1i{,.sat}.$t.f32
    software: detail::toInteger<$I, '$1'>(a)
  - signature: float ptx_cvt_f32_$t($I a)
    each: narrowIntegers
    ptx: cvt.r{n,z,p,m}.f32.$t
    software: a
  - signature: __half ptx_cvt_f16_$t($I a)
    each: narrowIntegers
    header: half
    ptx: cvt.rn.f16.$t
    software: detail::narrowedOnce<__half>(a)
  - signature: __half ptx_cvt_f16_${s}32($I a)
    each: words
    header: half
    ptx: cvt.rn.f16.${s}32
    software: detail::narrowedOnce<__half>(a)
  - signature: $T ptx_copysign_f$bits($T sign, $T size)
    each: real
    ptx: copysign.f$bits
    software: intrinsify_copysign$f(size, sign)
  - signature: float ptx_{min,max}_ftz(float a, float b)
    ptx: $1.ftz.f32
    software: intrinsify_ptx_$1_f32(detail::flushed(a), detail::flushed(b))
  - signature: float ptx_{min,max}_nan(float a, float b)
    ptx: $1.NaN.f32
    software: "__builtin_isunordered(a, b) ? a + b : intrinsify_ptx_$1_f32(a, b)"
  # Ties go away from zero.
  - signature: unsigned ptx_cvt_tf32(float a)
    ptx: cvt.rna.tf32.f32
    software: "a != a ? 0x7fffe000 : (detail::bitsOf(a) + 0x1000) & 0xffffe000"

  - signature: float ptx_$op(float a)
    each: approximations
    ptx: $op.approx.f32
    ulp: 2
    software: $of
  - signature: float ptx_${op}_ftz(float a)
    each: approximations
    ptx: $op.approx.ftz.f32
    ulp: 2
    software: detail::flushed(intrinsify_ptx_$op(detail::flushed(a)))
    amdgcn: __builtin_amdgcn_$bare(a)
  - signature: float ptx_{sin,cos}(float a)
    ptx: $1.approx{,.ftz}.f32
    ulp: {}
    software: detail::flushed(intrinsify_fast_$1f(a))
    note: PTX gives an absolute error of 2^-20.5 on [-2 pi, 2 pi].
  - signature: float ptx_tanh(float a)
    ptx: tanh.approx.f32
    ulp: {}
    software: intrinsify_fast_tanhf(a)
    spirv: "__builtin_isinf(a) ? intrinsify_copysignf(1, a) : intrinsify_tanhf(a)"
    note: PTX gives a relative error of 2^-11.
  - signature: float ptx_div_approx(float a, float b)
    ptx: div.approx.f32
    ulp: 2
    software: intrinsify_fast_fdividef(a, b)
  - signature: float ptx_div_approx_ftz(float a, float b)
    ptx: div.approx.ftz.f32
    ulp: 2
    software: detail::flushed(intrinsify_fast_fdividef(detail::flushed(a), detail::flushed(b)))
  - signature: float ptx_div_full(float a, float b)
    ptx: div.full.f32
    software: intrinsify_fdiv_rn(a, b)

  # Narrow floats. A pair is made of its high lane, then its low one.
  - signature: ${H}2 ptx_cvt_${t}x2(float high, float low)
    each: packedFormats
    header: $header
    ptx: cvt.rn.${t}x2.f32
    software: detail::narrowedPair<${H}2>(detail::unfused(low), detail::unfused(high))
  - signature: ${H}2 ptx_cvt_relu_${t}x2(float high, float low)
    each: packedFormats
    header: $header
    ptx: cvt.rn.relu.${t}x2.f32
    software: detail::rectified16(intrinsify_ptx_cvt_${t}x2(high, low))
  - signature: __half$two ptx_{add,sub,mul}_sat_f16$x(__half$two a, __half$two b)
    each: scalarAndPair
    header: half
    ptx: $1{,.rn}.sat.f16$x
    software: detail::saturated16(intrinsify_h$1${two}_rn(a, b))
  - signature: __half$two ptx_fma_sat_f16$x(__half$two a, __half$two b, __half$two c)
    each: scalarAndPair
    header: half
    ptx: fma.rn.sat.f16$x
    software: intrinsify_hfma${two}_sat(a, b, c)
  - signature: $H$two ptx_ex2_$t$x($H$two a)
    each: [packedFormats, scalarAndPair]
    header: $header
    ptx: ex2.approx$ftz.$t$x
    ulp: 1
    software: intrinsify_h${two}exp2(a)
  - signature: $H$two ptx_tanh_$t$x($H$two a)
    each: [packedFormats, scalarAndPair]
    header: $header
    ptx: tanh.approx.$t$x
    ulp: 1
    software: intrinsify_h${two}tanh(a)
  - signature: unsigned short ptx_cvt_${fp}x2_f32(float high, float low)
    each: fp8Formats
    header: minifloat
    ptx: cvt.rn.satfinite.${fp}x2.f32
    software: intrinsify_nv_cvt_float2_to_fp8x2(detail::pairOf<float2>(low, high), __NV_SATFINITE, $kind)
  - signature: unsigned short ptx_cvt_${fp}x2_f16x2(__half2_raw a)
    each: fp8Formats
    header: minifloat
    ptx: cvt.rn.satfinite.${fp}x2.f16x2
    software: intrinsify_nv_cvt_halfraw2_to_fp8x2(a, __NV_SATFINITE, $kind)
  - signature: __half2_raw ptx_cvt_f16x2_${fp}x2(unsigned short a)
    each: fp8Formats
    header: minifloat
    ptx: cvt.rn.f16x2.${fp}x2
    software: intrinsify_nv_cvt_fp8x2_to_halfraw2(a, $kind)

  # The warp.
  - signature: unsigned ptx_laneid()
    ptx: "%laneid"
    software: detail::laneOfWarp()
  - signature: unsigned ptx_lanemask_$test()
    each: laneMasks
    ptx: "%lanemask_$test"
    software: $mask
  - signature: unsigned ptx_warp_size()
    ptx: WARP_SZ
    software: "32"
  - signature: >-
      intrinsify_words2 ptx_shfl_${mode}_p(unsigned a, unsigned lane, unsigned limits,
      unsigned members)
    each: ptxShuffles
    ptx: shfl.sync.$mode.b32|p
    software: detail::shuffleWithLimits<'$kind'>(members, a, lane, limits)
  - signature: unsigned ptx_shfl_$mode(unsigned a, unsigned lane, unsigned limits, unsigned members)
    each: ptxShuffles
    ptx: shfl.sync.$mode.b32
    software: detail::shuffleWithLimits<'$kind'>(members, a, lane, limits).__word[0]
  - signature: unsigned ptx_vote_ballot(bool holds, unsigned members)
    ptx: vote.sync.ballot.b32
    software: intrinsify_ballot_sync(members, holds)
  - signature: bool ptx_vote_{any,all,uni}(bool holds, unsigned members)
    ptx: vote.sync.$1.pred
    software: intrinsify_$1_sync(members, holds)
