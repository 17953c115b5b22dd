// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/warp.h"
#ifndef INTRINSIFY_DEVICE_WARP_H
#define INTRINSIFY_DEVICE_WARP_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_sync(unsigned int __members, int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_sync(unsigned int __members, long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_sync(unsigned int __members, long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_sync(unsigned int __members, float __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_sync(unsigned int __members, double __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_up_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_up_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_up_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_up_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_up_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_up_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_up_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_up_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_down_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_down_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_down_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_down_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_down_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_down_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_down_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_down_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_xor_sync(unsigned int __members, int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_xor_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_xor_sync(unsigned int __members, long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_xor_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_xor_sync(unsigned int __members, long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_xor_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_xor_sync(unsigned int __members, float __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_xor_sync(unsigned int __members, double __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_syncwarp(unsigned int __members = 0xffffffff) { return intrinsify::detail::synchronizeWarp(__members); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_activemask() {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nvvm_activemask();
#else
  return intrinsify::detail::ballotOf(~0u, true);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ballot_sync(unsigned int __members, int __holds) { return intrinsify::detail::ballotOf(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_any_sync(unsigned int __members, int __holds) { return intrinsify::detail::ballotOf(__members, __holds) != 0; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_all_sync(unsigned int __members, int __holds) { return intrinsify::detail::ballotOf(__members, !__holds) == 0; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_uni_sync(unsigned int __members, int __holds) { return intrinsify::detail::isUnanimous(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, int __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, unsigned int __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, long __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, unsigned long __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, long long __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, unsigned long long __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, float __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_any_sync(unsigned int __members, double __value) { return intrinsify::detail::matchingLanes(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, int __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, unsigned int __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, long __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, unsigned long __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, long long __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, unsigned long long __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, float __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_match_all_sync(unsigned int __members, double __value, int *__answer) { return intrinsify::detail::allMatch(__members, __value, __answer); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_reduce_add_sync(unsigned int __members, int __value) { return INTRINSIFY_REDUCE(int, __members, __value, unsigned(__x) + __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_add_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x + __y); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_reduce_min_sync(unsigned int __members, int __value) { return INTRINSIFY_REDUCE(int, __members, __value, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_min_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_reduce_max_sync(unsigned int __members, int __value) { return INTRINSIFY_REDUCE(int, __members, __value, __x > __y ? __x : __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_max_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x > __y ? __x : __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_and_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x & __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_or_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x | __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_reduce_xor_sync(unsigned int __members, unsigned int __value) { return INTRINSIFY_REDUCE(unsigned, __members, __value, __x ^ __y); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_redux_add_s32(int __value, unsigned int __members) { return intrinsify_reduce_add_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_add_u32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_add_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_redux_min_s32(int __value, unsigned int __members) { return intrinsify_reduce_min_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_min_u32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_min_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_redux_max_s32(int __value, unsigned int __members) { return intrinsify_reduce_max_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_max_u32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_max_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_and_b32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_and_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_or_b32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_or_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_redux_xor_b32(unsigned int __value, unsigned int __members) { return intrinsify_reduce_xor_sync(__members, __value); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl(int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl(unsigned int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl(long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl(unsigned long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl(long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl(unsigned long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl(float __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl(double __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_up(int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_up(unsigned int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_up(long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_up(unsigned long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_up(long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_up(unsigned long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_up(float __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_up(double __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_down(int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_down(unsigned int __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_down(long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_down(unsigned long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_down(long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_down(unsigned long long __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_down(float __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_down(double __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_xor(int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_xor(unsigned int __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_xor(long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_xor(unsigned long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_xor(long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_xor(unsigned long long __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_xor(float __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_xor(double __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(~0u, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ballot(int __holds) { return intrinsify_ballot_sync(~0u, __holds); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_any(int __holds) { return intrinsify_any_sync(~0u, __holds); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_all(int __holds) { return intrinsify_all_sync(~0u, __holds); }
#endif

#ifdef INTRINSIFY_SUPPLIES_WARP
#include "../sdk/api/warp.h"
#elif defined(INTRINSIFY_COMPLETES_WARP)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/warp.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
