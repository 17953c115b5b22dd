// A wait is refused where the thread that it waits for shares its wave, however it is spelled.
//
// RUN: refuses-marked gfx942 'lane|warp' %s
// RUN: refuses-marked gfx1100 lane %s
// RUN: refuses-marked gfx1100 'lane|warp' %s -- -mwavefrontsize64

__device__ void await(volatile int *flag) { while (!*flag) {} } // refused: warp
__global__ void throughCall(int *o) {
  __shared__ int flag;
  if (threadIdx.x >= 32) flag = 1; else { await(&flag); *o = 1; }
}
__global__ void withBreak(int *o) {
  __shared__ volatile int flag;
  if (threadIdx.x >= 32) flag = 1; else { for (;;) if (flag) break; *o = 1; } // refused: warp
}
__global__ void throughVariable(int *o) {
  __shared__ volatile int flag;
  int seen;
  if (threadIdx.x / warpSize == 0) do seen = flag; while (!seen); // refused: warp
  if (threadIdx.x / warpSize == 1) flag = 1;
}
__global__ void withFence(int *o) {
  __shared__ int flag;
  if (threadIdx.x >= 32) flag = 1; else { while (!flag) __threadfence_block(); *o = 1; } // refused: warp
}
__global__ void lockBit(int *word) {
  int old;
  do old = *(volatile int *)word & ~1; while (atomicCAS(word, old, old | 1) != old); // refused: lane
  atomicAnd(word, ~1);
}
__global__ void withGoto(int *flag) {
  if (threadIdx.x == 1) { atomicExch(flag, 1); return; }
again:
  if (atomicAdd(flag, 0) == 0) goto again; // refused: lane
}
__global__ void inPtx(int *flag) {
  int seen = 0;
  if (threadIdx.x < 32)
    while (!seen) asm volatile("ld.acquire.gpu.global.b32 %0, [%1];" : "=r"(seen) : "l"(flag) : "memory"); // refused: warp
  else
    asm volatile("st.release.gpu.global.b32 [%0], 1;" ::"l"(flag) : "memory");
}
__global__ void inTurn(volatile int *ready) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  while (i > 0 && !ready[i - 1]) {} // refused: lane
  ready[i] = 1;
}

#define CRITICAL ++*o; __threadfence(); atomicExch(lock, 0)
__global__ void plainLock(int *lock, int *o) { while (atomicCAS(lock, 0, 1)) {} CRITICAL; } // refused: lane
__global__ void backOff(int *lock, int *o) { int ns = 8; while (atomicExch(lock, 1)) ns *= 2; CRITICAL; } // refused: lane
__global__ void withFlag(int *lock, int *o) {
  bool done = false;
  while (!done) if (atomicCAS(lock, 0, 1) == 0) { CRITICAL; done = true; } // refused: lane
}
struct Mutex {
  int *word;
  __device__ bool tryLock() { return atomicOr(word, 1) == 0; }
  __device__ void lock() { while (!tryLock()) {} } // refused: lane
  __device__ void unlock() { atomicAnd(word, 0); }
};
__global__ void inClass(Mutex mutex, int *o) { mutex.lock(); ++*o; mutex.unlock(); }
__global__ void ticket(unsigned *next, volatile unsigned *serving) {
  unsigned mine = atomicAdd(next, 1);
  while (*serving != mine) {} // refused: lane
  *serving = mine + 1;
}
__global__ void oneForEachWarp(int *lock, int *o) {
  if (threadIdx.x % 32 == 0) { while (atomicCAS(lock, 0, 1)) {} CRITICAL; } // refused: warp
}

// These all finish in lock step.
__global__ void oneForEachBlock(int *lock, int *o) {
  if (threadIdx.x == 0) { while (atomicCAS(lock, 0, 1)) {} CRITICAL; }
}
__global__ void launchedAlone(int *lock, int *o) { while (atomicCAS(lock, 0, 1)) {} CRITICAL; }
void launch(int *p) { launchedAlone<<<64, 1>>>(p, p + 1); }
__global__ void ownLock(int *locks, int *o) {
  int *lock = locks + threadIdx.x;
  while (atomicCAS(lock, 0, 1)) {}
  CRITICAL;
}
__global__ void retry(int *p, int x) {
  int old = *p, assumed;
  do { assumed = old; old = atomicCAS(p, assumed, assumed * x); } while (assumed != old);
  *p += 1;
}
__global__ void unite(int *parents, int a, int b) {
  for (bool again = true; again;) {
    again = false;
    int seen;
    if (a < b && (seen = atomicCAS(parents + b, b, a)) != b) b = seen, again = true;
    if (b < a && (seen = atomicCAS(parents + a, a, b)) != a) a = seen, again = true;
  }
}
__global__ void takesTurns(int *lock, int *o) {
  for (bool done = false; !done; __syncwarp(__activemask()))
    if (atomicCAS(lock, 0, 1) == 0) { ++*o; done = true; atomicExch(lock, 0); }
}
__global__ void probe(int *table, int key) {
  for (int h = key + threadIdx.x; atomicCAS(table + h, -1, key) != -1;) h = (h + 1) % 100;
  table[101] = 0;
}
__global__ void queue(int *next, int *o, int n) { for (int i; (i = atomicAdd(next, 1)) < n;) o[i] = 1; }
__global__ void search(volatile int *found, const int *in, int n) {
  int i = threadIdx.x;
  for (; i < n && !*found; i += blockDim.x) if (in[i]) break;
  if (i < n) *found = 1;
}
__global__ void together(volatile int *flag) { while (!*flag) {} flag[1] = 1; }
__global__ void gridBarrier(unsigned *count) {
  if (threadIdx.x == 0) { atomicAdd(count, 1); while (atomicAdd(count, 0) < gridDim.x) {} }
  __syncthreads();
  *count = 0;
}
__global__ void lookBack(volatile int *sums) {
  if (threadIdx.x < 32) { while (sums[blockIdx.x - 1 - threadIdx.x] < 0) {} if (threadIdx.x == 0) sums[blockIdx.x] = 1; }
}
__global__ void untilStable(int *o) {
  __shared__ volatile int changed;
  do { __syncthreads(); changed = 0; __syncthreads(); if (o[threadIdx.x]-- > 0) changed = 1; __syncthreads(); } while (changed);
  changed = 0;
}
inline __device__ void neverCalled(int *lock, int *o) { while (atomicCAS(lock, 0, 1)) {} CRITICAL; }
