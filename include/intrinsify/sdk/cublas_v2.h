// The types of cuBLAS. Kernels rely on this header for half, bfloat16 and complex.
#ifndef INTRINSIFY_SDK_CUBLAS_V2_H
#define INTRINSIFY_SDK_CUBLAS_V2_H

#include "cuComplex.h"
#include "cuda_bf16.h"

// Programs test this to learn whether the API is declared.
#define CUBLAS_API_H_

typedef struct cublasContext *cublasHandle_t;
typedef cudaDataType cublasDataType_t;
enum cublasStatus_t {
  CUBLAS_STATUS_SUCCESS,
  CUBLAS_STATUS_NOT_INITIALIZED,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR,
  CUBLAS_STATUS_NOT_SUPPORTED,
  CUBLAS_STATUS_LICENSE_ERROR
};
enum cublasFillMode_t { CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER };
enum cublasDiagType_t { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT };
enum cublasSideMode_t { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT };
enum cublasPointerMode_t { CUBLAS_POINTER_MODE_HOST, CUBLAS_POINTER_MODE_DEVICE };
enum cublasOperation_t { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C };
enum cublasMath_t {
  CUBLAS_DEFAULT_MATH,
  CUBLAS_TENSOR_OP_MATH,
  CUBLAS_PEDANTIC_MATH,
  CUBLAS_TF32_TENSOR_OP_MATH
};
enum cublasComputeType_t {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77
};
enum cublasGemmAlgo_t { CUBLAS_GEMM_DEFAULT = -1, CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99 };

// The calls that sit next to kernels most often. Host code only has to parse.
const char *cublasGetStatusString(cublasStatus_t), *cublasGetStatusName(cublasStatus_t);
cublasStatus_t cublasCreate(...), cublasDestroy(...), cublasSetStream(...), cublasSetMathMode(...),
    cublasSetPointerMode(...), cublasSetWorkspace(...), cublasSetVector(...), cublasGetVector(...),
    cublasSetMatrix(...), cublasGetMatrix(...), cublasDotEx(...), cublasGemmEx(...),
    cublasGemmBatchedEx(...), cublasGemmStridedBatchedEx(...), cublasSdot(...), cublasDdot(...),
    cublasSnrm2(...), cublasDnrm2(...), cublasIsamax(...), cublasIdamax(...), cublasHgemm(...),
    cublasHgemmBatched(...), cublasHgemmStridedBatched(...);

#define INTRINSIFY_ROUTINE(name)                                                                   \
  cublasStatus_t cublasS##name(...), cublasD##name(...), cublasC##name(...), cublasZ##name(...)
INTRINSIFY_ROUTINE(axpy);
INTRINSIFY_ROUTINE(copy);
INTRINSIFY_ROUTINE(scal);
INTRINSIFY_ROUTINE(gemv);
INTRINSIFY_ROUTINE(geam);
INTRINSIFY_ROUTINE(dgmm);
INTRINSIFY_ROUTINE(gemm);
INTRINSIFY_ROUTINE(gemmBatched);
INTRINSIFY_ROUTINE(gemmStridedBatched);
INTRINSIFY_ROUTINE(trsm);
INTRINSIFY_ROUTINE(trsmBatched);
INTRINSIFY_ROUTINE(getrfBatched);
INTRINSIFY_ROUTINE(gelsBatched);
#undef INTRINSIFY_ROUTINE

#endif
