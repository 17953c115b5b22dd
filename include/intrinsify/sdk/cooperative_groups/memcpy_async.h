// Asynchronous copies by a group.
#include "../cuda_pipeline.h"
