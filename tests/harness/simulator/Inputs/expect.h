// Lets a kernel check its own results, for launch-kernel.
#pragma once

struct Report {
  unsigned checks, failedLine, thread;
  unsigned long long actual, expected;
};

/// Hides a value from the optimizer, which would otherwise answer in the simulator's place.
template <class T> __device__ T opaque(T value) {
  volatile T copy = value;
  return copy;
}

template <class T> __device__ unsigned long long bitsOf(T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

__device__ inline void compare(volatile Report *report, unsigned line, unsigned long long actual,
                               unsigned long long expected) {
  __atomic_fetch_add(&report->checks, 1, __ATOMIC_RELAXED);
  if (actual != expected && !report->failedLine) {
    report->failedLine = line;
    report->thread = threadIdx.x;
    report->actual = actual;
    report->expected = expected;
  }
}

#define KERNEL(name) extern "C" __global__ void name(volatile Report *report)
/// Compares bits.
#define EXPECT(actual, expected) compare(report, __LINE__, bitsOf(actual), bitsOf(expected))
