#pragma once

#include "ir/unit.h"
#include "support/sources.h"

namespace intrinsify {

/// Gives the unit's spans the file numbers of `sources`, and loads those files. Fails if one has
/// changed since the parse.
llvm::Error adoptUnit(Unit &unit, Sources &sources);

} // namespace intrinsify
