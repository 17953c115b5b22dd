#include "known_faults.h"

#include <cmath>

namespace intrinsify::execute {

bool isKnownFault(const Signature &signature, const Values &inputs) {
  // In PoCL 7.1.
  return signature.family == "spirv" && signature.outputs.front() == Type::Float &&
         (signature.function == "tanh" || signature.function == "__tanhf") && std::isinf(inputs[0]);
}

} // namespace intrinsify::execute
