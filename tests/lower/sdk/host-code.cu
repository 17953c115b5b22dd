// Host code that nvcc takes parses beside the kernels, whichever side they are compiled for.
//
// RUN: %if nvcc %{ nvcc -arch=sm_80 -w -ptx %s -o /dev/null %}
// RUN: clang++ $(intrinsify flags --target gfx942) -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target sm_80) -fsyntax-only %s
//
// Our own parse with the toolkit gives host code what Clang's wrapper takes away.
// RUN: %if nvcc %{ clang++ -x cuda --cuda-path=%cuda --cuda-device-only -w -I%build/include \
// RUN:   -include intrinsify/sdk/implicit/beyond_sdk.h -fsyntax-only %s %}

float reference(float x) { return rsqrtf(x) + normcdf(x) + max(x, 1.0f); }

char fill(cudaGraph_t graph, cudaGraphNode_t *node, void *data, const cudaDeviceProp &device) {
  cudaMemsetParams how = {0};
  how.dst = data;
  cudaGraphAddMemsetNode(node, graph, nullptr, 0, &how);
  return device.uuid.bytes[0];
}

int smaller(int a, unsigned b) { return min(a, b); }
