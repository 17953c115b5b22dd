// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/memory.h"
#ifndef INTRINSIFY_DEVICE_MEMORY_H
#define INTRINSIFY_DEVICE_MEMORY_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldg(const _Tp *__place) { return *__place; }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldcs(const _Tp *__place) { return *__place; }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldca(const _Tp *__place) { return *__place; }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldlu(const _Tp *__place) { return *__place; }
template <class _Tp> INTRINSIFY_DEVICE void intrinsify_stwb(_Tp *__place, intrinsify::detail::Undeduced<_Tp> __value) { return (void)(*__place = __value); }
template <class _Tp> INTRINSIFY_DEVICE void intrinsify_stcs(_Tp *__place, intrinsify::detail::Undeduced<_Tp> __value) { return (void)(*__place = __value); }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldcg(const _Tp *__place) { return intrinsify::detail::volatileLoad(__place); }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_ldcv(const _Tp *__place) { return intrinsify::detail::volatileLoad(__place); }
template <class _Tp> INTRINSIFY_DEVICE void intrinsify_stwt(_Tp *__place, intrinsify::detail::Undeduced<_Tp> __value) { return intrinsify::detail::volatileStore(__place, __value); }
template <class _Tp> INTRINSIFY_DEVICE void intrinsify_stcg(_Tp *__place, intrinsify::detail::Undeduced<_Tp> __value) { return intrinsify::detail::volatileStore(__place, __value); }
template <class _Tp> INTRINSIFY_DEVICE _Tp intrinsify_atomicAdd(_Tp *__place, intrinsify::detail::Undeduced<_Tp> __value) { return atomicAdd(__place, __value); }
#endif

#ifdef INTRINSIFY_SUPPLIES_MEMORY
#include "../sdk/api/memory.h"
#endif

#endif
#endif
