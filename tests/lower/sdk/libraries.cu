// The stand-ins that have no suffix survive users' macros, and host code beside a GEMM parses.
// libstdc++ itself uses `op` in its deprecated binders, so they are left out.
//
// DEFINE: %{macros} = -D{A,B,C,K,M,N,T,V,X,a,b,c,h,i,j,k,m,n,p,v,ll,ull,op}=+ -D_GLIBCXX_USE_DEPRECATED=0
// RUN: clang++ $(intrinsify flags --target=gfx942) %{macros} -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target=sm_80) %{macros} -fsyntax-only %s
#include <cublas_v2.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/type_traits>

float reference(cublasHandle_t handle, half *data, float worst, float error) {
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 8, 8, 8, data, data, CUDA_R_16F, 8, data,
               CUDA_R_16F, 8, data, data, CUDA_R_16F, 8, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT);
  static_assert(cuda::std::is_same_v<decltype(min(1.0, 2.0)), double>);
  return max(worst, error);
}
