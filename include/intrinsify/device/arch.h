/* What stands for the macros that give CUDA's version. The support library follows CUDA 13.0. */
#if defined(__CUDACC__) || defined(__HIP__) || defined(__HIP_PLATFORM_AMD__)
#define INTRINSIFY_CUDA_VERSION 13000
#define INTRINSIFY_CUDA_MAJOR 13
#endif

/* What stands for __NVCC__. As with that, a compiler for the host alone does not see it. */
#if defined(__CUDACC__) || defined(__HIP__)
#define INTRINSIFY_NVCC 1
/* Each of these stands only where the flags of the rewrite made nvcc define its macro. */
#define INTRINSIFY_CUDACC_RDC 1
#define INTRINSIFY_CUDACC_EWP 1
#define INTRINSIFY_CUDACC_DEBUG 1
#define INTRINSIFY_CUDACC_RELAXED_CONSTEXPR 1
#define INTRINSIFY_CUDACC_EXTENDED_LAMBDA 1
#endif

/* The branches for that version may use these. */
#if defined(__HIP__) && !defined(INTRINSIFY_SDK_PRELUDE_H)
#include "vendor/runtime.h"

#include "../sdk/implicit/ordered_atomics.h"
#endif

/* What stands for __CUDA_ARCH__, which only NVIDIA's compilers define. Like it, these are defined
   only in the pass for the device. The number is that of the architecture for which the code was
   analysed and rewritten, so that the same branches are compiled. */
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define INTRINSIFY_CUDA_ARCH_200 200
#define INTRINSIFY_CUDA_ARCH_210 210
#define INTRINSIFY_CUDA_ARCH_300 300
#define INTRINSIFY_CUDA_ARCH_320 320
#define INTRINSIFY_CUDA_ARCH_350 350
#define INTRINSIFY_CUDA_ARCH_370 370
#define INTRINSIFY_CUDA_ARCH_500 500
#define INTRINSIFY_CUDA_ARCH_520 520
#define INTRINSIFY_CUDA_ARCH_530 530
#define INTRINSIFY_CUDA_ARCH_600 600
#define INTRINSIFY_CUDA_ARCH_610 610
#define INTRINSIFY_CUDA_ARCH_620 620
#define INTRINSIFY_CUDA_ARCH_700 700
#define INTRINSIFY_CUDA_ARCH_720 720
#define INTRINSIFY_CUDA_ARCH_750 750
#define INTRINSIFY_CUDA_ARCH_800 800
#define INTRINSIFY_CUDA_ARCH_860 860
#define INTRINSIFY_CUDA_ARCH_870 870
#define INTRINSIFY_CUDA_ARCH_880 880
#define INTRINSIFY_CUDA_ARCH_890 890
#define INTRINSIFY_CUDA_ARCH_900 900
#define INTRINSIFY_CUDA_ARCH_1000 1000
#define INTRINSIFY_CUDA_ARCH_1010 1010
#define INTRINSIFY_CUDA_ARCH_1030 1030
#define INTRINSIFY_CUDA_ARCH_1100 1100
#define INTRINSIFY_CUDA_ARCH_1200 1200
#define INTRINSIFY_CUDA_ARCH_1210 1210
#elif defined(__HIP__) && !defined(INTRINSIFY_SDK_PRELUDE_H)
/* The host's pass reads device functions too, and there takes the branches that were not rewritten.
   It compiles none of them, so declarations will do. */
#define INTRINSIFY_FALLBACKS
#include "../sdk/api/integer.h"
#include "../sdk/api/memory.h"
#include "../sdk/api/rounding.h"
#include "../sdk/api/simd.h"
#include "../sdk/api/warp.h"
#include "../sdk/implicit/masked_warp.h"
#undef INTRINSIFY_FALLBACKS
#endif
