// Complex numbers. Included once for each prefix that INTRINSIFY_API and INTRINSIFY_MAKE paste on.
//
// Only what cannot round is defined.

typedef float2 INTRINSIFY_API(FloatComplex), INTRINSIFY_API(Complex);
typedef double2 INTRINSIFY_API(DoubleComplex);

#define INTRINSIFY_COMPLEX(Name, T, f)                                                             \
  __host__ __device__ __forceinline__ T##2 INTRINSIFY_MAKE(Name##Complex)(T __re, T __im) {        \
    return {__re, __im};                                                                           \
  }                                                                                                \
  __host__ __device__ __forceinline__ T INTRINSIFY_API(Creal##f)(T##2 __z) { return __z.x; }       \
  __host__ __device__ __forceinline__ T INTRINSIFY_API(Cimag##f)(T##2 __z) { return __z.y; }       \
  __host__ __device__ __forceinline__ T##2 INTRINSIFY_API(Conj##f)(T##2 __z) {                     \
    return {__z.x, -__z.y};                                                                        \
  }                                                                                                \
  __host__ __device__ T INTRINSIFY_API(Cabs##f)(T##2);                                             \
  __host__ __device__ T##2 INTRINSIFY_API(Cadd##f)(T##2, T##2);                                    \
  __host__ __device__ T##2 INTRINSIFY_API(Csub##f)(T##2, T##2);                                    \
  __host__ __device__ T##2 INTRINSIFY_API(Cmul##f)(T##2, T##2);                                    \
  __host__ __device__ T##2 INTRINSIFY_API(Cdiv##f)(T##2, T##2);                                    \
  __host__ __device__ T##2 INTRINSIFY_API(Cfma##f)(T##2, T##2, T##2)
INTRINSIFY_COMPLEX(Float, float, f);
INTRINSIFY_COMPLEX(Double, double, );
#undef INTRINSIFY_COMPLEX

__host__ __device__ __forceinline__ float2 INTRINSIFY_MAKE(Complex)(float __re, float __im) {
  return {__re, __im};
}
__host__ __device__ double2 INTRINSIFY_API(ComplexFloatToDouble)(float2);
__host__ __device__ float2 INTRINSIFY_API(ComplexDoubleToFloat)(double2);

#undef INTRINSIFY_MAKE
#undef INTRINSIFY_API
