#pragma once

#include "intrinsify/rules.h"
#include "intrinsify/site.h"

#include "clang/Basic/SourceLocation.h"

namespace clang {
class ASTContext;
class Preprocessor;
namespace ast_matchers {
class MatchFinder;
} // namespace ast_matchers
} // namespace clang

namespace intrinsify {

struct ParseError {
  clang::SourceLocation location;
  std::string text;
  bool isFatal = false;
};

/// Describes the device code of one translation unit.
class SiteMatcher {
public:
  explicit SiteMatcher(const RuleSet &rules);
  ~SiteMatcher();

  /// Call this before the parse starts.
  void watch(clang::Preprocessor &preprocessor, bool skipMissingHeaders);
  void noteError(ParseError error);

  /// Either add the matchers to a finder that will run anyway, or have them run on their own.
  void registerMatchers(clang::ast_matchers::MatchFinder &finder);
  void matchUserCode(clang::ASTContext &context);

  Unit finish(clang::ASTContext &context);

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
