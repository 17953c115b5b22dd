// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/simd.h"
#ifndef INTRINSIFY_DEVICE_SIMD_H
#define INTRINSIFY_DEVICE_SIMD_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vadd2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x + __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsub2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x - __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vadd4(unsigned int __a, unsigned int __b) { return intrinsify::detail::addBytes(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsub4(unsigned int __a, unsigned int __b) { return intrinsify::detail::subtractBytes(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vaddss2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __builtin_elementwise_add_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vaddss4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __builtin_elementwise_add_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vaddus2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __builtin_elementwise_add_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vaddus4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __builtin_elementwise_add_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsubss2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __builtin_elementwise_sub_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsubss4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __builtin_elementwise_sub_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsubus2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __builtin_elementwise_sub_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsubus4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __builtin_elementwise_sub_sat(__x, __y)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vneg2(unsigned int __a) { return intrinsify_vsub2(0, __a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vneg4(unsigned int __a) { return intrinsify_vsub4(0, __a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vnegss2(unsigned int __a) { return intrinsify_vsubss2(0, __a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vnegss4(unsigned int __a) { return intrinsify_vsubss4(0, __a); }
#endif
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmins2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmaxs2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x > __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmins4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmaxs4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x > __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vminu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmaxu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x > __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vminu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x < __y ? __x : __y); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vmaxu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x > __y ? __x : __y); }
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabs2(unsigned int __a) { return intrinsify_vmaxs2(__a, intrinsify_vneg2(__a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabs4(unsigned int __a) { return intrinsify_vmaxs4(__a, intrinsify_vneg4(__a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsss2(unsigned int __a) { return intrinsify_vmaxs2(__a, intrinsify_vnegss2(__a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsss4(unsigned int __a) { return intrinsify_vmaxs4(__a, intrinsify_vnegss4(__a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsdiffs2(unsigned int __a, unsigned int __b) { return intrinsify_vsub2(intrinsify_vmaxs2(__a, __b), intrinsify_vmins2(__a, __b)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsdiffs4(unsigned int __a, unsigned int __b) { return intrinsify_vsub4(intrinsify_vmaxs4(__a, __b), intrinsify_vmins4(__a, __b)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsdiffu2(unsigned int __a, unsigned int __b) { return intrinsify_vsub2(intrinsify_vmaxu2(__a, __b), intrinsify_vminu2(__a, __b)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vabsdiffu4(unsigned int __a, unsigned int __b) { return intrinsify_vsub4(intrinsify_vmaxu4(__a, __b), intrinsify_vminu4(__a, __b)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsadu2(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_sad_u16(__a, __b, 0);
#else
  return intrinsify::detail::sumOfLanes<2>(intrinsify_vabsdiffu2(__a, __b));
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsadu4(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_sad_u8(__a, __b, 0);
#else
  return intrinsify::detail::sumOfLanes<4>(intrinsify_vabsdiffu4(__a, __b));
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsads2(unsigned int __a, unsigned int __b) { return intrinsify_vsadu2(__a ^ intrinsify::detail::topBits<2>(), __b ^ intrinsify::detail::topBits<2>()); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsads4(unsigned int __a, unsigned int __b) { return intrinsify_vsadu4(__a ^ intrinsify::detail::topBits<4>(), __b ^ intrinsify::detail::topBits<4>()); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vhaddu2(unsigned int __a, unsigned int __b) { return intrinsify::detail::meanOf<2>(__a, __b, false); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vhaddu4(unsigned int __a, unsigned int __b) { return intrinsify::detail::meanOf<4>(__a, __b, false); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vavgu2(unsigned int __a, unsigned int __b) { return intrinsify::detail::meanOf<2>(__a, __b, true); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vavgu4(unsigned int __a, unsigned int __b) { return intrinsify::detail::meanOf<4>(__a, __b, true); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vavgs2(unsigned int __a, unsigned int __b) { return intrinsify::detail::signedMeanOf<2>(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vavgs4(unsigned int __a, unsigned int __b) { return intrinsify::detail::signedMeanOf<4>(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpeq2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x == __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpne2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x != __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmplts2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x < __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpltu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x < __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmples2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x <= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpleu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x <= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgts2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x > __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgtu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x > __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpges2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 2, __a, __b, __x >= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgeu2(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 2, __a, __b, __x >= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpeq4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x == __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpne4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x != __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmplts4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x < __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpltu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x < __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmples4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x <= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpleu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x <= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgts4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x > __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgtu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x > __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpges4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(s, 4, __a, __b, __x >= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vcmpgeu4(unsigned int __a, unsigned int __b) { return INTRINSIFY_LANES(u, 4, __a, __b, __x >= __y); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vseteq2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpeq2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetne2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpne2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetlts2(unsigned int __a, unsigned int __b) { return intrinsify_vcmplts2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetltu2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpltu2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetles2(unsigned int __a, unsigned int __b) { return intrinsify_vcmples2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetleu2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpleu2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgts2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgts2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgtu2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgtu2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetges2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpges2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgeu2(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgeu2(__a, __b) & intrinsify::detail::lowBits<2>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vseteq4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpeq4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetne4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpne4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetlts4(unsigned int __a, unsigned int __b) { return intrinsify_vcmplts4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetltu4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpltu4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetles4(unsigned int __a, unsigned int __b) { return intrinsify_vcmples4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetleu4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpleu4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgts4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgts4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgtu4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgtu4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetges4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpges4(__a, __b) & intrinsify::detail::lowBits<4>(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_vsetgeu4(unsigned int __a, unsigned int __b) { return intrinsify_vcmpgeu4(__a, __b) & intrinsify::detail::lowBits<4>(); }
#endif
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimin3_s32(int __a, int __b, int __c) { return intrinsify::detail::smallerOf(intrinsify::detail::smallerOf(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimin3_u32(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify::detail::smallerOf(intrinsify::detail::smallerOf(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimax3_s32(int __a, int __b, int __c) { return intrinsify::detail::largerOf(intrinsify::detail::largerOf(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimax3_u32(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify::detail::largerOf(intrinsify::detail::largerOf(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_viaddmin_s32(int __a, int __b, int __c) { return intrinsify::detail::smallerOf(int(unsigned(__a) + __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmin_u32(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify::detail::smallerOf(unsigned(unsigned(__a) + __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_viaddmax_s32(int __a, int __b, int __c) { return intrinsify::detail::largerOf(int(unsigned(__a) + __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmax_u32(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify::detail::largerOf(unsigned(unsigned(__a) + __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vibmin_s32(int __a, int __b, bool *__isFirst) { return (*__isFirst = __a <= __b) ? __a : __b; }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmin_u32(unsigned int __a, unsigned int __b, bool *__isFirst) { return (*__isFirst = __a <= __b) ? __a : __b; }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vibmax_s32(int __a, int __b, bool *__isFirst) { return (*__isFirst = __a >= __b) ? __a : __b; }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmax_u32(unsigned int __a, unsigned int __b, bool *__isFirst) { return (*__isFirst = __a >= __b) ? __a : __b; }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimin_s32_relu(int __a, int __b) { return intrinsify::detail::largerOf(intrinsify::detail::smallerOf(__a, __b), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimax_s32_relu(int __a, int __b) { return intrinsify::detail::largerOf(intrinsify::detail::largerOf(__a, __b), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimin3_s32_relu(int __a, int __b, int __c) { return intrinsify::detail::largerOf(intrinsify_vimin3_s32(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_vimax3_s32_relu(int __a, int __b, int __c) { return intrinsify::detail::largerOf(intrinsify_vimax3_s32(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_viaddmin_s32_relu(int __a, int __b, int __c) { return intrinsify::detail::largerOf(intrinsify_viaddmin_s32(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_viaddmax_s32_relu(int __a, int __b, int __c) { return intrinsify::detail::largerOf(intrinsify_viaddmax_s32(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimin3_s16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmins2(intrinsify_vmins2(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimin3_u16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vminu2(intrinsify_vminu2(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimax3_s16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(intrinsify_vmaxs2(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimax3_u16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxu2(intrinsify_vmaxu2(__a, __b), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmin_s16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmins2(INTRINSIFY_LANES(u, 2, __a, __b, __x + __y), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmin_u16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vminu2(INTRINSIFY_LANES(u, 2, __a, __b, __x + __y), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmax_s16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(INTRINSIFY_LANES(u, 2, __a, __b, __x + __y), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmax_u16x2(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxu2(INTRINSIFY_LANES(u, 2, __a, __b, __x + __y), __c); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmin_s16x2(unsigned int __a, unsigned int __b, bool *__high, bool *__low) { return intrinsify::detail::notingChoice(intrinsify_vmins2(__a, __b), __a, __high, __low); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmin_u16x2(unsigned int __a, unsigned int __b, bool *__high, bool *__low) { return intrinsify::detail::notingChoice(intrinsify_vminu2(__a, __b), __a, __high, __low); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmax_s16x2(unsigned int __a, unsigned int __b, bool *__high, bool *__low) { return intrinsify::detail::notingChoice(intrinsify_vmaxs2(__a, __b), __a, __high, __low); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vibmax_u16x2(unsigned int __a, unsigned int __b, bool *__high, bool *__low) { return intrinsify::detail::notingChoice(intrinsify_vmaxu2(__a, __b), __a, __high, __low); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimin_s16x2_relu(unsigned int __a, unsigned int __b) { return intrinsify_vmaxs2(intrinsify_vmins2(__a, __b), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimax_s16x2_relu(unsigned int __a, unsigned int __b) { return intrinsify_vmaxs2(intrinsify_vmaxs2(__a, __b), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimin3_s16x2_relu(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(intrinsify_vimin3_s16x2(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_vimax3_s16x2_relu(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(intrinsify_vimax3_s16x2(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmin_s16x2_relu(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(intrinsify_viaddmin_s16x2(__a, __b, __c), 0); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_viaddmax_s16x2_relu(unsigned int __a, unsigned int __b, unsigned int __c) { return intrinsify_vmaxs2(intrinsify_viaddmax_s16x2(__a, __b, __c), 0); }

#ifdef INTRINSIFY_SUPPLIES_SIMD
#include "../sdk/api/simd.h"
#elif defined(INTRINSIFY_COMPLETES_SIMD)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/simd.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
