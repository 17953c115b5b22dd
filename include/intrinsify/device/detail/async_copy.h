// The copy behind every memcpy_async, and the types that describe it.
#pragma once
#pragma GCC system_header

#include "../vendor/runtime.h"

namespace cuda {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread
};

enum class async_contract_fulfillment { none, async };

template <size_t _Alignment> struct aligned_size_t {
  static constexpr size_t align = _Alignment;
  size_t value;
  __host__ __device__ explicit constexpr aligned_size_t(size_t __value) : value(__value) {}
  __host__ __device__ constexpr operator size_t() const { return value; }
};

} // namespace cuda

namespace intrinsify {
namespace detail {

struct OneThread {
  __device__ unsigned thread_rank() const { return 0; }
  __device__ unsigned size() const { return 1; }
};

/// What a type of element, or of size, promises about both addresses.
template <class _Tp> constexpr size_t __alignment_of_element = alignof(_Tp);
template <> inline constexpr size_t __alignment_of_element<void> = 1;
template <class _Size> constexpr size_t __alignment_of_size = 1;
template <size_t _Alignment>
constexpr size_t __alignment_of_size<cuda::aligned_size_t<_Alignment>> = _Alignment;

/// Neighbouring threads take neighbouring pieces, so that their accesses coalesce.
template <size_t _Alignment, class _Group>
__device__ __forceinline__ void copyShare(const _Group &__group, void *__to, const void *__from,
                                          size_t __bytes) {
  constexpr size_t __width = _Alignment < 16 ? _Alignment : 16;
  char *const __target = static_cast<char *>(__builtin_assume_aligned(__to, __width));
  const char *const __source = static_cast<char *>(__builtin_assume_aligned(__from, __width));
  const size_t __rank = __group.thread_rank(), __threads = __group.size();
  for (size_t __i = __rank; __i < __bytes / __width; __i += __threads)
    __builtin_memcpy(__target + __i * __width, __source + __i * __width, __width);
  const size_t __done = __bytes / __width * __width;
  for (size_t __i = __rank; __i < __bytes % __width; __i += __threads)
    __target[__done + __i] = __source[__done + __i];
}

template <class _Size, class _Group, class _Tp>
__device__ __forceinline__ cuda::async_contract_fulfillment
copyAligned(const _Group &__group, _Tp *__to, const void *__from, size_t __bytes) {
  constexpr size_t __byType = __alignment_of_element<_Tp>, __bySize = __alignment_of_size<_Size>;
  copyShare<(__byType > __bySize ? __byType : __bySize)>(__group, __to, __from, __bytes);
  return cuda::async_contract_fulfillment::none;
}

} // namespace detail
} // namespace intrinsify

/// The overloads of cuda::memcpy_async that end on a `_Waiter`. Pointers to two different types
/// promise no alignment.
#define INTRINSIFY_MEMCPY_ASYNC(_Waiter)                                                           \
  template <class _Group, class _To, class _From, class _Size, thread_scope _Scope>                \
  __device__ __forceinline__ async_contract_fulfillment memcpy_async(                              \
      const _Group &__group, _To *__to, const _From *__from, _Size __bytes, _Waiter<_Scope> &) {   \
    if constexpr (__is_same(_To, _From))                                                           \
      return intrinsify::detail::copyAligned<_Size>(__group, __to, __from, __bytes);               \
    else                                                                                           \
      return intrinsify::detail::copyAligned<_Size>(__group, (void *)__to, __from, __bytes);       \
  }                                                                                                \
  template <class _To, class _From, class _Size, thread_scope _Scope>                              \
  __device__ __forceinline__ async_contract_fulfillment memcpy_async(                              \
      _To *__to, const _From *__from, _Size __bytes, _Waiter<_Scope> &__waiter) {                  \
    return cuda::memcpy_async(intrinsify::detail::OneThread(), __to, __from, __bytes, __waiter);   \
  }
