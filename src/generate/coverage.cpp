#include "generate/generate.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using llvm::raw_ostream;
using llvm::StringRef;

namespace intrinsify::generate {
namespace {

constexpr llvm::StringLiteral introduction =
    R"(<!-- Generated from rules/ by the build target `coverage-page`. Do not edit. -->
# Coverage

What each function becomes on each family of targets. A cell that holds an expression is reached
through the support library. `intrinsify rules NAME` explains one function, and [rules.md](rules.md)
the tables.

A figure in parentheses is the largest error over all inputs, in ulp. It is the published bound of
the target's library: CUDA 13.0's for nvptx, OCML's for amdgcn and OpenCL's for spirv. For the
`intrinsify::detail` functions that stand in for a missing one it is our own. No figure was measured
on a GPU.
)";

/// A bar ends a table cell even inside backticks.
std::string escape(StringRef text) { return llvm::join(llvm::split(text, '|'), "\\|"); }

void writeCell(const Rule &rule, Family family, raw_ostream &out) {
  if (rule.isNativeOn(family))
    out << " as written";
  else if (rule.software && rule.lowerings.at(family) == std::vector{*rule.software} &&
           rule.software->kind == Lowering::Kind::Expression)
    out << " `" << rule.helper() << '`';
  else if (auto found = rule.lowerings.find(family); found != rule.lowerings.end())
    for (const Lowering &lowering : found->second) {
      if (lowering.kind == Lowering::Kind::Unsupported)
        out << " unsupported: " << escape(lowering.text);
      else
        out << " `" << escape(lowering.text) << '`';
      if (lowering.guard)
        out << " on " << llvm::join(lowering.guard->architectures, ", ") << "; else";
    }
  if (auto bound = rule.maxUlp.find(family); bound != rule.maxUlp.end())
    out << std::format(" ({:g})", bound->second);
  out << " |";
}

void writeTable(StringRef file, llvm::ArrayRef<const Rule *> rules, raw_ostream &out) {
  out << "\n## [" << file << "](../" << file << ")\n\n| function |";
  for (Family family : deviceFamilies)
    out << ' ' << familyName(family) << " |";
  out << "\n| --- | --- | --- | --- |\n";

  llvm::MapVector<StringRef, std::vector<std::string>> namesByNote;
  for (const Rule *rule : rules) {
    out << "| `" << escape(rule->isOnlyPtx() ? rule->ptx : rule->signature()) << "` |";
    for (Family family : deviceFamilies)
      writeCell(*rule, family, out);
    out << '\n';
    if (!rule->accuracyNote.empty())
      namesByNote[rule->accuracyNote].push_back('`' + rule->name + '`');
  }
  if (!namesByNote.empty())
    out << '\n';
  for (const auto &[note, names] : namesByNote)
    out << "- " << llvm::join(names, ", ") << ": " << note << '\n';
}

} // namespace

void writeCoverage(const RuleSet &set, raw_ostream &out) {
  out << introduction;
  llvm::MapVector<StringRef, std::vector<const Rule *>> rulesByFile;
  for (const Rule &rule : set.rules())
    rulesByFile[rule.file].push_back(&rule);
  for (const auto &[file, rules] : rulesByFile)
    writeTable(file, rules, out);

  out << "\n## Gaps in the targets' own headers\n\n"
         "`check` reports a call to one of these on the families named. `rewrite` lowers those "
         "that\n"
         "have a rule above, and reports the rest.\n\n"
         "| names | families | reason |\n| --- | --- | --- |\n";
  for (const Difference &difference : set.differences())
    out << "| `" << llvm::join(difference.names, "` `")
        << (difference.types.empty() ? "" : "` on `") << llvm::join(difference.types, "`, `")
        << "` | " << llvm::join(llvm::map_range(difference.families, familyName), ", ") << " | "
        << escape(difference.reason) << " |\n";
}

} // namespace intrinsify::generate
