// What the lowerings in rules/ need besides builtins. math.h includes this header.
//
// Parameters and locals have reserved names, because the including file may define any macro.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifdef INTRINSIFY_SPIRV
// The builtins that occur only inside expressions, so that no rule gives their signature.
__attribute__((device)) float __spirv_ocl_sincos(float, float *);
__attribute__((device)) double __spirv_ocl_sincos(double, double *);
__attribute__((device)) int __spirv_ocl_ilogb(float);
__attribute__((device)) int __spirv_ocl_ilogb(double);
#endif

namespace intrinsify {
namespace detail {

// Has no definition: a link error is better than a wrong result.
template <class _Result> __attribute__((device)) _Result unsupportedOnThisTarget();

// Any larger exponent overflows or underflows just the same.
INTRINSIFY_DEVICE int clampExponent(long __n) {
  return __n < -4096 ? -4096 : __n > 4096 ? 4096 : static_cast<int>(__n);
}

#ifdef INTRINSIFY_NVPTX
// Clang has no builtin for this instruction, and its headers do not declare the one in libdevice.
INTRINSIFY_DEVICE float approximateTanh(float __x) {
  __asm__("tanh.approx.f32 %0, %0;" : "+f"(__x));
  return __x;
}
#endif

#ifdef INTRINSIFY_AMDGCN
// OCML stores a second result only to private memory, and the caller's pointer may be anywhere.
// Clang's releases spell that address space differently.
struct PrivatePointer {
  void *__place;
  template <class _Pointee> __attribute__((device, __always_inline__)) operator _Pointee *() const {
    return (_Pointee *)__place;
  }
};
#define INTRINSIFY_POINTER_RESULTS(_Real, __suffix)                                                \
  INTRINSIFY_DEVICE void sincos(_Real __x, _Real *__sine, _Real *__cosine) {                       \
    _Real __second;                                                                                \
    *__sine = __ocml_sincos_##__suffix(__x, PrivatePointer{&__second});                            \
    *__cosine = __second;                                                                          \
  }                                                                                                \
  INTRINSIFY_DEVICE void sincospi(_Real __x, _Real *__sine, _Real *__cosine) {                     \
    _Real __second;                                                                                \
    *__sine = __ocml_sincospi_##__suffix(__x, PrivatePointer{&__second});                          \
    *__cosine = __second;                                                                          \
  }                                                                                                \
  INTRINSIFY_DEVICE _Real modf(_Real __x, _Real *__whole) {                                        \
    _Real __second;                                                                                \
    const _Real __first = __ocml_modf_##__suffix(__x, PrivatePointer{&__second});                  \
    *__whole = __second;                                                                           \
    return __first;                                                                                \
  }                                                                                                \
  INTRINSIFY_DEVICE _Real remquo(_Real __x, _Real __y, int *__quotient) {                          \
    int __second;                                                                                  \
    const _Real __first = __ocml_remquo_##__suffix(__x, __y, PrivatePointer{&__second});           \
    *__quotient = __second;                                                                        \
    return __first;                                                                                \
  }
INTRINSIFY_POINTER_RESULTS(float, f32)
INTRINSIFY_POINTER_RESULTS(double, f64)
#undef INTRINSIFY_POINTER_RESULTS

// OCML's own reflection loses digits, and overflows in Gamma(-x) before the result underflows.
INTRINSIFY_DEVICE float gammaByRecurrence(float __x) {
  if (!(__x < -4 && __x > -43) || __x == __builtin_truncf(__x))
    return __ocml_tgamma_f32(__x);
  // Gamma(x) = Gamma(x + n) / (x (x + 1) ... (x + n - 1)), with the product in two floats.
  float __high = 5.42101086e-20f, __low = 0;
  for (; __x < -1; __x += 1) {
    float __product = __high * __x;
    __asm__("" : "+v"(__product));
    __low = __builtin_fmaf(__low, __x, __builtin_fmaf(__high, __x, -__product));
    __high = __product;
  }
  return __ocml_tgamma_f32(__x) / (__high + __low) * 5.42101086e-20f;
}
#endif

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
