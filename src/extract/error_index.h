#pragma once

#include "extract/locator.h"
#include "extract/unit_reader.h"

#include "clang/AST/Decl.h"

#include <map>

namespace intrinsify {

/// Tells which functions a parse's errors touch. Clang's recovery turns an unknown type into
/// `int`, so such a function's AST cannot be trusted even where it looks whole.
class ErrorIndex {
public:
  ErrorIndex(llvm::ArrayRef<ParseError> errors, const clang::SourceManager &sources);

  /// The errors in `function` or in the functions around it. Failing those, one that stands for
  /// the first broken declaration that it uses.
  std::vector<ParseError> touching(const clang::FunctionDecl &function) const;

  /// The first error at or after `location` in its file, or else the last before it.
  const ParseError *near(clang::SourceLocation location) const;

private:
  using Position = std::pair<clang::FileID, unsigned>;

  std::vector<ParseError> within(clang::SourceRange range) const;

  const clang::SourceManager &sources_;
  /// An error in a header also stands at each `#include` that leads to it.
  std::multimap<Position, const ParseError *> errors_;
  bool hasErrors_;
};

} // namespace intrinsify
