#include "catch.h"

#include "checks/precision_planner.h"

using namespace intrinsify;
using enum ValueType;

namespace {

const RuleSet &rules() {
  static const RuleSet builtIn = RuleSet::builtIn();
  return builtIn;
}

/// The id of the rule that a call reaches, or "none".
std::string resolve(const char *name, std::initializer_list<ValueType> arguments,
                    Overloads overloads) {
  Site site;
  Node call{{.kind = Node::Kind::Call, .name = name}};
  for (ValueType type : arguments) {
    call.operands.push_back(site.nodes.size());
    site.nodes.push_back({{}, {.type = type, .typeName = type == Integer ? "int" : ""}});
  }
  site.nodes.push_back(call);
  const Rule *found = typeSite(site, rules(), {overloads}).back().rule;
  return found ? found->id : "none";
}

Node callAt(uint32_t offset) {
  return {{.kind = Node::Kind::Call}, {.anchor = Anchor{.span = {0, offset, offset + 1}}}};
}

NodeEdit renamed(const Node &call, const char *name) {
  return {&call, {}, {Edit::replace(call.anchor->span, name)}};
}

} // namespace

TEST_CASE("Overloads resolve as each vendor's compiler resolves them") {
  constexpr Overloads cuda = {.cuda = true};
  constexpr Overloads hip = {.hip = true};
  CHECK(resolve("exp", {Float}, cuda) == "expf");
  CHECK(resolve("exp", {Integer}, cuda) == "exp");
  CHECK(resolve("exp", {Other}, cuda) == "none");
  CHECK(resolve("expf", {Double}, cuda) == "expf");
  CHECK(resolve("pow", {Float, Integer}, cuda) == "pow");
  CHECK(resolve("pow", {Float, Integer}, hip) == "powif");
  CHECK(resolve("pow", {Float, Double}, hip) == "pow");
  CHECK(resolve("ldexp", {Float, Integer}, cuda) == "ldexpf");
  CHECK(resolve("rsqrt", {Float}, cuda) == "rsqrtf");
  CHECK(resolve("rsqrt", {Float}, hip) == "rsqrt");
  CHECK(resolve("max", {Integer, Integer}, cuda) == "none");
  CHECK(resolve("max", {Float}, cuda) == "none");
}

TEST_CASE("Shared text is edited only where every use agrees") {
  // Two uses of one inner call, the first of them inside an outer call.
  Node outer = callAt(0);
  Node inner = callAt(10);
  Node innerAgain = callAt(10);
  SharedText shared;
  for (const Node *call : {&outer, &inner, &innerAgain})
    shared.addUse(*call);
  PrecisionFix nested{.parts = {renamed(inner, "a"), renamed(outer, "b")}};
  PrecisionFix same{.parts = {renamed(innerAgain, "a")}};
  PrecisionFix different{.parts = {renamed(innerAgain, "c")}};

  CHECK(agreedFixes(shared, {&nested, &same}, {}).size() == 2);
  CHECK(agreedFixes(shared, {&nested}, {&same.parts.front()}).size() == 1);
  CHECK(agreedFixes(shared, {&nested}, {}).empty());
  CHECK(agreedFixes(shared, {&nested, &different}, {}).empty());
  shared.addOtherUse(outer.anchor->span);
  CHECK(agreedFixes(shared, {&nested, &same}, {}).empty());
}
