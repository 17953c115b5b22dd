#pragma once

#include "oracle.h"

#include <span>

namespace intrinsify::intrinsics {

/// How the outputs of one case compare with the oracle's.
struct Verdict {
  bool passed() const { return wrong == 0 && checked > 0; }

  size_t checked = 0, wrong = 0;
  /// From the correctly rounded result, or from the true one where the bound is absolute.
  uint64_t maxUlps = 0;
  double maxAbsolute = 0;
  /// The first few wrong results.
  std::vector<std::string> examples;
};

Verdict judge(const Case &testCase, std::span<const Table> outputs, const Inputs &inputs,
              const std::vector<Input> &inputLayout, Oracle &oracle);

} // namespace intrinsify::intrinsics
