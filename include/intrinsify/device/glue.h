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
#define INTRINSIFY_PRIVATE(_Type, __local) ((__attribute__((opencl_private)) _Type *)&(__local))
#define INTRINSIFY_POINTER_RESULTS(_Real, __suffix)                                                \
  INTRINSIFY_DEVICE void sincos(_Real __x, _Real *__sine, _Real *__cosine) {                       \
    _Real __second;                                                                                \
    *__sine = __ocml_sincos_##__suffix(__x, INTRINSIFY_PRIVATE(_Real, __second));                  \
    *__cosine = __second;                                                                          \
  }                                                                                                \
  INTRINSIFY_DEVICE void sincospi(_Real __x, _Real *__sine, _Real *__cosine) {                     \
    _Real __second;                                                                                \
    *__sine = __ocml_sincospi_##__suffix(__x, INTRINSIFY_PRIVATE(_Real, __second));                \
    *__cosine = __second;                                                                          \
  }                                                                                                \
  INTRINSIFY_DEVICE _Real modf(_Real __x, _Real *__whole) {                                        \
    _Real __second;                                                                                \
    const _Real __first = __ocml_modf_##__suffix(__x, INTRINSIFY_PRIVATE(_Real, __second));        \
    *__whole = __second;                                                                           \
    return __first;                                                                                \
  }                                                                                                \
  INTRINSIFY_DEVICE _Real remquo(_Real __x, _Real __y, int *__quotient) {                          \
    int __second;                                                                                  \
    const _Real __first = __ocml_remquo_##__suffix(__x, __y, INTRINSIFY_PRIVATE(int, __second));   \
    *__quotient = __second;                                                                        \
    return __first;                                                                                \
  }
INTRINSIFY_POINTER_RESULTS(float, f32)
INTRINSIFY_POINTER_RESULTS(double, f64)
#undef INTRINSIFY_POINTER_RESULTS
#undef INTRINSIFY_PRIVATE
#endif

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
