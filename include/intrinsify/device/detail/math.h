// What the math library's lowerings need on every target. math.h includes this header.
//
// Parameters and locals have reserved names, because the including file may define any macro.
#pragma once

namespace intrinsify {
namespace detail {

// Has no definition: a link error is better than a wrong result.
template <class _Result> __attribute__((device)) _Result unsupportedOnThisTarget();

// Any larger exponent overflows or underflows just the same.
INTRINSIFY_DEVICE int clampExponent(long __n) {
  return __n < -4096 ? -4096 : __n > 4096 ? 4096 : static_cast<int>(__n);
}

} // namespace detail
} // namespace intrinsify
