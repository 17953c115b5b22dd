// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/warp.h"
#ifndef INTRINSIFY_DEVICE_WARP_H
#define INTRINSIFY_DEVICE_WARP_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_sync(unsigned int __members, int __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<int>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned int>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_sync(unsigned int __members, long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_sync(unsigned int __members, long long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long long>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long long>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_sync(unsigned int __members, float __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<float>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_sync(unsigned int __members, double __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<double>();
#else
  return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_up_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<int>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_up_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned int>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_up_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_up_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_up_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long long>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_up_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long long>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_up_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<float>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_up_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<double>();
#else
  return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_down_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<int>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_down_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned int>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_down_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_down_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_down_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long long>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_down_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long long>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_down_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<float>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_down_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<double>();
#else
  return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_shfl_xor_sync(unsigned int __members, int __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<int>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_shfl_xor_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned int>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long intrinsify_shfl_xor_sync(unsigned int __members, long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long intrinsify_shfl_xor_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_shfl_xor_sync(unsigned int __members, long long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<long long>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_shfl_xor_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<unsigned long long>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_shfl_xor_sync(unsigned int __members, float __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<float>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_shfl_xor_sync(unsigned int __members, double __value, int __lane, int __width = 32) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::unsupportedOnThisTarget<double>();
#else
  return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width);
#endif
}
#endif

#ifdef INTRINSIFY_SUPPLIES_WARP
#include "../sdk/api/warp.h"
#endif

#endif
#endif
