// NVIDIA's approximate hyperbolic tangent.
#pragma once

namespace intrinsify {
namespace detail {

// Clang has no builtin for this instruction, and its headers do not declare the one in libdevice.
INTRINSIFY_DEVICE float approximateTanh(float __x) {
  __asm__("tanh.approx.f32 %0, %0;" : "+f"(__x));
  return __x;
}

} // namespace detail
} // namespace intrinsify
