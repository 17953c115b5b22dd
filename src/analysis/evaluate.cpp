#include "analysis/evaluate.h"

#include <dlfcn.h>

using namespace llvm;

namespace intrinsify::numerics {
namespace {

/// Goes by name, so that the tables stay the only list of functions.
std::optional<double> callLibrary(const Rule &rule, ArrayRef<double> arguments) {
  static void *const library = ::dlopen("libm.so.6", RTLD_LAZY);
  thread_local StringMap<void *> functions;
  auto isReal = [](StringRef type) { return type == "float" || type == "double"; };
  if (!rule.builtIn || !rule.inStd || rule.hasIntegerOverloads || !isReal(rule.result) ||
      !all_of(rule.parameters, [&](const Parameter &each) { return isReal(each.type); }))
    return std::nullopt;
  auto [entry, isNew] = functions.try_emplace(rule.overload);
  if (isNew)
    entry->second = ::dlsym(library, rule.overload.c_str());
  if (!entry->second)
    return std::nullopt;
  if (arguments.size() == 1)
    return reinterpret_cast<double (*)(double)>(entry->second)(arguments[0]);
  if (arguments.size() == 2)
    return reinterpret_cast<double (*)(double, double)>(entry->second)(arguments[0], arguments[1]);
  return reinterpret_cast<double (*)(double, double, double)>(entry->second)(
      arguments[0], arguments[1], arguments[2]);
}

std::optional<double> evaluate(const Expression &expression, ArrayRef<double> arguments,
                               const RuleSet &rules) {
  SmallVector<double> values;
  for (const Operation &part : expression) {
    SmallVector<double, 3> operands(
        map_range(part.operands, [&](uint32_t operand) { return values[operand]; }));
    std::optional<double> value = part.value;
    if (part.kind == Operation::Kind::Input)
      value = part.name == "x" ? arguments.front() : arguments.back();
    else if (part.kind == Operation::Kind::Call)
      value = callLibrary(*rules.lookup(part.name).front(), operands);
    else if (!value)
      value = part.apply(operands.front(), operands.back());
    if (!value)
      return std::nullopt;
    values.push_back(*value);
  }
  return values.back();
}

} // namespace

std::optional<double> evaluate(const Rule &rule, ArrayRef<double> arguments, const RuleSet &rules) {
  if (arguments.size() != rule.parameters.size())
    return std::nullopt;
  const std::optional<Expression> &definition = rules.behaviourOf(rule).definition;
  return definition ? evaluate(*definition, arguments, rules) : callLibrary(rule, arguments);
}

} // namespace intrinsify::numerics
