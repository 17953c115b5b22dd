// A stand-in for the vendor's header comes back here for the helpers, so the guard follows it.
#include "../vendor/half.h"
#ifndef INTRINSIFY_DEVICE_DETAIL_HALF_H
#define INTRINSIFY_DEVICE_DETAIL_HALF_H

#include "float16.h"

namespace intrinsify {
namespace detail {

template <> struct Float16<__half> : Float16Of<__half, true> {};
template <> struct Float16<__half2> : Float16<__half> {};

} // namespace detail
} // namespace intrinsify

INTRINSIFY_OPERAND(__half)
INTRINSIFY_OPERAND(__half2)

#if defined(INTRINSIFY_COMPLETES_HALF) && !defined(__HIP_NO_HALF_OPERATORS__)
#include "host_operators.h"
#endif

#endif
