// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)
#include "../../device/memory.h"
#endif
#ifndef INTRINSIFY_SDK_API_MEMORY_H
#define INTRINSIFY_SDK_API_MEMORY_H
#pragma GCC system_header
#include "mode.h"

template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldg(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldg(__place))
template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldcs(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldcs(__place))
template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldca(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldca(__place))
template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldlu(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldlu(__place))
template <class _Tp> INTRINSIFY_API_DEVICE void __stwb(_Tp *__place, __intrinsify_undeduced<_Tp> __value) INTRINSIFY_API_BODY(intrinsify_stwb(__place, __value))
template <class _Tp> INTRINSIFY_API_DEVICE void __stcs(_Tp *__place, __intrinsify_undeduced<_Tp> __value) INTRINSIFY_API_BODY(intrinsify_stcs(__place, __value))
template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldcg(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldcg(__place))
template <class _Tp> INTRINSIFY_API_DEVICE _Tp __ldcv(const _Tp *__place) INTRINSIFY_API_BODY(intrinsify_ldcv(__place))
template <class _Tp> INTRINSIFY_API_DEVICE void __stwt(_Tp *__place, __intrinsify_undeduced<_Tp> __value) INTRINSIFY_API_BODY(intrinsify_stwt(__place, __value))
template <class _Tp> INTRINSIFY_API_DEVICE void __stcg(_Tp *__place, __intrinsify_undeduced<_Tp> __value) INTRINSIFY_API_BODY(intrinsify_stcg(__place, __value))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __cvta_generic_to_shared(const void *__place) INTRINSIFY_API_BODY(intrinsify_cvta_generic_to_shared(__place))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE void * __cvta_shared_to_generic(unsigned long __address) INTRINSIFY_API_BODY(intrinsify_cvta_shared_to_generic(__address))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __cvta_generic_to_global(const void *__place) INTRINSIFY_API_BODY(intrinsify_cvta_generic_to_global(__place))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE void * __cvta_global_to_generic(unsigned long __address) INTRINSIFY_API_BODY(intrinsify_cvta_global_to_generic(__address))

#endif
