#include "inputs.h"

#include "oracle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <random>

namespace intrinsify::execute {
namespace {

template <class T> Values specialValues() {
  using Limits = std::numeric_limits<T>;
  Values values = {0, 1, 2, 3, Limits::max()};
  if (Limits::is_iec559)
    values.insert(values.end(), {0.5, 2.5, Limits::denorm_min(), Limits::min(), Limits::infinity(),
                                 Limits::quiet_NaN()});
  for (size_t i = 0, count = values.size(); Limits::is_signed && i < count; ++i)
    values.push_back(static_cast<T>(-values[i]));
  if (Limits::is_integer)
    values.push_back(Limits::min());
  return values;
}

Values specialValues(Type type) {
  switch (type) {
  case Type::Float:
    return specialValues<float>();
  case Type::Double:
    return specialValues<double>();
  case Type::Int32:
    return specialValues<int32_t>();
  case Type::Int64:
    return specialValues<int64_t>();
  case Type::Unsigned32:
    return specialValues<uint32_t>();
  case Type::Unsigned64:
    return specialValues<uint64_t>();
  }
  return {};
}

/// Where algorithms change, results overflow or underflow, and integers run out.
const Values &edges() {
  static const Values values = {0.125,
                                0.25,
                                0.5,
                                0.75,
                                0.875,
                                1,
                                1.25,
                                1.5,
                                1.75,
                                2,
                                3,
                                3.75,
                                4,
                                5.5,
                                6,
                                7,
                                8,
                                9.382,
                                14.1,
                                26.628,
                                38.4,
                                88,
                                88.7228,
                                91.9,
                                103.9,
                                128,
                                149,
                                709,
                                709.78,
                                713.98,
                                745.1,
                                1024,
                                1074,
                                0x1p23L,
                                0x1p24L,
                                0x1p31L,
                                0x1p52L,
                                0x1p53L,
                                0x1p63L,
                                std::numbers::pi / 2,
                                std::numbers::pi};
  return values;
}

Value roundTo(Type type, Value x) {
  return type == Type::Float ? static_cast<float>(x) : static_cast<double>(x);
}

Value nextToward(Type type, Value x, Value toward) {
  if (type == Type::Float)
    return std::nexttoward(static_cast<float>(x), toward);
  return std::nexttoward(static_cast<double>(x), toward);
}

/// The zeros of a function of one argument in (0, 8), where relative accuracy is hardest to keep.
Values zeros(const Signature &signature) {
  const auto negative = [&](Value x) { return trueOutputs(signature, {x}).front()->value() < 0; };
  Values found;
  for (int step = 1; step < 16; ++step) {
    Value low = step * 0.5L, high = low + 0.5L;
    const bool rising = negative(low);
    if (rising == negative(high))
      continue;
    for (int bit = 0; bit < 56; ++bit) {
      const Value middle = (low + high) / 2;
      (negative(middle) == rising ? low : high) = middle;
    }
    found.push_back(low);
  }
  return found;
}

class Generator {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must be repeatable.
  explicit Generator(const Signature &signature) : signature_(signature) {}

  /// Every combination of the first two arguments' special values, and more for a lone argument.
  std::vector<Values> boundaryRows() {
    std::vector<Values> rows = {{}};
    for (size_t column = 0; column < signature_.inputs.size(); ++column) {
      const Values choices = boundaryValues(column);
      std::vector<Values> longer;
      for (const Values &row : rows)
        for (size_t i = 0; i < (column < 2 ? choices.size() : 1); ++i) {
          longer.push_back(row);
          longer.back().push_back(choices[column < 2 ? i : below(choices.size())]);
        }
      rows = std::move(longer);
    }
    return rows;
  }

  Values randomRow() {
    // Arguments of one kind and scale interact; unrelated ones mostly hide each other.
    const bool related = below(4) != 0;
    drawDistribution();
    Values row;
    for (const Type type : signature_.inputs) {
      if (!related)
        drawDistribution();
      if (row.empty() && !counts().empty())
        row.push_back(counts()[below(counts().size())]);
      else
        row.push_back(isFloating(type) ? roundTo(type, randomReal(type)) : randomInteger(type));
    }
    return row;
  }

private:
  /// The values of a leading order or length, which is also a loop count.
  Values counts() const {
    if (signature_.function == "jn" || signature_.function == "yn")
      return {-1, 0, 1, 2, 3, 5, 10, 31, 128};
    if (signature_.function == "norm" || signature_.function == "rnorm")
      return {1, 2, 3, static_cast<Value>(signature_.inputs.size() - 1)};
    return {};
  }

  Values boundaryValues(size_t column) const {
    if (column == 0 && !counts().empty()) {
      Values values = counts();
      if (isBessel(signature_))
        values.push_back(1201); // Too slow in MPFR for random arguments.
      return values;
    }
    const Type type = signature_.inputs[column];
    Values values = specialValues(type);
    if (signature_.inputs.size() > 1 || !isFloating(type))
      return values;
    Values points = edges();
    if (isBessel(signature_))
      std::ranges::copy(zeros(signature_), std::back_inserter(points));
    for (const Value point : points)
      for (const Value x : {point, -point})
        values.insert(values.end(), {nextToward(type, x, -HUGE_VALL), roundTo(type, x),
                                     nextToward(type, x, HUGE_VALL)});
    return values;
  }

  // The standard distributions differ between libraries; the engine does not.
  uint64_t below(uint64_t limit) { return engine_() % limit; }
  Value uniform() { return std::ldexp(static_cast<Value>(engine_()), -64); }

  void drawDistribution() {
    kind_ = below(8);
    scale_ = uniform();
  }

  Value randomReal(Type type) {
    const bool single = type == Type::Float;
    const Value sign = below(3) ? 1 : -1;
    static constexpr std::array<Value, 6> widths = {2, 4, 16, 40, 200, 800};
    switch (kind_) {
    case 0: // Any exponent, subnormal ones included.
      return sign * std::ldexp(uniform(), static_cast<int>(single ? scale_ * 277 - 149
                                                                  : scale_ * 2098 - 1074));
    case 1:
      return sign * std::ldexp(uniform(), static_cast<int>(scale_ * 48 - 24));
    case 2: // Close to the end of a domain.
      return sign * (static_cast<Value>(1 + below(2)) +
                     std::ldexp(uniform() - 0.75L, -static_cast<int>(scale_ * (single ? 24 : 53))));
    case 3: // Integers and ties among the rest.
      return sign * (below(4) ? 8 * uniform() : static_cast<Value>(below(200)) / 2);
    case 4:
      return sign * uniform();
    case 5:
      return sign * 8 * uniform();
    default:
      return sign * uniform() * widths.at(static_cast<size_t>(scale_ * widths.size()));
    }
  }

  Value randomInteger(Type type) {
    const uint64_t bits =
        below(4) ? below(kind_ == 0 ? 4400 : 600) - (kind_ == 0 ? 2200 : 300) : engine_();
    if (type == Type::Int32)
      return static_cast<int32_t>(bits);
    if (type == Type::Int64)
      return static_cast<int64_t>(bits);
    return type == Type::Unsigned32 ? static_cast<uint32_t>(bits) : bits;
  }

  const Signature &signature_;
  std::mt19937_64 engine_;
  uint64_t kind_ = 0;
  Value scale_ = 0;
};

} // namespace

std::vector<Values> makeInputs(const Signature &signature, size_t randomCount) {
  Generator generator(signature);
  std::vector<Values> rows = generator.boundaryRows();
  for (size_t i = 0; i < randomCount; ++i)
    rows.push_back(generator.randomRow());
  return rows;
}

} // namespace intrinsify::execute
