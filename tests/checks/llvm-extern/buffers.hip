// The builtins call the intrinsics' twins that take a pointer, so compare the instructions.
// RUN: stable-rewrite gfx942 %s >%t.hip && not grep '"llvm' %t.hip
// RUN: isa() { clang++ $(intrinsify flags --target gfx942) -O2 -S $1 -o - | grep -E '^\s+buffer_' | sed -E 's/[sv](\[[0-9:]+\]|[0-9]+)//g' | sort; }
// RUN: isa %s >%t.before && isa %t.hip | diff %t.before - && count 5 <%t.before

typedef int Resource __attribute__((ext_vector_type(4)));
typedef float float4v __attribute__((ext_vector_type(4)));
typedef __attribute__((address_space(3))) unsigned *Shared;

__device__ float4v load(Resource, int offset, int base, int policy) __asm("llvm.amdgcn.raw.buffer.load.v4f32");
__device__ signed char loadByte(Resource, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.i8");
__device__ void store(float4v, Resource, int, int, int) __asm("llvm.amdgcn.raw.buffer.store.v4f32");
__device__ float add(float, Resource, int, int, int) __asm("llvm.amdgcn.raw.buffer.atomic.fadd.f32");
__device__ void toShared(Resource, Shared, int, int, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.lds");

enum class Policy { Plain, Coherent };
template <Policy policy> __device__ void copy(Resource from, Resource to, int offset) {
  store(load(from, offset, 0, static_cast<int>(policy)), to, offset, 0, 0);
}

__global__ void kernel(Resource from, Resource to) {
  __shared__ unsigned tile[64];
  copy<Policy::Coherent>(from, to, threadIdx.x);
  add(loadByte(from, threadIdx.x, 0, 2), to, threadIdx.x, 0, 0);
  toShared(from, (Shared)tile, 4, threadIdx.x, 0, 0, 0);
}
