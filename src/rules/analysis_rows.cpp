#include "rules/analysis_rows.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify::tables {
namespace {

using Kind = Expression::Kind;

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
  for (std::vector<const Expression *> pending = {&result}; !pending.empty();) {
    const Expression &part = *pending.back();
    pending.pop_back();
    const Rule *rule = find(part.name);
    if (part.kind == Kind::Variable && !llvm::is_contained(variables, part.name))
      document.fail(node, "unknown variable '" + part.name + "'; expected " +
                              llvm::join(variables, " or "));
    if (part.kind == Kind::Call && (!rule || rule->parameters.size() != part.operands.size()))
      document.fail(node, "no rule for '" + part.name + "' takes these arguments");
    llvm::append_range(pending, llvm::make_pointer_range(part.operands));
  }
  return result;
}

} // namespace

void readBehaviour(Document &document, const Node &row, RuleFinder find,
                   llvm::StringMap<Behaviour> &behaviours) {
  document.allowKeys(row, {"names", "range", "monotone", "ignores-nan", "condition", "slope",
                           "growth", "definition"});
  Behaviour behaviour;
  if (const Node *range = row.find("range")) {
    if (document.list(*range).size() != 2)
      return document.fail(*range, "expected [lowest, highest]");
    behaviour.lowest = readNumber(document, range->children[0]);
    behaviour.highest = readNumber(document, range->children[1]);
    if (behaviour.lowest > behaviour.highest)
      document.fail(*range, "the range is empty");
  }
  for (auto [key, flag] :
       {std::pair("monotone", &behaviour.isMonotone), {"ignores-nan", &behaviour.ignoresNan}})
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

  if (form.from.count(Kind::Call) != 1 || form.from.count(Kind::Variable) != 1)
    document.fail(from, "expected one call, and 'x' once");
  bool isNegated = form.to.kind == Kind::Operator && form.to.operands.size() == 1;
  const Expression &call = isNegated ? form.to.operands.front() : form.to;
  bool isCallOfX = call.kind == Kind::Call && call.operands.size() == 1 &&
                   call.operands.front().kind == Kind::Variable;
  if (form.to.count(Kind::Call) != 0 &&
      (!isCallOfX || document.failed() || find(call.name)->result != "float"))
    document.fail(to, "expected a float function of 'x', its negative, or arithmetic with no call");
  return form;
}

} // namespace intrinsify::tables
