// The types of cuFFT's callbacks, which are device functions.
#ifndef INTRINSIFY_SDK_CUFFTXT_H
#define INTRINSIFY_SDK_CUFFTXT_H

#include "cufft.h"

#define INTRINSIFY_CALLBACKS(letter, T)                                                            \
  typedef T (*cufftCallbackLoad##letter)(void *, size_t, void *, void *);                          \
  typedef void (*cufftCallbackStore##letter)(void *, size_t, T, void *, void *)
INTRINSIFY_CALLBACKS(R, cufftReal);
INTRINSIFY_CALLBACKS(D, cufftDoubleReal);
INTRINSIFY_CALLBACKS(C, cufftComplex);
INTRINSIFY_CALLBACKS(Z, cufftDoubleComplex);
#undef INTRINSIFY_CALLBACKS

#endif
