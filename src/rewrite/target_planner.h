#pragma once

#include "rewrite/draft.h"
#include "rewrite/shared_text.h"
#include "rewrite/support_include.h"

namespace intrinsify {

/// Carries code to the target, once its precision is settled, and reports what cannot go there.
/// For `Goal::Fix` it makes only the edits that mend a finding.
class TargetPlanner {
public:
  TargetPlanner(Draft &draft, SharedText &shared, Goal goal)
      : draft_(draft), shared_(shared), goal_(goal) {}

  void add(CallLowering lowering, const Policy &policy);
  /// Adds all but the calls of the math library.
  void add(const Subject &subject);
  void run();

private:
  struct GapUse {
    const GapSite *site;
    const Gap *gap;
    const Policy *policy;
  };

  using AssemblyUse = std::pair<const AssemblySite *, const Policy *>;

  void addGap(const GapSite &site, const Subject &parsed);
  void renameType(const Anchor &anchor, const Gap &gap);
  void lowerCalls();
  void wrapOperands();
  void translateAssembly(llvm::ArrayRef<AssemblyUse> uses);
  /// Of headers and macros.
  void replaceNames();
  void includeHeaders();
  void noteSoftware(const std::optional<Guard> &accelerated, const std::string &subject,
                    const Anchor &anchor, const Policy &policy);
  /// Once for each file, at the first place.
  void addNote(Span place, const std::string &text);

  /// Turning the check off stops its reports, but a rewrite must still be whole.
  bool mends(const Anchor &anchor, const Policy &policy);
  void reportUnsupported(const std::string &subject, llvm::StringRef reason, const Anchor &anchor,
                         const Policy &policy);
  Finding &reportDivergence(const std::string &subject, llvm::StringRef reason,
                            const Anchor &anchor, const Policy &policy);
  /// Whether the text at `place` may be edited so that it needs these headers. Notes them if so.
  bool mayUse(Span place, llvm::ArrayRef<llvm::StringRef> headers);

  Draft &draft_;
  SharedText &shared_;
  Goal goal_;
  Finding unreported_; ///< Stands in for a finding whose check is off.
  std::vector<CallLowering> lowerings_;
  std::vector<const Policy *> policies_;                        ///< One for each lowering.
  std::map<std::pair<Span, llvm::StringRef>, GapUse> operands_; ///< By place and helper.
  std::vector<GapUse> replaced_; ///< Those that another header or macro closes.
  std::map<Span, std::vector<AssemblyUse>> assembly_;
  /// By file and text.
  std::map<std::pair<std::string, std::string>, Span> notes_;
  std::vector<Span> wholeWaves_; ///< Where HIP source uses warps.
  bool hasConvertedUnit_ = false;
  std::vector<const VendorInclude *> vendorIncludes_;
  std::map<uint32_t, SupportUses> supportUses_;
  std::map<uint32_t, Edit> includeEdits_;
};

} // namespace intrinsify
