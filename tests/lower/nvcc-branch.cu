// The branch that nvcc takes is the one that is rewritten, so it must be the one that is compiled.
//
// RUN: for target in gfx942 sm_80; do \
// RUN:   stable-rewrite $target %s >%t.cu && \
// RUN:   clang++ $(intrinsify flags --target $target) -O2 -S -emit-llvm %t.cu -o - | FileCheck %s || exit 1; \
// RUN: done
// RUN: intrinsify rewrite %s | diff %s -

// A compiler for the host alone still takes the other branch.
// RUN: clang++ -x c++ -idirafter %build/include -S -emit-llvm %t.cu -o - | FileCheck %s --check-prefix=HOST

#ifdef __NVCC__
__global__ void chosen(int *out) { *out = 17; }
// CHECK: store i32 17
#else
int chosen() { return 4; }
// HOST: ret i32 4
#endif
