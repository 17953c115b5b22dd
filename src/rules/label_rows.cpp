#include "rules/label_rows.h"

#include "rules/pattern.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

/// In the order of `LabelRule::Kind`.
constexpr llvm::StringLiteral kindKeys[] = {"builtin", "use", "body", "ptx", "keep"};

/// Keeps each alternation's first choice, so that checking a row does not expand it.
llvm::Error bindFirstChoices(StringRef pattern, Bindings &bindings) {
  llvm::Expected<std::vector<Alternation>> alternations = readAlternations(pattern);
  if (!alternations)
    return alternations.takeError();
  for (auto [index, alternation] : llvm::enumerate(*alternations))
    bindings[std::to_string(index + 1)] = alternation.choices.front();
  return llvm::Error::success();
}

} // namespace

void readLabelRow(Document &document, const Node &row, const Definitions &definitions,
                  std::vector<LabelRule> &rules) {
  document.allowKeys(row, {"name", "each", "type", "builtin", "use", "body", "ptx", "keep"});
  const Node &name = document.require(row, "name");
  auto isGiven = [&](StringRef key) { return row.find(key) != nullptr; };
  if (llvm::count_if(kindKeys, isGiven) != 1)
    return document.fail(row, "expected one of 'builtin', 'use', 'body', 'ptx' and 'keep'");
  const llvm::StringLiteral *key = llvm::find_if(kindKeys, isGiven);
  const Node &text = *row.find(*key);
  const Node *type = row.find("type");

  auto check = [&](const Node &node, llvm::Error error) {
    if (error)
      document.fail(node, toString(std::move(error)));
  };
  if (!document.text(name).starts_with("llvm."))
    document.fail(name, "expected a name that starts with 'llvm.'");

  const Bindings none;
  llvm::ArrayRef<Bindings> members = none;
  if (const Node *each = row.find("each")) {
    auto set = definitions.sets.find(document.text(*each));
    if (set == definitions.sets.end())
      return document.fail(*each, "unknown set '" + each->text + "'");
    members = set->second;
  }
  for (Bindings bindings : members) {
    LabelRule rule = {LabelRule::Kind(key - kindKeys), "", type ? document.text(*type).str() : "",
                      document.text(text).str(), bindings};
    check(name, substitute(name.text, bindings).moveInto(rule.name));
    check(name, bindFirstChoices(rule.name, bindings));
    std::string resolved;
    Bindings unused;
    check(text, substitute(rule.text, bindings).moveInto(resolved));
    check(text, rule.kind == LabelRule::Kind::Builtin
                    ? bindFirstChoices(resolved, unused)
                    : expandReferences(resolved, [](auto &) { return ""; }).takeError());
    if (type) {
      check(*type, substitute(rule.type, bindings).moveInto(resolved));
      check(*type, bindFirstChoices(resolved, unused));
    }
    rules.push_back(std::move(rule));
  }
}

} // namespace intrinsify::tables
