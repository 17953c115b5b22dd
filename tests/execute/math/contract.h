#pragma once

#include "real.h"

#include <cfloat>
#include <cmath>

namespace intrinsify::execute {

/// An error, or a limit on one.
struct Error {
  Value ulp = 0;
  Value absolute = 0;

  /// A limit is of one kind. None admits an infinite error, though a formula may overflow.
  bool admits(const Error &error) const {
    if (absolute != 0)
      return error.absolute <= absolute || error.absolute == 0;
    return error.ulp == 0 || (error.ulp <= ulp && std::isfinite(error.ulp));
  }
};

/// Outside a documented range: only the special values are checked.
inline constexpr Error anyNumber = {0, LDBL_MAX};

/// The rule's bound, or for a rule without one, what CUDA documents at these inputs.
Error allowedError(const Signature &signature, const Values &inputs);

/// The distance from the true value, or from the rounded one where the rule is exact. It is
/// infinite for a wrong special value.
Error measureError(const Signature &signature, const Values &inputs, Type type, const Real &truth,
                   Value actual);

} // namespace intrinsify::execute
