#include "generate/code.h"
#include "generate/generate.h"

#include "llvm/ADT/StringExtras.h"

namespace intrinsify::generate {

void writeGuards(const RuleSet &set, llvm::raw_ostream &out) {
  out << generatedNotice << "#pragma once\n";
  std::map<std::string, std::vector<std::string>> tests;
  for (const Guard &guard : llvm::make_second_range(set.definitions().guards))
    for (llvm::StringRef architecture : knownArchitectures(Family::Amdgcn))
      if (guard.usesMacro() && guard.holds(architecture))
        tests[guard.macro()].push_back(
            std::format("defined(__{}__)", llvm::join(llvm::split(architecture, '-'), "_")));
  for (const auto &[macro, alternatives] : tests)
    out << std::format("#if {}\n#define {}\n#endif\n", llvm::join(alternatives, " || "), macro);
}

} // namespace intrinsify::generate
