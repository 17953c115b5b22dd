#pragma once

#include "ir/unit.h"
#include "rules/rules.h"

#include "clang/Basic/SourceLocation.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace intrinsify {

struct ParseError {
  clang::SourceLocation location;
  std::string text;
  bool isFatal = false;
};

/// Describes the device code of one translation unit.
class UnitReader {
public:
  explicit UnitReader(const RuleSet &rules);
  ~UnitReader();

  /// Call this before the parse starts.
  void watch(clang::Preprocessor &preprocessor, bool skipMissingHeaders);
  void noteError(ParseError error);
  /// Lets the macros of these names be edited, though a skipped `#if` region uses them.
  void ignoreSkippedUses(const llvm::StringSet<> &names);

  /// Call this once, when the parse has ended.
  Unit read(clang::ASTContext &context);

  /// Whether an instantiation that the parse did not see could change the unit.
  bool hasTemplateSites() const;
  bool hasMemberTemplateSites() const;
  bool errorsMayHideInstantiations() const;
  /// Whether some `__device__` or `__global__` in the source is on no declaration.
  bool hasLostDeviceCode() const;

private:
  class State;
  std::unique_ptr<State> state_;
};

} // namespace intrinsify
