#pragma once

#include "edit/plan.h"

namespace intrinsify {

/// The findings that a team has accepted. Each is known by its check, its file and the text of its
/// line, so that it survives edits elsewhere.
class Baseline {
public:
  static llvm::Expected<Baseline> load(llvm::StringRef path);
  static llvm::Error write(llvm::StringRef path, llvm::ArrayRef<Finding> findings,
                           const Sources &sources);

  /// Whether it holds the finding. One entry accepts one finding.
  bool accept(const Finding &finding, const Sources &sources);

private:
  explicit Baseline(llvm::StringRef path);
  using Key = std::array<std::string, 3>; ///< File, check and code.
  Key keyOf(const Finding &finding, const Sources &sources) const;

  std::string directory_;
  std::map<Key, int64_t> counts_;
};

} // namespace intrinsify
