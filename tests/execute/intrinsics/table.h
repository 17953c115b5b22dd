#pragma once

#include "format.h"
#include "simulator/device.h"

namespace intrinsify::intrinsics {

/// An array that a kernel reads or writes, with a row for each thread.
struct Table {
  /// The lane of that format which starts at bit `offset` of the row.
  Value read(size_t row, size_t offset, const Format &format) const {
    const size_t start = row * rowSize + offset / 8;
    UnsignedValue bits = 0;
    for (size_t n = 0; n * 8 < format.width; ++n)
      bits |= static_cast<UnsignedValue>(bytes[start + n]) << n * 8;
    return format.wrap(static_cast<Value>(bits >> offset % 8));
  }

  simulate::Buffer bytes;
  size_t rowSize;
};

} // namespace intrinsify::intrinsics
