#pragma once

#include "frontend/cache.h"
#include "frontend/parse_job.h"

namespace intrinsify {

/// Parses files one after another, and keeps what they can share.
class Frontend {
public:
  explicit Frontend(Cache cache);
  ~Frontend();

  /// The device side of one file, as `encodeUnit` gives it. Whatever goes wrong is among the
  /// unit's messages.
  std::string parse(const ParseJob &job);

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace intrinsify
