#include "samples.h"

namespace intrinsify::intrinsics {
namespace {

uint64_t draw(int width, Random &random) {
  if (random.oneIn(4))
    return random.between(-40, 40);
  if (random.oneIn(4))
    return random.bits();
  const int length = random.oneIn(3) ? width : random.between(1, width);
  const uint64_t magnitude = random.pattern(length) | uint64_t{1} << (length - 1);
  return random.oneIn(3) ? -magnitude : magnitude;
}

} // namespace

std::vector<uint64_t> integerBoundaries(const Format &format, size_t arity) {
  const uint64_t one = 1, top = one << (format.width - 1);
  std::vector<uint64_t> centres = {0, top, top / 2, 32};
  if (arity < 3)
    centres.insert(centres.end(), {one << 8, one << 16, one << 23, one << 24, one << 32, 65520});
  // Every tie of a conversion to a float, after an even and after an odd significand.
  for (unsigned high = 1; arity == 1 && high < format.width; ++high)
    for (const unsigned precision : {0, 8, 11, 24, 53})
      if (precision <= high)
        for (const uint64_t halves : {1, 3})
          centres.push_back((one << high) + (halves << (high - precision)));

  std::vector<uint64_t> values;
  for (const uint64_t centre : centres)
    for (const uint64_t value : {centre - 1, centre, centre + 1})
      values.insert(values.end(), {value, -value});
  return values;
}

Sample integerSample(const Format &format, Random &random) {
  const int width = static_cast<int>(format.width);
  Sample x = {draw(width, random), draw(width, random), draw(width, random)};
  if (random.oneIn(6))
    x[1] = (random.oneIn(3) ? -x[0] : x[0]) + random.between(-1, 1);
  if (random.oneIn(8))
    x[2] = x[0] + x[1] + random.between(-1, 1);
  return x;
}

} // namespace intrinsify::intrinsics
