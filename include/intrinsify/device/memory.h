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
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_cvta_generic_to_shared(const void *__place) { return intrinsify::detail::sharedAddress(__place); }
template <class = void> INTRINSIFY_DEVICE void * intrinsify_cvta_shared_to_generic(unsigned long __address) { return intrinsify::detail::sharedPointer<void>(__address); }
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_cvta_generic_to_global(const void *__place) { return (unsigned long)__place; }
template <class = void> INTRINSIFY_DEVICE void * intrinsify_cvta_global_to_generic(unsigned long __address) { return (void *)__address; }
#endif

#ifdef INTRINSIFY_SUPPLIES_MEMORY
#include "../sdk/api/memory.h"
#elif defined(INTRINSIFY_COMPLETES_MEMORY)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/memory.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
