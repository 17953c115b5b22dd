// For source that names a lane of a half2. An old HIP would take its bits for its value.
#pragma once

#include "vendor/runtime.h"

#if defined(INTRINSIFY_HIP_HEADERS) && defined(__HIP_PLATFORM_AMD__) && HIP_VERSION_MAJOR < 6
#error "x and y of a half2 are integers before ROCm 6.0: upgrade, or use __low2half and __high2half"
#endif
