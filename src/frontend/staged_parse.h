#pragma once

#include "frontend/include_scan.h"
#include "frontend/prefix.h"

namespace intrinsify {

/// One file, ready to parse.
struct ParseInput {
  const ParseJob &job;
  const IncludeScan &scan;
  const Language &language;
  Dialect dialect;
};

inline bool hasErrors(const Unit &unit) {
  return llvm::any_of(unit.messages, [](const Message &message) {
    return message.severity == Message::Severity::Error;
  });
}

/// Tries the cheapest parse first. A short cut only takes declarations away or moves them, so where
/// it matters it causes an error, and a slower parse follows. Errors are reported only from a parse
/// that took no short cut.
Unit parseInStages(const ParseInput &input, PrecompiledStore &prefixes, Dependencies &dependencies);

} // namespace intrinsify
