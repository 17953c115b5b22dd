// Only the C interface; the rest of this header belongs to libcu++.
#include "cuda_pipeline_primitives.h"
