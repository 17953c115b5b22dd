#include "inputs.h"

#include "samples.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace intrinsify::intrinsics {
namespace {

std::vector<Sample> combinations(const std::vector<uint64_t> &values, size_t arity) {
  std::vector<Sample> samples(1);
  for (size_t operand = 0; operand < arity; ++operand) {
    std::vector<Sample> longer;
    for (Sample sample : samples)
      for (const uint64_t value : values) {
        sample.at(operand) = value;
        longer.push_back(sample);
      }
    samples = std::move(longer);
  }
  return samples;
}

/// Their number is a power of two.
std::vector<Sample> makeSamples(const Format &format, size_t arity, size_t randomCount) {
  if (format.width * arity <= 16) {
    std::vector<uint64_t> all(size_t{1} << format.width);
    std::iota(all.begin(), all.end(), 0);
    return combinations(all, arity);
  }
  auto values = (format.semantics ? floatBoundaries : integerBoundaries)(format, arity);
  for (uint64_t &value : values)
    value = static_cast<uint64_t>(format.wrap(value));
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());

  std::vector<Sample> samples = combinations(values, arity);
  const size_t count = std::bit_ceil(samples.size() + randomCount);
  Random random;
  while (samples.size() < count)
    samples.push_back((format.semantics ? floatSample : integerSample)(format, random));
  return samples;
}

} // namespace

Inputs makeInputs(const std::vector<Input> &inputs, size_t randomCount) {
  // The inputs of one format share their samples, which the first of them holds.
  std::vector<std::vector<Sample>> samples(inputs.size());
  const auto firstOf = [&](const Input &input) -> size_t {
    return std::ranges::find(inputs, input.format, &Input::format) - inputs.begin();
  };
  Inputs result{threadsPerBlock};
  for (const Input &input : inputs) {
    std::vector<Sample> &shared = samples[firstOf(input)];
    const size_t arity = std::ranges::count(inputs, input.format, &Input::format);
    if (shared.empty() && input.fixed.empty())
      shared = makeSamples(input.format, arity, randomCount);
    result.rows = std::max(result.rows, shared.size());
  }

  std::vector<size_t> operandsSeen(inputs.size());
  for (const Input &input : inputs) {
    const size_t first = firstOf(input), operand = operandsSeen[first]++;
    const size_t laneSize = input.format.width / 8;
    Table &table = result.tables.emplace_back(Table{{}, laneSize * input.count});
    table.bytes.reserve(result.rows * table.rowSize);
    for (size_t row = 0; row < result.rows; ++row)
      for (size_t lane = 0; lane < input.count; ++lane) {
        // An odd step visits every sample, in an order of its own for each lane and format.
        const size_t order = first * 4 + lane, index = row * (order * 40502 + 1) + order * 12345;
        const Value bits = input.fixed.empty()
                               ? samples[first][index % samples[first].size()][operand]
                               : input.fixed[(row + lane) % input.fixed.size()];
        for (size_t n = 0; n < laneSize; ++n)
          table.bytes.push_back(static_cast<std::byte>(bits >> n * 8));
      }
  }
  return result;
}

} // namespace intrinsify::intrinsics
