// What half and bfloat16 have in common. Included once for each, with these defined:
//
//   INTRINSIFY_ONE, INTRINSIFY_TWO    the scalar and the pair
//   INTRINSIFY_OTHER                  the scalar of the other format
//   INTRINSIFY_RAW, INTRINSIFY_RAW2   their bit patterns
//   INTRINSIFY_NAME(before, after)    pastes around `half` or `bfloat16`
//   INTRINSIFY_BROADCAST              the function that makes a pair of one scalar
//   INTRINSIFY_CONVERSIONS, INTRINSIFY_OPERATORS, INTRINSIFY_PAIR_OPERATORS   1 unless opted out
//
// Only what moves bits is defined. Anything that rounds or compares is declared.

#define INTRINSIFY_INLINE __host__ __device__ __forceinline__

struct __align__(2) INTRINSIFY_ONE {
  INTRINSIFY_ONE() = default;
  INTRINSIFY_INLINE constexpr INTRINSIFY_ONE(const INTRINSIFY_RAW &__raw) : __x(__raw.x) {}
  INTRINSIFY_INLINE operator INTRINSIFY_RAW() const {
    return __builtin_bit_cast(INTRINSIFY_RAW, __x);
  }
  __host__ __device__ operator INTRINSIFY_RAW() const volatile;
  __host__ __device__ volatile INTRINSIFY_ONE &operator=(const INTRINSIFY_RAW &) volatile;
  INTRINSIFY_INLINE INTRINSIFY_ONE &operator=(const INTRINSIFY_RAW &__raw) {
    __x = __raw.x;
    return *this;
  }

#if INTRINSIFY_CONVERSIONS
#define INTRINSIFY_FROM(T)                                                                         \
  __host__ __device__ INTRINSIFY_ONE(T);                                                           \
  __host__ __device__ INTRINSIFY_ONE &operator=(T)
#define INTRINSIFY_TO(T) __host__ __device__ operator T() const
#define INTRINSIFY_SIGNS(direction, T)                                                             \
  direction(T);                                                                                    \
  direction(unsigned T)
#define INTRINSIFY_INTEGERS(direction)                                                             \
  INTRINSIFY_SIGNS(direction, short);                                                              \
  INTRINSIFY_SIGNS(direction, int);                                                                \
  INTRINSIFY_SIGNS(direction, long);                                                               \
  INTRINSIFY_SIGNS(direction, long long)
  __host__ __device__ explicit INTRINSIFY_ONE(INTRINSIFY_OTHER);
  INTRINSIFY_FROM(float);
  INTRINSIFY_FROM(double);
  INTRINSIFY_INTEGERS(INTRINSIFY_FROM);
  INTRINSIFY_TO(float);
#ifdef __HIP__
  // A template takes no part in conversions for built-in operators, which so go through float.
  template <class _Tp, typename std::enable_if<std::is_integral<_Tp>::value, int>::type = 0>
  INTRINSIFY_TO(_Tp);
#else
  INTRINSIFY_INTEGERS(INTRINSIFY_TO);
  INTRINSIFY_SIGNS(INTRINSIFY_TO, char);
  INTRINSIFY_TO(signed char);
  INTRINSIFY_TO(bool);
#endif
#undef INTRINSIFY_INTEGERS
#undef INTRINSIFY_SIGNS
#undef INTRINSIFY_TO
#undef INTRINSIFY_FROM
#endif

protected:
  unsigned short __x;
};

struct __align__(4) INTRINSIFY_TWO {
  INTRINSIFY_ONE x, y;

  INTRINSIFY_TWO() = default;
  INTRINSIFY_INLINE constexpr INTRINSIFY_TWO(const INTRINSIFY_ONE &__lo, const INTRINSIFY_ONE &__hi)
      : x(__lo), y(__hi) {}
  INTRINSIFY_INLINE INTRINSIFY_TWO(const INTRINSIFY_RAW2 &__raw) {
    *this = __builtin_bit_cast(INTRINSIFY_TWO, __raw);
  }
  INTRINSIFY_INLINE operator INTRINSIFY_RAW2() const {
    return __builtin_bit_cast(INTRINSIFY_RAW2, *this);
  }
};

// Bit casts and lane moves.

#define INTRINSIFY_BIT_CAST(name, To, From)                                                        \
  INTRINSIFY_INLINE To name(From __x) { return __builtin_bit_cast(To, __x); }
INTRINSIFY_BIT_CAST(INTRINSIFY_NAME(__, _as_short), short, INTRINSIFY_ONE)
INTRINSIFY_BIT_CAST(INTRINSIFY_NAME(__, _as_ushort), unsigned short, INTRINSIFY_ONE)
INTRINSIFY_BIT_CAST(INTRINSIFY_NAME(__short_as_, ), INTRINSIFY_ONE, short)
INTRINSIFY_BIT_CAST(INTRINSIFY_NAME(__ushort_as_, ), INTRINSIFY_ONE, unsigned short)
#undef INTRINSIFY_BIT_CAST

#define INTRINSIFY_LANE(which, lane)                                                               \
  INTRINSIFY_INLINE INTRINSIFY_ONE INTRINSIFY_NAME(which##2, )(INTRINSIFY_TWO __a) {               \
    return __a.lane;                                                                               \
  }                                                                                                \
  INTRINSIFY_INLINE INTRINSIFY_TWO INTRINSIFY_NAME(which##2, 2)(INTRINSIFY_TWO __a) {              \
    return {__a.lane, __a.lane};                                                                   \
  }                                                                                                \
  INTRINSIFY_INLINE INTRINSIFY_TWO INTRINSIFY_NAME(which##s2, 2)(INTRINSIFY_TWO __a,               \
                                                                 INTRINSIFY_TWO __b) {             \
    return {__a.lane, __b.lane};                                                                   \
  }                                                                                                \
  __host__ __device__ float which##2float(INTRINSIFY_TWO)
INTRINSIFY_LANE(__low, x);
INTRINSIFY_LANE(__high, y);
#undef INTRINSIFY_LANE

INTRINSIFY_INLINE INTRINSIFY_TWO __lowhigh2highlow(INTRINSIFY_TWO __a) { return {__a.y, __a.x}; }
INTRINSIFY_INLINE INTRINSIFY_TWO INTRINSIFY_NAME(make_, 2)(INTRINSIFY_ONE __lo,
                                                           INTRINSIFY_ONE __hi) {
  return {__lo, __hi};
}
INTRINSIFY_INLINE INTRINSIFY_TWO INTRINSIFY_NAME(__halves2, 2)(INTRINSIFY_ONE __lo,
                                                               INTRINSIFY_ONE __hi) {
  return {__lo, __hi};
}
INTRINSIFY_INLINE INTRINSIFY_TWO INTRINSIFY_BROADCAST(INTRINSIFY_ONE __a) { return {__a, __a}; }

// Conversions.

#define INTRINSIFY_ROUNDED(Result, before, after, From)                                            \
  __host__ __device__ Result INTRINSIFY_NAME(before, after##_rn)(From),                            \
      INTRINSIFY_NAME(before, after##_rz)(From), INTRINSIFY_NAME(before, after##_ru)(From),        \
      INTRINSIFY_NAME(before, after##_rd)(From)
#define INTRINSIFY_INTEGER(name, T)                                                                \
  INTRINSIFY_ROUNDED(T, __, 2##name, INTRINSIFY_ONE);                                              \
  INTRINSIFY_ROUNDED(unsigned T, __, 2u##name, INTRINSIFY_ONE);                                    \
  INTRINSIFY_ROUNDED(INTRINSIFY_ONE, __##name##2, , T);                                            \
  INTRINSIFY_ROUNDED(INTRINSIFY_ONE, __u##name##2, , unsigned T)
INTRINSIFY_INTEGER(short, short);
INTRINSIFY_INTEGER(int, int);
INTRINSIFY_INTEGER(ll, long long);
INTRINSIFY_ROUNDED(INTRINSIFY_ONE, __float2, , float);
#undef INTRINSIFY_INTEGER
#undef INTRINSIFY_ROUNDED

__host__ __device__ signed char INTRINSIFY_NAME(__, 2char_rz)(INTRINSIFY_ONE);
__host__ __device__ unsigned char INTRINSIFY_NAME(__, 2uchar_rz)(INTRINSIFY_ONE);
__host__ __device__ float INTRINSIFY_NAME(__, 2float)(INTRINSIFY_ONE);
__host__ __device__ float2 INTRINSIFY_NAME(__, 22float2)(INTRINSIFY_TWO);
__host__ __device__ INTRINSIFY_ONE INTRINSIFY_NAME(__float2, )(float);
__host__ __device__ INTRINSIFY_ONE INTRINSIFY_NAME(__double2, )(double);
__host__ __device__ INTRINSIFY_TWO INTRINSIFY_NAME(__float2, 2_rn)(float);
__host__ __device__ INTRINSIFY_TWO INTRINSIFY_NAME(__floats2, 2_rn)(float, float);
__host__ __device__ INTRINSIFY_TWO INTRINSIFY_NAME(__float22, 2_rn)(float2);

// Arithmetic. `n` is empty for the scalar and 2 for the pair.

#define INTRINSIFY_ARITHMETIC(T, n)                                                                \
  __host__ __device__ T __habs##n(T), __hneg##n(T), __h##n##div(T, T);                             \
  __host__ __device__ T __hadd##n(T, T), __hadd##n##_rn(T, T), __hadd##n##_sat(T, T);              \
  __host__ __device__ T __hsub##n(T, T), __hsub##n##_rn(T, T), __hsub##n##_sat(T, T);              \
  __host__ __device__ T __hmul##n(T, T), __hmul##n##_rn(T, T), __hmul##n##_sat(T, T);              \
  __host__ __device__ T __hmax##n(T, T), __hmax##n##_nan(T, T);                                    \
  __host__ __device__ T __hmin##n(T, T), __hmin##n##_nan(T, T);                                    \
  __device__ T __hfma##n(T, T, T), __hfma##n##_sat(T, T, T), __hfma##n##_relu(T, T, T);            \
  __device__ T h##n##ceil(T), h##n##floor(T), h##n##rint(T), h##n##trunc(T);                       \
  __device__ T h##n##rcp(T), h##n##sqrt(T), h##n##rsqrt(T);                                        \
  __device__ T h##n##exp(T), h##n##exp2(T), h##n##exp10(T);                                        \
  __device__ T h##n##log(T), h##n##log2(T), h##n##log10(T);                                        \
  __device__ T h##n##sin(T), h##n##cos(T), h##n##tanh(T), h##n##tanh_approx(T);                    \
  __device__ T atomicAdd(T *, T), unsafeAtomicAdd(T *, T);                                         \
  __device__ T __shfl(T, int, int = warpSize), __shfl_up(T, unsigned, int = warpSize),             \
      __shfl_down(T, unsigned, int = warpSize), __shfl_xor(T, int, int = warpSize);                \
  __device__ T __shfl_sync(unsigned, T, int, int = warpSize);                                      \
  __device__ T __shfl_up_sync(unsigned, T, unsigned, int = warpSize);                              \
  __device__ T __shfl_down_sync(unsigned, T, unsigned, int = warpSize);                            \
  __device__ T __shfl_xor_sync(unsigned, T, int, int = warpSize)
INTRINSIFY_ARITHMETIC(INTRINSIFY_ONE, );
INTRINSIFY_ARITHMETIC(INTRINSIFY_TWO, 2);
#undef INTRINSIFY_ARITHMETIC
__device__ INTRINSIFY_TWO __hcmadd(INTRINSIFY_TWO, INTRINSIFY_TWO, INTRINSIFY_TWO);

// Comparisons. A trailing u means true when unordered.

#define INTRINSIFY_COMPARISON(op)                                                                  \
  __host__ __device__ bool __h##op(INTRINSIFY_ONE, INTRINSIFY_ONE);                                \
  __host__ __device__ bool __hb##op##2(INTRINSIFY_TWO, INTRINSIFY_TWO);                            \
  __host__ __device__ INTRINSIFY_TWO __h##op##2(INTRINSIFY_TWO, INTRINSIFY_TWO);                   \
  __host__ __device__ unsigned __h##op##2_mask(INTRINSIFY_TWO, INTRINSIFY_TWO)
#define INTRINSIFY_COMPARISONS(op)                                                                 \
  INTRINSIFY_COMPARISON(op);                                                                       \
  INTRINSIFY_COMPARISON(op##u)
INTRINSIFY_COMPARISONS(eq);
INTRINSIFY_COMPARISONS(ne);
INTRINSIFY_COMPARISONS(lt);
INTRINSIFY_COMPARISONS(le);
INTRINSIFY_COMPARISONS(gt);
INTRINSIFY_COMPARISONS(ge);
#undef INTRINSIFY_COMPARISONS
#undef INTRINSIFY_COMPARISON
__host__ __device__ int __hisinf(INTRINSIFY_ONE);
__host__ __device__ bool __hisnan(INTRINSIFY_ONE);
__host__ __device__ INTRINSIFY_TWO __hisnan2(INTRINSIFY_TWO);

// Operators.

#define INTRINSIFY_BINARY(T, op)                                                                   \
  __host__ __device__ T operator op(const T &, const T &);                                         \
  __host__ __device__ T &operator op## = (T &, const T &)
#define INTRINSIFY_RELATION(T, op) __host__ __device__ bool operator op(const T &, const T &)
#define INTRINSIFY_ALL_OPERATORS(T)                                                                \
  INTRINSIFY_BINARY(T, +);                                                                         \
  INTRINSIFY_BINARY(T, -);                                                                         \
  INTRINSIFY_BINARY(T, *);                                                                         \
  INTRINSIFY_BINARY(T, /);                                                                         \
  INTRINSIFY_RELATION(T, ==);                                                                      \
  INTRINSIFY_RELATION(T, !=);                                                                      \
  INTRINSIFY_RELATION(T, <);                                                                       \
  INTRINSIFY_RELATION(T, <=);                                                                      \
  INTRINSIFY_RELATION(T, >);                                                                       \
  INTRINSIFY_RELATION(T, >=);                                                                      \
  __host__ __device__ T operator+(const T &), operator-(const T &);                                \
  __host__ __device__ T &operator++(T &),                                                          \
      &operator--(T &), operator++(T &, int), operator--(T &, int)
#if INTRINSIFY_OPERATORS
INTRINSIFY_ALL_OPERATORS(INTRINSIFY_ONE);
#endif
#if INTRINSIFY_PAIR_OPERATORS
INTRINSIFY_ALL_OPERATORS(INTRINSIFY_TWO);
#endif
#undef INTRINSIFY_ALL_OPERATORS
#undef INTRINSIFY_RELATION
#undef INTRINSIFY_BINARY

#undef INTRINSIFY_INLINE
#undef INTRINSIFY_ONE
#undef INTRINSIFY_TWO
#undef INTRINSIFY_OTHER
#undef INTRINSIFY_RAW
#undef INTRINSIFY_RAW2
#undef INTRINSIFY_NAME
#undef INTRINSIFY_BROADCAST
#undef INTRINSIFY_CONVERSIONS
#undef INTRINSIFY_OPERATORS
#undef INTRINSIFY_PAIR_OPERATORS
