# The fast float intrinsics, which trade accuracy for speed within a documented contract.
#
# On AMD, __builtin_exp2f and __builtin_log2f are the hardware instructions with scaling around
# them. The bare instructions flush the subnormals that CUDA keeps.
# On SPIR-V the native_* functions promise no accuracy at all, so the library functions stand in.
version: 1
rules:
  # e^x = 2^(x log2 e)
  - signature: float __expf(float x)
    id: fast_expf
    device-only: true
    twin: differs
    amdgcn: __builtin_exp2f(x * 1.44269504f)
    nvptx: __nv_fast_expf
    spirv: __spirv_ocl_exp
    note: CUDA gives 2 + floor(|1.173 x|) ulp.

  # 10^x = 2^(x log2 10)
  - signature: float __exp10f(float x)
    id: fast_exp10f
    device-only: true
    twin: differs
    amdgcn: __builtin_exp2f(x * 3.32192809f)
    nvptx: __nv_fast_exp10f
    spirv: __spirv_ocl_exp10
    note: CUDA gives 2 + floor(|2.97 x|) ulp.

  - signature: float __log2f(float x)
    id: fast_log2f
    device-only: true
    twin: differs
    amdgcn: __builtin_log2f
    nvptx: __nv_fast_log2f
    spirv: __spirv_ocl_log2
    note: CUDA gives an absolute error of 2^-22 on [0.5, 2], and 2 ulp elsewhere.

  # ln x = log2 x * ln 2
  - signature: float __logf(float x)
    id: fast_logf
    device-only: true
    twin: differs
    amdgcn: __builtin_log2f(x) * 0.693147181f
    nvptx: __nv_fast_logf
    spirv: __spirv_ocl_log
    note: CUDA gives an absolute error of 2^-21.41 on [0.5, 2], and 3 ulp elsewhere.

  # log10 x = log2 x * log10 2
  - signature: float __log10f(float x)
    id: fast_log10f
    device-only: true
    twin: differs
    amdgcn: __builtin_log2f(x) * 0.301029996f
    nvptx: __nv_fast_log10f
    spirv: __spirv_ocl_log10
    note: CUDA gives an absolute error of 2^-24 on [0.5, 2], and 3 ulp elsewhere.

  # x^y = 2^(y log2 x), so a negative base gives NaN.
  - signature: float __powf(float x, float y)
    id: fast_powf
    device-only: true
    twin: differs
    amdgcn: __builtin_exp2f(y * __builtin_log2f(x))
    nvptx: __nv_fast_powf
    spirv: __spirv_ocl_powr
    note: CUDA gives the error of exp2f(y * __log2f(x)).

  - signature: float __{sin,cos}f(float x)
    id: fast_$1f
    device-only: true
    twin: differs
    amdgcn: __ocml_native_$1_f32
    nvptx: __nv_fast_$1f
    spirv: __spirv_ocl_$1
    note:
      __sinf: CUDA gives an absolute error of 2^-21.41 on [-pi, pi].
      __cosf: CUDA gives an absolute error of 2^-21.19 on [-pi, pi].

  - signature: void __sincosf(float x, float *sine, float *cosine)
    id: fast_sincosf
    device-only: true
    twin: differs
    amdgcn: (void)(*sine = __ocml_native_sin_f32(x), *cosine = __ocml_native_cos_f32(x))
    nvptx: __nv_fast_sincosf
    spirv: (void)(*sine = __spirv_ocl_sincos(x, cosine))
    note: CUDA gives the errors of __sinf and __cosf.

  - signature: float __tanf(float x)
    id: fast_tanf
    device-only: true
    twin: differs
    amdgcn: __ocml_native_sin_f32(x) * __builtin_amdgcn_rcpf(__ocml_native_cos_f32(x))
    nvptx: __nv_fast_tanf
    spirv: __spirv_ocl_tan
    note: CUDA gives the error of __sinf(x) * (1 / __cosf(x)).

  # The tanh instruction came with sm_75.
  - signature: float __tanhf(float x)
    id: fast_tanhf
    device-only: true
    twin: differs
    amdgcn: __ocml_tanh_f32
    nvptx:
      - {when: volta, use: __nv_tanhf}
      - {use: "intrinsify::detail::approximateTanh(x)"}
    spirv: __spirv_ocl_tanh
    note: CUDA gives a relative error of 2^-11.

  # For |y| > 2^126 the reciprocal counts as zero. AMD's instruction flushes it likewise.
  - signature: float __fdividef(float x, float y)
    id: fast_fdividef
    device-only: true
    twin: differs
    amdgcn: x * __builtin_amdgcn_rcpf(y)
    nvptx: __nv_fast_fdividef
    spirv: "__spirv_ocl_fabs(y) > 8.50705917e37f ? x * __spirv_ocl_copysign(0.0f, y) : x / y"
    note: CUDA gives 2 ulp for |y| in [2^-126, 2^126].

  # NaN and -0 give +0. A clamp through fmax would leave the sign of zero open.
  - signature: float __saturatef(float x)
    device-only: true
    twin: differs
    ulp: 0
    amdgcn: "x > 0.0f ? __builtin_fminf(x, 1.0f) : 0.0f"
    nvptx: __nv_saturatef
    spirv: "x > 0.0f ? __spirv_ocl_fmin(x, 1.0f) : 0.0f"
