#pragma once

#include "frontend/sdk.h"
#include "ir/unit.h"
#include "rules/rules.h"

namespace intrinsify {

class HeaderIndex;

/// One file, and all that says how to parse it.
struct ParseJob {
  std::string path; ///< Absolute.
  std::string name; ///< For messages.
  CompileFlags flags;
  Toolchain toolchain;
  const Target *target = nullptr;
  /// The one of an AMD target's architectures to read the file for, where their arms differ.
  std::string architecture;
  const RuleSet *rules = nullptr;
  /// Where to look for a header that the flags do not lead to, if anywhere.
  const HeaderIndex *headers = nullptr;
};

} // namespace intrinsify
