// Takes the place of <cuda/std/type_traits>. Under Clang the host's traits serve device code too.
#pragma once
#pragma GCC system_header

#include "vendor/runtime.h"

#if !defined(INTRINSIFY_STAND_IN_HEADERS) && __has_include(<cuda/std/type_traits>)
#include <cuda/std/type_traits>
#else
#include <type_traits>

// One by one, since the rest of std, such as numeric_limits, knows nothing of half.
#define INTRINSIFY_TEST(__name) using ::std::__name, ::std::__name##_v
#define INTRINSIFY_TRANSFORM(__name) using ::std::__name, ::std::__name##_t

namespace cuda {
namespace std {

using ::std::bool_constant, ::std::false_type, ::std::integral_constant, ::std::true_type;
using ::std::void_t;

INTRINSIFY_TEST(is_arithmetic);
INTRINSIFY_TEST(is_array);
INTRINSIFY_TEST(is_base_of);
INTRINSIFY_TEST(is_const);
INTRINSIFY_TEST(is_convertible);
INTRINSIFY_TEST(is_enum);
INTRINSIFY_TEST(is_floating_point);
INTRINSIFY_TEST(is_integral);
INTRINSIFY_TEST(is_pointer);
INTRINSIFY_TEST(is_reference);
INTRINSIFY_TEST(is_same);
INTRINSIFY_TEST(is_signed);
INTRINSIFY_TEST(is_unsigned);
INTRINSIFY_TEST(is_void);
INTRINSIFY_TRANSFORM(conditional);
INTRINSIFY_TRANSFORM(decay);
INTRINSIFY_TRANSFORM(enable_if);
INTRINSIFY_TRANSFORM(make_signed);
INTRINSIFY_TRANSFORM(make_unsigned);
INTRINSIFY_TRANSFORM(remove_const);
INTRINSIFY_TRANSFORM(remove_cv);
INTRINSIFY_TRANSFORM(remove_pointer);
INTRINSIFY_TRANSFORM(remove_reference);
INTRINSIFY_TRANSFORM(underlying_type);

} // namespace std
} // namespace cuda

#undef INTRINSIFY_TEST
#undef INTRINSIFY_TRANSFORM
#endif
