#include "verdict.h"

#include <cmath>

namespace intrinsify::intrinsics {
namespace {

constexpr size_t examplesShown = 3;

std::string showInputs(const Inputs &inputs, const std::vector<Input> &layout, size_t row) {
  std::string text;
  for (size_t n = 0; n < layout.size(); ++n) {
    const Format &format = layout[n].format;
    for (size_t lane = 0; lane < layout[n].count; ++lane)
      text += (lane ? " "
               : n  ? ", "
                    : "") +
              format.show(inputs.tables[n].read(row, lane * format.width, format));
  }
  return text;
}

bool isWithinUlps(Value actual, Value expected, const Format &format, Value ulps,
                  Verdict &verdict) {
  const bool isNan = std::isnan(format.decode(actual));
  if (isNan || std::isnan(format.decode(expected)))
    return isNan && std::isnan(format.decode(expected));
  if ((actual ^ expected) >> (format.width - 1))
    return false;
  const Value distance = actual > expected ? actual - expected : expected - actual;
  verdict.maxUlps = std::max(verdict.maxUlps, static_cast<uint64_t>(distance));
  return distance <= ulps;
}

bool isWithinDistance(double actual, double expected, double bound, Verdict &verdict) {
  if (std::isnan(expected))
    return std::isnan(actual);
  verdict.maxAbsolute = std::max(verdict.maxAbsolute, std::abs(actual - expected));
  return std::abs(actual - expected) <= bound;
}

} // namespace

Verdict judge(const Case &testCase, std::span<const Table> outputs, const Inputs &inputs,
              const std::vector<Input> &inputLayout, Oracle &oracle) {
  Verdict verdict;
  const auto apply = [&](const Check &check, size_t output, size_t lane) {
    const Output &layout = testCase.outputs[output];
    const size_t width = layout.size * 8 / layout.lanes.size();
    const Format &truthFormat = oracle.format(check.value);
    const Format format =
        truthFormat.semantics ? layout.format : Format("u" + std::to_string(width));
    const Column &truths = oracle.column(check.value), &applies = oracle.column(check.when);
    for (size_t row = 0; row < inputs.rows; ++row) {
      if (!applies[row])
        continue;
      ++verdict.checked;
      const Value actual = outputs[output].read(row, lane * width, format), truth = truths[row];
      bool isRight = actual == format.wrap(truth);
      if (check.absolute)
        isRight = isWithinDistance(
            format.decode(actual), truthFormat.decode(truth),
            oracle.format(*check.absolute).decode(oracle.column(*check.absolute)[row]), verdict);
      else if (!isRight && format.semantics)
        isRight = isWithinUlps(actual, truth, format, check.ulps, verdict);
      if (!isRight && ++verdict.wrong <= examplesShown)
        verdict.examples.push_back(
            "row " + std::to_string(row) + " (" + showInputs(inputs, inputLayout, row) +
            "): output " + std::to_string(output) + " lane " + std::to_string(lane) + " is " +
            format.show(actual) + ", not " + (check.absolute ? truthFormat : format).show(truth));
    }
  };
  for (size_t output = 0; output < outputs.size(); ++output)
    for (size_t lane = 0; lane < testCase.outputs[output].lanes.size(); ++lane)
      for (const Check &check : testCase.outputs[output].lanes[lane])
        apply(check, output, lane);
  return verdict;
}

} // namespace intrinsify::intrinsics
