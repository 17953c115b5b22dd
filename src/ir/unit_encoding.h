#pragma once

#include "ir/unit.h"

#include "llvm/ADT/StringRef.h"

namespace intrinsify {

/// A unit as bytes, for a pipe or the cache. Only the same build of the program may read them.
std::string encodeUnit(const Unit &unit);
Unit decodeUnit(llvm::StringRef bytes);

} // namespace intrinsify
