// Loads and stores with cache hints, and address space queries.
#ifndef INTRINSIFY_SDK_IMPLICIT_MEMORY_H
#define INTRINSIFY_SDK_IMPLICIT_MEMORY_H

// Keeps an argument out of template deduction, so that it converts as it would for an overload.
template <class _Tp> struct __intrinsify_same {
  typedef _Tp __type;
};

// These hints change only speed, so a plain access is right.
template <class _Tp> __device__ __forceinline__ _Tp __ldg(const _Tp *__p) { return *__p; }
template <class _Tp> __device__ __forceinline__ _Tp __ldca(const _Tp *__p) { return *__p; }
template <class _Tp> __device__ __forceinline__ _Tp __ldcs(const _Tp *__p) { return *__p; }
template <class _Tp> __device__ __forceinline__ _Tp __ldlu(const _Tp *__p) { return *__p; }
template <class _Tp>
__device__ __forceinline__ void __stwb(_Tp *__p, typename __intrinsify_same<_Tp>::__type __v) {
  *__p = __v;
}
template <class _Tp>
__device__ __forceinline__ void __stcs(_Tp *__p, typename __intrinsify_same<_Tp>::__type __v) {
  *__p = __v;
}

// Programs use these to get past a cache that is not coherent, so they are declared only.
template <class _Tp> __device__ _Tp __ldcg(const _Tp *);
template <class _Tp> __device__ _Tp __ldcv(const _Tp *);
template <class _Tp> __device__ void __stcg(_Tp *, typename __intrinsify_same<_Tp>::__type);
template <class _Tp> __device__ void __stwt(_Tp *, typename __intrinsify_same<_Tp>::__type);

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
INTRINSIFY_SPACE(global, 1)
INTRINSIFY_SPACE(shared, 3)
INTRINSIFY_SPACE(constant, 4)
INTRINSIFY_SPACE(local, 5)
#undef INTRINSIFY_SPACE

#endif
