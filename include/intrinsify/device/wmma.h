// nvcuda::wmma, for targets and builds that lack it. Takes the place of <mma.h>.
#pragma once
#pragma GCC system_header

#include "vendor/runtime.h"

#if defined(INTRINSIFY_CUDA_HEADERS)
#include <mma.h>
#elif defined(__HIP__) || defined(__CUDA__)

#if defined(INTRINSIFY_STAND_IN_HEADERS) || __has_include(<hip/hip_bf16.h>)
#include "vendor/bfloat16.h"
#define INTRINSIFY_HAS_BFLOAT16
#endif
#include "vendor/half.h"
// <mma.h> also gives host code its operators on half.
#ifdef INTRINSIFY_HIP_HEADERS
#include "half.h"
#endif

#if defined(INTRINSIFY_DECLARATIONS_ONLY)
#elif defined(__HIP__)
#include "detail/wmma.h"
#else
#include "detail/wmma_nvptx.h"
#endif

#include "../sdk/api/mode.h"

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}
namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

/// How the elements of a fragment are held in registers and addressed in memory.
template <class _Tp> struct __element {
  typedef _Tp __value, __storage, __memory;
  static const int __per_word = 1;
};
template <> struct __element<precision::tf32> : __element<float> {};
template <class _Tp, class _Storage, int _PerWord> struct __packed_element {
  typedef _Tp __value;
  typedef _Storage __storage;
  typedef void __memory;
  static const int __per_word = _PerWord;
};
#define INTRINSIFY_PACKED(_Tp, ...)                                                                \
  template <>                                                                                      \
  struct __element<experimental::precision::_Tp>                                                   \
      : __packed_element<experimental::precision::_Tp, __VA_ARGS__> {}
INTRINSIFY_PACKED(u4, unsigned, 8);
INTRINSIFY_PACKED(s4, int, 8);
INTRINSIFY_PACKED(b1, unsigned, 32);
#undef INTRINSIFY_PACKED

#define INTRINSIFY_SHAPE int _Rows, int _Columns, int _Depth
#define INTRINSIFY_FRAGMENT(_Use, ...) fragment<_Use, _Rows, _Columns, _Depth, __VA_ARGS__>
#define INTRINSIFY_TILES(_Tp)                                                                      \
  intrinsify::detail::Wmma<_Rows, _Columns, _Depth, typename __element<_Tp>::__memory>

/// On NVIDIA the lanes share a tile evenly, except that half operands hold duplicates.
template <class _Use, INTRINSIFY_SHAPE, class _Tp,
          bool _IsOperand = !__is_same(_Use, accumulator) && __element<_Tp>::__per_word == 1>
struct __per_lane {
  static const int __count = __is_same(_Use, accumulator) ? _Rows * _Columns / 32
                             : __is_same(_Tp, __half)     ? 16
                             : __is_same(_Use, matrix_a)  ? _Rows * _Depth / 32
                                                          : _Columns * _Depth / 32;
};
#if defined(__HIP__) && !defined(INTRINSIFY_DECLARATIONS_ONLY)
template <class _Use, INTRINSIFY_SHAPE, class _Tp>
struct __per_lane<_Use, _Rows, _Columns, _Depth, _Tp, true>
    : INTRINSIFY_TILES(_Tp)::template _Operand<__is_same(_Use, matrix_a)> {};
#endif

template <class _Use, INTRINSIFY_SHAPE, class _Tp, class _Layout = void> struct fragment {
  typedef typename __element<_Tp>::__storage storage_element_type;
  typedef typename __element<_Tp>::__value element_type;
  enum { num_elements = __per_lane<_Use, _Rows, _Columns, _Depth, _Tp>::__count };
  enum { num_storage_elements = num_elements / __element<_Tp>::__per_word };
  __attribute__((__aligned__(8))) storage_element_type x[num_storage_elements];
};

// clang-format off
template <class _Use, INTRINSIFY_SHAPE, class _Tp, class _Layout>
INTRINSIFY_API_DEVICE void fill_fragment(INTRINSIFY_FRAGMENT(_Use, _Tp, _Layout) &__tile,
                                         const typename __element<_Tp>::__storage &__value)
INTRINSIFY_API_BODY(intrinsify::detail::fillWith<__element<_Tp>::__per_word>(__tile.x, __value))

template <class _Use, INTRINSIFY_SHAPE, class _Tp, class _Layout>
INTRINSIFY_API_DEVICE void load_matrix_sync(INTRINSIFY_FRAGMENT(_Use, _Tp, _Layout) &__tile,
                                            const typename __element<_Tp>::__memory *__from,
                                            unsigned __stride)
INTRINSIFY_API_BODY(
    INTRINSIFY_TILES(_Tp)::template __load<__is_same(_Use, matrix_a), __is_same(_Layout, col_major)>(
        __tile.x, __from, __stride))

template <INTRINSIFY_SHAPE, class _Tp>
INTRINSIFY_API_DEVICE void load_matrix_sync(INTRINSIFY_FRAGMENT(accumulator, _Tp) &__tile,
                                            const __intrinsify_undeduced<_Tp> *__from,
                                            unsigned __stride, layout_t __layout)
INTRINSIFY_API_BODY(intrinsify::detail::WmmaSums<_Rows, _Columns, _Depth, _Tp>::__load(
    __tile.x, __from, __stride, __layout == mem_col_major))

template <INTRINSIFY_SHAPE, class _Tp>
INTRINSIFY_API_DEVICE void store_matrix_sync(__intrinsify_undeduced<_Tp> *__to,
                                             const INTRINSIFY_FRAGMENT(accumulator, _Tp) &__tile,
                                             unsigned __stride, layout_t __layout)
INTRINSIFY_API_BODY(intrinsify::detail::WmmaSums<_Rows, _Columns, _Depth, _Tp>::__store(
    __to, __tile.x, __stride, __layout == mem_col_major))

#define INTRINSIFY_PRODUCT(__head, ...)                                                            \
  template <INTRINSIFY_SHAPE, class _Out, class _In, class _Sum, class _LayoutA, class _LayoutB>   \
  __head(INTRINSIFY_FRAGMENT(accumulator, _Out) &__d,                                              \
         const INTRINSIFY_FRAGMENT(matrix_a, _In, _LayoutA) &__a,                                  \
         const INTRINSIFY_FRAGMENT(matrix_b, _In, _LayoutB) &__b,                                  \
         const INTRINSIFY_FRAGMENT(accumulator, _Sum) &__c, __VA_ARGS__)
INTRINSIFY_PRODUCT(INTRINSIFY_API_DEVICE void mma_sync, bool __saturates = false)
INTRINSIFY_API_BODY(INTRINSIFY_TILES(_In)::template __multiply<__is_same(_LayoutA, col_major),
                                                               __is_same(_LayoutB, col_major)>(
    __d.x, __a.x, __b.x, __c.x, __saturates))

INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE float __float_to_tf32(float __x)
INTRINSIFY_API_BODY(intrinsify::detail::nearestTf32(__x))
    // clang-format on

    // Declared only, as is all work on elements of less than a byte.
    INTRINSIFY_PRODUCT(__attribute__((device)) void bmma_sync,
                       experimental::bmmaBitOp = experimental::bmmaBitOpXOR,
                       experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC);

#undef INTRINSIFY_PRODUCT
#undef INTRINSIFY_TILES
#undef INTRINSIFY_FRAGMENT
#undef INTRINSIFY_SHAPE

} // namespace wmma
} // namespace nvcuda
#endif
