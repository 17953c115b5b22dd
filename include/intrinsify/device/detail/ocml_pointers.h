// OCML's functions that store a second result.
#pragma once

namespace intrinsify {
namespace detail {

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

} // namespace detail
} // namespace intrinsify
