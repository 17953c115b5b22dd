#pragma once

#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace intrinsify {

/// An `#ifndef X` that opens a file, with a `#define X` next.
struct IncludeGuard {
  size_t first = 0; ///< The indices of that directive, and of the one that ends its branch.
  size_t last = 0;
  /// Nothing follows the branch. Otherwise it may only give a macro a default.
  bool coversFile = false;
};

/// The conditionals, macros and includes of a file, found with no preprocessing.
class Directives {
public:
  using Directive = clang::dependency_directives_scan::Directive;

  /// There are none where Clang cannot scan the text.
  explicit Directives(llvm::StringRef text);
  Directives(const Directives &) = delete;

  llvm::ArrayRef<Directive> all() const { return directives_; }
  /// A directive's tokens count from its `#`. Empty beyond the last.
  llvm::StringRef word(const Directive &directive, size_t index) const;
  /// 1 where it opens a conditional, and -1 where it closes one.
  static int depthChange(const Directive &directive);
  static bool endsBranch(const Directive &directive);

  std::optional<IncludeGuard> includeGuard() const;

private:
  llvm::StringRef text_;
  llvm::SmallVector<clang::dependency_directives_scan::Token> tokens_;
  llvm::SmallVector<Directive> directives_;
};

} // namespace intrinsify
