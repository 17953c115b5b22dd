#include "analysis/range.h"

#include "analysis/evaluate.h"

#include <algorithm>

namespace intrinsify::numerics {
namespace {

/// Lets the interval and the magnitudes narrow each other.
Range tightened(Range range) {
  if (std::isnan(range.lowest) || std::isnan(range.highest) || range.lowest > range.highest)
    return {};
  range.least =
      std::max({std::isnan(range.least) ? 0 : range.least, range.nearest(), range.quantum});
  range.most = std::isnan(range.most) ? range.farthest() : std::min(range.most, range.farthest());
  return range;
}

Range reciprocal(const Range &range) {
  Range result{.least = 1 / range.most, .most = 1 / range.least};
  // Zero may have either sign, whichever end of the interval it is.
  if (range.nearest() > 0) {
    result.lowest = 1 / range.highest;
    result.highest = 1 / range.lowest;
  }
  result.quantum = range.isPowerOfTwo() ? 1 / range.quantum : 0;
  return result;
}

Range monotoneImage(const Rule &rule, llvm::ArrayRef<Range> arguments, const RuleSet &rules) {
  const Behaviour &behaviour = rules.behaviourOf(rule);
  auto at = [&](auto pick, double otherwise) {
    llvm::SmallVector<double, 2> point(llvm::map_range(arguments, pick));
    double value = evaluate(rule, point, rules).value_or(NAN);
    return std::isnan(value) ? otherwise : value;
  };
  Range result{
      std::max(behaviour.lowest, at([](const Range &each) { return each.lowest; }, -HUGE_VAL)),
      std::min(behaviour.highest, at([](const Range &each) { return each.highest; }, HUGE_VAL))};
  if (arguments.size() != 1 || at([](const Range &) { return 0.0; }, 1) != 0)
    return result;
  // Through the origin, magnitudes keep their order. Outside the domain there is only NaN.
  const Range &argument = arguments.front();
  auto magnitude = [&](double x, double otherwise) {
    return std::abs(at([x](const Range &) { return x; }, otherwise));
  };
  bool isOneSided = behaviour.lowest == 0;
  result.least =
      std::min(magnitude(argument.least, 0), isOneSided ? HUGE_VAL : magnitude(-argument.least, 0));
  result.most = std::max(magnitude(argument.most, HUGE_VAL),
                         isOneSided ? 0 : magnitude(-argument.most, HUGE_VAL));
  return result;
}

} // namespace

Range Range::ofInteger(unsigned bits, bool isSigned) {
  double limit = std::ldexp(1, int(bits));
  return {isSigned ? -limit : 0, limit - 1, 1, isSigned ? limit : limit - 1, 1, false};
}

Range Range::ofConstant(double value) {
  if (!std::isfinite(value))
    return {};
  if (value == 0)
    return {0, 0, HUGE_VAL, 0, 0x1p100, false};
  int exponent = 0;
  auto digits = uint64_t(std::ldexp(std::frexp(std::abs(value), &exponent), DBL_MANT_DIG));
  return {value,
          value,
          std::abs(value),
          std::abs(value),
          std::ldexp(double(digits & -digits), exponent - DBL_MANT_DIG),
          false};
}

Range Range::widened(double relative) const {
  auto outward = [&](double end, bool grows) {
    return end * (grows ? 1 + relative : 1 - relative);
  };
  return {outward(lowest, lowest < 0),
          outward(highest, highest > 0),
          outward(least, false),
          outward(most, true),
          quantum,
          mayBeNan};
}

Range Range::roundedToFloat() const {
  // Beyond float's range, the conversion gives infinity.
  Range result = *this;
  result.lowest = std::min<double>(lowest, float(lowest));
  result.highest = std::max<double>(highest, float(highest));
  result.least = std::max<double>(std::min<double>(least, float(least)), FLT_TRUE_MIN);
  result.most = std::min<double>(std::max<double>(most, float(most)), FLT_MAX);
  result.quantum = std::max<double>(quantum, FLT_TRUE_MIN);
  return result;
}

Range hull(const Range &left, const Range &right) {
  return {std::min(left.lowest, right.lowest),   std::max(left.highest, right.highest),
          std::min(left.least, right.least),     std::max(left.most, right.most),
          std::min(left.quantum, right.quantum), left.mayBeNan || right.mayBeNan};
}

Range sum(const Range &left, const Range &right, int precision) {
  // Numbers that nearly cancel leave at least a unit in the last place of one of them.
  double least = left.hasSignOf(right)
                     ? std::min(left.least, right.least)
                     : std::ldexp(std::max(left.nearest(), right.nearest()), -precision - 1);
  return tightened({left.lowest + right.lowest, left.highest + right.highest, least,
                    left.most + right.most, std::min(left.quantum, right.quantum)});
}

Range product(const Range &left, const Range &right, bool isSquare) {
  Range result{HUGE_VAL, -HUGE_VAL, left.least * right.least, left.most * right.most,
               left.quantum * right.quantum};
  for (double x : {left.lowest, left.highest})
    for (double y : {right.lowest, right.highest}) {
      double corner = x == 0 || y == 0 ? 0 : x * y;
      result.lowest = std::min(result.lowest, corner);
      result.highest = std::max(result.highest, corner);
    }
  if (isSquare)
    result.lowest = left.nearest() * left.nearest();
  return tightened(result);
}

Range quotient(const Range &left, const Range &right) {
  Range result = product(left, reciprocal(right), false);
  return right.isPowerOfTwo() ? result : result.widened(2 * DBL_EPSILON);
}

Range image(const Rule &rule, llvm::ArrayRef<Range> arguments, const RuleSet &rules) {
  const Behaviour &behaviour = rules.behaviourOf(rule);
  if (rule.versusDouble != FloatVersusDouble::Selects &&
      llvm::all_of(arguments, [](const Range &each) {
        return each.lowest == each.highest && !each.mayBeNan;
      })) {
    llvm::SmallVector<double, 2> point(
        llvm::map_range(arguments, [](const Range &each) { return each.lowest; }));
    if (double value = evaluate(rule, point, rules).value_or(NAN);
        std::isnormal(value) && !behaviour.definition)
      return tightened({value, value});
  }
  Range result = behaviour.isMonotone ? monotoneImage(rule, arguments, rules)
                                      : Range{behaviour.lowest, behaviour.highest};
  if (rule.versusDouble == FloatVersusDouble::Selects) {
    Range all = hull(arguments.front(), arguments.back());
    result = {result.lowest, result.highest, all.least, all.most, all.quantum};
    result.lowest = std::max(result.lowest, -all.farthest());
    result.highest = std::min(result.highest, all.farthest());
  }
  if (behaviour.ignoresNan && arguments.size() == 2) {
    for (size_t index : {0, 1})
      if (arguments[index].mayBeNan)
        result = hull(result, arguments[1 - index]);
    result.mayBeNan = arguments[0].mayBeNan && arguments[1].mayBeNan;
  }
  return tightened(result);
}

} // namespace intrinsify::numerics
