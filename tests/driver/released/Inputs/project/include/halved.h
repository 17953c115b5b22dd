__device__ float halved(float x);
