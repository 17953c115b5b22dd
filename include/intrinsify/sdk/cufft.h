// The types of cuFFT, which kernels use for their data, and its common calls.
#ifndef INTRINSIFY_SDK_CUFFT_H
#define INTRINSIFY_SDK_CUFFT_H

#include "cuComplex.h"

// Programs test this to learn whether the API is declared.
#define _CUFFT_H_

typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef int cufftHandle;
// The values are not cuFFT's.
typedef enum cufftResult_t {
  CUFFT_SUCCESS,
  CUFFT_INVALID_PLAN,
  CUFFT_ALLOC_FAILED,
  CUFFT_INVALID_TYPE,
  CUFFT_INVALID_VALUE,
  CUFFT_INTERNAL_ERROR,
  CUFFT_EXEC_FAILED,
  CUFFT_SETUP_FAILED,
  CUFFT_INVALID_SIZE,
  CUFFT_UNALIGNED_DATA,
  CUFFT_INVALID_DEVICE,
  CUFFT_NO_WORKSPACE,
  CUFFT_NOT_IMPLEMENTED,
  CUFFT_NOT_SUPPORTED,
  CUFFT_MISSING_DEPENDENCY,
  CUFFT_NVRTC_FAILURE,
  CUFFT_NVJITLINK_FAILURE,
  CUFFT_NVSHMEM_FAILURE,
  CUFFT_INCOMPLETE_PARAMETER_LIST,
  CUFFT_PARSE_ERROR,
  CUFFT_LICENSE_ERROR
} cufftResult;
typedef enum cufftType_t {
  CUFFT_R2C = 0x2a,
  CUFFT_C2R = 0x2c,
  CUFFT_C2C = 0x29,
  CUFFT_D2Z = 0x6a,
  CUFFT_Z2D = 0x6c,
  CUFFT_Z2Z = 0x69
} cufftType;
#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1

// Host code only has to parse.
cufftResult cufftCreate(...), cufftDestroy(...), cufftSetStream(...), cufftPlan1d(...),
    cufftPlan2d(...), cufftPlan3d(...), cufftPlanMany(...), cufftMakePlan1d(...),
    cufftMakePlan2d(...), cufftMakePlan3d(...), cufftMakePlanMany(...), cufftExecR2C(...),
    cufftExecC2R(...), cufftExecC2C(...), cufftExecD2Z(...), cufftExecZ2D(...), cufftExecZ2Z(...);

#endif
