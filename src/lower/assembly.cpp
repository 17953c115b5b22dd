#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/asm_editor.h"
#include "lower/ptx_translation.h"
#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// The part of the support library that reads and writes registers.
constexpr StringLiteral ptxHeader = "ptx";

using AssemblyUse = std::pair<const AssemblySite *, const Policy *>;

/// `uses` are the expansions of one asm statement.
void translate(ArrayRef<AssemblyUse> uses, Draft &draft) {
  const auto &[site, policy] = uses.front();
  Span keyword = site->keyword.span;
  std::string obstacle = site->keyword.obstacle;
  PtxTranslation translation;
  if (Error error = translatePtx(*site, *policy->rules, policy->target).moveInto(translation))
    obstacle = toString(std::move(error));
  std::vector<Edit> edits = replaceAsm(draft.sources.text(keyword.file), keyword,
                                       site->operandNames.size(), translation.lambda);
  auto wording = [](const AssemblyUse &use) {
    return std::tie(use.first->text, use.first->constraints, use.first->ordersMemory);
  };
  if (obstacle.empty() && !all_equal(map_range(uses, wording)))
    obstacle = "the uses of its macro give it different text";
  if (obstacle.empty() && edits.empty())
    obstacle = "a macro or a directive spells a part of it";
  if (!obstacle.empty()) {
    for (const auto &[use, usePolicy] : uses)
      reportUnsupported("inline PTX", obstacle, use->keyword, *usePolicy, draft);
    return;
  }
  if (!all_of(uses, [&](const AssemblyUse &use) {
        return mendsDivergence(use.first->keyword, *use.second, draft);
      }))
    return;

  SmallVector<StringRef> headers = {ptxHeader};
  for (const Rule *rule : translation.rules) {
    headers.push_back(rule->header);
    noteSoftware(rule->accelerated, quoted(rule->ptx), site->keyword, policy->target, draft);
  }
  StringRef unfixed = whyNot(draft.make(edits, headers));
  // The fault is the statement's, however many uses its macro has.
  reportDivergence({"inline PTX",
                    "only NVIDIA's compilers take it",
                    {keyword, keyword},
                    std::move(edits),
                    unfixed},
                   *policy, draft);
}

} // namespace

void translateAssembly(PortedUnits units, Draft &draft) {
  std::map<Span, std::vector<AssemblyUse>> statements;
  for (const ConfiguredUnit *each : units)
    if (each->family() != Family::Nvptx)
      for (const AssemblySite &site : each->unit.assembly)
        statements[site.keyword.span].emplace_back(&site, each->policy);
  for (ArrayRef<AssemblyUse> uses : make_second_range(statements))
    translate(uses, draft);
}

} // namespace intrinsify
