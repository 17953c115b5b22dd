#include "rules/porting_rows.h"

#include "rules/pattern.h"
#include "rules/row.h"

namespace intrinsify::tables {
namespace {

std::optional<Guard> guardAt(Document &document, const Node *name, const Definitions &definitions) {
  return name ? findGuard(document, *name, document.text(*name), definitions) : std::nullopt;
}

/// Reads the keys that gaps and hazards share.
void readSharedKeys(Document &document, const Node &row, const Definitions &definitions,
                    Difference &difference) {
  const Node &families = document.require(row, "families");
  if (!document.nonEmptyList(families).empty())
    difference.families = readFamilies(document, families);
  difference.when = guardAt(document, row.find("when"), definitions);
  difference.reason = document.text(document.require(row, "reason"));
  difference.file = document.file();
  difference.line = document.line(row);
  using enum Difference::Remedy;
  for (auto [key, remedy] :
       {std::pair("header", ReplaceInclude), {"wrap", WrapOperand}, {"rename", Rename}})
    if (const Node *value = row.find(key)) {
      difference.remedy = remedy;
      if (const Node *header = row.find("header"))
        difference.header = document.text(*header);
      difference.replacement = remedy == ReplaceInclude ? "" : document.text(*value);
    }
}

} // namespace

std::vector<std::string> readGlobs(Document &document, const Node &list) {
  std::vector<std::string> globs;
  for (const Node &item : document.nonEmptyList(list)) {
    llvm::StringRef text = document.text(item);
    if (llvm::Error error = compileGlob(text).takeError())
      document.fail(item, "bad glob '" + text + "': " + llvm::toString(std::move(error)));
    globs.emplace_back(text);
  }
  return globs;
}

Difference readGapRow(Document &document, const Node &row, const Definitions &definitions) {
  document.allowKeys(row, {"names", "types", "families", "reason", "wrap", "rename", "header",
                           "when", "accelerated", "significand-bits"});
  Difference difference = {readGlobs(document, document.require(row, "names"))};
  if (const Node *types = row.find("types"))
    for (const Node &type : document.list(*types))
      difference.types.emplace_back(document.text(type));
  readSharedKeys(document, row, definitions, difference);
  if (const Node *bits = row.find("significand-bits"))
    if (unsigned &count = difference.significandBits;
        document.text(*bits).getAsInteger(10, count) || count == 0 || count > 22)
      document.fail(*bits, "expected a number of bits from 1 to 22");
  difference.accelerated = guardAt(document, row.find("accelerated"), definitions);
  return difference;
}

Difference readHazardRow(Document &document, const Node &row, const Definitions &definitions) {
  document.allowKeys(
      row, {"id", "what", "families", "when", "reason", "above", "within", "wrap", "header"});
  Difference difference = {{document.text(document.require(row, "what")).str()},
                           Hazard(document.choose(document.require(row, "id"), hazardIds))};
  for (auto [key, limit] : {std::pair("above", &difference.above), {"within", &difference.within}})
    if (const Node *value = row.find(key); value && document.text(*value).getAsInteger(10, *limit))
      document.fail(*value, "expected a whole number for '" + value->key + "'");
  readSharedKeys(document, row, definitions, difference);
  return difference;
}

} // namespace intrinsify::tables
