#include "rules/target.h"

#include "catch.h"

using namespace intrinsify;
using Names = std::vector<std::string>;

TEST_CASE("a target names a family and its architectures") {
  auto [text, family, architectures] = GENERATE(table<const char *, Family, Names>({
      {"portable", Family::Portable, {}},
      {"spirv64", Family::Spirv, {}},
      {"gfx90a", Family::Amdgcn, {"gfx90a"}},
      {"gfx11-generic", Family::Amdgcn, {"gfx11-generic"}},
      {"gfx942:xnack-,gfx90a:sramecc+:xnack+", Family::Amdgcn, {"gfx942", "gfx90a"}},
      {"gfx942, gfx1030,gfx942", Family::Amdgcn, {"gfx942", "gfx1030"}},
      {"sm_70,sm_90a,sm_120", Family::Nvptx, {"sm_70", "sm_90a", "sm_120"}},
  }));
  CAPTURE(text);
  Target target = llvm::cantFail(parseTarget(text));
  CHECK(target.family == family);
  CHECK(target.architectures == architectures);
  CHECK_FALSE(target.wholeFamily);
}

TEST_CASE("amdgcn stands for the whole family") {
  Target target = llvm::cantFail(parseTarget("amdgcn"));
  CHECK(target.wholeFamily);
  CHECK(target.architectures == Names{"gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1200"});
}

TEST_CASE("a bad target says what is wrong") {
  auto [text, cause] = GENERATE(table<const char *, std::string>({
      {"", "unknown target ''"},
      {"x86", "unknown target 'x86'"},
      {"gfx942,", "unknown target ''"},
      {"gfx999", "unsupported architecture 'gfx999'; expected one of gfx900"},
      {"gfx942:fast", "unsupported architecture 'gfx942:fast'"},
      {"gfx803", "unsupported architecture 'gfx803'"},
      {"sm_60", "unsupported architecture 'sm_60'; expected one of sm_70"},
      {"sm_81", "unsupported architecture 'sm_81'"},
      {"sm_80a", "unsupported architecture 'sm_80a'"},
      {"sm_80,gfx942", "'sm_80' and 'gfx942' belong to different families"},
      {"gfx942,spirv64", "target 'spirv64' cannot be part of a list"},
  }));
  CHECK(llvm::toString(parseTarget(text).takeError()).substr(0, cause.size()) == cause);
}
