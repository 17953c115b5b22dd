#include "analysis/formula.h"
#include "analysis/range.h"
#include "catch.h"

#include <random>

using namespace intrinsify;
using namespace intrinsify::numerics;
using Grade = Bound::Grade;

namespace {

const RuleSet &rules() {
  static const RuleSet builtIn = RuleSet::builtIn();
  return builtIn;
}

/// Term 0 is the float `x`, and term 1 the int `n`. All else was double, but for `x * x`.
Formula formula(llvm::StringRef text, Family family = Family::Portable, bool fastMath = false) {
  Formula result{{{{.name = "x"}}, {{.name = "n"}}}, &rules(), family, fastMath};
  result.terms[1].integerBits = 31;
  std::vector<uint32_t> indices;
  for (const Operation &part : cantFail(parseExpression(text))) {
    indices.push_back(part.kind == Operation::Kind::Input ? part.name == "n" : result.terms.size());
    if (part.kind == Operation::Kind::Input)
      continue;
    Term &term = result.terms.emplace_back(part);
    for (uint32_t &operand : term.operands)
      operand = indices[operand];
    term.wasDouble = term.operands != decltype(term.operands){0, 0};
    if (part.kind == Operation::Kind::Call)
      term.rule = rules().lookup(part.name).front();
  }
  return result;
}

bool holds(const Range &range, double value) {
  return std::isnan(value) || (value >= range.lowest && value <= range.highest &&
                               (value == 0 || std::isinf(value) ||
                                (std::abs(value) >= range.least && std::abs(value) <= range.most)));
}

} // namespace

TEST_CASE("A bound follows rounding, constants, cancellation and range") {
  CHECK(boundError(formula("fmaxf(x, 0.5)")).grade == Grade::Same);
  CHECK(boundError(formula("x / 3")).grade == Grade::Rounded);
  CHECK(boundError(formula("(x + 1) * 0.5")).grade == Grade::Rounded);
  CHECK(boundError(formula("x * 0.1")).ulp == 1);
  CHECK(boundError(formula("n * 0.3")).ulp == 3);
  CHECK(boundError(formula("fabsf(x) + 0.1")).grade == Grade::Bounded);
  CHECK(boundError(formula("x * x + 1")).grade == Grade::Bounded);
  for (const char *text : {"x + 0.1", "x * x - 1", "x * 2 / 3", "sqrtf(x * 0.5)", "floorf(x * 0.1)",
                           "expf(x * 0.1)", "lgammaf(x)"}) {
    Bound bound = boundError(formula(text));
    INFO(text);
    CHECK((bound.grade == Grade::Unknown || bound.ulp > 1000));
  }
}

TEST_CASE("A bound follows the target and the flags") {
  CHECK(boundError(formula("sqrtf(x)")).grade == Grade::Rounded);
  CHECK(boundError(formula("sqrtf(x)", Family::Spirv)).ulp == 3);
  CHECK(boundError(formula("sqrtf(x)", Family::Portable, true)).grade == Grade::Unknown);
  CHECK(boundError(formula("x / 3", Family::Spirv)).grade == Grade::Bounded);
  CHECK(boundError(formula("x / 3", Family::Portable, true)).grade == Grade::Bounded);
  CHECK(boundError(formula("3 / x", Family::Portable, true)).grade == Grade::Unknown);
  CHECK(boundError(formula("x * 3", Family::Portable, true)).grade == Grade::Rounded);
}

TEST_CASE("A witness is a real difference, and tells cancellation from a rare case") {
  std::optional<Witness> witness = findWitness(formula("logf(1 + x)"), 4);
  REQUIRE(witness);
  double x = witness->inputs.front().second;
  CHECK(witness->before == float(std::log(1 + x)));
  CHECK(witness->after == float(std::log(double(1 + float(x)))));
  CHECK(witness->showsCancellation);

  witness = findWitness(formula("x - 0.1"), 4);
  REQUIRE(witness);
  CHECK_FALSE(witness->showsCancellation);
  CHECK_FALSE(findWitness(formula("x * 0.1"), 1));
}

TEST_CASE("Ranges hold the values that they stand for") {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat.
  auto draw = [&]() -> std::pair<Range, double> {
    double value = float(std::ldexp(int(random() % 15) - 7, int(random() % 60) - 30));
    return {random() % 3 == 0
                ? Range::ofFloat()
                : hull(Range::ofConstant(value), Range::ofConstant(int(random() % 3))),
            value};
  };
  for (int round = 0; round < 5000; ++round) {
    auto [left, x] = draw();
    auto [right, y] = draw();
    CHECK(holds(sum(left, right, FLT_MANT_DIG), x + y));
    CHECK(holds(product(left, right, false), x * y));
    CHECK(holds(product(left, left, true), x * x));
    CHECK(holds(quotient(left, right), x / y));
    CHECK(holds(image(*rules().lookup("sqrtf").front(), left, rules()), std::sqrt(x)));
    CHECK(holds(image(*rules().lookup("expm1f").front(), left, rules()), std::expm1(x)));
    CHECK(holds(image(*rules().lookup("fminf").front(), {left, right}, rules()), std::fmin(x, y)));
  }
}

TEST_CASE("Bad forms and behaviours are refused with their cause") {
  auto causeOf = [](const std::string &row) {
    return toString(RuleSet::builtIn().add("t.yaml", "version: 1\n" + row));
  };
  CHECK(causeOf("forms: [{from: sqrt(x * 4), to: x + x}]").empty());
  CHECK(causeOf("forms: [{from: log(1 +), to: x}]").find("expected a number or a name") !=
        std::string::npos);
  CHECK(causeOf("forms: [{from: log(z), to: x}]").find("unknown variable 'z'") !=
        std::string::npos);
  CHECK(causeOf("forms: [{from: x + 1, to: x}]").find("expected one call") != std::string::npos);
  CHECK(causeOf("forms: [{from: log(x), to: log2(x) * 2}]").find("expected a float function") !=
        std::string::npos);
  CHECK(causeOf("behaviour: [{names: [sinf]}]").find("not the unsuffixed name") !=
        std::string::npos);
  CHECK(causeOf("behaviour: [{names: [sin], range: [1, 0]}]").find("the range is empty") !=
        std::string::npos);
}
