#pragma once

#include "support/sources.h"

#include <set>

namespace intrinsify {

/// The paths at which a new file would change what a run reads: a configuration file, or a header
/// that would be found before another. Where a directory is missing, it stands for all below it.
/// `searched` are the include directories. Only the `sources` that are loaded count.
std::set<std::string> findAbsentPaths(const Sources &sources,
                                      const std::set<std::string> &searched);

} // namespace intrinsify
