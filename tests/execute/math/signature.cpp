#include "signature.h"

#include <map>
#include <sstream>

namespace intrinsify::execute {

static std::vector<Type> parseTypes(const std::string &list) {
  static const std::map<std::string, Type> types = {
      {"f32", Type::Float}, {"f64", Type::Double},     {"i32", Type::Int32},
      {"i64", Type::Int64}, {"u32", Type::Unsigned32}, {"u64", Type::Unsigned64}};
  std::vector<Type> result;
  std::istringstream stream(list == "-" ? "" : list);
  for (std::string name; std::getline(stream, name, ',');)
    result.push_back(types.at(name));
  return result;
}

std::vector<Signature> readManifest(std::istream &manifest) {
  std::vector<Signature> signatures;
  std::string kernel, function, family, bound, inputs, outputs;
  while (manifest >> kernel >> function >> family >> bound >> inputs >> outputs)
    signatures.push_back({kernel, function, family,
                          bound == "-" ? std::nullopt : std::optional(std::stod(bound)),
                          parseTypes(inputs), parseTypes(outputs)});
  return signatures;
}

} // namespace intrinsify::execute
