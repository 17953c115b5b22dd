// The handle of cuBLASLt, and the types that it brings in.
#ifndef INTRINSIFY_SDK_CUBLASLT_H
#define INTRINSIFY_SDK_CUBLASLT_H

#include "cublas_v2.h"

typedef struct cublasLtContext *cublasLtHandle_t;
cublasStatus_t cublasLtCreate(cublasLtHandle_t *), cublasLtDestroy(cublasLtHandle_t);

#endif
