# Operations on the two or four integers of a word, and the dynamic programming intrinsics.
#
# INTRINSIFY_LANES(sign, count, first, second, expression) shows the lanes to the expression as the
# vectors __x and __y.
version: 1

defaults: {header: simd, device-only: true, ulp: 0, native: [nvptx]}

sets:
  laneSums:
    - {op: add, sign: +, bytes: addBytes}
    - {op: sub, sign: "-", bytes: subtractBytes}
  laneRelations:
    - {relation: eq, s: u, sign: ==}
    - {relation: ne, s: u, sign: "!="}
    - {relation: lts, s: s, sign: <}
    - {relation: ltu, s: u, sign: <}
    - {relation: les, s: s, sign: <=}
    - {relation: leu, s: u, sign: <=}
    - {relation: gts, s: s, sign: ">"}
    - {relation: gtu, s: u, sign: ">"}
    - {relation: ges, s: s, sign: ">="}
    - {relation: geu, s: u, sign: ">="}
  laneCounts:
    - {count: 2, bits: 16}
    - {count: 4, bits: 8}

rules:
  - signature: unsigned __v${op}2(unsigned a, unsigned b)
    each: laneSums
    software: INTRINSIFY_LANES(u, 2, a, b, __x $sign __y)
  - signature: unsigned __v${op}4(unsigned a, unsigned b)
    each: laneSums
    software: detail::$bytes(a, b)
  - signature: unsigned __v{add,sub}{s,u}s{2,4}(unsigned a, unsigned b)
    software: INTRINSIFY_LANES($2, $3, a, b, __builtin_elementwise_$1_sat(__x, __y))

  - signature: unsigned __vneg{,ss}{2,4}(unsigned a)
    software: intrinsify_vsub$1$2(0, a)

  - signature: unsigned __v${which}{s,u}{2,4}(unsigned a, unsigned b)
    each: minAndMax
    device-only: false
    software: "INTRINSIFY_LANES($1, $2, a, b, __x $order __y ? __x : __y)"

  # The lowest value stays as it is, unless the negation saturates.
  - signature: unsigned __vabs{,ss}{2,4}(unsigned a)
    software: intrinsify_vmaxs$2(a, intrinsify_vneg$1$2(a))

  - signature: unsigned __vabsdiff{s,u}{2,4}(unsigned a, unsigned b)
    software: intrinsify_vsub$2(intrinsify_vmax$1$2(a, b), intrinsify_vmin$1$2(a, b))

  - signature: unsigned __vsadu$count(unsigned a, unsigned b)
    each: laneCounts
    software: detail::sumOfLanes<$count>(intrinsify_vabsdiffu$count(a, b))
    amdgcn: __builtin_amdgcn_sad_u$bits(a, b, 0)
  # Flipping the top bits keeps the differences, and makes the lanes unsigned.
  - signature: unsigned __vsads{2,4}(unsigned a, unsigned b)
    software: intrinsify_vsadu$1(a ^ detail::topBits<$1>(), b ^ detail::topBits<$1>())

  - signature: unsigned __vhaddu{2,4}(unsigned a, unsigned b)
    software: detail::meanOf<$1>(a, b, false)
  - signature: unsigned __vavgu{2,4}(unsigned a, unsigned b)
    software: detail::meanOf<$1>(a, b, true)
  - signature: unsigned __vavgs{2,4}(unsigned a, unsigned b)
    software: detail::signedMeanOf<$1>(a, b)

  # A lane where the relation holds becomes all ones, or for vset 1.
  - signature: unsigned __vcmp${relation}{2,4}(unsigned a, unsigned b)
    each: laneRelations
    software: INTRINSIFY_LANES($s, $1, a, b, __x $sign __y)
  - signature: unsigned __vset${relation}{2,4}(unsigned a, unsigned b)
    each: laneRelations
    software: intrinsify_vcmp$relation$1(a, b) & detail::lowBits<$1>()

  # Dynamic programming.
  - signature: $I __vi${which}3_${s}32($I a, $I b, $I c)
    each: [minAndMax, words]
    device-only: false
    software: detail::$pick(detail::$pick(a, b), c)
  - signature: $I __viadd${which}_${s}32($I a, $I b, $I c)
    each: [minAndMax, words]
    device-only: false
    software: detail::$pick($I(unsigned(a) + b), c)
  - signature: $I __vib${which}_${s}32($I a, $I b, bool *isFirst)
    each: [minAndMax, words]
    device-only: false
    software: "(*isFirst = a $order= b) ? a : b"
  - signature: int __vi${which}_s32_relu(int a, int b)
    each: minAndMax
    device-only: false
    software: detail::largerOf(detail::$pick(a, b), 0)
  - signature: int __vi{min3,max3,addmin,addmax}_s32_relu(int a, int b, int c)
    device-only: false
    software: detail::largerOf(intrinsify_vi$1_s32(a, b, c), 0)

  - signature: unsigned __vi{min,max}3_{s,u}16x2(unsigned a, unsigned b, unsigned c)
    device-only: false
    software: intrinsify_v$1$22(intrinsify_v$1$22(a, b), c)
  - signature: unsigned __viadd{min,max}_{s,u}16x2(unsigned a, unsigned b, unsigned c)
    device-only: false
    software: intrinsify_v$1$22(INTRINSIFY_LANES(u, 2, a, b, __x + __y), c)
  - signature: unsigned __vib{min,max}_{s,u}16x2(unsigned a, unsigned b, bool *high, bool *low)
    device-only: false
    software: detail::notingChoice(intrinsify_v$1$22(a, b), a, high, low)
  - signature: unsigned __vi{min,max}_s16x2_relu(unsigned a, unsigned b)
    device-only: false
    software: intrinsify_vmaxs2(intrinsify_v$1s2(a, b), 0)
  - signature: unsigned __vi{min3,max3,addmin,addmax}_s16x2_relu(unsigned a, unsigned b, unsigned c)
    device-only: false
    software: intrinsify_vmaxs2(intrinsify_vi$1_s16x2(a, b, c), 0)
