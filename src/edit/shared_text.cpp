#include "edit/shared_text.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

bool SharedText::isUsedOtherwise(const Node &node) const {
  Span span = node.anchor->span;
  auto next = usedOtherwise_.lower_bound({span.file, span.begin, span.begin});
  return next != usedOtherwise_.end() && next->file == span.file && next->end <= span.end;
}

StringRef SharedText::disagreement(ArrayRef<const Node *> nodes) const {
  return any_of(nodes, [&](const Node *node) { return isUsedOtherwise(*node); })
             ? "its text is also used in host code, in code that did not parse, or for another "
               "function or type"
             : "no one edit is right for every use of its macro, template or header";
}

} // namespace intrinsify
