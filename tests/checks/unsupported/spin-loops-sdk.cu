// Waits through libcu++'s atomics, which only an SDK declares.
//
// REQUIRES: nvcc
// RUN: not intrinsify check --cuda-path=%cuda --target gfx942 %s 2>&1 | FileCheck %s --implicit-check-not=warning:
#include <cuda/atomic>

__global__ void byReference(int *o) {
  cuda::atomic_ref<int, cuda::thread_scope_device> flag(*o);
  // CHECK: [[#@LINE+1]]:{{.*}} a loop that waits for another thread
  if (threadIdx.x >= 32) flag.store(1); else while (flag.load() == 0) {}
}
__global__ void resetsExpected(cuda::atomic<int> *lock, int *o) {
  int expected = 0;
  // CHECK: [[#@LINE+1]]:{{.*}} a loop that waits for another thread
  while (!lock->compare_exchange_strong(expected, 1)) expected = 0;
  ++*o;
  lock->store(0);
}
