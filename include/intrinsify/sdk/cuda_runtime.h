// The prelude has declared the runtime API already.
#include "prelude.h"

// In HIP mode, including a CUDA header is what marks the source as CUDA.
#ifndef CUDART_VERSION
#define CUDART_VERSION 13000
#endif
#ifndef __CUDACC__
#define __CUDACC__ 1
#endif
