// Sizes, alignments and result types. nvcc.test holds the same assertions against the real SDK.
//
// RUN: clang++ $(intrinsify flags --target sm_80) -std=c++11 -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target sm_80) -DINTRINSIFY_DECLARATIONS_ONLY -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target gfx942) -std=c++14 -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target spirv64) -std=c++20 -fsyntax-only %s

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp8.h>
#include <math_constants.h>
#include <mma.h>
#include <type_traits>

#define LAYOUT(T, size, alignment) static_assert(sizeof(T) == size && alignof(T) == alignment, #T)
#define TYPE(T, ...)                                                                               \
  static_assert(std::is_same<T, typename std::decay<decltype(__VA_ARGS__)>::type>::value,          \
                #__VA_ARGS__)

typedef long long i64;
typedef unsigned long long u64;

LAYOUT(char2, 2, 2);
LAYOUT(char3, 3, 1);
LAYOUT(uchar4, 4, 4);
LAYOUT(short3, 6, 2);
LAYOUT(ushort4, 8, 8);
LAYOUT(int2, 8, 8);
LAYOUT(float3, 12, 4);
LAYOUT(float4, 16, 16);
LAYOUT(double2, 16, 16);
LAYOUT(ulonglong3, 24, 8);
LAYOUT(dim3, 12, 4);
LAYOUT(half, 2, 2);
LAYOUT(half2, 4, 4);
LAYOUT(nv_bfloat16, 2, 2);
LAYOUT(nv_bfloat162, 4, 4);
LAYOUT(__nv_fp8_e4m3, 1, 1);
LAYOUT(__nv_fp8x4_e5m2, 4, 4);
LAYOUT(__nv_fp4x4_e2m1, 2, 2);
LAYOUT(cuDoubleComplex, 16, 16);
#ifndef __HIP__
LAYOUT(double4, 32, 16);
#endif

static_assert(dim3(2).y == 1 && cudaMemcpyDeviceToHost == 2 && cudaErrorNotReady == 600, "");
static_assert(CUDART_PI_F == 3.14159274f && CUDART_LN2 == 0.6931471805599453, "");

__global__ void scalars(int i, unsigned u, long l, float f, double d, short s, const float4 *v,
                        cudaTextureObject_t texture) {
  TYPE(unsigned, threadIdx.x + blockDim.y * gridDim.z);
  TYPE(int, warpSize + 0);
  TYPE(signed char, make_char2(0, 0).x);
  TYPE(int, min(s, s));
  TYPE(unsigned, min(i, u));
  TYPE(unsigned long, max(l, sizeof l));
  TYPE(u64, max(1ll, 1ull));
  TYPE(double, max(f, d));
  TYPE(long, abs(l));
  TYPE(int, __popcll(l));
  TYPE(u64, __umul64hi(u, u));
  TYPE(int, __hadd(i, i));
  TYPE(unsigned, __vabsdiffu4(u, u));
  TYPE(float, __fmaf_rz(f, d, i));
  TYPE(u64, __double2ull_ru(d));
  TYPE(i64, __double_as_longlong(d));
  TYPE(float4, __ldg(v));
  TYPE(float, atomicAdd(&f, d));
  TYPE(unsigned, atomicInc(&u, 1));
  TYPE(unsigned, __nv_atomic_fetch_add(&u, 1, __NV_ATOMIC_RELAXED));
  TYPE(int, __shfl_xor_sync(~0u, s, 1));
  TYPE(unsigned, __ballot_sync(~0u, i));
  TYPE(size_t, __cvta_generic_to_shared(v));
  TYPE(uchar4, tex2D<uchar4>(texture, f, f));
  TYPE(float, cuCabsf(make_cuComplex(f, f)));
  TYPE(float, CUDART_INF_F);
}

template <class One, class Two> __device__ void float16(One a, Two b) {
  TYPE(One, a * a - a);
  TYPE(Two, b += b);
  TYPE(bool, a < a);
  TYPE(One, hexp(a));
  TYPE(Two, __hfma2(b, b, b));
  TYPE(Two, __hgtu2(b, b));
  TYPE(bool, __hbeq2(b, b));
  TYPE(int, __hisinf(a));
  TYPE(float, __low2float(b));
  TYPE(Two, __shfl_down_sync(~0u, b, 1));
  TYPE(One, atomicAdd(&a, 1.0f));
  static_assert(std::is_convertible<One, float>::value && std::is_convertible<One, i64>::value &&
                    std::is_convertible<double, One>::value && std::is_convertible<int, One>::value,
                "");
  static_assert(!std::is_convertible<float, Two>::value, "");
}
template __device__ void float16(half, half2);
template __device__ void float16(nv_bfloat16, nv_bfloat162);
static_assert(std::is_constructible<half, nv_bfloat16>::value &&
                  std::is_constructible<nv_bfloat16, half>::value,
              "");
static_assert(!std::is_convertible<float, __nv_fp8_e4m3>::value &&
                  std::is_constructible<float, __nv_fp8_e4m3>::value,
              "");

__global__ void matrices(const half *in, float *out) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  fill_fragment(c, 0);
  load_matrix_sync(a, in, 16);
  load_matrix_sync(b, in, 16);
  mma_sync(c, a, b, c);
  store_matrix_sync(out, c, 16, mem_row_major);

// Other targets hold the factors in layouts of their own.
#ifndef __HIP__
#define FRAGMENT(elements, Storage, ...)                                                           \
  static_assert(fragment<__VA_ARGS__>::num_elements == elements, #__VA_ARGS__);                    \
  TYPE(Storage, fragment<__VA_ARGS__>().x[0])
  FRAGMENT(16, half, matrix_a, 8, 32, 16, half, row_major);
  FRAGMENT(8, half, accumulator, 32, 8, 16, half);
  FRAGMENT(4, nv_bfloat16, matrix_a, 8, 32, 16, nv_bfloat16, row_major);
  FRAGMENT(16, signed char, matrix_b, 8, 32, 16, signed char, col_major);
  FRAGMENT(4, float, matrix_b, 16, 16, 8, precision::tf32, col_major);
  FRAGMENT(1, double, matrix_a, 8, 8, 4, double, row_major);
  FRAGMENT(2, double, accumulator, 8, 8, 4, double);
  FRAGMENT(8, int, matrix_a, 8, 8, 32, experimental::precision::s4, row_major);
#endif
}

__global__ void groups(float f) {
  namespace cg = cooperative_groups;
  cg::thread_block block = cg::this_thread_block();
  cg::thread_block_tile<32> tile = cg::tiled_partition<32>(block);
  TYPE(unsigned, block.thread_rank());
  TYPE(unsigned, tile.thread_rank());
  TYPE(unsigned, tile.meta_group_rank());
  TYPE(u64, cg::this_grid().size());
  TYPE(float, tile.shfl_xor(f, 1));
  TYPE(float, cg::reduce(tile, f, cg::plus<float>()));
  TYPE(float, cg::inclusive_scan(tile, f));
}
