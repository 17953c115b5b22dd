// CUDA's overloads of min and max. On the device HIP takes integers of two types to double, and on
// the host it takes everything to int.
#pragma once
#pragma GCC system_header

#if defined(__HIP__) && !defined(INTRINSIFY_SDK_PRELUDE_H)
#include <hip/hip_runtime.h>

#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// As templates, they yield to HIP's functions and to the user's.
#define INTRINSIFY_REALS(name)                                                                     \
  template <class = void> __host__ inline float name(float __a, float __b) {                       \
    return __builtin_f##name##f(__a, __b);                                                         \
  }                                                                                                \
  template <class = void> __host__ inline double name(double __a, double __b) {                    \
    return __builtin_f##name(__a, __b);                                                            \
  }
INTRINSIFY_REALS(min)
INTRINSIFY_REALS(max)
#undef INTRINSIFY_REALS

#include "../sdk/implicit/min_max.h"

// In CUDA a small integer is promoted to suit one of those. HIP's template for any two numbers is
// a better match than that, so this one is as good, and wins the tie by its attribute.
#define INTRINSIFY_PROMOTED(name)                                                                  \
  template <class _Lhs, class _Rhs>                                                                \
  __device__ __forceinline__                                                                       \
      typename std::enable_if<__is_integral(_Lhs) && __is_integral(_Rhs) &&                        \
                                  (sizeof(_Lhs) < sizeof(int) || sizeof(_Rhs) < sizeof(int)),      \
                              decltype(_Lhs() + _Rhs())>::type                                     \
      name(_Lhs __a, _Rhs __b) __attribute__((__enable_if__(true, ""))) {                          \
    return name(decltype(__a + __b)(__a), decltype(__a + __b)(__b));                               \
  }
INTRINSIFY_PROMOTED(min)
INTRINSIFY_PROMOTED(max)
#undef INTRINSIFY_PROMOTED

#pragma pop_macro("max")
#pragma pop_macro("min")
#endif
