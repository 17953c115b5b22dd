#pragma once

#include "frontend/prefix.h"
#include "intrinsify/include_scan.h"

namespace intrinsify {

/// One file, ready to parse.
struct ParseInput {
  const ParseJob &job;
  const IncludeScan &scan;
  const Language &language;
  Dialect dialect;
};

/// Tries the cheapest parse first. A short cut can only take declarations away, or move them, so
/// an error is the sign that it mattered, and only the errors of a parse with none are believed.
Unit parseInStages(const ParseInput &input, PrecompiledStore &prefixes, Dependencies &dependencies);

} // namespace intrinsify
