// char1 to double4, their make_ functions, and dim3.
#ifndef INTRINSIFY_SDK_IMPLICIT_VECTORS_H
#define INTRINSIFY_SDK_IMPLICIT_VECTORS_H

// CUDA caps a vector's alignment at 16 bytes and HIP does not.
#ifdef __HIP__
#define INTRINSIFY_ALIGN4(T) (4 * sizeof(T))
#else
#define INTRINSIFY_ALIGN4(T) (sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#endif

// HIP's vectors have constructors. Code that is compiled may be CUDA's, which needs aggregates.
#if defined(__HIP__) && defined(INTRINSIFY_DECLARATIONS_ONLY)
#define INTRINSIFY_CONSTRUCTORS(V, T, ...)                                                         \
  V() = default;                                                                                   \
  __host__ __device__ constexpr explicit V(T) : V() {}                                             \
  template <class _Lane> __host__ __device__ constexpr V(_Lane, __VA_ARGS__) : V() {}
#else
#define INTRINSIFY_CONSTRUCTORS(...)
#endif

#define INTRINSIFY_VECTOR4(V, T, alignment)                                                        \
  struct __align__(alignment) V {                                                                  \
    T x, y, z, w;                                                                                  \
    INTRINSIFY_CONSTRUCTORS(V, T, T, T, T)                                                         \
  };                                                                                               \
  __host__ __device__ __forceinline__ V make_##V(T __x, T __y, T __z, T __w) {                     \
    return {__x, __y, __z, __w};                                                                   \
  }

#define INTRINSIFY_VECTORS(stem, T)                                                                \
  struct stem##1 { T x; };                                                                         \
  struct __align__(2 * sizeof(T)) stem##2 {                                                        \
    T x, y;                                                                                        \
    INTRINSIFY_CONSTRUCTORS(stem##2, T, T)                                                         \
  };                                                                                               \
  struct stem##3 {                                                                                 \
    T x, y, z;                                                                                     \
    INTRINSIFY_CONSTRUCTORS(stem##3, T, T, T)                                                      \
  };                                                                                               \
  __host__ __device__ __forceinline__ stem##1 make_##stem##1(T __x) { return {__x}; }              \
  __host__ __device__ __forceinline__ stem##2 make_##stem##2(T __x, T __y) { return {__x, __y}; }  \
  __host__ __device__ __forceinline__ stem##3 make_##stem##3(T __x, T __y, T __z) {                \
    return {__x, __y, __z};                                                                        \
  }                                                                                                \
  INTRINSIFY_VECTOR4(stem##4, T, INTRINSIFY_ALIGN4(T))

#define INTRINSIFY_WIDE_VECTORS(stem, T)                                                           \
  INTRINSIFY_VECTORS(stem, T)                                                                      \
  INTRINSIFY_VECTOR4(stem##4_16a, T, 16)                                                           \
  INTRINSIFY_VECTOR4(stem##4_32a, T, 32)

INTRINSIFY_VECTORS(char, signed char)
INTRINSIFY_VECTORS(uchar, unsigned char)
INTRINSIFY_VECTORS(short, short)
INTRINSIFY_VECTORS(ushort, unsigned short)
INTRINSIFY_VECTORS(int, int)
INTRINSIFY_VECTORS(uint, unsigned)
INTRINSIFY_VECTORS(float, float)
INTRINSIFY_WIDE_VECTORS(long, long)
INTRINSIFY_WIDE_VECTORS(ulong, unsigned long)
INTRINSIFY_WIDE_VECTORS(longlong, long long)
INTRINSIFY_WIDE_VECTORS(ulonglong, unsigned long long)
INTRINSIFY_WIDE_VECTORS(double, double)

#undef INTRINSIFY_WIDE_VECTORS
#undef INTRINSIFY_VECTORS
#undef INTRINSIFY_VECTOR4
#undef INTRINSIFY_CONSTRUCTORS
#undef INTRINSIFY_ALIGN4

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1, unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}
  __host__ __device__ constexpr dim3(uint3 __v) : x(__v.x), y(__v.y), z(__v.z) {}
  __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
};

#endif
