#pragma once

#include "checks/precision_fix.h"
#include "edit/draft.h"
#include "edit/shared_text.h"
#include "ir/configured_unit.h"

#include "llvm/ADT/DenseSet.h"

namespace intrinsify {

struct AnalysedSite {
  SiteContext context;
  SitePrecision precision;
};

/// All sites, and what the precision fixes did to their calls.
struct PrecisionOutcome {
  std::vector<AnalysedSite> sites;
  llvm::DenseMap<const Node *, FixedCall> fixed;
  /// Those that still compute in the wrong type, and those that a fix has removed.
  llvm::DenseSet<const Node *> faulty;
  /// For the sites in headers that have a configuration of their own, by both policies.
  std::map<std::pair<const Policy *, const Policy *>, Policy> mixedPolicies;
};

/// Runs both precision checks on every site, reports what they find, and makes the fixes that are
/// right for every use of their text. `shared` learns those uses.
PrecisionOutcome planPrecision(llvm::ArrayRef<ConfiguredUnit> units, SharedText &shared,
                               Draft &draft);

/// Those of `fixes` whose edits every use of their text either needs or finds `harmless`.
llvm::DenseSet<const PrecisionFix *> agreedFixes(const SharedText &shared,
                                                 llvm::ArrayRef<const PrecisionFix *> fixes,
                                                 llvm::ArrayRef<const NodeEdit *> harmless);

} // namespace intrinsify
