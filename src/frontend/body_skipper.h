#pragma once

#include "clang/Basic/SourceLocation.h"

namespace clang {
class Decl;
class FunctionDecl;
} // namespace clang

namespace intrinsify {

/// Which function bodies a parse reads. Most files need only the first level.
enum class Bodies { Device, User, All };

/// Decides which bodies to skip, and notices where one of them could have mattered.
class BodySkipper {
public:
  explicit BodySkipper(Bodies level) : level_(level) {}

  bool shouldSkip(const clang::Decl &declaration);
  void noteInstantiation(const clang::FunctionDecl &function);

  /// The level that gives the same sites as reading everything would.
  Bodies levelNeeded(bool hasTemplateSites, bool hasLostDeviceCode) const;

private:
  Bodies level_;
  bool sawDeviceTemplate_ = false;
  clang::SourceLocation lastSkipped_; ///< Of the user's functions.
  bool userBodyMayInstantiate_ = false;
  bool libraryBodyMayInstantiate_ = false;
};

} // namespace intrinsify
