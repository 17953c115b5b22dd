// What nvcc makes visible and Clang's wrapper for a real CUDA toolkit does not. Only our own parse
// reads this file. As templates, these yield to any declaration that a later Clang adds.
#ifndef INTRINSIFY_SDK_IMPLICIT_BEYOND_CLANG_H
#define INTRINSIFY_SDK_IMPLICIT_BEYOND_CLANG_H

#include <assert.h>
#include <math.h>
#include <new>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

template <class _Tp> struct __intrinsify_same {
  typedef _Tp __type;
};

#define INTRINSIFY_LOAD(name) template <class _Tp> __device__ _Tp name(const _Tp *)
#define INTRINSIFY_STORE(name)                                                                     \
  template <class _Tp> __device__ void name(_Tp *, typename __intrinsify_same<_Tp>::__type)
INTRINSIFY_LOAD(__ldca);
INTRINSIFY_LOAD(__ldcg);
INTRINSIFY_LOAD(__ldcs);
INTRINSIFY_LOAD(__ldcv);
INTRINSIFY_LOAD(__ldlu);
INTRINSIFY_STORE(__stcg);
INTRINSIFY_STORE(__stcs);
INTRINSIFY_STORE(__stwb);
INTRINSIFY_STORE(__stwt);
#undef INTRINSIFY_STORE
#undef INTRINSIFY_LOAD

#endif
