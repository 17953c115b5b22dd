// The scalar, pair and quadruple of an 8-, 6- or 4-bit float format. Declared only.
//
// Included once for each width, with these defined:
//
//   INTRINSIFY_NAME(before, after)   pastes around `fp8`, `fp6` or `fp4`
//   INTRINSIFY_FORMATS(each)         calls `each` with the suffix of every format
//   INTRINSIFY_OPTIONS               the parameters of a narrowing conversion, after the value

#define INTRINSIFY_STORAGE(n) INTRINSIFY_NAME(__nv_, n##_storage_t)
#define INTRINSIFY_FORMAT INTRINSIFY_NAME(__nv_, _interpretation_t)

#define INTRINSIFY_NARROW(name, n, From)                                                           \
  __host__ __device__ INTRINSIFY_STORAGE(n)                                                        \
      INTRINSIFY_NAME(__nv_cvt_##name##_to_, n)(From, INTRINSIFY_OPTIONS)
INTRINSIFY_NARROW(double, , double);
INTRINSIFY_NARROW(float, , float);
INTRINSIFY_NARROW(halfraw, , __half_raw);
INTRINSIFY_NARROW(bfloat16raw, , __nv_bfloat16_raw);
INTRINSIFY_NARROW(double2, x2, double2);
INTRINSIFY_NARROW(float2, x2, float2);
INTRINSIFY_NARROW(halfraw2, x2, __half2_raw);
INTRINSIFY_NARROW(bfloat16raw2, x2, __nv_bfloat162_raw);
#undef INTRINSIFY_NARROW
__host__ __device__ __half_raw INTRINSIFY_NAME(__nv_cvt_, _to_halfraw)(INTRINSIFY_STORAGE(),
                                                                       INTRINSIFY_FORMAT);
__host__ __device__ __half2_raw INTRINSIFY_NAME(__nv_cvt_, x2_to_halfraw2)(INTRINSIFY_STORAGE(x2),
                                                                           INTRINSIFY_FORMAT);

#define INTRINSIFY_FROM(Self, ...) __host__ __device__ explicit Self(__VA_ARGS__)
#define INTRINSIFY_TO(T) __host__ __device__ explicit operator T() const
#define INTRINSIFY_BOTH(Self, T)                                                                   \
  INTRINSIFY_FROM(Self, T);                                                                        \
  INTRINSIFY_TO(T)
#define INTRINSIFY_INTEGER(Self, T)                                                                \
  INTRINSIFY_BOTH(Self, T);                                                                        \
  INTRINSIFY_BOTH(Self, unsigned T)
#define INTRINSIFY_STRUCTS(One, Two, Four)                                                         \
  struct One {                                                                                     \
    INTRINSIFY_STORAGE() __x;                                                                      \
    One() = default;                                                                               \
    INTRINSIFY_BOTH(One, __half);                                                                  \
    INTRINSIFY_BOTH(One, __nv_bfloat16);                                                           \
    INTRINSIFY_BOTH(One, float);                                                                   \
    INTRINSIFY_BOTH(One, double);                                                                  \
    INTRINSIFY_INTEGER(One, short);                                                                \
    INTRINSIFY_INTEGER(One, int);                                                                  \
    INTRINSIFY_INTEGER(One, long);                                                                 \
    INTRINSIFY_INTEGER(One, long long);                                                            \
    INTRINSIFY_TO(char);                                                                           \
    INTRINSIFY_TO(signed char);                                                                    \
    INTRINSIFY_TO(unsigned char);                                                                  \
    INTRINSIFY_TO(bool);                                                                           \
  };                                                                                               \
  struct Two {                                                                                     \
    INTRINSIFY_STORAGE(x2) __x;                                                                    \
    Two() = default;                                                                               \
    INTRINSIFY_BOTH(Two, __half2);                                                                 \
    INTRINSIFY_BOTH(Two, float2);                                                                  \
    INTRINSIFY_FROM(Two, __nv_bfloat162);                                                          \
    INTRINSIFY_FROM(Two, double2);                                                                 \
  };                                                                                               \
  struct Four {                                                                                    \
    INTRINSIFY_STORAGE(x4) __x;                                                                    \
    Four() = default;                                                                              \
    INTRINSIFY_BOTH(Four, float4);                                                                 \
    INTRINSIFY_FROM(Four, double4);                                                                \
    INTRINSIFY_FROM(Four, __half2, __half2);                                                       \
    INTRINSIFY_FROM(Four, __nv_bfloat162, __nv_bfloat162);                                         \
  }
#define INTRINSIFY_TYPES(format)                                                                   \
  INTRINSIFY_STRUCTS(INTRINSIFY_NAME(__nv_, format), INTRINSIFY_NAME(__nv_, x2##format),           \
                     INTRINSIFY_NAME(__nv_, x4##format))
INTRINSIFY_FORMATS(INTRINSIFY_TYPES);

#undef INTRINSIFY_TYPES
#undef INTRINSIFY_STRUCTS
#undef INTRINSIFY_INTEGER
#undef INTRINSIFY_BOTH
#undef INTRINSIFY_TO
#undef INTRINSIFY_FROM
#undef INTRINSIFY_FORMAT
#undef INTRINSIFY_STORAGE
#undef INTRINSIFY_NAME
#undef INTRINSIFY_FORMATS
#undef INTRINSIFY_OPTIONS
