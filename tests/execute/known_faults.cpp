#include "known_faults.h"

#include <cmath>

namespace intrinsify::execute {

/// In PoCL 7.1.
static bool isPoclFault(const std::string &name, bool single, Value x) {
  return (name == "tanh" || name == "__tanhf") && single && std::isinf(x);
}

/// In the OCML of ROCm 6.4.3.
static bool isOcmlFault(const std::string &name, bool single, Value x) {
  if (name == "expm1" || name == "j1" || (name == "log1p" && !single))
    return x == 0 && std::signbit(x);
  if (name == "cyl_bessel_i1")
    return !single && x <= -8;
  if (name == "erfcx")
    return !single && x > 27 && x < 28;
  if (name == "tgamma")
    return single && x < -4 && x > -42 && std::trunc(x) != x;
  return false;
}

bool isKnownFault(const Signature &signature, const Values &inputs) {
  const bool single = signature.outputs.front() == Type::Float;
  const auto isFault = signature.family == "spirv" ? isPoclFault : isOcmlFault;
  return inputs.size() == 1 && isFault(signature.function, single, inputs[0]);
}

} // namespace intrinsify::execute
