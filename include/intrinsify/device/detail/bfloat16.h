// A stand-in for the vendor's header comes back here for the helpers, so the guard follows it.
#include "../vendor/bfloat16.h"
#ifndef INTRINSIFY_DEVICE_DETAIL_BFLOAT16_H
#define INTRINSIFY_DEVICE_DETAIL_BFLOAT16_H

#include "float16.h"

namespace intrinsify {
namespace detail {

template <> struct Float16<__nv_bfloat16> : Float16Of<__nv_bfloat16, false> {};
template <> struct Float16<__nv_bfloat162> : Float16<__nv_bfloat16> {};

} // namespace detail
} // namespace intrinsify

INTRINSIFY_OPERAND(__nv_bfloat16)
INTRINSIFY_OPERAND(__nv_bfloat162)

#endif
