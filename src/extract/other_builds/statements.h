#pragma once

#include "extract/other_builds/definitions.h"

namespace intrinsify {

/// Drops the labels, `template <…>` and `for (` that a declaration may follow.
llvm::ArrayRef<llvm::StringRef> withoutPreamble(llvm::ArrayRef<llvm::StringRef> statement);
/// The pieces between the commas that are in no brackets.
std::vector<llvm::ArrayRef<llvm::StringRef>> splitAtCommas(llvm::ArrayRef<llvm::StringRef> words);

/// What the tokens before a semicolon or a brace declare, if anything. Scopes are left unset.
std::vector<Definition> readStatement(llvm::ArrayRef<llvm::StringRef> statement);
/// The parameters of the function or the lambda that has this head.
std::vector<Definition> readParameters(llvm::ArrayRef<llvm::StringRef> head);

} // namespace intrinsify
