#pragma once

#include "rewrite/lowering.h"
#include "rewrite/precision.h"

#include "llvm/ADT/DenseSet.h"

namespace intrinsify {

/// Macros, templates and headers give one piece of text many uses. This knows them all, and lets
/// an edit through only where every use agrees to it.
class SharedText {
public:
  /// An anchor's last token, whatever its qualifier.
  using Key = std::pair<uint32_t, uint32_t>;
  static Key keyOf(const Node &node) { return {node.anchor->span.file, node.anchor->span.end}; }

  void addUse(const Node &node) { uses_[keyOf(node)].push_back(&node); }
  /// A use of a token that is in no site, and so accepts no edit.
  void addOtherUse(Span token) { usedOtherwise_.insert(token); }

  /// The fixes that can be made together, out of `fixes`.
  llvm::DenseSet<const PrecisionFix *> agreedFixes(llvm::ArrayRef<const PrecisionFix *> fixes,
                                                   llvm::ArrayRef<const NodeEdit *> harmless) const;

  /// The spelling that all uses of each token accept, where there is one.
  llvm::DenseMap<Key, Spelling> agreedSpellings(llvm::ArrayRef<CallLowering> lowerings) const;

  /// Why the uses of this text may fail to agree.
  llvm::StringRef disagreement(llvm::ArrayRef<const Node *> nodes) const;

private:
  bool isUsedOtherwise(const Node &node) const;

  llvm::DenseMap<Key, llvm::SmallVector<const Node *, 1>> uses_;
  std::set<Span> usedOtherwise_;
};

} // namespace intrinsify
