# Where the targets' own headers lack a function of CUDA's, or give it another meaning. The reasons
# describe the HIP headers of ROCm 6.3, and chipStar's. A later row wins over an earlier one.
version: 1
gaps:
  # Names that become the support library's, which hipify leaves alone. From ROCm 6.4 on it turns
  # CUDA's 8-bit floats into HIP's FNUZ ones, so in converted source those are turned back.
  - names: ["__nv_{fp[468]*_e?m?,fp[468]*_storage_t,fp[468]_interpretation_t,saturation_t}"]
    families: [amdgcn, spirv]
    reason: hipify gives it a type with another encoding
    rename: intrinsify_*
    header: minifloat

  - names:
      - __hip_{fp8,fp8x2,fp8x4}_{e4m3,e5m2}_fnuz
      - __hip_{fp8*_storage_t,fp8_interpretation_t,saturation_t}
    families: [amdgcn, spirv]
    reason: hipify puts it in the place of CUDA's type, which has another encoding
    rename: intrinsify_*
    header: minifloat

  - names: ["__NV_{NOSAT,SATFINITE,E?M?}", "__HIP_{E4M3,E5M2}_FNUZ", "__HIP_{NOSAT,SATFINITE}"]
    families: [amdgcn, spirv]
    reason: hipify puts HIP's FNUZ encodings in the place of CUDA's
    rename: INTRINSIFY_*
    header: minifloat

  - names: ["__nv_cvt_*{fp4,fp6,fp8,e8m0}*", "__hip_cvt_*fp8*"]
    families: [amdgcn, spirv]
    reason: hipify turns CUDA's conversions into HIP's, in host code too
    rename: intrinsify_nv_cvt_*
    header: minifloat

  - names: [__half_raw]
    families: [amdgcn, spirv]
    reason: HIP's starts with a number, so braces convert the bits that they should hold
    rename: intrinsify_half_raw
    header: half

  - names: [__half2_raw]
    families: [amdgcn, spirv]
    reason: HIP's starts with numbers, so braces convert the bits that they should hold
    rename: intrinsify_half2_raw
    header: half

  # The host must see the device that the kernels were rewritten for.
  - names: ["cudaGetDeviceProperties{,_v2}", hipGetDeviceProperties]
    families: [amdgcn, spirv]
    reason: HIP gives the size of a wave, and AMD's version
    rename: intrinsify_getDeviceProperties<@>
    header: properties

  - names: ["{cu,cuda,hip}DeviceGetAttribute"]
    families: [amdgcn, spirv]
    reason: HIP gives the size of a wave, and AMD's version
    rename: intrinsify_deviceGetAttribute<@>
    header: properties

  - names: ["{cu,hip}DeviceComputeCapability"]
    families: [amdgcn, spirv]
    reason: HIP gives AMD's version
    rename: intrinsify_deviceComputeCapability<@>
    header: capability

  # Missing.
  - names:
      - __f{add,sub,mul,div,rcp,sqrt,ma,maf}_r[duz]
      - __d{add,sub,mul,div,rcp,sqrt}_r[duz]
    families: [amdgcn, spirv]
    reason: HIP does not declare directed rounding, and chipStar ignores the direction

  - names:
      - __fmaf_ieee_r[nduz]
      - __f{add,mul,fma}2_r[nduz]
      - __tanhf
      - "{u,ll,ull}{min,max}"
      - __nv_bswap*
      - __dp4a
      - __dp2a_{lo,hi}
      - __ld{cv,lu}
      - __st{cg,cs,wb,wt}
      - __double2half
      - __{half,bfloat16}2{char,uchar}_rz
      - __h{add,sub,mul}{,2}_rn
      - __h*2_mask
      - __h{max,min}2_nan
      - __hfma{,2}_relu
      - __hcmadd
      - h{,2}tanh{,_approx}
      - __bfloat162{int,uint,short,ushort,ll,ull}_r[nduz]
      - __{int,uint,short,ushort,ll,ull,float}2bfloat16_r[nduz]
      - __float{,s}2bfloat162_rn
      - make_bfloat162
    families: [amdgcn]
    reason: HIP does not declare it

  - names: ["__ld{ca,cg,cs}"]
    families: [amdgcn]
    reason: HIP declares it only for half, and ignores the hint

  - names: ["__h{max,min}2"]
    types: [__half2]
    families: [amdgcn]
    reason: HIP does not declare it for half2

  - names: ["__h{add,sub,mul,fma}{,2}_sat", "__h{max,min}_nan", "__h{eq,ne,lt,le,gt,ge}u2"]
    types: [__nv_bfloat16, __nv_bfloat162]
    families: [amdgcn]
    reason: HIP does not declare it for bfloat16

  - names: [atomicAdd]
    types: [__half, __half2, __nv_bfloat16, __nv_bfloat162]
    families: [amdgcn, spirv]
    reason: HIP does not declare it for 16-bit types

  - names:
      - __v{abs,absss,neg,negss}[24]
      - __v{add,sub}{,ss,us}[24]
      - __v{absdiff,avg,max,min,sad}[su][24]
      - __vhaddu[24]
      - __v{cmp,set}{eq,ne}[24]
      - __v{cmp,set}[gl][et][su][24]
      - __vi{addmax,addmin,bmax,bmin,max,min,max3,min3}_[su][13]*
    families: [amdgcn, spirv]
    reason: HIP has none of the SIMD intrinsics

  - names: ["__nv_cvt_*fp8*"]
    families: [amdgcn, spirv]
    reason: HIP's fp8 conversions have other names, and on gfx942 another encoding

  - names: ["__nv_cvt_*{fp4,fp6,e8m0}*"]
    families: [amdgcn, spirv]
    reason: HIP has no fp4, fp6 or e8m0 conversions

  # Another result, in float, double and integers.
  - names: ["__[fd]{add,sub,mul}_rn"]
    families: [amdgcn, spirv]
    reason: CUDA never fuses this operation, but HIP may contract it into an fma

  - names: ["__f{sqrt,rsqrt}_rn"]
    families: [amdgcn, spirv]
    reason: CUDA rounds it correctly, but the target's version is an approximation

  - names: ["__f{div,rcp}_rn"]
    families: [spirv]
    reason: CUDA rounds it correctly, but OpenCL allows float division 2.5 ulp

  - names: [__saturatef]
    families: [amdgcn, spirv]
    reason: CUDA turns a NaN into +0, but HIP passes it through

  - names: [jn, jnf]
    families: [amdgcn]
    reason: HIP's recurrence loses every digit where the order exceeds the argument

  - names: [__expf, __exp10f, __log2f]
    families: [amdgcn]
    reason: CUDA keeps subnormal numbers, but HIP flushes them to zero

  - names: ["expm1{,f}", log1p, "j1{,f}"]
    families: [amdgcn]
    reason: CUDA keeps the sign of -0, but HIP does not

  - names: [tgammaf, cyl_bessel_i1]
    families: [amdgcn]
    reason: HIP's is wrong for large negative arguments

  - names: ["{,r}norm{,f}"]
    families: [amdgcn]
    reason: HIP's sum of squares overflows where the norm does not

  - names: [rnorm, rnormf]
    families: [spirv]
    reason: chipStar returns the norm, not its reciprocal

  - names: ["__{float,double}2{ll,ull}_r[nduz]"]
    families: [amdgcn, spirv]
    reason: NVIDIA's hardware saturates, but HIP's cast wraps

  - names: [__sad]
    families: [amdgcn]
    reason: HIP's difference overflows where the operands are far apart

  # Another result, in 16 bits.
  - names: ["__half2{int,uint,short,ushort,ll,ull}_r[ndu]"]
    families: [amdgcn, spirv]
    reason: HIP truncates whatever the suffix says, and does not saturate

  - names: ["__half2{int,uint,short,ushort,ll,ull}_rz"]
    families: [amdgcn, spirv]
    reason: CUDA saturates, but HIP's cast is undefined out of range

  - names: ["__{int,uint,short,ushort,ll,ull}2half_r[zdu]"]
    families: [amdgcn, spirv]
    reason: HIP rounds to nearest whatever the suffix says

  - names: [__double2bfloat16]
    families: [amdgcn]
    reason: CUDA rounds once, but HIP rounds to float first

  - names: ["__hfma{,2}"]
    types: [__nv_bfloat16, __nv_bfloat162]
    families: [amdgcn]
    reason: CUDA rounds once, but HIP rounds to float first

  - names: ["__h{add,sub,mul,fma}{,2}_sat"]
    types: [__half, __half2]
    families: [amdgcn]
    reason: CUDA turns a NaN into +0, but HIP passes it through

  - names: [__hne, __hne2, __hbne2]
    families: [amdgcn]
    reason: CUDA gives false for a NaN, but HIP gives true

  - names: ["__hb{eq,le,ge,lt,gt}u2"]
    types: [__half2]
    families: [amdgcn]
    reason: CUDA gives true for a NaN, but HIP gives false

  - names: [__hbneu2]
    types: [__nv_bfloat162]
    families: [amdgcn]
    reason: CUDA needs both lanes to differ, but HIP only one

  - names: [__hgt2]
    types: [__nv_bfloat162]
    families: [amdgcn]
    reason: HIP's high lane is always true

  - names: [__hisnan2]
    families: [amdgcn]
    reason: HIP does not give 1.0 in just the lanes that hold a NaN

  - names: [__hisinf]
    families: [amdgcn]
    reason: CUDA gives -1 for negative infinity, but HIP gives 1

  - names: ["__{shfl,shfl_up,shfl_down,shfl_xor,ballot,any,all,uni,match_any,match_all,reduce_*}_sync"]
    families: [amdgcn]
    reason: HIP wants a mask of 64 bits, and spans the whole wave

  - names: [warpSize, __activemask, "__{shfl,shfl_up,shfl_down,shfl_xor,ballot,any,all}"]
    families: [amdgcn]
    reason: in HIP a warp is the whole wave, which may have 64 lanes

  - names: [__syncwarp, "__cvta_*"]
    families: [amdgcn]
    reason: HIP does not declare it

  - names: [__nv_bfloat16, nv_bfloat16, hip_bfloat16]
    families: [amdgcn, spirv]
    reason: hipify turns CUDA's names into the last, an older class that no intrinsic takes
    rename: __hip_bfloat16
    header: bfloat16

  # Functions and overloads that the support library adds. The call stays as it is.
  - names: [min, max]
    types: [integers of two types, unknown types]
    families: [amdgcn, spirv]
    reason: CUDA compares them as the wider or the unsigned type, but HIP gives a double
    header: min_max

  - names: [min, max]
    types: [other types than int in host code]
    families: [amdgcn, spirv]
    reason: HIP gives the host only the overload for int
    header: min_max

  - names:
      - atomic{Add,Sub,Exch,Min,Max,Inc,Dec,CAS,And,Or,Xor}_block
      - atomic{Inc,Dec}_system
      - __nv_atomic_*
      - __{trap,brkpt,prof_trigger,nanosleep}
      - cuda{GridDependencySynchronize,TriggerProgrammaticLaunchCompletion}
    families: [amdgcn]
    reason: HIP does not declare it
    header: missing

  - names: ["atomic{And,Or,Xor,Min,Max}{,_system}"]
    types: [long long]
    families: [amdgcn]
    reason: HIP lacks some of the atomics on this type
    header: missing

  - names: [atomicCAS]
    types: [unsigned short]
    families: [amdgcn]
    reason: HIP does not declare it for 16 bits
    header: missing

  - names: ["__is{Shared,CtaShared,Local}"]
    families: [amdgcn]
    reason: HIP does not declare it
    header: missing

  - names: ["__half2::[xy]"]
    families: [amdgcn]
    reason: it is an integer before ROCm 6.0
    header: half_lanes

  # What the source leaves out. HIP's vectors have constructors, where CUDA's are plain structs.
  - names: [a short list of lanes]
    families: [amdgcn, spirv]
    reason: CUDA clears the other lanes, but HIP repeats a single value and takes no others
    wrap: "*@"

  - names: [a list of lanes with no braces]
    families: [amdgcn, spirv]
    reason: HIP's type is no aggregate
    wrap: "{*@}"

  - names: [a zero for all lanes, the name of a lane]
    families: [amdgcn, spirv]
    reason: HIP's type is no aggregate
    wrap: "@"

  # The type is the number of arguments that are written.
  - names: ["cub::Warp{Reduce,Scan}"]
    types: ["1"]
    families: [amdgcn]
    reason: CUB's warp has 32 lanes, but hipCUB's is the whole wave
    wrap: "*, 32"

  - names: ["cub::Warp{Exchange,MergeSort}"]
    types: ["2"]
    families: [amdgcn]
    reason: CUB's warp has 32 lanes, but hipCUB's is the whole wave
    wrap: "*, 32"

  - names: ["cub::Warp{Load,Store}"]
    types: ["3"]
    families: [amdgcn]
    reason: CUB's warp has 32 lanes, but hipCUB's is the whole wave
    wrap: "*, 32"

  - names: [cub::WarpLoad]
    types: ["2"]
    families: [amdgcn]
    reason: CUB's warp has 32 lanes, but hipCUB's is the whole wave
    wrap: "*, cub::WARP_LOAD_DIRECT, 32"

  - names: [cub::WarpStore]
    types: ["2"]
    families: [amdgcn]
    reason: CUB's warp has 32 lanes, but hipCUB's is the whole wave
    wrap: "*, cub::WARP_STORE_DIRECT, 32"

  # Operators and conversions. The name of a class stands for the conversions to it.
  - names: ["operator[<>]="]
    types: [__half, __half2]
    families: [amdgcn]
    reason: HIP negates the opposite comparison, which differs for a NaN and for a pair
    wrap: intrinsify_operand
    header: half

  - names: ["operator!="]
    types: [__half2]
    families: [amdgcn]
    reason: CUDA needs both lanes to differ, but HIP only one
    wrap: intrinsify_operand
    header: half

  - names: ["operator{!=,<,<=,>,>=}"]
    types: [__nv_bfloat162]
    families: [amdgcn]
    reason: CUDA needs it to hold in both lanes, which HIP does not test
    wrap: intrinsify_operand
    header: bfloat16

  - names: ["operator *{char,short,int,long}"]
    types: [__half]
    families: [amdgcn]
    reason: CUDA saturates, but HIP's cast is undefined out of range
    wrap: intrinsify_operand
    header: half

  - names: ["operator *{char,short,int,long}"]
    types: [__nv_bfloat16]
    families: [amdgcn]
    reason: CUDA saturates, but HIP's cast is undefined out of range
    wrap: intrinsify_operand
    header: bfloat16

  - names: [__nv_bfloat16]
    types: [double, int, unsigned int, long, unsigned long, long long, unsigned long long, __half]
    families: [amdgcn]
    reason: CUDA rounds once, but HIP twice, and it takes neither a half nor 64-bit integers
    wrap: intrinsify_roundable
    significand-bits: 8
    header: bfloat16

  - names: [__half]
    types: [__nv_bfloat16]
    families: [amdgcn]
    reason: HIP does not declare it
    wrap: intrinsify_roundable
    header: bfloat16

  # What another header or macro replaces. intrinsics/mma.yaml has mma_sync, by type.
  - names: [load_matrix_sync, store_matrix_sync, fill_fragment]
    families: [amdgcn, spirv]
    reason: HIP has no nvcuda::wmma
    header: wmma

  - names: [make_pipeline, __pipeline_memcpy_async]
    families: [amdgcn, spirv]
    reason: HIP has no asynchronous copies
    header: pipeline

  - names:
      - cooperative_groups::{coalesced_threads,binary_partition,labeled_partition}
      - cooperative_groups::{ballot,match_any,match_all}
    families: [amdgcn, spirv]
    reason: HIP's groups span the whole wave, and their masks have 64 bits
    header: groups

  - names: ["cooperative_groups::{reduce,inclusive_scan,exclusive_scan}"]
    families: [amdgcn, spirv]
    reason: HIP does not declare it
    header: groups_reduce

  - names: [CUB_PTX_WARP_THREADS]
    families: [amdgcn]
    reason: hipify turns it into the size of a wave
    rename: "32"

  - names: [__CUDA_ARCH__]
    families: [amdgcn, spirv]
    reason: HIP does not define it, so the code that it guards is left out
    rename: INTRINSIFY_CUDA_ARCH_
    header: arch

  - names: [CUDART_VERSION, CUDA_VERSION]
    families: [amdgcn, spirv]
    reason: HIP does not define it, so the branch for the oldest CUDA is compiled
    rename: INTRINSIFY_CUDA_VERSION
    header: arch

  - names: [__CUDACC_VER_MAJOR__]
    families: [amdgcn, spirv]
    reason: HIP does not define it, so the branch for the oldest CUDA is compiled
    rename: INTRINSIFY_CUDA_MAJOR
    header: arch

  - names: [__NVCC__]
    families: [amdgcn, nvptx, spirv]
    reason: Clang does not define it, so the branch for other compilers is compiled
    rename: INTRINSIFY_NVCC
    header: arch

  - names: [__CUDACC_RDC__]
    families: [amdgcn, nvptx, spirv]
    reason: only nvcc defines it, so the branch for other flags is compiled
    rename: INTRINSIFY_CUDACC_RDC
    header: arch

  - names: [__CUDACC_EWP__]
    families: [amdgcn, nvptx, spirv]
    reason: only nvcc defines it, so the branch for other flags is compiled
    rename: INTRINSIFY_CUDACC_EWP
    header: arch

  - names: [__CUDACC_DEBUG__]
    families: [amdgcn, nvptx, spirv]
    reason: only nvcc defines it, so the branch for other flags is compiled
    rename: INTRINSIFY_CUDACC_DEBUG
    header: arch

  - names: [__CUDACC_RELAXED_CONSTEXPR__]
    families: [amdgcn, nvptx, spirv]
    reason: only nvcc defines it, so the branch for other flags is compiled
    rename: INTRINSIFY_CUDACC_RELAXED_CONSTEXPR
    header: arch

  - names: [__CUDACC_EXTENDED_LAMBDA__]
    families: [amdgcn, nvptx, spirv]
    reason: only nvcc defines it, so the branch for other flags is compiled
    rename: INTRINSIFY_CUDACC_EXTENDED_LAMBDA
    header: arch

  # No rule carries these.
  - names: ["__nv_fp128_*"]
    families: [amdgcn, spirv]
    reason: HIP has no 128-bit floating point on the device

  - names: [__pipeline_arrive_on, "__mbarrier_*"]
    families: [amdgcn, spirv]
    reason: a warp cannot wait for another of its wave

  - names: [bmma_sync]
    families: [amdgcn, spirv]
    reason: no rule translates products of single bits

  - names: ["__is{Global,Constant,GridConstant,ClusterShared}"]
    families: [amdgcn, spirv]
    reason: the target cannot tell this space from the others; pass a flag with the pointer

  - names: ["__barrier_sync{,_count}"]
    families: [amdgcn, spirv]
    reason: the target has one barrier, for the whole block; use __syncthreads

  # The type is the size of the tile.
  - names: [cooperative_groups::tiled_partition]
    types: ["128", "256", "512", "1024"]
    families: [amdgcn, spirv]
    reason: a tile must lie within one wave; use the block, or tiles of 32

  - names: [cooperative_groups::tiled_partition]
    types: ["64"]
    families: [amdgcn]
    when: wave32
    reason: a tile must lie within one wave; use the block, or tiles of 32

  - names: [cooperative_groups::tiled_partition]
    types: ["64"]
    families: [spirv]
    reason: a tile must lie within one subgroup; use the block, or tiles of 32

  - names: [cooperative_groups::this_cluster]
    families: [amdgcn, spirv]
    reason: the target has no clusters; exchange the data through global memory

  - names: ["cooperative_groups::{reduce_*_async,*_scan_update}"]
    families: [amdgcn, spirv]
    reason: HIP does not declare it; reduce or scan, and let one thread update the value

  - names:
      - cub::{LaneId,WarpId,WarpMask,LaneMask[LG][te],WARP_ALL,WARP_ANY,WARP_BALLOT,MatchAny}
    families: [amdgcn]
    when: wave64
    reason: hipCUB's counts the lanes of a whole wave; use threadIdx and CUDA's warp functions

  - names: ["cub::*WarpStriped*"]
    families: [amdgcn]
    when: wave64
    reason: hipCUB stripes the items over a whole wave; use a blocked or a striped arrangement

  - names: [cub::BlockRadixRankMatch]
    types: ["3", "4", "5", "6", "7", "8"]
    families: [amdgcn]
    when: wave64
    reason: hipCUB takes the keys as striped over a whole wave; use BlockRadixRank
