#include "catch.h"
#include "rewrite/accuracy.h"
#include "rewrite/shared_text.h"

using namespace intrinsify;
using enum ValueType;
using Grade = Accuracy::Grade;

namespace {

const RuleSet &rules() {
  static const RuleSet builtIn = RuleSet::builtIn();
  return builtIn;
}

const Rule &rule(llvm::StringRef name) { return *rules().lookup(name).front(); }

/// The id of the rule that a call reaches, or "none".
std::string resolve(const char *name, std::initializer_list<ValueType> arguments,
                    Overloads overloads) {
  Site site;
  Node call{.kind = Node::Kind::Call, .callee = {.name = name}};
  for (ValueType type : arguments) {
    call.operands.push_back(site.nodes.size());
    site.nodes.push_back({.type = type, .typeName = type == Integer ? "int" : ""});
  }
  site.nodes.push_back(call);
  const Rule *found = typeSite(site, rules(), {overloads}).back().rule;
  return found ? found->id : "none";
}

Node callAt(uint32_t offset) {
  return {.kind = Node::Kind::Call, .callee = {.span = {0, offset, offset + 1}}};
}

CallEdit renamed(const Node &call, const char *name) {
  return {&call, {}, {{call.callee.span, name}}};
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

TEST_CASE("A call's accuracy follows its rule, its arguments, the target and the flags") {
  auto grade = [](const char *name, Grade arguments, Family family = Family::Portable,
                  bool fastMath = false) {
    return accuracyOfCall(rule(name), {arguments}, family, fastMath).grade;
  };
  CHECK(grade("fmaxf", Grade::Rounded) == Grade::Rounded);
  CHECK(grade("fmodf", Grade::Same) == Grade::Same);
  CHECK(grade("fmodf", Grade::Rounded) == Grade::Unknown);
  CHECK(grade("sqrtf", Grade::Same) == Grade::Rounded);
  CHECK(grade("sqrtf", Grade::Same, Family::Spirv) == Grade::Bounded);
  CHECK(grade("sqrtf", Grade::Same, Family::Portable, true) == Grade::Unknown);
  CHECK(grade("fmaf", Grade::Same) == Grade::Bounded);
  CHECK(grade("lgammaf", Grade::Same) == Grade::Unknown);
}

TEST_CASE("A fix's class follows where its result goes") {
  CHECK(classify({Grade::Rounded}, Use::Float, 4) == FixClass::Exact);
  CHECK(classify({Grade::Bounded, 4}, Use::Float, 4) == FixClass::Bounded);
  CHECK(classify({Grade::Bounded, 5}, Use::Float, 4) == FixClass::Relaxed);
  CHECK(classify({Grade::Same}, Use::Exact, 4) == FixClass::Exact);
  CHECK_FALSE(classify({Grade::Rounded}, Use::Exact, 4));
  CHECK_FALSE(classify({Grade::Same}, Use::Double, 4));
}

TEST_CASE("Shared text is edited only where every use agrees") {
  // Two uses of one inner call, the first of them inside an outer call.
  Node outer = callAt(0);
  Node inner = callAt(10);
  Node innerAgain = callAt(10);
  SharedText shared;
  for (const Node *call : {&outer, &inner, &innerAgain})
    shared.addUse(*call);
  PrecisionFix nested{.calls = {renamed(inner, "a"), renamed(outer, "b")}};
  PrecisionFix same{.calls = {renamed(innerAgain, "a")}};
  PrecisionFix different{.calls = {renamed(innerAgain, "c")}};

  CHECK(shared.agreedFixes({&nested, &same}, {}).size() == 2);
  CHECK(shared.agreedFixes({&nested}, {&same.calls.front()}).size() == 1);
  CHECK(shared.agreedFixes({&nested}, {}).empty());
  CHECK(shared.agreedFixes({&nested, &different}, {}).empty());
  shared.addOtherUse(outer.callee.span);
  CHECK(shared.agreedFixes({&nested, &same}, {}).empty());
}
