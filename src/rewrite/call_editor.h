#pragma once

#include "rewrite/context.h"

namespace intrinsify {

/// The edits that one use of a call needs, or why it cannot have them.
struct CallEdit {
  const Node *call = nullptr;
  FixedCall becomes;
  std::vector<Edit> edits;
  std::string obstacle;
};

/// Spells a call so that it computes in another type. `typed` must describe each operand as it
/// will be once the calls in it are fixed.
class CallEditor {
public:
  CallEditor(const SiteContext &context, llvm::ArrayRef<Typed> typed)
      : context_(context), typed_(typed) {}

  CallEdit toFloat(const Node &call, const Rule &narrow) const;
  CallEdit toDouble(const Node &call, const Rule &wide) const;
  /// Makes the call follow the generic type `origin`, whose float form is `narrow`. In this build
  /// it then reaches `bound`.
  CallEdit toGeneric(const Node &call, const Origin &origin, const Rule &narrow,
                     const Rule &bound) const;

private:
  void rename(CallEdit &edit, llvm::StringRef name, bool keepsStd) const;
  void convert(CallEdit &edit, const Node &argument, llvm::StringRef type) const;
  std::optional<std::string> respell(const Node &literal, ValueType type) const;

  const SiteContext &context_;
  llvm::ArrayRef<Typed> typed_;
};

} // namespace intrinsify
