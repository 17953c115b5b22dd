#pragma once

#include "clang/Basic/SourceLocation.h"

namespace clang {
class Decl;
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace intrinsify {

class UnitReader;

/// Which function bodies a parse reads. Most files need only the first level.
enum class Bodies { Device, User, All };

/// Clang expands every macro in a body that it skips. Called as it starts on a library's body, this
/// moves the lexer to the closing brace instead, unless the text between could matter.
void jumpOverBody(clang::Preprocessor &preprocessor);

/// Decides which bodies to skip, and notices where one of them could have mattered.
class BodySkipper {
public:
  explicit BodySkipper(Bodies level) : level_(level) {}

  bool shouldSkip(const clang::Decl &declaration);
  void noteInstantiation(const clang::FunctionDecl &function);

  /// The level that gives the same sites as reading everything would.
  Bodies levelNeeded(const UnitReader &reader) const;

private:
  Bodies level_;
  bool sawDeviceTemplate_ = false;
  clang::SourceLocation lastSkipped_; ///< Of the user's functions.
  bool userBodyMayInstantiate_ = false;
  bool libraryBodyMayInstantiate_ = false;
};

} // namespace intrinsify
