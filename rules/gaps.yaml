# Vendor functions that have no rule yet, and that cannot be left as they are on some families.
# The reasons describe the HIP headers of ROCm 6.3 and chipStar's, and complete "NAME has no rule:".
version: 1
gaps:
  - names:
      - __f{add,sub,mul,div,rcp,sqrt,ma,maf}_r[duz]
      - __d{add,sub,mul,div,rcp,sqrt}_r[duz]
    families: [amdgcn, spirv]
    reason: HIP does not declare directed rounding, and chipStar ignores the direction

  - names:
      - __f{add,sub,mul}_rn
      - __d{add,sub,mul}_rn
    families: [amdgcn, spirv]
    reason: CUDA never fuses this operation, but HIP may contract it into an fma

  - names:
      - __fsqrt_rn
      - __frsqrt_rn
    families: [amdgcn, spirv]
    reason: CUDA rounds it correctly, but the target's version is an approximation

  - names:
      - __fdiv_rn
      - __frcp_rn
    families: [spirv]
    reason: CUDA rounds it correctly, but OpenCL allows float division 2.5 ulp

  - names:
      - __fmaf_ieee_r[nduz]
      - __f{add,mul,fma}2_r[nduz]
    families: [amdgcn, spirv]
    reason: HIP does not declare it

  - names:
      - __half2{int,uint,short,ushort,ll,ull}_r[ndu]
    families: [amdgcn, spirv]
    reason: HIP truncates whatever the suffix says, and does not saturate

  - names:
      - __half2{int,uint,short,ushort,ll,ull}_rz
    families: [amdgcn, spirv]
    reason: CUDA saturates, but HIP's cast is undefined out of range

  - names:
      - __{int,uint,short,ushort,ll,ull}2half_r[zdu]
    families: [amdgcn, spirv]
    reason: HIP rounds to nearest whatever the suffix says

  - names:
      - __hne
      - __hne2
      - __hbne2
    families: [amdgcn]
    reason: CUDA gives false for a NaN, but HIP gives true

  - names:
      - __hb{eq,ne,le,ge,lt,gt}u2
    families: [amdgcn]
    reason: HIP's version gives another answer for a NaN, or where only one lane holds

  - names:
      - __hisinf
    families: [amdgcn]
    reason: CUDA gives -1 for negative infinity, but HIP gives 1

  - names:
      - __h{add,sub,mul,fma}_sat
    families: [amdgcn]
    reason: CUDA turns a NaN into +0, but HIP passes it through

  - names:
      - __double2bfloat16
    families: [amdgcn]
    reason: CUDA rounds once, but HIP rounds to float first

  - names:
      - __double2half
      - __h{add,sub,mul}{,2}_rn
      - __h*2_mask
      - __hfma{,2}_relu
      - h{,2}tanh{,_approx}
      - __bfloat162{int,uint,short,ushort,ll,ull}_r[nduz]
      - __{int,uint,short,ushort,ll,ull}2bfloat16_r[nduz]
      - __float2bfloat16_r[duz]
    families: [amdgcn, spirv]
    reason: the HIP headers of ROCm 6.3 do not declare it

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

  - names:
      - __dp4a
      - __dp2a_{lo,hi}
    families: [amdgcn, spirv]
    reason: HIP has no integer dot product of this name

  - names:
      - __nv_cvt_*fp8*
    families: [amdgcn, spirv]
    reason: HIP's fp8 conversions have other names, and on gfx942 another encoding

  - names:
      - __nv_cvt_*{fp4,fp6,e8m0}*
    families: [amdgcn, spirv]
    reason: the HIP headers of ROCm 6.3 have no fp4, fp6 or e8m0 conversions

  - names:
      - __nv_fp128_*
    families: [amdgcn, spirv]
    reason: HIP has no 128-bit floating point on the device

  - names:
      - mma_sync
      - bmma_sync
      - load_matrix_sync
      - store_matrix_sync
      - fill_fragment
    families: [amdgcn, spirv]
    reason: HIP has no nvcuda::wmma
