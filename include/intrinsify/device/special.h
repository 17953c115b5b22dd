// The CUDA library functions that a target's own library lacks. math.h includes this header after
// it has declared the functions that these build on.
//
// Parameters and locals have reserved names, because the including file may define any macro.
#pragma once

#include "special/bessel_order_n.h"
#include "special/norm.h"

#ifdef INTRINSIFY_SPIRV
#include "special/bessel.h"
#include "special/erf.h"
#include "special/roots.h"
#endif
