# What the other tables, and tables given with --rules, may use. docs/rules.md has the format.
version: 1

sets:
  real:
    - {T: float, f: f, bits: 32}
    - {T: double, f: "", bits: 64}
  float:
    - {T: float, f: f, bits: 32}
  double:
    - {T: double, f: "", bits: 64}
  minAndMax:
    - {which: min, order: <, pick: smallerOf, negativeWins: true}
    - {which: max, order: ">", pick: largerOf, negativeWins: false}
  words:
    - {I: int, s: s}
    - {I: unsigned, s: u}
  # A rounding mode as CUDA's names end, and as PTX has it. `implied` may leave out the default.
  modes:
    - {m: n, r: rn, implied: "{,.rn}"}
    - {m: z, r: rz, implied: .rz}
    - {m: u, r: rp, implied: .rp}
    - {m: d, r: rm, implied: .rm}
  # `int` is how the names of conversions spell the type, and `t` how PTX does.
  wideIntegers:
    - {I: int, int: int, t: s32}
    - {I: unsigned, int: uint, t: u32}
    - {I: long long, int: ll, t: s64}
    - {I: unsigned long long, int: ull, t: u64}

guards:
  wave64:
    architectures: ["gfx9*"]
    condition: defined(__GFX9__)
  wave32:
    architectures: ["gfx1*"]
    condition: defined(__AMDGCN__) && !defined(__GFX9__)
  volta:
    architectures: [sm_70, sm_72]
    condition: defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 750

# Each with the names that Clang gives it under HIP's headers.
types:
  T: []
  char4: ["HIP_vector_type<char, 4>"]
  uchar4: ["HIP_vector_type<unsigned char, 4>"]
  short2: ["HIP_vector_type<short, 2>"]
  ushort2: ["HIP_vector_type<unsigned short, 2>"]
  float2: ["HIP_vector_type<float, 2>"]
  double2: ["HIP_vector_type<double, 2>"]
  __half: []
  __half2: []
  __half_raw: [intrinsify_half_raw]
  __half2_raw: [intrinsify_half2_raw]
  __nv_bfloat16: [__hip_bfloat16, nv_bfloat16]
  __nv_bfloat162: [__hip_bfloat162, nv_bfloat162]
  __nv_bfloat16_raw: [__hip_bfloat16_raw]
  __nv_bfloat162_raw: [__hip_bfloat162_raw]
  __nv_saturation_t: []
  __nv_fp8_interpretation_t: []
  __nv_fp6_interpretation_t: []
  __nv_fp4_interpretation_t: []
  cudaRoundMode: []
  # Vectors of PTX registers.
  intrinsify_words2: []
  intrinsify_words4: []
  intrinsify_words8: []

# CUDA's headers that HIP lacks or gives another meaning, and the part of the support library that
# takes each one's place. Those in hip/ are replaced only in source that hipify has converted.
headers:
  cuda_fp16.h: half
  hip/hip_fp16.h: half
  cuda_bf16.h: bfloat16
  hip/hip_bf16.h: bfloat16
  cuda_fp8.h: minifloat
  cuda_fp6.h: minifloat
  cuda_fp4.h: minifloat
  mma.h: wmma
  cooperative_groups.h: groups
  hip/hip_cooperative_groups.h: groups
  cooperative_groups/reduce.h: groups_reduce
  cooperative_groups/scan.h: groups_reduce
  cuda/barrier: pipeline
  cuda/pipeline: pipeline
  cuda_pipeline.h: pipeline
  cuda_pipeline_primitives.h: pipeline
  cooperative_groups/memcpy_async.h: pipeline
  cuda/std/cmath: cmath
  cuda/std/type_traits: type_traits

# Clang's headers declare __nv_* and __ocml_*, but not the OpenCL.std builtins.
declared-by-support: [__spirv_ocl_]
