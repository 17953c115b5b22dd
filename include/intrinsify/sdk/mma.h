// Warp matrix functions. Declared only.
#ifndef INTRINSIFY_SDK_MMA_H
#define INTRINSIFY_SDK_MMA_H

#include "cuda_bf16.h"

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

// How the elements of a fragment are held in registers and addressed in memory.
template <class _Tp, class _Memory = _Tp, int _PerWord = 1> struct __held_as {
  typedef _Tp __storage;
  typedef _Memory __memory;
  static constexpr int __per_word = _PerWord;
};
template <class _Tp> struct __element : __held_as<_Tp> {};
template <> struct __element<precision::tf32> : __held_as<float> {};
template <> struct __element<experimental::precision::u4> : __held_as<unsigned, void, 8> {};
template <> struct __element<experimental::precision::s4> : __held_as<int, void, 8> {};
template <> struct __element<experimental::precision::b1> : __held_as<unsigned, void, 32> {};

template <class _Use, int _Rows, int _Columns, int _Depth, class _Tp, class _Layout = void>
struct fragment {
  typedef typename __element<_Tp>::__storage storage_element_type;
  typedef
      typename std::conditional<__element<_Tp>::__per_word == 1, storage_element_type, _Tp>::type
          element_type;

  // The tile is shared evenly by 32 threads, except that half operands hold duplicates.
  enum {
    num_elements = __is_same(_Use, accumulator) ? _Rows * _Columns / 32
                   : __is_same(_Tp, __half)     ? 16
                   : __is_same(_Use, matrix_a)  ? _Rows * _Depth / 32
                                                : _Columns * _Depth / 32
  };
  enum { num_storage_elements = num_elements / __element<_Tp>::__per_word };
  __align__(8) storage_element_type x[num_storage_elements];
};

#define INTRINSIFY_SHAPE int _Rows, int _Columns, int _Depth
#define INTRINSIFY_FRAGMENT(Use, ...) fragment<Use, _Rows, _Columns, _Depth, __VA_ARGS__>

template <class _Use, INTRINSIFY_SHAPE, class _Tp, class _Layout>
__device__ void fill_fragment(INTRINSIFY_FRAGMENT(_Use, _Tp, _Layout) &,
                              const typename __element<_Tp>::__storage &);

template <class _Use, INTRINSIFY_SHAPE, class _Tp, class _Layout>
__device__ void load_matrix_sync(INTRINSIFY_FRAGMENT(_Use, _Tp, _Layout) &,
                                 const typename __element<_Tp>::__memory *, unsigned);

template <INTRINSIFY_SHAPE, class _Tp>
__device__ void load_matrix_sync(INTRINSIFY_FRAGMENT(accumulator, _Tp) &, const _Tp *, unsigned,
                                 layout_t);

template <INTRINSIFY_SHAPE, class _Tp>
__device__ void store_matrix_sync(_Tp *, const INTRINSIFY_FRAGMENT(accumulator, _Tp) &, unsigned,
                                  layout_t);

#define INTRINSIFY_PRODUCT(name, ...)                                                              \
  template <INTRINSIFY_SHAPE, class _Out, class _In, class _Sum, class _LayoutA, class _LayoutB>   \
  __device__ void name(INTRINSIFY_FRAGMENT(accumulator, _Out) &,                                   \
                       const INTRINSIFY_FRAGMENT(matrix_a, _In, _LayoutA) &,                       \
                       const INTRINSIFY_FRAGMENT(matrix_b, _In, _LayoutB) &,                       \
                       const INTRINSIFY_FRAGMENT(accumulator, _Sum) &, __VA_ARGS__)
INTRINSIFY_PRODUCT(mma_sync, bool = false);
INTRINSIFY_PRODUCT(bmma_sync, experimental::bmmaBitOp = experimental::bmmaBitOpXOR,
                   experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC);

#undef INTRINSIFY_PRODUCT
#undef INTRINSIFY_FRAGMENT
#undef INTRINSIFY_SHAPE

__device__ float __float_to_tf32(float);

} // namespace wmma
} // namespace nvcuda

#endif
