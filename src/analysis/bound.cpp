#include "analysis/formula.h"

#include "analysis/range.h"

// For each term, `old` is its value before the fix and `new` its value after. Errors are carried up
// from the leaves as |new - old| <= relative |old| + absolute.
namespace intrinsify::numerics {
namespace {

using Grade = Bound::Grade;
using Kind = Term::Kind;

constexpr double roundoff = 0x1p-24;
/// Covers the old code's rounding and fusing in double, and ours here.
constexpr double doubleRoundoff = 0x1p-48;
/// The least number that rounds to a float's infinity.
constexpr double overflow = FLT_MAX + 0x1p103;
constexpr double tiny = FLT_TRUE_MIN;

struct Estimate {
  Range range; ///< Of the old value.
  Grade grade = Grade::Same;
  double relative = 0;
  double absolute = 0;
  /// What the term's own rounding adds in place of its relative error, where it is subnormal.
  double underflow = 0;
  /// One value may be infinite where the other is within the error of the largest float, or larger.
  bool mayOverflow = false;
  /// No finite new value is larger.
  double largest = 0;
  /// It was rounded to float before, and an addition that is now in float may skip that.
  bool isFusable = false;
  /// A tighter bound, which holds only while the value is the result.
  std::optional<double> ulp;

  bool isUnknown() const {
    bool isSmall = relative < 0.25 && absolute < FLT_MAX; // False for a NaN.
    return grade == Grade::Unknown || !isSmall;
  }
  /// Of the error alone, for an operand whose size does not matter.
  double absoluteError() const {
    return absolute + (relative == 0 ? 0 : relative * range.farthest());
  }
};

Estimate unknown() { return {.grade = Grade::Unknown}; }

double stepsOf(double relative, double absolute, const Range &range) {
  return relative / roundoff * (1 + 0x1p-10) +
         absolute / std::max(tiny, range.nearest() * roundoff / 2);
}

/// The worst of two values, either of which may be the result.
Estimate either(const Estimate &left, const Estimate &right) {
  Estimate result{hull(left.range, right.range),
                  std::max(left.grade, right.grade),
                  std::max(left.relative, right.relative),
                  std::max(left.absolute, right.absolute),
                  std::max(left.underflow, right.underflow),
                  left.mayOverflow || right.mayOverflow,
                  std::max(left.largest, right.largest),
                  left.isFusable || right.isFusable};
  if ((left.ulp || left.grade <= Grade::Rounded) && (right.ulp || right.grade <= Grade::Rounded))
    result.ulp = std::max(left.ulp, right.ulp);
  return result;
}

class Analysis {
public:
  explicit Analysis(const Formula &formula) : formula_(formula) {}

  Range range() { return estimateAll() ? estimates_.back().range : Range(); }

  Bound run() {
    if (!estimateAll())
      return {Grade::Unknown};
    const Estimate &result = estimates_.back();
    if (result.grade <= Grade::Rounded)
      return {result.grade};
    double own = std::max(stepsOf(result.relative, 0, result.range),
                          stepsOf(result.relative / 2, result.underflow, result.range));
    // Rounding the old result to float adds half a step.
    double steps = std::floor(own + stepsOf(0, result.absolute, result.range) + 0.5);
    return {Grade::Bounded, std::max(1.0, std::min(steps, result.ulp.value_or(steps)))};
  }

private:
  bool estimateAll() {
    return llvm::all_of(formula_.terms, [&](const Term &term) {
      bases_.push_back(isPower(term) ? bases_[term.operands[0]] : estimates_.size());
      return !estimates_.emplace_back(estimate(term)).isUnknown();
    });
  }

  /// Whether it multiplies two powers of one value that the fix leaves as it is.
  bool isPower(const Term &term) const {
    return term.kind == Kind::Arithmetic && term.symbol() == '*' && term.wasDouble &&
           bases_[term.operands[0]] == bases_[term.operands[1]] &&
           estimates_[bases_[term.operands[0]]].grade == Grade::Same;
  }

  /// Where a lower power leaves float's range, the higher one is far beyond it in both versions.
  static Estimate asFactorOfPower(Estimate factor) {
    factor.underflow = 0;
    factor.mayOverflow = false;
    return factor;
  }

  Estimate estimate(const Term &term) const {
    switch (term.kind) {
    case Kind::Input:
      if (term.integerBits == 0)
        return {.range = Range::ofFloat(), .largest = FLT_MAX};
      return ofInteger(term);
    case Kind::Constant:
      return ofConstant(*term.value);
    case Kind::Sign: {
      Estimate result = estimates_[term.operands[0]];
      result.range = -result.range;
      return result;
    }
    case Kind::Choice:
      return either(passed(term, 0), passed(term, 1));
    case Kind::Arithmetic:
      return ofOperator(term);
    case Kind::Call:
      return term.rule->versusDouble == FloatVersusDouble::Selects ? ofSelection(term)
                                                                   : ofCall(term);
    case Kind::Comparison:
      break;
    }
    llvm_unreachable("not a kind of term");
  }

  static Estimate ofInteger(const Term &term) {
    Estimate result{Range::ofInteger(term.integerBits, term.isSigned)};
    result.largest = result.range.most + 1;
    if (term.integerBits > FLT_MANT_DIG) {
      // A wider one was rounded twice on its way to float.
      result.grade = term.integerBits <= DBL_MANT_DIG ? Grade::Rounded : Grade::Bounded;
      result.relative = roundoff + doubleRoundoff;
    }
    return result;
  }

  static Estimate ofConstant(double value) {
    Estimate result{.range = Range::ofConstant(value), .largest = std::abs(float(value))};
    if (float(value) == value)
      return result;
    result.grade = std::isnormal(float(value)) ? Grade::Rounded : Grade::Unknown;
    result.relative = std::abs((float(value) - value) / value);
    return result;
  }

  /// An operand as `term` got it: converted to float, unless the term was in double.
  Estimate passed(const Term &term, size_t index) const {
    const Term &source = formula_.terms[term.operands[index]];
    Estimate operand = estimates_[term.operands[index]];
    if (term.wasDouble)
      return operand;
    if (operand.grade <= Grade::Rounded || source.integerBits != 0) {
      Range range = source.kind == Kind::Constant ? Range::ofConstant(float(*source.value))
                                                  : operand.range.roundedToFloat();
      return {.range = range, .largest = range.most, .isFusable = operand.isFusable};
    }
    if (source.wasDouble) {
      operand.relative += roundoff * (1 + 2 * operand.relative);
      operand.underflow += operand.range.least < FLT_MIN ? tiny : 0;
      operand.mayOverflow |= operand.range.most >= overflow;
      operand.range = operand.range.roundedToFloat();
    }
    return operand;
  }

  /// An operand that is computed with, so that its error must be all in two numbers.
  Estimate used(const Term &term, size_t index) const { return settled(passed(term, index)); }

  Estimate settled(Estimate operand) const {
    if (operand.underflow != 0)
      operand.absolute += formula_.fastMath ? FLT_MIN : operand.underflow;
    if (operand.absolute != 0 && operand.absolute < operand.range.nearest() * roundoff * 64)
      operand.relative += std::exchange(operand.absolute, 0) / operand.range.nearest();
    return operand;
  }

  /// Adds the error of a float operation that is `ulp` away from the true result. If the old code
  /// had that operation too, its error may have gone the other way.
  static void addRounding(Estimate &result, const Term &term, double ulp, bool mayUnderflow) {
    double both = term.wasDouble ? ulp : 2 * ulp;
    result.relative +=
        (2 * roundoff * both + doubleRoundoff) * (1 + 2 * result.relative) * (1 + 0x1p-16);
    result.absolute *= 1 + 4 * roundoff * both;
    if (mayUnderflow)
      result.underflow = both * tiny;
  }

  static bool mayBeSubnormal(const Estimate &result) {
    return result.range.least * (1 - result.relative) - result.absolute < FLT_MIN;
  }

  Estimate ofOperator(const Term &term) const {
    Estimate left = isPower(term) ? asFactorOfPower(passed(term, 0)) : used(term, 0);
    Estimate right = isPower(term) ? asFactorOfPower(passed(term, 1)) : used(term, 1);
    bool isSum = term.symbol() == '+' || term.symbol() == '-';
    if (term.symbol() == '-')
      right.range = -right.range;
    for (Estimate *operand : {&left, &right})
      if (isSum && term.wasDouble && operand->isFusable)
        *operand = fused(*operand);
    bool hasSameOperands = left.grade == Grade::Same && right.grade == Grade::Same;
    bool isScaling = !isSum && right.grade == Grade::Same && right.range.isPowerOfTwo();
    if (!isScaling && term.symbol() == '*' && left.grade == Grade::Same &&
        left.range.isPowerOfTwo()) {
      std::swap(left, right);
      isScaling = true;
    }

    Estimate result = isSum ? addition(left, right)
                      : term.symbol() == '*'
                          ? multiplication(left, right, term.operands[0] == term.operands[1])
                          : division(left, right);
    double ulp = term.symbol() == '/' && !isScaling ? divisionUlp(right) : 0.5;
    if (!term.wasDouble && hasSameOperands) {
      // Fast math makes a quotient zero where the divisor is huge.
      Range range = std::isfinite(ulp) ? result.range.widened(ulp > 0.5 ? 4 * ulp * roundoff : 0)
                                       : hull(result.range.widened(0x1p-20), Range::ofConstant(0));
      return unchanged(range, term.symbol() == '*' || isScaling);
    }
    if (result.isUnknown() || (result.mayOverflow && !term.wasDouble))
      return unknown();

    bool overflows = result.largest * (ulp > 0.5 ? 1 + 4 * ulp * roundoff : 1) >= overflow ||
                     (!term.wasDouble && result.range.most >= overflow);
    // A subnormal sum is exact, unless it is flushed.
    bool underflows = (!isSum || formula_.fastMath) && mayBeSubnormal(result);
    bool staysInRange = !overflows && !underflows && !result.mayOverflow;
    bool fitsDigits = hasSameOperands && result.range.most <= result.range.quantum / roundoff;
    if (isScaling && staysInRange && left.grade <= Grade::Rounded && left.underflow == 0 &&
        term.wasDouble)
      result.grade = left.grade;
    else if (fitsDigits && staysInRange && ulp == 0.5)
      result.grade = Grade::Same;
    else
      result.grade = hasSameOperands && ulp == 0.5 ? Grade::Rounded : Grade::Bounded;

    if (isScaling)
      result.underflow = underflows ? (term.wasDouble ? tiny / 2 : tiny) : 0;
    else if (result.grade != Grade::Same)
      addRounding(result, term, ulp, underflows);
    result.mayOverflow |= overflows;
    result.largest = std::min<double>(FLT_MAX, result.largest * (1 + 4 * ulp * roundoff));
    if (!term.wasDouble) {
      result.range = result.range.widened(4 * ulp * roundoff).roundedToFloat();
      result.isFusable = term.symbol() == '*' || isScaling;
    }
    return result;
  }

  Estimate unchanged(Range range, bool isFusable = false) const {
    range = range.roundedToFloat();
    if (formula_.fastMath && range.least < FLT_MIN)
      range = hull(range, Range::ofConstant(0));
    return {.range = range, .largest = range.most, .isFusable = isFusable};
  }

  /// A product that was rounded, and no longer is.
  Estimate fused(Estimate product) const {
    product.grade = Grade::Bounded;
    product.relative += roundoff * (1 + 2 * product.relative);
    product.underflow =
        product.range.least < FLT_MIN || product.range.nearest() == 0 ? tiny / 2 : 0;
    // It has 48 bits, and did not round to infinity.
    product.largest = std::min(product.largest * (1 + roundoff), overflow - 0x1p80);
    return settled(product);
  }

  double divisionUlp(const Estimate &divisor) const {
    // Fast math gives 0 for so large a divisor, and the flags often do not tell of it.
    if (formula_.fastMath || divisor.range.least >= 0x1p126)
      return divisor.largest < 0x1p126 ? 2.5 : HUGE_VAL;
    return formula_.family == Family::Spirv ? 2.5 : 0.5;
  }

  static Estimate addition(const Estimate &left, const Estimate &right) {
    bool areFloats = left.grade == Grade::Same && right.grade == Grade::Same;
    Estimate result{
        .range =
            sum(left.range, right.range,
                areFloats && !left.isFusable && !right.isFusable ? FLT_MANT_DIG : 2 * DBL_MANT_DIG),
        .relative = std::max(left.relative, right.relative),
        .absolute = left.absolute + right.absolute,
        .mayOverflow = left.mayOverflow || right.mayOverflow,
        .largest = left.largest + right.largest};
    if (left.range.hasSignOf(right.range) || (result.relative == 0 && !result.mayOverflow))
      return result;
    // Cancellation: the larger operand is at most the result and the smaller one together.
    const Estimate &small = left.range.farthest() < right.range.farthest() ? left : right;
    const Estimate &large = &small == &left ? right : left;
    if (small.mayOverflow || small.range.farthest() > 0x1p70)
      return unknown();
    result.relative = large.relative;
    result.absolute += (large.relative + small.relative) * small.range.farthest();
    return result;
  }

  static Estimate multiplication(const Estimate &left, const Estimate &right, bool isSquare) {
    // Once a value has overflowed, no factor may bring the old one back.
    if ((left.mayOverflow && right.range.nearest() < 1) ||
        (right.mayOverflow && left.range.nearest() < 1))
      return unknown();
    auto spread = [](const Estimate &from, const Estimate &by) {
      return from.absolute == 0
                 ? 0
                 : from.absolute * (by.range.farthest() * (1 + by.relative) + by.absolute);
    };
    return {.range = product(left.range, right.range, isSquare),
            .relative = left.relative + right.relative + left.relative * right.relative,
            .absolute = spread(left, right) + spread(right, left),
            .mayOverflow = left.mayOverflow || right.mayOverflow,
            .largest = left.largest * right.largest};
  }

  static Estimate division(const Estimate &left, const Estimate &right) {
    if (right.absolute != 0 || right.mayOverflow ||
        (left.mayOverflow && right.range.farthest() > 1))
      return unknown();
    return {.range = quotient(left.range, right.range),
            .relative = (left.relative + right.relative) / (1 - right.relative),
            .absolute = left.absolute == 0
                            ? 0
                            : left.absolute / (right.range.nearest() * (1 - right.relative)),
            .mayOverflow = left.mayOverflow,
            .largest = left.largest / (right.range.least * (1 - right.relative))};
  }

  Estimate ofSelection(const Term &term) const {
    Estimate first = passed(term, 0);
    Estimate last = passed(term, term.operands.size() - 1);
    // The second argument may give only its sign, which a small error can change.
    if (term.operands.size() > 1 && !formula_.rules->behaviourOf(*term.rule).isMonotone &&
        last.grade > Grade::Rounded)
      return unknown();
    Estimate result = either(first, last);
    Range ranges[] = {first.range, last.range};
    result.range =
        image(*term.rule, llvm::ArrayRef(ranges).take_front(term.operands.size()), *formula_.rules);
    result.isFusable = false;
    return result;
  }

  /// The error of the true function of the new arguments.
  static Estimate amplification(const Behaviour &behaviour, const Estimate &argument) {
    if (argument.grade == Grade::Same)
      return {};
    if (argument.mayOverflow || argument.isUnknown())
      return unknown();
    if (behaviour.condition && argument.absolute == 0)
      return {.relative = std::pow(1 - argument.relative, -*behaviour.condition) - 1};
    if (behaviour.growth)
      return {.relative = std::expm1(*behaviour.growth * argument.absoluteError())};
    if (behaviour.slope)
      return {.absolute = *behaviour.slope * argument.absoluteError()};
    return unknown();
  }

  /// How far the float function may be from the correctly rounded result.
  double functionUlp(const Rule &rule) const {
    if (rule.versusDouble == FloatVersusDouble::Equals)
      return 0;
    // CUDA's bound counts, but only the target can say that a function is correctly rounded.
    bool asksTarget =
        rule.versusDouble == FloatVersusDouble::Rounds && formula_.family != Family::Portable;
    auto bound = rule.maxUlp.find(asksTarget ? formula_.family : Family::Nvptx);
    return formula_.fastMath || bound == rule.maxUlp.end() ? HUGE_VAL : bound->second;
  }

  Estimate ofCall(const Term &term) const {
    const Rule &rule = *term.rule;
    const Behaviour &behaviour = formula_.rules->behaviourOf(rule);
    llvm::SmallVector<Range, 2> ranges;
    Estimate worst;
    for (size_t index = 0; index < term.operands.size(); ++index) {
      Estimate argument = used(term, index);
      ranges.push_back(argument.range);
      worst = either(worst, argument);
    }
    worst.range = hull(ranges.front(), ranges.back());
    Range range = image(rule, ranges, *formula_.rules);
    double ulp = functionUlp(rule);
    // Of an approximation, only the sign is known.
    if (std::isfinite(ulp) && rule.versusDouble != FloatVersusDouble::Equals)
      range = spread(range, term.wasDouble ? doubleRoundoff : 2 * roundoff * (ulp + 1),
                     term.wasDouble ? 0 : (ulp + 1) * tiny);
    else if (!std::isfinite(ulp))
      range = {behaviour.lowest >= 0 ? 0 : -HUGE_VAL};
    if (worst.grade == Grade::Same &&
        (!term.wasDouble || rule.versusDouble == FloatVersusDouble::Equals))
      return unchanged(range);

    Estimate result = amplification(behaviour, worst);
    if (result.isUnknown() || !std::isfinite(ulp))
      return unknown();
    result.range = range;
    bool isRounded =
        worst.grade == Grade::Same && rule.versusDouble == FloatVersusDouble::Rounds && ulp == 0;
    result.grade = isRounded ? Grade::Rounded : Grade::Bounded;
    if (term.wasDouble && !isRounded)
      result.ulp = ulp + (worst.grade == Grade::Same
                              ? 0
                              : std::floor(stepsOf(result.relative, result.absolute, range)) + 1);
    addRounding(result, term, ulp + 0.5, mayBeSubnormal(result));
    result.largest = range.most * (1 + result.relative) + result.absolute;
    result.mayOverflow = result.largest >= FLT_MAX;
    result.largest = std::min<double>(result.largest, FLT_MAX);
    if (!term.wasDouble)
      result.range = range.roundedToFloat();
    return result;
  }

  /// Where an implementation's results may lie. It is trusted to keep a sign.
  static Range spread(Range range, double relative, double absolute) {
    Range result = range.widened(relative);
    result.lowest =
        range.lowest >= 0 ? std::max(0.0, result.lowest - absolute) : result.lowest - absolute;
    result.highest =
        range.highest <= 0 ? std::min(0.0, result.highest + absolute) : result.highest + absolute;
    result.least = std::max(0.0, result.least - absolute);
    result.most += absolute;
    return result;
  }

  const Formula &formula_;
  std::vector<Estimate> estimates_;
  std::vector<size_t> bases_; ///< For each term, the one that it is a power of, or itself.
};

} // namespace

Bound boundError(const Formula &formula) { return Analysis(formula).run(); }
Range rangeOf(const Formula &formula) { return Analysis(formula).range(); }

} // namespace intrinsify::numerics
