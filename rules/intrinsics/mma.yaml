# Warp matrix operations. docs/matrix.md says how they reach AMD's matrix units.
version: 1

defaults:
  header: mma
  device-only: true
  native: [nvptx]

guards:
  mfma:
    architectures: [gfx90a, gfx942, gfx950, gfx9-4-generic]
  wmma11:
    architectures: [gfx11*]
  wmma12:
    architectures: [gfx120*, gfx12-generic]
  mfmaOrWmma:
    architectures: [mfma, wmma11, wmma12]

# A, B, C and D are the registers that hold each matrix.
sets:
  halfShapes:
    - {shape: m16n8k8, A: intrinsify_words2, B: unsigned}
    - {shape: m16n8k16, A: intrinsify_words4, B: intrinsify_words2}
  halfResults:
    - {d: f16, D: intrinsify_words2}
    - {d: f32, D: intrinsify_words4}
  tf32Shapes:
    - {shape: m16n8k4, A: intrinsify_words2, B: unsigned}
    - {shape: m16n8k8, A: intrinsify_words4, B: intrinsify_words2}
  byteShapes:
    - {shape: m16n8k16, A: intrinsify_words2, B: unsigned}
    - {shape: m16n8k32, A: intrinsify_words4, B: intrinsify_words2}
  integerShapes:
    - {shape: m8n8k16, A: unsigned, B: unsigned, D: intrinsify_words2}
    - {shape: m16n8k16, A: intrinsify_words2, B: unsigned, D: intrinsify_words4}
    - {shape: m16n8k32, A: intrinsify_words4, B: intrinsify_words2, D: intrinsify_words4}
  integerPairs:
    - {a: s8, b: s8, As: S8, Bs: S8}
    - {a: s8, b: u8, As: S8, Bs: U8}
    - {a: u8, b: s8, As: U8, Bs: S8}
    - {a: u8, b: u8, As: U8, Bs: U8}
  fp8Pairs:
    - {a: e4m3, b: e4m3, As: E4m3, Bs: E4m3}
    - {a: e4m3, b: e5m2, As: E4m3, Bs: E5m2}
    - {a: e5m2, b: e4m3, As: E5m2, Bs: E4m3}
    - {a: e5m2, b: e5m2, As: E5m2, Bs: E5m2}
  quadPairLayouts:
    - {a: row, b: col, byRows: "true, false"}
    - {a: row, b: row, byRows: "true, true"}
    - {a: col, b: col, byRows: "false, false"}
    - {a: col, b: row, byRows: "false, true"}
  quadPairSums:
    - {d: f16, c: f16, D: intrinsify_words4, C: intrinsify_words4}
    - {d: f32, c: f16, D: intrinsify_words8, C: intrinsify_words4}
    - {d: f32, c: f32, D: intrinsify_words8, C: intrinsify_words8}
  matrixCounts:
    - {count: x1, W: unsigned}
    - {count: x2, W: intrinsify_words2}
    - {count: x4, W: intrinsify_words4}
  matrixOrders:
    - {order: "", trans: "", transposes: "false"}
    - {order: _trans, trans: .trans, transposes: "true"}
  matrixSpaces:
    - {space: "", shared: "{.shared,.shared::cta}", From: unsigned, To: unsigned, address: address}
    - {space: _generic, shared: "", From: "const void *", To: "void *", address: detail::sharedAddress(address)}

rules:
  - signature: $D ptx_mma_m8n8k4_${a}_${b}_${d}_$c(intrinsify_words2 a, intrinsify_words2 b, $C c)
    each: [quadPairLayouts, quadPairSums]
    ptx: mma.sync.aligned.m8n8k4.$a.$b.$d.f16.f16.$c
    accelerated: mfmaOrWmma
    software: detail::mmaSyncOfQuadPairs<$D, $byRows>(a, b, c)

  - signature: $D ptx_mma_${shape}_${d}_f16($A a, $B b, $D c)
    each: [halfShapes, halfResults]
    ptx: mma.sync.aligned.$shape.row.col.$d.f16.f16.$d
    accelerated: mfmaOrWmma
    software: detail::mmaSync<$D, detail::ElementsF16, detail::ElementsF16>(a, b, c)

  - signature: intrinsify_words4 ptx_mma_${shape}_f32_bf16($A a, $B b, intrinsify_words4 c)
    each: halfShapes
    ptx: mma.sync.aligned.$shape.row.col.f32.bf16.bf16.f32
    accelerated: mfmaOrWmma
    software: detail::mmaSync<intrinsify_words4, detail::ElementsBf16, detail::ElementsBf16>(a, b, c)

  - signature: intrinsify_words4 ptx_mma_${shape}_f32_tf32($A a, $B b, intrinsify_words4 c)
    each: tf32Shapes
    ptx: mma.sync.aligned.$shape.row.col.f32.tf32.tf32.f32
    accelerated: mfma
    software: detail::mmaSync<intrinsify_words4, detail::ElementsTf32, detail::ElementsTf32>(a, b, c)

  - signature: intrinsify_words4 ptx_mma_m8n8k4_f64(intrinsify_words2 a, intrinsify_words2 b, intrinsify_words4 c)
    ptx: mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64{,.rn}
    accelerated: mfma
    software: detail::mmaSync<intrinsify_words4, detail::ElementsF64, detail::ElementsF64>(a, b, c)

  - signature: $D ptx_mma_${shape}_${a}_$b($A a, $B b, $D c)
    each: [integerShapes, integerPairs]
    ptx: mma.sync.aligned.$shape.row.col.s32.$a.$b.s32
    accelerated: mfmaOrWmma
    software: detail::mmaSync<$D, detail::Elements$As, detail::Elements$Bs>(a, b, c)

  - signature: $D ptx_mma_${shape}_${a}_${b}_satfinite($A a, $B b, $D c)
    each: [integerShapes, integerPairs]
    ptx: mma.sync.aligned.$shape.row.col.satfinite.s32.$a.$b.s32
    accelerated: mfmaOrWmma
    software: detail::mmaSync<$D, detail::Elements$As, detail::Elements$Bs, true>(a, b, c)

  - signature: $D ptx_mma_${shape}_${d}_${a}_$b($A a, $B b, $D c)
    each: [byteShapes, halfResults, fp8Pairs]
    ptx: mma.sync.aligned.$shape.row.col.$d.$a.$b.$d
    accelerated: mfmaOrWmma
    software: detail::mmaSync<$D, detail::Elements$As, detail::Elements$Bs>(a, b, c)

  - signature: $W ptx_ldmatrix_$count$order$space($From address)
    each: [matrixCounts, matrixOrders, matrixSpaces]
    ptx: ldmatrix.sync.aligned.m8n8.$count$trans$shared.b16
    software: detail::loadedMatrices<$W, $transposes>($address)

  - signature: void ptx_stmatrix_$count$order$space($To address, $W words)
    each: [matrixCounts, matrixOrders, matrixSpaces]
    ptx: stmatrix.sync.aligned.m8n8.$count$trans$shared.b16
    software: detail::storeMatrices<$transposes>($address, words)

  - signature: unsigned ptx_movmatrix(unsigned a)
    ptx: movmatrix.sync.aligned.m8n8.trans.b16
    software: detail::transposedMatrix(a)

gaps:
  - names: [mma_sync]
    types: [__half, __nv_bfloat16, signed char, unsigned char]
    families: [amdgcn, spirv]
    header: wmma
    accelerated: mfmaOrWmma
    reason: HIP has no nvcuda::wmma

  - names: [mma_sync]
    types: ["nvcuda::wmma::precision::tf32", double]
    families: [amdgcn, spirv]
    header: wmma
    accelerated: mfma
    reason: HIP has no nvcuda::wmma
