#include "rules/analysis_rows.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

using Kind = Operation::Kind;

double readNumber(Document &document, const Node &node) {
  double value = 0;
  if (!llvm::to_float(document.text(node), value) || std::isnan(value))
    document.fail(node, "expected a number, found '" + node.text + "'");
  return value;
}

Expression readExpression(Document &document, const Node &node, RuleFinder find,
                          llvm::ArrayRef<StringRef> variables) {
  Expression result;
  if (llvm::Error error = parseExpression(document.text(node)).moveInto(result))
    document.fail(node, toString(std::move(error)));
  for (const Operation &part : llvm::reverse(result)) {
    const Rule *rule = find(part.name);
    if (part.kind == Kind::Input && !llvm::is_contained(variables, part.name))
      document.fail(node, "unknown variable '" + part.name + "'; expected " +
                              llvm::join(variables, " or "));
    if (part.kind == Kind::Call && (!rule || rule->parameters.size() != part.operands.size()))
      document.fail(node, "no rule for '" + part.name + "' takes these arguments");
  }
  return result;
}

} // namespace

void readBehaviour(Document &document, const Node &row, RuleFinder find,
                   llvm::StringMap<Behaviour> &behaviours) {
  document.allowKeys(row, {"names", "range", "monotone", "ignores-nan", "condition", "slope",
                           "growth", "definition", "fast-logarithm"});
  Behaviour behaviour;
  if (const Node *range = row.find("range")) {
    if (document.list(*range).size() != 2)
      return document.fail(*range, "expected [lowest, highest]");
    behaviour.lowest = readNumber(document, range->children[0]);
    behaviour.highest = readNumber(document, range->children[1]);
    if (behaviour.lowest > behaviour.highest)
      document.fail(*range, "the range is empty");
  }
  for (auto [key, flag] : {std::pair("monotone", &behaviour.isMonotone),
                           {"ignores-nan", &behaviour.ignoresNan},
                           {"fast-logarithm", &behaviour.takesFastLogarithm}})
    if (const Node *node = row.find(key))
      *flag = document.boolean(*node);
  for (auto [key, bound] : {std::pair("condition", &behaviour.condition),
                            {"slope", &behaviour.slope},
                            {"growth", &behaviour.growth}})
    if (const Node *node = row.find(key))
      *bound = std::abs(readNumber(document, *node));
  if (const Node *node = row.find("definition"))
    behaviour.definition = readExpression(document, *node, find, {"x", "y"});

  for (const Node &name : document.list(document.require(row, "names"))) {
    const Rule *rule = find(document.text(name));
    if (!rule || rule->overload != name.text)
      document.fail(name, "'" + name.text + "' is not the unsuffixed name of a rule");
    else if (!behaviours.try_emplace(name.text, behaviour).second)
      document.fail(name, "'" + name.text + "' is described twice");
  }
}

Form readForm(Document &document, const Node &row, RuleFinder find) {
  document.allowKeys(row, {"from", "to", "improves"});
  const Node &from = document.require(row, "from");
  const Node &to = document.require(row, "to");
  Form form{readExpression(document, from, find, {"x"}), readExpression(document, to, find, {"x"}),
            to.text.str()};
  if (const Node *node = row.find("improves"))
    form.improves = document.boolean(*node);

  if (countOf(Kind::Call, form.from) != 1 || countOf(Kind::Input, form.from) != 1)
    document.fail(from, "expected one call, and 'x' once");
  if (document.failed() || countOf(Kind::Call, form.to) == 0)
    return form;
  bool isCallOfX = form.to.size() == 2 + size_t(form.isNegated()) &&
                   form.to[0].kind == Kind::Input && form.to[1].kind == Kind::Call;
  if (!isCallOfX || find(form.to[1].name)->result != "float")
    document.fail(to, "expected a float function of 'x', its negative, or arithmetic with no call");
  return form;
}

} // namespace intrinsify::tables
