// Address space queries.
#ifndef INTRINSIFY_SDK_IMPLICIT_MEMORY_H
#define INTRINSIFY_SDK_IMPLICIT_MEMORY_H

__device__ unsigned __isGlobal(const void *), __isShared(const void *), __isConstant(const void *),
    __isLocal(const void *), __isGridConstant(const void *), __isCtaShared(const void *),
    __isClusterShared(const void *);

#ifdef __NVPTX__
#define INTRINSIFY_SPACE(space, number)                                                            \
  __device__ __forceinline__ size_t __cvta_generic_to_##space(const void *__p) {                   \
    return (size_t)(const __attribute__((address_space(number))) void *)__p;                       \
  }                                                                                                \
  __device__ __forceinline__ void *__cvta_##space##_to_generic(size_t __address) {                 \
    return (void *)(__attribute__((address_space(number))) void *)__address;                       \
  }
#else
#define INTRINSIFY_SPACE(space, number)                                                            \
  __device__ size_t __cvta_generic_to_##space(const void *);                                       \
  __device__ void *__cvta_##space##_to_generic(size_t);
#endif

INTRINSIFY_SPACE(constant, 4)
INTRINSIFY_SPACE(local, 5)
#undef INTRINSIFY_SPACE

#endif
