// Reductions and prefix sums over a group. They pair their operands as CUDA's do, so that sums of
// floats round alike.
#pragma once
#pragma GCC system_header

namespace cooperative_groups {

#define INTRINSIFY_FUNCTOR(name, result)                                                           \
  template <class _Tp> struct name {                                                               \
    __device__ _Tp operator()(_Tp __x, _Tp __y) const { return result; }                           \
  }
INTRINSIFY_FUNCTOR(plus, __x + __y);
INTRINSIFY_FUNCTOR(less, __y < __x ? __y : __x);
INTRINSIFY_FUNCTOR(greater, __x < __y ? __y : __x);
INTRINSIFY_FUNCTOR(bit_and, __x &__y);
INTRINSIFY_FUNCTOR(bit_or, __x | __y);
INTRINSIFY_FUNCTOR(bit_xor, __x ^ __y);
#undef INTRINSIFY_FUNCTOR

template <class _Group, class _Tp, class _Op = plus<__value_of<_Tp>>>
__device__ __value_of<_Tp> inclusive_scan(const _Group &__group, _Tp __given, _Op &&__op = _Op()) {
  __value_of<_Tp> __x = __given;
  for (unsigned __reach = 1; __reach < __group.size(); __reach *= 2) {
    const _Tp __earlier = __group.shfl_up(__x, __reach);
    __x = __group.thread_rank() < __reach ? __x : __value_of<_Tp>(__op(__x, __earlier));
  }
  return __x;
}

template <class _Group, class _Tp, class _Op = plus<__value_of<_Tp>>>
__device__ __value_of<_Tp> exclusive_scan(const _Group &__group, _Tp __given, _Op &&__op = _Op()) {
  __value_of<_Tp> __x = __given;
  __x = __group.shfl_up(cooperative_groups::inclusive_scan(__group, __x, __op), 1);
  return __group.thread_rank() ? __x : __value_of<_Tp>();
}

template <unsigned _Tile, class _Tp, class _Op>
__device__ auto reduce(const __warp_group<_Tile> &__group, _Tp __given, _Op &&__op)
    -> decltype(__op(__given, __given)) {
  __value_of<_Tp> __x = __given;
  const unsigned __size = _Tile ? _Tile : __group.size();
  if (_Tile == 0 && __size != 32)
    return __group.shfl(cooperative_groups::inclusive_scan(__group, __x, __op), __size - 1);
  for (unsigned __bit = __size > 32 ? 16 : __size / 2; __bit; __bit /= 2)
    __x = __op(__x, __group.shfl(__x, __group.thread_rank() ^ __bit));
  if (__size > 32)
    __x = __op(__group.shfl(__x, 0), __group.shfl(__x, 32));
  return __x;
}

} // namespace cooperative_groups
