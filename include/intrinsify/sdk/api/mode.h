// How the generated headers beside this one give the vendors' names to the intrinsics:
//
//   by default                      as templates that forward to the support library
//   INTRINSIFY_DECLARATIONS_ONLY    as declarations, for our own parse with no SDK
//   INTRINSIFY_FALLBACKS            as declarations that yield to those of an SDK
//   INTRINSIFY_FOR_HOST             by default, but out of sight of code that is built for a device
#undef INTRINSIFY_API_TEMPLATE
#undef INTRINSIFY_API_BODY
#undef INTRINSIFY_API_DEVICE
#undef INTRINSIFY_API_BOTH

// HIP lacks many of these, so its programs define their own, to which a template yields.
#if defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(__HIP__)
#define INTRINSIFY_API_TEMPLATE
#else
#define INTRINSIFY_API_TEMPLATE template <class = void>
#endif

#if defined(INTRINSIFY_DECLARATIONS_ONLY) || defined(INTRINSIFY_FALLBACKS)
#define INTRINSIFY_API_DEVICE __attribute__((device))
#define INTRINSIFY_API_BOTH __attribute__((host, device))
#define INTRINSIFY_API_BODY(...) ;
#else
#if defined(INTRINSIFY_FOR_HOST) && defined(__HIP_DEVICE_COMPILE__)
#define INTRINSIFY_API_DEVICE INTRINSIFY_DEVICE __attribute__((__enable_if__(false, "")))
#define INTRINSIFY_API_BOTH INTRINSIFY_HOST
#else
#define INTRINSIFY_API_DEVICE INTRINSIFY_DEVICE
#define INTRINSIFY_API_BOTH INTRINSIFY_HOST_DEVICE
#endif
#define INTRINSIFY_API_BODY(...)                                                                   \
  {                                                                                                \
    return __VA_ARGS__;                                                                            \
  }
#endif

#ifndef INTRINSIFY_SDK_API_MODE_H
#define INTRINSIFY_SDK_API_MODE_H

// Keeps an argument out of template deduction, so that it converts as it would for an overload.
template <class _Tp> struct __intrinsify_same {
  typedef _Tp __type;
};
template <class _Tp> using __intrinsify_undeduced = typename __intrinsify_same<_Tp>::__type;

#endif
