#pragma once

#include "ir/graph.h"

namespace intrinsify {

/// The functions that `root` may call, directly or not, with `root` first.
std::vector<uint32_t> reachedFunctions(const Program &program, uint32_t root);

/// Where device code starts: the kernels, and the functions that only another file can call.
std::vector<uint32_t> entryPoints(const Program &program);

/// The size of the shared variables that a kernel reaches.
int64_t staticSharedBytes(const Program &program, uint32_t kernel);

} // namespace intrinsify
