#include "analysis/formula.h"

#include "analysis/evaluate.h"

#include "llvm/ADT/bit.h"

#include <cfloat>
#include <random>

namespace intrinsify::numerics {
namespace {

using Kind = Term::Kind;

/// Neighbouring floats get neighbouring numbers.
double rankOf(float value) {
  auto bits = llvm::bit_cast<int32_t>(value);
  return bits < 0 ? -double(bits & INT32_MAX) : bits;
}

double distance(const Witness &witness) {
  if (std::isnan(witness.before) || std::isnan(witness.after))
    return std::isnan(witness.before) == std::isnan(witness.after) ? 0 : INFINITY;
  return std::abs(rankOf(witness.before) - rankOf(witness.after));
}

class Search {
public:
  Search(const Formula &formula, double ulp)
      : terms_(formula.terms), rules_(*formula.rules), ulp_(ulp), inputs_(terms_.size()) {}

  std::optional<Witness> run() {
    constexpr int trials = 64;
    for (int trial = 0; trial < trials / 2; ++trial) {
      draw(-8, 0, /*digits=*/1, trial % 2 != 0);
      if (!test())
        return std::nullopt;
    }
    // The odd input cancels in any sum, and round ones often do. A tenth of all inputs is a fault.
    int ordinary = 0;
    int cancelled = 0;
    for (int trial = 0; trial < 2 * trials; ++trial) {
      draw(-7, 0, /*digits=*/3, trial % 2 != 0);
      Witness outcome = *test();
      bool isOrdinary = !leftRange_ && std::isnormal(outcome.before);
      ordinary += isOrdinary;
      cancelled += isOrdinary && distance(outcome) > 0x1p13;
    }
    bool cancels = cancelled > 2 && cancelled * 10 > ordinary;

    for (const Term &constant : terms_)
      if (constant.kind == Kind::Constant && terms_.size() < 64 && worstDistance_ <= ulp_)
        for (double value :
             {*constant.value, -*constant.value, 1 / *constant.value, -1 / *constant.value}) {
          fill([&](const Term &) { return value; });
          test();
        }
    for (int largest : {3, 38})
      for (int trial = 0; trial < trials && worstDistance_ <= std::max(ulp_, 64.0); ++trial) {
        draw(largest == 3 ? 0 : -44, largest, /*digits=*/2, trial % 2 != 0);
        test();
      }
    if (worstDistance_ <= ulp_)
      return std::nullopt;
    for (auto [term, value] : llvm::zip(terms_, worstInputs_))
      if (term.kind == Kind::Input || term.kind == Kind::Choice)
        worst_.inputs.emplace_back(term.name, value);
    worst_.showsCancellation = cancels;
    return worst_;
  }

private:
  void fill(llvm::function_ref<double(const Term &)> choose) {
    for (auto [term, input] : llvm::zip(terms_, inputs_)) {
      if (term.kind == Kind::Choice)
        input = double(random_() % 2);
      if (term.kind != Kind::Input)
        continue;
      input = float(choose(term));
      if (term.integerBits == 0)
        continue;
      double limit = std::ldexp(1, std::min<int>(term.integerBits, FLT_MANT_DIG)) - 1;
      input = std::trunc(std::clamp(input, term.isSigned ? -limit : 0, limit)) + 0;
    }
  }

  /// Draws numbers of few digits, which are easy to read, from 10^smallest to 3 * 10^largest.
  void draw(int smallest, int largest, int digits, bool hasSigns) {
    auto unit = unsigned(std::pow(10, digits - 1));
    fill([&](const Term &term) {
      int exponent = smallest + int(random_() % (largest - smallest + 1));
      auto value = double(unit + random_() % (uint64_t(unit) * (exponent == largest ? 2 : 9)));
      if (term.integerBits == 0)
        value *= std::pow(10.0, exponent - digits + 1);
      return hasSigns && random_() % 2 != 0 ? -value : value;
    });
  }

  /// None if some function cannot be evaluated.
  std::optional<Witness> test() {
    leftRange_ = false;
    std::optional<float> before = evaluateAll(false, false);
    if (!before)
      return std::nullopt;
    Witness outcome{.before = *before, .after = *evaluateAll(true, false)};
    if (Witness fused{.before = *before, .after = *evaluateAll(true, true)};
        distance(fused) > 2 * distance(outcome) + 4)
      outcome = fused;
    // Earlier inputs are plainer, so a later one must say clearly more.
    if (double apart = std::min(distance(outcome), 0x1p24);
        apart > worstDistance_ * (worstDistance_ > ulp_ ? 4 : 1)) {
      worstDistance_ = apart;
      worst_ = outcome;
      worstInputs_ = inputs_;
    }
    return outcome;
  }

  std::optional<float> evaluateAll(bool isFixed, bool fuses) {
    values_.resize(terms_.size());
    products_.resize(terms_.size());
    for (auto [index, term] : llvm::enumerate(terms_)) {
      bool inFloat = isFixed || !term.wasDouble;
      bool mayFuse = fuses && term.wasDouble && (term.symbol() == '+' || term.symbol() == '-');
      llvm::SmallVector<double, 4> operands;
      for (uint32_t operand : term.operands) {
        bool isFused = mayFuse && terms_[operand].symbol() == '*';
        mayFuse &= !isFused;
        operands.push_back(isFused   ? products_[operand]
                           : inFloat ? float(values_[operand])
                                     : values_[operand]);
      }
      std::optional<double> value = valueOf(term, operands, inputs_[index]);
      if (!value)
        return std::nullopt;
      leftRange_ |= *value != 0 && !std::isnormal(float(*value));
      products_[index] = *value;
      values_[index] = inFloat && !term.operands.empty() ? float(*value) : *value;
    }
    return float(values_.back());
  }

  std::optional<double> valueOf(const Term &term, llvm::ArrayRef<double> operands,
                                double input) const {
    switch (term.kind) {
    case Kind::Input:
      return input;
    case Kind::Constant:
      return term.value;
    case Kind::Arithmetic:
    case Kind::Sign:
      return term.apply(operands.front(), operands.back());
    case Kind::Choice:
      return operands[input == 0];
    case Kind::Call:
      return evaluate(*term.rule, operands, rules_);
    case Kind::Comparison:
      break;
    }
    llvm_unreachable("not a kind of term");
  }

  llvm::ArrayRef<Term> terms_;
  const RuleSet &rules_;
  double ulp_;
  std::minstd_rand random_{1}; // NOLINT(bugprone-random-generator-seed): reports must repeat.
  std::vector<double> inputs_;
  std::vector<double> values_;
  std::vector<double> products_; ///< The values before rounding.
  bool leftRange_ = false;

  Witness worst_;
  std::vector<double> worstInputs_;
  double worstDistance_ = 0;
};

} // namespace

std::optional<Witness> findWitness(const Formula &formula, double ulp) {
  return Search(formula, ulp).run();
}

} // namespace intrinsify::numerics
