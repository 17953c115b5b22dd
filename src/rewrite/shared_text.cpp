#include "rewrite/shared_text.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

DenseSet<const PrecisionFix *> SharedText::agreedFixes(ArrayRef<const PrecisionFix *> fixes,
                                                       ArrayRef<const NodeEdit *> harmless) const {
  DenseMap<const Node *, const NodeEdit *> wishes;
  DenseMap<Key, SmallVector<const PrecisionFix *, 1>> fixesOfText;
  for (const NodeEdit *edit : harmless)
    wishes[edit->node] = edit;
  for (const PrecisionFix *fix : fixes)
    for (const NodeEdit &edit : fix->parts) {
      wishes[edit.node] = &edit;
      fixesOfText[keyOf(*edit.node)].push_back(fix);
    }

  std::vector<Key> disputed;
  for (Key key : make_first_range(fixesOfText)) {
    ArrayRef<const Node *> uses = uses_.at(key);
    const NodeEdit *first = wishes.lookup(uses.front());
    if (isUsedOtherwise(*uses.front()) || !all_of(uses, [&](const Node *use) {
          const NodeEdit *wish = wishes.lookup(use);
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
        for (const NodeEdit &edit : fix->parts)
          if (visited.insert(keyOf(*edit.node)).second)
            disputed.push_back(keyOf(*edit.node));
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
    if (!first || isUsedOtherwise(*uses.front()))
      continue;
    const Spelling *common = find_if(first->spellings, [&](const Spelling &spelling) {
      return all_of(uses, [&](const Node *use) {
        const CallLowering *wish = wishes.lookup(use);
        return wish && use->anchor->span == first->call->anchor->span &&
               is_contained(wish->spellings, spelling);
      });
    });
    if (common != first->spellings.end())
      agreed[entry.first] = *common;
  }
  return agreed;
}

bool SharedText::isUsedOtherwise(const Node &node) const {
  Span span = node.anchor->span;
  auto next = usedOtherwise_.lower_bound({span.file, span.begin, span.begin});
  return next != usedOtherwise_.end() && next->file == span.file && next->end <= span.end;
}

StringRef SharedText::disagreement(ArrayRef<const Node *> nodes) const {
  return any_of(nodes, [&](const Node *node) { return isUsedOtherwise(*node); })
             ? "its text is also used in host code, in code that did not parse, or for another "
               "function or type"
             : "no one edit is right for every use of its macro, template or header";
}

} // namespace intrinsify
