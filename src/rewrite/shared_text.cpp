#include "rewrite/shared_text.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

DenseSet<const PrecisionFix *> SharedText::agreedFixes(ArrayRef<const PrecisionFix *> fixes,
                                                       ArrayRef<const CallEdit *> harmless) const {
  DenseMap<const Node *, const CallEdit *> wishes;
  DenseMap<Key, SmallVector<const PrecisionFix *, 1>> fixesOfText;
  for (const CallEdit *edit : harmless)
    wishes[edit->call] = edit;
  for (const PrecisionFix *fix : fixes)
    for (const CallEdit &edit : fix->calls) {
      wishes[edit.call] = &edit;
      fixesOfText[keyOf(*edit.call)].push_back(fix);
    }

  std::vector<Key> disputed;
  for (Key key : make_first_range(fixesOfText)) {
    ArrayRef<const Node *> uses = uses_.at(key);
    const CallEdit *first = wishes.lookup(uses.front());
    if (usedOtherwise_.contains(key) || !all_of(uses, [&](const Node *use) {
          const CallEdit *wish = wishes.lookup(use);
          return wish && wish->obstacle.empty() && wish->edits == first->edits;
        }))
      disputed.push_back(key);
  }

  // A fix that falls takes back its other calls' consent too.
  DenseSet<const PrecisionFix *> agreed(fixes.begin(), fixes.end());
  DenseSet<Key> visited(disputed.begin(), disputed.end());
  while (!disputed.empty()) {
    Key key = disputed.back();
    disputed.pop_back();
    for (const PrecisionFix *fix : fixesOfText[key])
      if (agreed.erase(fix))
        for (const CallEdit &edit : fix->calls)
          if (visited.insert(keyOf(*edit.call)).second)
            disputed.push_back(keyOf(*edit.call));
  }
  return agreed;
}

DenseMap<SharedText::Key, Spelling>
SharedText::agreedSpellings(ArrayRef<CallLowering> lowerings) const {
  DenseMap<const Node *, const CallLowering *> wishes;
  for (const CallLowering &lowering : lowerings)
    wishes[lowering.call] = &lowering;

  DenseMap<Key, Spelling> agreed;
  for (const auto &entry : uses_) {
    ArrayRef<const Node *> uses = entry.second;
    const CallLowering *first = wishes.lookup(uses.front());
    if (!first || usedOtherwise_.contains(entry.first))
      continue;
    const Spelling *common = find_if(first->spellings, [&](const Spelling &spelling) {
      return all_of(uses, [&](const Node *use) {
        const CallLowering *wish = wishes.lookup(use);
        return wish && use->callee.span == first->call->callee.span &&
               is_contained(wish->spellings, spelling);
      });
    });
    if (common != first->spellings.end())
      agreed[entry.first] = *common;
  }
  return agreed;
}

StringRef SharedText::disagreement(const Node &call) const {
  return usedOtherwise_.contains(keyOf(call))
             ? "its text is also used in host code, in code that did not parse, or for another "
               "function"
             : "no one edit is right for every use of its macro, template or header";
}

} // namespace intrinsify
