#pragma once

__device__ inline float keepInside(float position) { return fmin(fmax(position, -8.0), 8.0); }
