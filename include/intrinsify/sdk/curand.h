// The common parts of cuRAND's host API.
#ifndef INTRINSIFY_SDK_CURAND_H
#define INTRINSIFY_SDK_CURAND_H

#include "cuda_runtime.h"

typedef struct curandGenerator_st *curandGenerator_t;
typedef enum curandStatus { CURAND_STATUS_SUCCESS } curandStatus_t;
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
