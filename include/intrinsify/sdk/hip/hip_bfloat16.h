// HIP's older bfloat16, a type of its own that the ROCm libraries use. Declared only.
#ifndef INTRINSIFY_SDK_HIP_BFLOAT16_H
#define INTRINSIFY_SDK_HIP_BFLOAT16_H

#include "hip_runtime.h"

struct hip_bfloat16 {
  uint16_t data;
  enum truncate_t { truncate };

  hip_bfloat16() = default;
  __host__ __device__ explicit hip_bfloat16(float);
  __host__ __device__ explicit hip_bfloat16(float, truncate_t);
  __host__ __device__ hip_bfloat16 &operator=(const float &);
  __host__ __device__ operator float() const;
  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float);
  static __host__ __device__ hip_bfloat16 round_to_bfloat16(float, truncate_t);
};

#define INTRINSIFY_BINARY(op)                                                                      \
  __host__ __device__ hip_bfloat16 operator op(hip_bfloat16, hip_bfloat16);                        \
  __host__ __device__ hip_bfloat16 &operator op## = (hip_bfloat16 &, hip_bfloat16)
INTRINSIFY_BINARY(+);
INTRINSIFY_BINARY(-);
INTRINSIFY_BINARY(*);
INTRINSIFY_BINARY(/);
#undef INTRINSIFY_BINARY
__host__ __device__ hip_bfloat16 operator+(hip_bfloat16), operator-(hip_bfloat16);

#endif
