#include "generate/code.h"
#include "generate/generate.h"

#include "llvm/ADT/StringExtras.h"

using llvm::raw_ostream;
using llvm::StringRef;

namespace intrinsify::generate {
namespace {

auto rulesIn(const RuleSet &set, StringRef header) {
  return llvm::make_filter_range(set.rules(),
                                 [header](const Rule &rule) { return rule.header == header; });
}

/// Only the first parameter says what `anyType` is.
Function functionFor(const Rule &rule, StringRef name, StringRef undeduced) {
  Function function(rule, name);
  for (Parameter &parameter : llvm::drop_begin(function.parameters, rule.takesAnyType()))
    if (parameter.type == anyType)
      parameter.type = (undeduced + "<" + anyType + ">").str();
  return function;
}

/// Gives `anyType` a reserved name, and `detail` its namespace.
std::string qualified(StringRef code) {
  return mapIdentifiers(code, [&](StringRef name) {
    bool isQualified = code.take_front(name.begin() - code.begin()).ends_with("::");
    return name == anyType                    ? "_Tp"
           : name == "detail" && !isQualified ? "intrinsify::detail"
                                              : name.str();
  });
}

void writeHelper(const Rule &rule, raw_ostream &out) {
  // As a template, a helper is compiled only if it is used.
  out << (rule.takesAnyType() ? "template <class _Tp> " : "template <class = void> ")
      << (rule.deviceOnly ? "INTRINSIFY_DEVICE " : "INTRINSIFY_HOST_DEVICE ")
      << qualified(functionFor(rule, rule.helper(), "detail::Undeduced").head()) << " {";
  StringRef directive = "\n#if";
  for (const auto &[family, alternatives] : rule.lowerings)
    for (const Lowering &lowering : alternatives) {
      if (lowering == *rule.software && !lowering.guard)
        continue;
      out << std::exchange(directive, "\n#elif") << " defined(INTRINSIFY_ON_"
          << familyName(family).upper() << ')';
      if (lowering.guard)
        out << " && " << lowering.guard->condition;
      out << "\n  " << qualified(statementFor(rule, lowering));
    }
  std::string software = qualified(statementFor(rule, *rule.software));
  if (directive == "\n#if")
    out << ' ' << software << " }\n";
  else
    out << "\n#else\n  " << software << "\n#endif\n}\n";
}

} // namespace

void writeIntrinsicHelpers(const RuleSet &set, StringRef header, raw_ostream &out) {
  const std::string guard = "INTRINSIFY_DEVICE_" + header.upper() + "_H";
  out << generatedNotice << "#ifdef __cplusplus\n#include \"detail/" << header << ".h\"\n#ifndef "
      << guard << "\n#define " << guard << "\n#pragma GCC system_header\n\n";
  bool isDeviceOnly = false;
  for (const Rule &rule : rulesIn(set, header)) {
    if (rule.isVariable)
      continue;
    if (std::exchange(isDeviceOnly, rule.deviceOnly) != rule.deviceOnly)
      out << (isDeviceOnly ? "#ifdef INTRINSIFY_DEVICE\n" : "#endif\n");
    writeHelper(rule, out);
  }
  if (isDeviceOnly)
    out << "#endif\n";
  const std::string include = "\n#include \"../sdk/api/" + header.str() + ".h\"\n";
  out << "\n#ifdef INTRINSIFY_SUPPLIES_" << header.upper() << include
      << "#elif defined(INTRINSIFY_COMPLETES_" << header.upper() << ")\n#define INTRINSIFY_FOR_HOST"
      << include << "#undef INTRINSIFY_FOR_HOST\n#endif\n\n#endif\n#endif\n";
}

void writeIntrinsicApi(const RuleSet &set, StringRef header, raw_ostream &out) {
  const std::string guard = "INTRINSIFY_SDK_API_" + header.upper() + "_H";
  // The helpers' header may come back here, so the guard follows it.
  out << generatedNotice
      << "#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)\n"
      << "#include \"../../device/" << header << ".h\"\n#endif\n#ifndef " << guard << "\n#define "
      << guard << "\n#pragma GCC system_header\n#include \"mode.h\"\n\n";
  bool isCudaOnly = false;
  for (const Rule &rule : rulesIn(set, header)) {
    // What is native everywhere forwards to the vendor's function.
    if (rule.native.size() == std::size(deviceFamilies) || rule.isOnlyPtx() || rule.isVariable)
      continue;
    if (std::exchange(isCudaOnly, rule.cudaOnly) != rule.cudaOnly)
      out << (isCudaOnly ? "#ifndef __HIP__\n" : "#endif\n");
    Function function = functionFor(rule, rule.name, "__intrinsify_undeduced");
    out << (rule.takesAnyType() ? "template <class _Tp> " : "INTRINSIFY_API_TEMPLATE ")
        << (rule.deviceOnly ? "INTRINSIFY_API_DEVICE " : "INTRINSIFY_API_BOTH ")
        << qualified(function.head()) << " INTRINSIFY_API_BODY(" << function.call(rule.helper())
        << ")\n";
  }
  out << (isCudaOnly ? "#endif\n" : "") << "\n#endif\n";
}

} // namespace intrinsify::generate
