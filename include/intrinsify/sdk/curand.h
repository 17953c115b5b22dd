// The types of cuRAND's host API, which headers shared with kernels name.
#ifndef INTRINSIFY_SDK_CURAND_H
#define INTRINSIFY_SDK_CURAND_H

#include "cuda_runtime.h"

typedef struct curandGenerator_st *curandGenerator_t;
typedef enum curandStatus { CURAND_STATUS_SUCCESS } curandStatus_t;

#endif
