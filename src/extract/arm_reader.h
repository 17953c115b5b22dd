#pragma once

#include "ir/unit.h"
#include "rules/rules.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace intrinsify {

/// Describes the `#if` arms of the user's files, for a port.
class ArmReader {
public:
  struct Options {
    const RuleSet &rules;
    const Target &target;
    /// Where a quoted `#include` and any `#include` look for the user's headers.
    llvm::ArrayRef<std::string> quoteDirs;
    llvm::ArrayRef<std::string> includeDirs;
    bool isConverted = false; ///< By hipify.
  };

  /// Make it before the parse starts.
  ArmReader(const Options &options, clang::Preprocessor &preprocessor);
  ~ArmReader();

  /// The names that skipped arms use only where the target's compiler never looks, in any pass.
  /// Call this when the parse has ended.
  llvm::StringSet<> findNamesOfOtherCompilers();
  /// Call this once, on the unit that the parse gave.
  void addTo(Unit &unit, const clang::ASTContext &context);

private:
  class State;
  std::unique_ptr<State> state_;
};

} // namespace intrinsify
