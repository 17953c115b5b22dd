#pragma once

#include "rules/document.h"
#include "rules/rules.h"

namespace intrinsify::tables {

/// Reads a row of `labels`, which gives a rule for each member of its set.
void readLabelRow(Document &document, const Node &row, const Definitions &definitions,
                  std::vector<LabelRule> &rules);

} // namespace intrinsify::tables
