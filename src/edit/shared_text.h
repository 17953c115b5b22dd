#pragma once

#include "ir/site.h"

#include "llvm/ADT/DenseMap.h"

#include <set>

namespace intrinsify {

/// Macros, templates and headers give one piece of text many uses. This knows them all, so that an
/// edit is made only where every use agrees to it.
class SharedText {
public:
  /// An anchor's last token, whatever its qualifier.
  using Key = std::pair<uint32_t, uint32_t>;
  static Key keyOf(const Node &node) { return {node.anchor->span.file, node.anchor->span.end}; }

  void addUse(const Node &node) { uses_[keyOf(node)].push_back(&node); }
  /// A use of a token that is in no site, and so accepts no edit.
  void addOtherUse(Span token) { usedOtherwise_.insert(token); }

  /// All the uses of a node's text, unless one of them is in no site.
  llvm::ArrayRef<const Node *> usesOf(const Node &node) const {
    return isUsedOtherwise(node) ? llvm::ArrayRef<const Node *>() : uses_.at(keyOf(node));
  }

  /// Why the uses of this text may fail to agree.
  llvm::StringRef disagreement(llvm::ArrayRef<const Node *> nodes) const;

private:
  bool isUsedOtherwise(const Node &node) const;

  llvm::DenseMap<Key, llvm::SmallVector<const Node *, 1>> uses_;
  std::set<Span> usedOtherwise_;
};

} // namespace intrinsify
