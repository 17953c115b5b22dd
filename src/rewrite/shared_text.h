#pragma once

#include "rewrite/lowering.h"
#include "rewrite/precision.h"

#include "llvm/ADT/DenseSet.h"

namespace intrinsify {

/// Macros, templates and headers give one piece of text many uses. This knows them all, and lets
/// an edit through only where every use agrees to it.
class SharedText {
public:
  /// A call's name token, whatever its qualifier.
  using Key = std::pair<uint32_t, uint32_t>;
  static Key keyOf(Span name) { return {name.file, name.end}; }
  static Key keyOf(const Node &call) { return keyOf(call.callee.span); }

  void addUse(const Node &call) { uses_[keyOf(call)].push_back(&call); }
  /// A use that is not a call in device code, and so accepts no edit.
  void addOtherUse(Span name) { usedOtherwise_.insert(keyOf(name)); }

  /// The fixes that can be made together, out of `fixes`.
  llvm::DenseSet<const PrecisionFix *> agreedFixes(llvm::ArrayRef<const PrecisionFix *> fixes,
                                                   llvm::ArrayRef<const CallEdit *> harmless) const;

  /// The spelling that all uses of each token accept, where there is one.
  llvm::DenseMap<Key, Spelling> agreedSpellings(llvm::ArrayRef<CallLowering> lowerings) const;

  /// Why the uses of this call's text may fail to agree.
  llvm::StringRef disagreement(const Node &call) const;

private:
  llvm::DenseMap<Key, llvm::SmallVector<const Node *, 1>> uses_;
  llvm::DenseSet<Key> usedOtherwise_;
};

} // namespace intrinsify
