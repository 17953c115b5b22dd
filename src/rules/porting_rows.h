#pragma once

#include "rules/document.h"
#include "rules/rules.h"

namespace intrinsify::tables {

std::vector<std::string> readGlobs(Document &document, const Node &list);

Difference readGapRow(Document &document, const Node &row, const Definitions &definitions);
Difference readHazardRow(Document &document, const Node &row, const Definitions &definitions);

} // namespace intrinsify::tables
