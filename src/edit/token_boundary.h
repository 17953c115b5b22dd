#pragma once

#include "llvm/ADT/StringRef.h"

namespace intrinsify {

/// Whether the token that ends `left` and the one that starts `right` lex otherwise if they touch.
bool wouldJoin(llvm::StringRef left, llvm::StringRef right);

} // namespace intrinsify
