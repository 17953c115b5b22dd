#pragma once

#include "edit/edit.h"

#include "llvm/ADT/StringRef.h"

namespace intrinsify {

/// Turns the asm statement that begins at `keyword` into a call of `callee` on its operands, whose
/// text stays where it is, as does every line. Empty if the text there does not spell the statement
/// out, with that many operands.
std::vector<Edit> replaceAsm(llvm::StringRef text, Span keyword, size_t operands,
                             llvm::StringRef callee);

} // namespace intrinsify
