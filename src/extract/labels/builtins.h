#pragma once

#include "rules/target.h"

#include "llvm/IR/DerivedTypes.h"

namespace intrinsify {

/// The result or a parameter of a builtin.
struct BuiltinType {
  llvm::Type *type = nullptr;
  std::string spelling;
  std::string scalar; ///< The spelling of a vector's element.
  bool isConstant = false;
};

/// Clang's builtins for one family, whichever target is being parsed. They are read on first use.
class Builtins {
public:
  explicit Builtins(Family family) : family_(family) {}

  /// Those that LLVM's table ties to the intrinsic, or else the name that such a one would have.
  std::vector<std::string> callersOf(unsigned intrinsic) const;
  /// Whether `name` looks like one of the family's builtins, and is none.
  bool lacks(llvm::StringRef name) const;
  /// The result and then the parameters. Empty for an unknown builtin, or one with special types.
  std::vector<BuiltinType> typesOf(llvm::StringRef name, llvm::LLVMContext &ir) const;

private:
  Family family_;
};

} // namespace intrinsify
