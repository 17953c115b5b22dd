// The common parts of cuRAND's host API.
#ifndef INTRINSIFY_SDK_CURAND_H
#define INTRINSIFY_SDK_CURAND_H

#include "cuda_runtime.h"

// Programs test this to learn whether the API is declared.
#define CURAND_H_

typedef struct curandGenerator_st *curandGenerator_t;
// The values are not cuRAND's.
typedef enum curandStatus {
  CURAND_STATUS_SUCCESS,
  CURAND_STATUS_VERSION_MISMATCH,
  CURAND_STATUS_NOT_INITIALIZED,
  CURAND_STATUS_ALLOCATION_FAILED,
  CURAND_STATUS_TYPE_ERROR,
  CURAND_STATUS_OUT_OF_RANGE,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED,
  CURAND_STATUS_LAUNCH_FAILURE,
  CURAND_STATUS_PREEXISTING_FAILURE,
  CURAND_STATUS_INITIALIZATION_FAILED,
  CURAND_STATUS_ARCH_MISMATCH,
  CURAND_STATUS_INTERNAL_ERROR
} curandStatus_t;
typedef enum curandRngType {
  CURAND_RNG_PSEUDO_DEFAULT = 100,
  CURAND_RNG_PSEUDO_XORWOW,
  CURAND_RNG_PSEUDO_MRG32K3A = 121,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
  CURAND_RNG_QUASI_SOBOL32 = 201,
  CURAND_RNG_QUASI_SOBOL64 = 203
} curandRngType_t;

// Host code only has to parse.
curandStatus_t curandCreateGenerator(...), curandCreateGeneratorHost(...),
    curandDestroyGenerator(...), curandSetStream(...), curandSetPseudoRandomGeneratorSeed(...),
    curandSetGeneratorOffset(...), curandSetQuasiRandomGeneratorDimensions(...),
    curandGenerate(...), curandGenerateUniform(...), curandGenerateUniformDouble(...),
    curandGenerateNormal(...), curandGenerateNormalDouble(...);

#endif
