#pragma once

#include "rules/rules.h"
#include "support/arms.h"

namespace intrinsify {

/// Whether a macro is one of Clang's that tell AMD's architectures apart.
inline bool namesAmdArchitecture(llvm::StringRef macro) {
  return macro.starts_with("__gfx") || macro.starts_with("__GFX") ||
         macro.starts_with("__AMDGCN_WAVEFRONT_SIZE") || macro.starts_with("__HIP_NO_IMAGE") ||
         macro == "__AMDGCN_CUMODE__";
}

/// Whether a line writes the size of a warp as a number, as `threadIdx.x % 32` does, or a
/// loop that starts from half of it.
bool spellsOutWarp(const TokenLine &line);

/// An arm that only AMD's compiler takes, and whose text counts on the whole wave.
struct WaveArm {
  size_t index = 0;
  RawToken evidence;
  bool dependsOnArchitecture = false;
};

/// Finds such arms. Give it the files in the order in which they are included.
class WaveArmFinder {
public:
  /// In what hipify has `converted`, `__HIPCC__` may stand for `__CUDACC__`.
  WaveArmFinder(const RuleSet &rules, bool converted) : rules_(rules), converted_(converted) {}

  /// Learns the macros by which a file remembers that it is compiled for AMD.
  void learn(const std::vector<Arm> &arms);
  std::vector<WaveArm> find(const std::vector<Arm> &arms) const;
  /// The arms for AMD that call HIP's own warp functions, other than to supply CUDA's.
  std::vector<size_t> findOwnWarpCalls(const std::vector<Arm> &arms) const;
  /// Whether a macro, by its name or by what was learnt, is defined only for AMD.
  bool meansAmd(llvm::StringRef macro) const;

private:
  /// For each arm, the innermost one around it, or itself, that only AMD's compiler takes. Or 0.
  std::vector<size_t> findOwners(const std::vector<Arm> &arms) const;

  const RuleSet &rules_;
  bool converted_;
  llvm::StringSet<> switches_;
};

} // namespace intrinsify
