#pragma once

#include "edit/edit_set.h"
#include "edit/nolint.h"
#include "edit/plan.h"
#include "edit/support_include.h"

namespace intrinsify {

/// What became of some edits that were asked for.
enum class Outcome : uint8_t { Made, OutsidePaths, Overlaps };
/// For `Finding::unfixed`. Empty where they were made.
llvm::StringRef whyNot(Outcome outcome);

/// Whether a plan's edits only fix its findings, or also turn healthy calls into builtins.
enum class Goal : uint8_t { Fix, Lower };

/// A finding whose fix is not yet turned into replacements.
struct DraftFinding : Finding {
  std::vector<Edit> edits;
};

/// A plan in the making. Every edit goes through it. Findings come in any order, and with repeats.
class Draft {
public:
  Draft(const Sources &sources, Goal goal) : sources(sources), goal(goal) {}

  /// A header's own configuration wins over the `policy` of the unit that includes it.
  bool isEnabled(Check check, const Anchor &anchor, const Policy &policy) const;
  bool isSilenced(const Anchor &anchor, llvm::StringRef check);
  bool reports(Check check, const Anchor &anchor, const Policy &policy) {
    return isEnabled(check, anchor, policy) && !isSilenced(anchor, checkName(check));
  }
  /// Lowering is no check, but `NOLINT` and `NOLINT(intrinsify-*)` stop it too.
  bool mayLower(const Anchor &anchor) { return !isSilenced(anchor, "intrinsify-lowering"); }

  DraftFinding &addFinding(Check check, const Anchor &anchor, std::string message);
  /// Once for each file, at the first place.
  void addNote(Span place, const std::string &text);

  /// Notes the file if it may not be edited.
  bool mayEdit(uint32_t file);
  /// Makes all of the edits or none. The new text needs these parts of the support library.
  [[nodiscard]] Outcome make(llvm::ArrayRef<Edit> edits,
                             llvm::ArrayRef<llvm::StringRef> headers = {});
  /// The same for the new name of a callee, which a precision fix may have renamed before.
  [[nodiscard]] Outcome respell(const Edit &edit, llvm::ArrayRef<llvm::StringRef> headers);
  /// Tells that an edit has put the `#include` of a part of the support library here.
  void noteInclude(Span place, llvm::StringRef header);
  /// Includes the parts of the support library that the edits so far need.
  void includeSupportLibrary();

  Plan finish();

  const Sources &sources;
  const Goal goal;
  std::vector<KeptCall> kept;
  std::vector<Span> uninstantiated;
  size_t loweredCalls = 0;

private:
  Outcome attempt(llvm::ArrayRef<Edit> edits, llvm::ArrayRef<llvm::StringRef> headers,
                  llvm::function_ref<bool()> add);
  std::vector<Replacement> replacementsFor(llvm::ArrayRef<Edit> edits,
                                           const EditSet::Rendering &made) const;

  EditSet edits_;
  std::vector<DraftFinding> findings_;
  std::map<std::pair<std::string, std::string>, Span> notes_; ///< By file and text.
  std::map<uint32_t, SupportUses> supportUses_;
  std::map<std::pair<uint32_t, llvm::StringRef>, SilencedLines> silenced_;
  std::set<uint32_t> neededFiles_;
};

} // namespace intrinsify
