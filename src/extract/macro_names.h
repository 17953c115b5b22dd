#pragma once

#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"

namespace intrinsify {

/// Adds `name` and, if it is a macro, every identifier that it can expand to.
inline void addWithExpansions(llvm::StringRef name, clang::Preprocessor &preprocessor,
                              llvm::StringSet<> &names) {
  llvm::StringSet<> visited = {name};
  for (llvm::SmallVector<llvm::StringRef> pending = {name}; !pending.empty();) {
    name = pending.pop_back_val();
    names.insert(name);
    if (const clang::MacroInfo *macro =
            preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(name)))
      for (const clang::Token &token : macro->tokens())
        if (token.is(clang::tok::identifier) &&
            visited.insert(token.getIdentifierInfo()->getName()).second)
          pending.push_back(token.getIdentifierInfo()->getName());
  }
}

} // namespace intrinsify
