// The types of cuFFT, which kernels use for their data.
#ifndef INTRINSIFY_SDK_CUFFT_H
#define INTRINSIFY_SDK_CUFFT_H

#include "cuComplex.h"

typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef int cufftHandle;
typedef enum cufftResult_t { CUFFT_SUCCESS } cufftResult;

#endif
