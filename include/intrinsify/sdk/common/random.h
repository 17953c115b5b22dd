// Random numbers in device code. Included once for each prefix that INTRINSIFY_API pastes on.
// Declared only; the states have cuRAND's sizes, and none of its members.

#define INTRINSIFY_STATE(name, bytes, alignment)                                                   \
  typedef struct __align__(alignment) INTRINSIFY_API(State##name) {                                \
    unsigned char __opaque[bytes];                                                                 \
  } INTRINSIFY_API(State##name##_t)
INTRINSIFY_STATE(XORWOW, 48, 8);
INTRINSIFY_STATE(MRG32k3a, 48, 8);
INTRINSIFY_STATE(Philox4_32_10, 64, 16);
INTRINSIFY_STATE(Sobol32, 140, 4);
INTRINSIFY_STATE(ScrambledSobol32, 140, 4);
INTRINSIFY_STATE(Sobol64, 536, 8);
INTRINSIFY_STATE(ScrambledSobol64, 536, 8);
#undef INTRINSIFY_STATE
typedef INTRINSIFY_API(StateXORWOW) INTRINSIFY_API(State), INTRINSIFY_API(State_t);
typedef unsigned INTRINSIFY_API(DirectionVectors32_t)[32];
typedef unsigned long long INTRINSIFY_API(DirectionVectors64_t)[64];

#define INTRINSIFY_ANY_STATE(Result, name, ...)                                                    \
  template <class _State> __device__ Result INTRINSIFY_API(name)(__VA_ARGS__)
INTRINSIFY_ANY_STATE(void, _init, unsigned long long, unsigned long long, unsigned long long,
                     _State *);
INTRINSIFY_ANY_STATE(void, _init, const void *, unsigned long long, _State *);
INTRINSIFY_ANY_STATE(void, _init, const void *, unsigned long long, unsigned long long, _State *);
INTRINSIFY_ANY_STATE(unsigned, , _State *);
INTRINSIFY_ANY_STATE(uint4, 4, _State *);
INTRINSIFY_ANY_STATE(unsigned, _poisson, _State *, double);
INTRINSIFY_ANY_STATE(uint4, _poisson4, _State *, double);
__device__ unsigned long long INTRINSIFY_API()(INTRINSIFY_API(StateSobol64) *);
__device__ unsigned long long INTRINSIFY_API()(INTRINSIFY_API(StateScrambledSobol64) *);

#define INTRINSIFY_DISTRIBUTIONS(T, n, suffix)                                                     \
  INTRINSIFY_ANY_STATE(T##n, _uniform##n##suffix, _State *);                                       \
  INTRINSIFY_ANY_STATE(T##n, _normal##n##suffix, _State *);                                        \
  INTRINSIFY_ANY_STATE(T##n, _log_normal##n##suffix, _State *, T, T)
INTRINSIFY_DISTRIBUTIONS(float, , );
INTRINSIFY_DISTRIBUTIONS(float, 2, );
INTRINSIFY_DISTRIBUTIONS(float, 4, );
INTRINSIFY_DISTRIBUTIONS(double, , _double);
INTRINSIFY_DISTRIBUTIONS(double, 2, _double);
INTRINSIFY_DISTRIBUTIONS(double, 4, _double);
#undef INTRINSIFY_DISTRIBUTIONS
#undef INTRINSIFY_ANY_STATE

__device__ void skipahead(unsigned long long, INTRINSIFY_API(StateXORWOW) *);
__device__ void skipahead(unsigned long long, INTRINSIFY_API(StatePhilox4_32_10) *);

#undef INTRINSIFY_API
