#include "rules/target.h"

#include "clang/Basic/OffloadArch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

#include <utility>

using llvm::StringRef;

namespace intrinsify {
namespace {

constexpr unsigned oldestAmdGeneration = 9;
constexpr auto oldestNvidia = clang::OffloadArch::SM_70;

llvm::Expected<Family> familyOfArchitecture(StringRef name) {
  for (Family family : deviceFamilies)
    if (llvm::is_contained(knownArchitectures(family), name))
      return family;

  if (name == "portable" || name == "amdgcn" || name == "spirv64")
    return llvm::createStringError("target '" + name + "' cannot be part of a list");
  if (name.starts_with("gfx") || name.starts_with("sm_")) {
    Family family = name.starts_with("gfx") ? Family::Amdgcn : Family::Nvptx;
    return llvm::createStringError("unsupported architecture '" + name + "'; expected one of " +
                                   llvm::join(knownArchitectures(family), ", "));
  }
  return llvm::createStringError("unknown target '" + name +
                                 "'; expected portable, amdgcn, spirv64, or architectures such as "
                                 "gfx942,gfx1100 or sm_80");
}

/// Drops the settings of a target ID such as `gfx942:xnack-`. No lowering depends on them.
StringRef withoutFeatures(StringRef name) {
  auto [processor, features] = name.split(':');
  auto isFeature = [](StringRef feature) {
    return llvm::is_contained({"xnack+", "xnack-", "sramecc+", "sramecc-"}, feature);
  };
  return name.starts_with("gfx") && llvm::all_of(llvm::split(features, ':'), isFeature) ? processor
                                                                                        : name;
}

} // namespace

std::vector<StringRef> knownArchitectures(Family family) {
  std::vector<StringRef> names;
  if (family == Family::Nvptx)
    for (auto each = oldestNvidia; clang::IsNVIDIAOffloadArch(each);
         each = clang::OffloadArch(std::to_underlying(each) + 1))
      names.emplace_back(clang::OffloadArchToString(each));
  if (family == Family::Amdgcn) {
    llvm::SmallVector<StringRef, 128> all;
    llvm::AMDGPU::fillValidArchListAMDGCN(all);
    for (StringRef name : all)
      if (name.starts_with("gfx") && llvm::AMDGPU::getIsaVersion(name).Major >= oldestAmdGeneration)
        names.push_back(name);
  }
  return names;
}

llvm::Expected<Target> parseTarget(StringRef text) {
  if (text == "portable")
    return Target{};
  if (text == "spirv64")
    return Target{Family::Spirv};
  if (text == "amdgcn")
    return Target{Family::Amdgcn, {"gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1200"}, true};

  Target target;
  for (StringRef item : llvm::split(text, ',')) {
    StringRef name = withoutFeatures(item.trim());
    llvm::Expected<Family> family = familyOfArchitecture(name);
    if (!family)
      return family.takeError();
    if (!target.architectures.empty() && *family != target.family)
      return llvm::createStringError("'" + target.architectures.front() + "' and '" + name +
                                     "' belong to different families; rewrite once for each");
    target.family = *family;
    if (!llvm::is_contained(target.architectures, name))
      target.architectures.push_back(name.str());
  }
  return target;
}

StringRef familyName(Family family) {
  switch (family) {
  case Family::Portable:
    return "portable";
  case Family::Amdgcn:
    return "amdgcn";
  case Family::Nvptx:
    return "nvptx";
  case Family::Spirv:
    return "spirv";
  }
  llvm_unreachable("not a family");
}

} // namespace intrinsify
