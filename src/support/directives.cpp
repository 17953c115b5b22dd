#include "support/directives.h"

#include "support/sources.h"

#include "llvm/ADT/STLExtras.h"

using namespace clang::dependency_directives_scan;

namespace intrinsify {

Directives::Directives(llvm::StringRef text) : text_(text) {
  text_.consume_front(byteOrderMark);
  if (clang::scanSourceForDependencyDirectives(text_, tokens_, directives_))
    directives_.clear();
}

llvm::StringRef Directives::word(const Directive &directive, size_t index) const {
  return index < directive.Tokens.size()
             ? text_.substr(directive.Tokens[index].Offset, directive.Tokens[index].Length)
             : "";
}

int Directives::depthChange(const Directive &directive) {
  return llvm::is_contained({pp_if, pp_ifdef, pp_ifndef}, directive.Kind) -
         (directive.Kind == pp_endif);
}

bool Directives::endsBranch(const Directive &directive) {
  return llvm::is_contained({pp_elif, pp_elifdef, pp_elifndef, pp_else, pp_endif}, directive.Kind);
}

std::optional<IncludeGuard> Directives::includeGuard() const {
  // One other directive may come first, such as `#pragma once`.
  size_t first = !directives_.empty() && depthChange(directives_.front()) == 0;
  if (first + 2 >= directives_.size() || directives_[first].Kind != pp_ifndef ||
      directives_[first + 1].Kind != pp_define ||
      word(directives_[first], 2) != word(directives_[first + 1], 2))
    return std::nullopt;
  size_t last = first + 2;
  for (int depth = 0;
       last + 1 < directives_.size() && (depth > 0 || !endsBranch(directives_[last]));)
    depth += depthChange(directives_[last++]);
  return IncludeGuard{first, last,
                      directives_[last].Kind == pp_endif && directives_[last + 1].Kind == pp_eof};
}

} // namespace intrinsify
