#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace intrinsify {

/// A PTX opcode, as a name and its modifiers. It points into the text that it was made from.
///
/// ptxas takes the modifiers in any order. Only the types, the layouts and the state spaces each
/// have an order among themselves: `cvt.f32.f16` is not `cvt.f16.f32`.
class Instruction {
public:
  explicit Instruction(llvm::StringRef opcode);

  llvm::StringRef name() const { return name_; }
  /// Each with its dot. `|p` counts as one.
  llvm::ArrayRef<llvm::StringRef> modifiers() const { return modifiers_; }
  bool has(llvm::StringRef modifier) const;

  /// Whether some choice from each `{a,b}` of `pattern` has this name and all these modifiers,
  /// apart from those among `hints`. A pattern with a wildcard is a glob over the text instead.
  bool matches(llvm::StringRef pattern, llvm::ArrayRef<std::string> hints = {}) const;

  /// The modifiers that `pattern` can have with this name.
  std::vector<std::string> modifiersIn(llvm::StringRef pattern) const;

private:
  llvm::StringRef text_;
  llvm::StringRef name_;
  llvm::SmallVector<llvm::StringRef, 10> modifiers_;
};

bool hasWildcard(llvm::StringRef pattern);

} // namespace intrinsify
