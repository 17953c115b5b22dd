// The types of cuBLAS. Kernels rely on this header for half, bfloat16 and complex.
#ifndef INTRINSIFY_SDK_CUBLAS_V2_H
#define INTRINSIFY_SDK_CUBLAS_V2_H

#include "cuComplex.h"
#include "cuda_bf16.h"

typedef struct cublasContext *cublasHandle_t;
enum cublasStatus_t { CUBLAS_STATUS_SUCCESS };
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

// The few calls that sit next to kernels most often, as a reference to check them against.
cublasStatus_t cublasCreate(cublasHandle_t *), cublasDestroy(cublasHandle_t);
cublasStatus_t cublasSetStream(cublasHandle_t, cudaStream_t);
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t);

#define INTRINSIFY_PROBLEM cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int
#define INTRINSIFY_GEMM(name, T)                                                                   \
  cublasStatus_t name(INTRINSIFY_PROBLEM, const T *, const T *, int, const T *, int, const T *,    \
                      T *, int);                                                                   \
  cublasStatus_t name##StridedBatched(INTRINSIFY_PROBLEM, const T *, const T *, int, long long,    \
                                      const T *, int, long long, const T *, T *, int, long long,   \
                                      int)
INTRINSIFY_GEMM(cublasHgemm, __half);
INTRINSIFY_GEMM(cublasSgemm, float);
INTRINSIFY_GEMM(cublasDgemm, double);
#undef INTRINSIFY_GEMM

cublasStatus_t cublasGemmEx(INTRINSIFY_PROBLEM, const void *, const void *, cudaDataType, int,
                            const void *, cudaDataType, int, const void *, void *, cudaDataType,
                            int, cublasComputeType_t, cublasGemmAlgo_t);
#undef INTRINSIFY_PROBLEM

#endif
