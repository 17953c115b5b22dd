// The device side of the C library, apart from floating-point math.
#ifndef INTRINSIFY_SDK_IMPLICIT_LIBC_H
#define INTRINSIFY_SDK_IMPLICIT_LIBC_H

extern "C" {
__device__ int printf(const char *, ...);
__device__ void *malloc(__SIZE_TYPE__) noexcept;
__device__ void free(void *) noexcept;
#ifdef __NVPTX__
[[noreturn]] __device__ void __assertfail(const char *, const char *, unsigned, const char *,
                                          __SIZE_TYPE__);
#endif
}

// What glibc's assert calls. SPIR-V has no way to stop a kernel.
#if defined(__NVPTX__)
[[noreturn]] __device__ inline void __assert_fail(const char *__text, const char *__file,
                                                  unsigned __line, const char *__function) {
  __assertfail(__text, __file, __line, __function, sizeof(char));
}
__device__ __forceinline__ void __trap() { __builtin_trap(); }
#elif defined(__AMDGCN__)
[[noreturn]] __device__ inline void __assert_fail(const char *, const char *, unsigned,
                                                  const char *) {
  __builtin_trap();
}
__device__ __forceinline__ void __trap() { __builtin_trap(); }
#else
[[noreturn]] __device__ void __assert_fail(const char *, const char *, unsigned, const char *);
__device__ void __trap();
#endif

__device__ __forceinline__ void *memcpy(void *__to, const void *__from, __SIZE_TYPE__ __n) {
  return __builtin_memcpy(__to, __from, __n);
}
__device__ __forceinline__ void *memset(void *__to, int __byte, __SIZE_TYPE__ __n) {
  return __builtin_memset(__to, __byte, __n);
}

// Negating the unsigned value makes the most negative input wrap, as it does on the hardware.
#define INTRINSIFY_ABS(name, T)                                                                    \
  __device__ __forceinline__ T name(T __x) { return __x < 0 ? -(unsigned T)__x : __x; }
INTRINSIFY_ABS(abs, int)
INTRINSIFY_ABS(abs, long)
INTRINSIFY_ABS(abs, long long)
INTRINSIFY_ABS(labs, long)
INTRINSIFY_ABS(llabs, long long)
#undef INTRINSIFY_ABS

// glibc's own names for the classes of a number, which both vendors give to device code too.
#define INTRINSIFY_CLASS(name, builtin)                                                            \
  __device__ __forceinline__ int name(double __x) { return builtin(__x); }                         \
  __device__ __forceinline__ int name##f(float __x) { return builtin(__x); }
INTRINSIFY_CLASS(__isnan, __builtin_isnan)
INTRINSIFY_CLASS(__isinf, __builtin_isinf)
INTRINSIFY_CLASS(__finite, __builtin_isfinite)
INTRINSIFY_CLASS(__signbit, __builtin_signbit)
#undef INTRINSIFY_CLASS

__device__ long clock();
__device__ long long clock64();

#ifdef __SPIRV__
// On the other back ends Clang's wrapper of <new> supplies these.
__device__ void *operator new(__SIZE_TYPE__);
__device__ void *operator new[](__SIZE_TYPE__);
__device__ void operator delete(void *) noexcept;
__device__ void operator delete[](void *) noexcept;
__device__ inline void *operator new(__SIZE_TYPE__, void *__place) noexcept { return __place; }
#endif

#endif
