#include "rules/label_rows.h"

#include "rules/pattern.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

/// In the order of `LabelRule::Kind`.
constexpr llvm::StringLiteral kindKeys[] = {"builtin", "use", "body", "ptx", "keep"};

/// Whether the rule's text, or its type, is well formed for one of its names.
llvm::Error checkText(const LabelRule &rule, const Variant &name, bool isType) {
  Bindings bindings = rule.bindings;
  bindChoices(name, bindings);
  llvm::Expected<std::string> text = substitute(isType ? rule.type : rule.text, bindings);
  if (!text)
    return text.takeError();
  StringRef rest = *text;
  return isType || rule.kind == LabelRule::Kind::Builtin
             ? readAlternations(rest).takeError()
             : expandReferences(rest, [](auto &) { return ""; }).takeError();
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
  for (const Bindings &bindings : members) {
    LabelRule rule = {LabelRule::Kind(key - kindKeys), "", type ? document.text(*type).str() : "",
                      document.text(text).str(), bindings};
    check(name, substitute(name.text, bindings).moveInto(rule.name));
    std::vector<Variant> names;
    check(name, expandAlternations(rule.name).moveInto(names));
    for (const Variant &each : names) {
      check(text, checkText(rule, each, /*isType=*/false));
      if (type)
        check(*type, checkText(rule, each, /*isType=*/true));
    }
    rules.push_back(std::move(rule));
  }
}

} // namespace intrinsify::tables
