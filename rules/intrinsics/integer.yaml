# Integer functions and intrinsics. Sums and products wrap.
version: 1

defaults: {header: integer, device-only: true, ulp: 0}

sets:
  widths:
    - {I: int, U: unsigned, ll: "", bits: 32}
    - {I: long long, U: unsigned long long, ll: ll, bits: 64}
  signs:
    - {I: int, u: "", Shorts: short2, Bytes: char4, s: s}
    - {I: unsigned, u: u, Shorts: ushort2, Bytes: uchar4, s: u}
  prefixedIntegers:
    - {I: unsigned, p: u}
    - {I: long long, p: ll}
    - {I: unsigned long long, p: ull}
  byteHalves:
    - {half: lo, first: 0}
    - {half: hi, first: 2}
  swaps:
    - {U: unsigned short, bits: 16}
    - {U: unsigned, bits: 32}
    - {U: unsigned long long, bits: 64}

guards:
  signedDot:
    architectures: [gfx906, gfx908, gfx90a, "gfx9[45]?", "gfx101[12]", "gfx103?"]
    condition: __has_builtin(__builtin_amdgcn_sdot4)
  mixedDot:
    architectures: ["gfx11*", "gfx120?"]
    condition: __has_builtin(__builtin_amdgcn_sudot4)
  unsignedDot:
    architectures: [gfx906, gfx908, gfx90a, "gfx9[45]?", "gfx101[12]", "gfx103?", "gfx11*", "gfx12*"]
    condition: __has_builtin(__builtin_amdgcn_udot4)

rules:
  - signature: long labs(long a)
    software: __builtin_labs
  - signature: long long llabs(long long a)
    software: __builtin_llabs

  - signature: $I $p$which($I a, $I b)
    each: [prefixedIntegers, minAndMax]
    device-only: false
    software: detail::$pick(a, b)
    nvptx: __nv_$p$which

  - signature: int __popc$ll($U a)
    each: widths
    ptx: popc.b$bits
    software: __builtin_popcount$ll
    nvptx: __nv_popc$ll

  # The builtin is undefined for 0.
  - signature: int __clz$ll($I a)
    each: widths
    ptx: clz.b$bits
    software: "a ? __builtin_clz$ll(a) : $bits"
    nvptx: __nv_clz$ll

  - signature: int __ffs$ll($I a)
    each: widths
    software: __builtin_ffs$ll
    nvptx: __nv_ffs$ll

  - signature: $U __brev$ll($U a)
    each: widths
    ptx: brev.b$bits
    software: ($U)__builtin_bitreverse$bits(a)
    nvptx: ($U)__nv_brev$ll(a)
    spirv: detail::reverseGroups(a, 1)

  - signature: $U __nv_bswap$bits($U a)
    each: swaps
    device-only: false
    software: ($U)__builtin_bswap$bits(a)
    spirv: detail::reverseGroups(a, 8)

  - signature: unsigned __fns(unsigned mask, unsigned base, int offset)
    native: [nvptx]
    ptx: fns.b32
    software: detail::findNthSet(mask, base, offset)

  # Bit 3 of each nibble is ignored, though PTX's prmt reads it.
  - signature: unsigned __byte_perm(unsigned low, unsigned high, unsigned selector)
    software: detail::selectBytes(detail::joinedWords(low, high), selector)
    amdgcn: __builtin_amdgcn_perm(high, low, detail::spreadSelector(selector))
    nvptx: (unsigned)__nv_byte_perm(low, high, selector)

  - signature: unsigned __funnelshift_l(unsigned low, unsigned high, unsigned count)
    native: [nvptx]
    ptx: shf.l.wrap.b32
    software: detail::joinedWords(low, high) << (count & 31) >> 32
  - signature: unsigned __funnelshift_r(unsigned low, unsigned high, unsigned count)
    native: [nvptx]
    ptx: shf.r.wrap.b32
    software: detail::joinedWords(low, high) >> (count & 31)
    amdgcn: __builtin_amdgcn_alignbit(high, low, count)
  - signature: unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned count)
    native: [nvptx]
    ptx: shf.l.clamp.b32
    software: detail::joinedWords(low, high) << detail::smallerOf(count, 32u) >> 32
  - signature: unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned count)
    native: [nvptx]
    ptx: shf.r.clamp.b32
    software: detail::joinedWords(low, high) >> detail::smallerOf(count, 32u)

  - signature: $I __${u}mul24($I a, $I b)
    each: signs
    ptx: mul24.lo.${s}32
    software: detail::low24Bits(a) * detail::low24Bits(b)
    nvptx: __nv_${u}mul24

  - signature: $I __${u}mulhi($I a, $I b)
    each: signs
    ptx: mul.hi.${s}32
    software: (unsigned long long)a * b >> 32
    nvptx: __nv_${u}mulhi

  - signature: long long __mul64hi(long long a, long long b)
    ptx: mul.hi.s64
    software: (__int128)a * b >> 64
    amdgcn: detail::highProduct(a, b)
    nvptx: __nv_mul64hi
    spirv: __spirv_ocl_s_mul_hi(a, b)
  - signature: unsigned long long __umul64hi(unsigned long long a, unsigned long long b)
    ptx: mul.hi.u64
    software: (unsigned __int128)a * b >> 64
    nvptx: __nv_umul64hi
    spirv: __spirv_ocl_u_mul_hi(a, b)

  # The mean without overflow, rounded down and up.
  - signature: $I __${u}hadd($I a, $I b)
    each: signs
    software: (a & b) + ((a ^ b) >> 1)
    nvptx: ($I)__nv_${u}hadd(a, b)
  - signature: $I __${u}rhadd($I a, $I b)
    each: signs
    software: (a | b) - ((a ^ b) >> 1)
    nvptx: __nv_${u}rhadd

  - signature: unsigned __${u}sad($I a, $I b, unsigned sum)
    each: signs
    ptx: sad.${s}32
    software: unsigned(detail::largerOf(a, b)) - detail::smallerOf(a, b) + sum
    nvptx: (unsigned)__nv_${u}sad(a, b, sum)

  - signature: int __dp4a(int a, int b, int sum)
    native: [nvptx]
    ptx: dp4a.s32.s32
    software: detail::dotProduct<8>(a, b, sum)
    amdgcn:
      - {when: signedDot, use: "__builtin_amdgcn_sdot4(a, b, sum, false)"}
      - {when: mixedDot, use: "__builtin_amdgcn_sudot4(true, a, true, b, sum, false)"}
      - {use: "detail::dotProduct<8>(a, b, sum)"}
  - signature: unsigned __dp4a(unsigned a, unsigned b, unsigned sum)
    native: [nvptx]
    ptx: dp4a.u32.u32
    software: detail::dotProduct<8>(a, b, sum)
    amdgcn:
      - {when: unsignedDot, use: "__builtin_amdgcn_udot4(a, b, sum, false)"}
      - {use: "detail::dotProduct<8>(a, b, sum)"}
  - signature: $I __dp4a($Bytes a, $Bytes b, $I sum)
    each: signs
    native: [nvptx]
    software: intrinsify_dp4a(detail::bitCast<$I>(a), detail::bitCast<$I>(b), sum)

  - signature: $I __dp2a_$half($I a, $I b, $I sum)
    each: [signs, byteHalves]
    native: [nvptx]
    software: detail::dotProduct<16>(a, b, sum, $first)
  - signature: $I __dp2a_$half($Shorts a, $Bytes b, $I sum)
    each: [signs, byteHalves]
    native: [nvptx]
    software: intrinsify_dp2a_$half(detail::bitCast<$I>(a), detail::bitCast<$I>(b), sum)
