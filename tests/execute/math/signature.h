#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <vector>

namespace intrinsify::execute {

/// Holds any float, double or 64-bit integer exactly.
using Value = long double;
using Values = std::vector<Value>;

enum class Type { Float, Double, Int32, Int64, Unsigned32, Unsigned64 };

inline bool isFloating(Type type) { return type == Type::Float || type == Type::Double; }

/// One line of the manifest that kernel.py writes.
struct Signature {
  std::string kernel;
  /// The unsuffixed name: `exp` for `expf`, but `__expf` for `__expf`.
  std::string function;
  /// `amdgcn` or `spirv`.
  std::string family;
  /// The bound that the rule states for that family.
  std::optional<double> maxUlp;
  /// The arguments, with a vector spread out into its elements.
  std::vector<Type> inputs;
  /// The returned value, then what is stored through pointers.
  std::vector<Type> outputs;
};

/// Whether this is one of j0, j1, jn, y0, y1 and yn.
inline bool isBessel(const Signature &signature) {
  const std::string &name = signature.function;
  return name.size() == 2 && (name[0] == 'j' || name[0] == 'y');
}

std::vector<Signature> readManifest(std::istream &manifest);

} // namespace intrinsify::execute
