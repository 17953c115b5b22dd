#pragma once

#include "edit/edit.h"
#include "edit/replacement.h"
#include "support/sources.h"

namespace intrinsify {

/// Edits that can all be made at once. Any two lie apart, or one lies in the text that the other
/// keeps. Of two that keep the same text, the later goes around the earlier.
class EditSet {
public:
  /// Takes all of the edits, or none if one conflicts. An edit that it already has counts once.
  [[nodiscard]] bool add(llvm::ArrayRef<Edit> edits);
  /// Takes an edit of a name, in place of any earlier edit that only respells that name.
  [[nodiscard]] bool supersede(const Edit &edit);

  /// What the edits come to.
  struct Rendering {
    /// Sorted. They have a space wherever two tokens would otherwise become one.
    std::vector<Replacement> replacements;
    /// For each edit, the replacements that carry it out, as indices. They may carry others too.
    std::map<Edit, llvm::SmallVector<size_t, 2>> carriers;
  };
  Rendering render(const Sources &sources) const;

private:
  /// Each edit, and how many were added before it.
  using Entry = std::pair<const Edit, size_t>;

  /// All that an edit of `span` could conflict with.
  std::vector<const Entry *> near(Span span) const;
  void insert(const Edit &edit);
  void erase(const Edit &edit);

  std::map<Edit, size_t> edits_;
  size_t added_ = 0;
  /// Where each edit, and the text that it keeps, begins and ends.
  std::multimap<Span, const Entry *> boundaries_;
};

} // namespace intrinsify
