#pragma once

__device__ inline float toLinear(float value) { return pow(value, 2.25); }
