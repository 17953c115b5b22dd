#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace intrinsify {

/// Whose headers give a source file its overloads.
enum class Dialect { Cuda, Hip };

enum class Family { Portable, Amdgcn, Nvptx, Spirv };

inline constexpr int lanesInWarp = 32;

/// What `--target` asked for. All its architectures belong to one family.
struct Target {
  Family family = Family::Portable;
  /// Empty for `portable` and `spirv64`. For `amdgcn`, the architectures that we test.
  std::vector<std::string> architectures;
  /// Set by `amdgcn`: the output must suit architectures beyond those listed.
  bool wholeFamily = false;
};

/// The families that a rule can lower to.
inline constexpr Family deviceFamilies[] = {Family::Amdgcn, Family::Nvptx, Family::Spirv};

llvm::Expected<Target> parseTarget(llvm::StringRef text);

/// Every architecture of the family that `parseTarget` accepts.
std::vector<llvm::StringRef> knownArchitectures(Family family);

/// The family's key in a rule table: portable, amdgcn, nvptx or spirv.
llvm::StringRef familyName(Family family);

} // namespace intrinsify
