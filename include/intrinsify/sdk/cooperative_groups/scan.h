// Prefix sums over a group.
#include "reduce.h"
