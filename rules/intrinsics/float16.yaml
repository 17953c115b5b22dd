# Half and bfloat16, alone and in pairs. CUDA's own headers serve NVPTX.
version: 1

defaults: {header: $header, ulp: 0, native: [nvptx]}

sets:
  # H is the scalar, `h` how names spell it, and `t` how PTX does.
  formats:
    - {H: __half, h: half, header: half, twice: half2half2, t: f16}
    - {H: __nv_bfloat16, h: bfloat16, header: bfloat16, twice: bfloat162bfloat162, t: bf16}
  halfOnly:
    - {H: __half, header: half}
  bfloatOnly:
    - {H: __nv_bfloat16, header: bfloat16}
  scalarAndPair:
    - {two: "", x: ""}
    - {two: 2, x: x2}
  shorts:
    - {I: short, int: short}
    - {I: unsigned short, int: ushort}
  anyIntegers:
    - {I: short, int: short}
    - {I: unsigned short, int: ushort}
    - {I: int, int: int}
    - {I: unsigned, int: uint}
    - {I: long long, int: ll}
    - {I: unsigned long long, int: ull}
  chars:
    - {I: signed char, int: char}
    - {I: unsigned char, int: uchar}
  sides:
    - {side: low, Side: Low}
    - {side: high, Side: High}
  operations:
    - {op: add, sign: +}
    - {op: sub, sign: "-"}
    - {op: mul, sign: "*"}
  extrema:
    - {op: max, larger: true, nan: "", keepsNan: false, NaN: ""}
    - {op: min, larger: false, nan: "", keepsNan: false, NaN: ""}
    - {op: max, larger: true, nan: _nan, keepsNan: true, NaN: .NaN}
    - {op: min, larger: false, nan: _nan, keepsNan: true, NaN: .NaN}
  # Whether each holds for less, equal, greater and unordered.
  relations:
    - {relation: eq, holds: "0, 1, 0, 0"}
    - {relation: ne, holds: "1, 0, 1, 0"}
    - {relation: lt, holds: "1, 0, 0, 0"}
    - {relation: le, holds: "1, 1, 0, 0"}
    - {relation: gt, holds: "0, 0, 1, 0"}
    - {relation: ge, holds: "0, 1, 1, 0"}
    - {relation: equ, holds: "0, 1, 0, 1"}
    - {relation: neu, holds: "1, 0, 1, 1"}
    - {relation: ltu, holds: "1, 0, 0, 1"}
    - {relation: leu, holds: "1, 1, 0, 1"}
    - {relation: gtu, holds: "0, 0, 1, 1"}
    - {relation: geu, holds: "0, 1, 1, 1"}

rules:
  # Conversions. AMD would fuse a product into the conversion that follows it, and round only once.
  - signature: float __${h}2float($H a)
    each: formats
    ptx: cvt.f32.$t
    software: detail::unfusedFloat(a)
  - signature: float __${side}2float(${H}2 a)
    each: [formats, sides]
    software: detail::widened$Side(detail::unfused16(a))
  - signature: float2 __${h}22float2(${H}2 a)
    each: formats
    software: detail::pairOf<float2>(intrinsify_low2float(a), intrinsify_high2float(a))

  - signature: $H __float2$h(float a)
    each: formats
    software: detail::narrowed<$H>(detail::unfused(a))
  - signature: $H __float2${h}_r$m(float a)
    each: [formats, modes]
    ptx: cvt.$r.$t.f32
    software: detail::narrowed<$H, '$m'>(detail::unfused(a))
  - signature: ${H}2 __floats2${h}2_rn(float a, float b)
    each: formats
    software: detail::narrowedPair<${H}2>(detail::unfused(a), detail::unfused(b))
  - signature: ${H}2 __float22${h}2_rn(float2 a)
    each: formats
    software: intrinsify_floats2${h}2_rn(a.x, a.y)
  - signature: $H __double2$h(double a)
    each: formats
    ptx: cvt.rn.$t.f64
    software: detail::narrowedOnce<$H>(a)

  - signature: $H __${int}2${h}_r{n,z,u,d}($I a)
    each: [formats, anyIntegers]
    software: detail::narrowedOnce<$H, '$1'>(a)
  - signature: $I __${h}2${int}_r{n,z,u,d}($H a)
    each: [formats, anyIntegers]
    software: detail::toInteger<$I, '$1'>(detail::widened(a))
  - signature: $I __${h}2${int}_rz($H a)
    each: [formats, chars]
    software: detail::toInteger<$I, 'z'>(detail::widened(a))

  # Moves.
  - signature: $I __${h}_as_$int($H a)
    each: [formats, shorts]
    software: detail::bitCast<$I>(a)
  - signature: $H __${int}_as_$h($I a)
    each: [formats, shorts]
    software: detail::bitCast<$H>(a)
  - signature: ${H}2 {make_,__halves2}${h}2($H a, $H b)
    each: formats
    software: detail::pairOf16<${H}2>(a, b)
  - signature: ${H}2 __$twice($H a)
    each: formats
    software: detail::pairOf16<${H}2>(a, a)
  - signature: ${H}2 __float2${h}2_rn(float a)
    each: formats
    software: intrinsify_$twice(intrinsify_float2$h(a))
  - signature: $H __{low,high}2$h(${H}2 a)
    each: formats
    software: detail::$1Lane<$H>(a)
  - signature: ${H}2 __{low,high}2${h}2(${H}2 a)
    each: formats
    software: intrinsify_$twice(detail::$1Lane<$H>(a))
  - signature: ${H}2 __{low,high}s2${h}2(${H}2 a, ${H}2 b)
    each: formats
    software: detail::pairOf16<${H}2>(detail::$1Lane<$H>(a), detail::$1Lane<$H>(b))
  - signature: ${H}2 __lowhigh2highlow(${H}2 a)
    each: formats
    software: detail::pairOf16<${H}2>(detail::highLane<$H>(a), detail::lowLane<$H>(a))

  # Arithmetic. CUDA may fuse the forms with no suffix, and never those with _rn.
  - signature: $H$two __h$op$two($H$two a, $H$two b)
    each: [formats, scalarAndPair, operations]
    ptx: $op.$t$x
    software: detail::arithmetic16<'$sign'>(a, b)
  - signature: $H$two __h{add,sub}${two}_rn($H$two a, $H$two b)
    each: [formats, scalarAndPair]
    ptx: $1.rn.$t$x
    software: detail::unfused16(intrinsify_h$1$two(detail::unfused16(a), detail::unfused16(b)))
  - signature: $H$two __hmul${two}_rn($H$two a, $H$two b)
    each: [formats, scalarAndPair]
    ptx: mul.rn.$t$x
    software: detail::unfused16(intrinsify_hmul$two(a, b))
  - signature: $H$two __h{add,sub,mul}${two}_sat($H$two a, $H$two b)
    each: [formats, scalarAndPair]
    software: detail::saturated16(intrinsify_h$1$two(a, b))
  - signature: $H$two __h${two}div($H$two a, $H$two b)
    each: [formats, scalarAndPair]
    software: detail::arithmetic16<'/'>(a, b)
  - signature: $H$two __hneg$two($H$two a)
    each: [formats, scalarAndPair]
    ptx: neg.$t$x
    software: detail::negated16(a)
  - signature: $H$two __habs$two($H$two a)
    each: [formats, scalarAndPair]
    ptx: abs.$t$x
    software: detail::magnitude16(a)
  - signature: $H$two __h$op$two$nan($H$two a, $H$two b)
    each: [formats, scalarAndPair, extrema]
    ptx: $op$NaN.$t$x
    software: detail::extremum16<$larger, $keepsNan>(a, b)

  - signature: $H$two __hfma$two($H$two a, $H$two b, $H$two c)
    each: [formats, scalarAndPair]
    device-only: true
    ptx: fma.rn.$t$x
    software: detail::fma16(a, b, c)
  - signature: $H$two __hfma${two}_sat($H$two a, $H$two b, $H$two c)
    each: [formats, scalarAndPair]
    device-only: true
    software: detail::saturated16(detail::fma16(a, b, c))
  - signature: $H$two __hfma${two}_relu($H$two a, $H$two b, $H$two c)
    each: [formats, scalarAndPair]
    device-only: true
    ptx: fma.rn.relu.$t$x
    software: detail::rectified16(detail::fma16(a, b, c))
  - signature: ${H}2 __hcmadd(${H}2 a, ${H}2 b, ${H}2 c)
    each: formats
    device-only: true
    software: detail::complexFma16(a, b, c)
  - signature: $H$two atomicAdd($H$two *place, $H$two value)
    each: [formats, scalarAndPair]
    device-only: true
    software: detail::atomicSum16(place, value)

  # Comparisons.
  - signature: bool __h$relation($H a, $H b)
    each: [formats, relations]
    software: detail::Relation<$holds>::__holds(detail::widened(a), detail::widened(b))
  - signature: bool __hb${relation}2(${H}2 a, ${H}2 b)
    each: [formats, relations]
    software: detail::Relation<$holds>::__inBothLanes(a, b)
  - signature: ${H}2 __h${relation}2(${H}2 a, ${H}2 b)
    each: [formats, relations]
    software: detail::Relation<$holds>::__byLane<${H}2>(a, b, detail::bitsOfOne<$H>())
  - signature: unsigned __h${relation}2_mask(${H}2 a, ${H}2 b)
    each: [formats, relations]
    software: detail::Relation<$holds>::__byLane<unsigned>(a, b, 0xffff)
  - signature: bool __hisnan($H a)
    each: formats
    software: intrinsify_hneu(a, a)
  - signature: ${H}2 __hisnan2(${H}2 a)
    each: formats
    software: intrinsify_hneu2(a, a)
  - signature: int __hisinf($H a)
    each: formats
    software: __builtin_isinf_sign(detail::widened(a))

  # Functions. INTRINSIFY_IN_FLOAT and INTRINSIFY_IN_HALF show each lane as __x.
  - signature: $H$two h${two}{ceil,floor,rint,trunc}($H$two a)
    each: [formats, scalarAndPair]
    device-only: true
    software: INTRINSIFY_IN_FLOAT('x', a, __builtin_$1f(__x))
  - signature: $H$two h${two}rcp($H$two a)
    each: [formats, scalarAndPair]
    device-only: true
    software: intrinsify_h${two}div(detail::one16<$H$two>(), a)
  - signature: $H$two h${two}sqrt($H$two a)
    each: [halfOnly, scalarAndPair]
    device-only: true
    software: INTRINSIFY_IN_FLOAT('n', a, detail::nearestRoot(__x))
    amdgcn: INTRINSIFY_IN_HALF(a, __ocml_sqrt_f16(__x))
  - signature: $H$two h${two}sqrt($H$two a)
    each: [bfloatOnly, scalarAndPair]
    device-only: true
    software: INTRINSIFY_IN_FLOAT('n', a, detail::nearestRoot(__x))

  - signature: $H$two h${two}{exp,exp2,exp10,log,log2,log10,sin,cos,rsqrt}($H$two a)
    each: [halfOnly, scalarAndPair]
    device-only: true
    ulp: 1
    software: INTRINSIFY_IN_FLOAT('n', a, intrinsify_$1f(__x))
    amdgcn: INTRINSIFY_IN_HALF(a, __ocml_$1_f16(__x))
  - signature: $H$two h${two}{exp,exp2,exp10,log,log2,log10,sin,cos,rsqrt}($H$two a)
    each: [bfloatOnly, scalarAndPair]
    device-only: true
    ulp: 1
    software: INTRINSIFY_IN_FLOAT('n', a, intrinsify_$1f(__x))
  - signature: $H$two h${two}tanh{,_approx}($H$two a)
    each: [formats, scalarAndPair]
    device-only: true
    ulp: 1
    software: INTRINSIFY_IN_FLOAT('n', a, intrinsify_tanhf(__x))
