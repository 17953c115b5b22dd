#include "generate/code.h"
#include "generate/generate.h"

#include <set>

using llvm::raw_ostream;
using llvm::StringRef;

namespace intrinsify::generate {
namespace {

constexpr llvm::StringLiteral traitsNamespace = "intrinsify_api_promotion";

constexpr llvm::StringLiteral introduction = R"(//
// The vendors' math API, for machines with no SDK. Each function forwards to the support library,
// or is only declared under INTRINSIFY_DECLARATIONS_ONLY.
//
// Include this before <cmath>. Clang makes the C++ library's constexpr overloads host and device
// functions unless a system header has declared a device function of the same signature first.
#ifndef INTRINSIFY_SDK_MATH_API_H
#define INTRINSIFY_SDK_MATH_API_H
#pragma clang system_header

#ifdef INTRINSIFY_DECLARATIONS_ONLY
#define INTRINSIFY_API_HOST
#define INTRINSIFY_FORWARD(...) ;
#else
#include "../device/math.h"
#define INTRINSIFY_API_HOST static inline __attribute__((__always_inline__))
#define INTRINSIFY_FORWARD(...) { return __VA_ARGS__; }
#endif
#define INTRINSIFY_API INTRINSIFY_API_HOST __attribute__((device))

)";

constexpr llvm::StringLiteral conclusion = R"(
#undef INTRINSIFY_API
#undef INTRINSIFY_API_HOST
#undef INTRINSIFY_FORWARD

#endif
)";

constexpr llvm::StringLiteral cudaStdIntroduction = R"(//
// Takes the place of <cuda/std/cmath>, for float and double.
#pragma once
#pragma GCC system_header

#include "vendor/runtime.h"

#if !defined(INTRINSIFY_STAND_IN_HEADERS) && __has_include(<cuda/std/cmath>)
#include <cuda/std/cmath>
#else
#include <cmath>

namespace cuda {
namespace std {
)";

constexpr llvm::StringLiteral builtinsIntroduction = R"(//
// Declares the builtins of every target, so that hipify-clang can parse rewritten code as CUDA.
#pragma once
#pragma GCC system_header

)";

void forward(StringRef specifiers, const Function &function, StringRef callee, raw_ostream &out) {
  out << specifiers << ' ' << function.head() << " INTRINSIFY_FORWARD(" << function.call(callee)
      << ")\n";
}

void writeDeviceFunctions(const OverloadSet &overloads, raw_ostream &out) {
  for (const Rule *rule : overloads.rules) {
    forward("INTRINSIFY_API", Function(*rule, rule->name), rule->helper(), out);
    if (rule->overload != rule->name && rule->overloadedInHip)
      forward("INTRINSIFY_API", Function(*rule, rule->overload), rule->helper(), out);
  }
  const Rule &widest = *overloads.widest;
  if (!widest.inStd || widest.hasIntegerOverloads)
    return;
  if (auto promoting = promotingTemplate(Function(widest, widest.name), "INTRINSIFY_API",
                                         traitsNamespace, widest.helper()))
    out << promoting->declaration << " INTRINSIFY_FORWARD(" << promoting->body << ")\n";
}

/// What CUDA adds to the C++ library on the host.
void writeHostFunctions(const Rule &rule, raw_ostream &out) {
  if (rule.inStd || rule.deviceOnly)
    return;
  Function function(rule, rule.name);
  if (!rule.host.empty()) {
    forward("INTRINSIFY_API_HOST", function, rule.helper(), out);
    return;
  }
  // glibc declares some of these too, as noexcept.
  out << "extern \"C\" " << function.head() << " noexcept;\n";
  if (rule.overload != rule.name && rule.overloadedInCuda)
    forward("INTRINSIFY_API_HOST", Function(rule, rule.overload), rule.name, out);
}

/// The same for CUDA source that is compiled as HIP. As templates, they yield to a program's own.
void declareHostFunctions(const Rule &rule, raw_ostream &out) {
  if (rule.inStd || rule.deviceOnly)
    return;
  out << "template <class = void> " << Function(rule, rule.name).head() << ";\n";
  if (rule.overload != rule.name && rule.overloadedInCuda)
    out << "template <class = void> " << Function(rule, rule.overload).head() << ";\n";
}

} // namespace

void writeBuiltins(const RuleSet &set, raw_ostream &out) {
  out << generatedNotice << builtinsIntroduction;
  std::set<std::string> written;
  for (const Rule &rule : set.rules())
    if (std::string text = rule.builtinDeclarations(); written.insert(text).second)
      out << text;
}

void writeMathApi(const RuleSet &set, raw_ostream &out) {
  out << generatedNotice << introduction << promotionTraits(traitsNamespace) << '\n';
  for (const OverloadSet &overloads : overloadSets(set))
    writeDeviceFunctions(overloads, out);

  out << "\n#ifndef __HIP__\n";
  for (const Rule &rule : libraryRules(set))
    if (rule.overloadedInCuda && !rule.overloadedInHip)
      forward("INTRINSIFY_API", Function(rule, rule.overload), rule.helper(), out);
  out << '\n';
  for (const Rule &rule : libraryRules(set))
    writeHostFunctions(rule, out);
  out << "#else\n";
  for (const Rule &rule : libraryRules(set))
    declareHostFunctions(rule, out);
  out << "#endif\n";

  std::set<StringRef> stdNames;
  for (const Rule &rule : libraryRules(set))
    if (rule.inStd)
      stdNames.insert({rule.name, rule.overload});
  out << "\nnamespace std {\n";
  for (StringRef name : stdNames)
    out << "using ::" << name << ";\n";
  out << "} // namespace std\n" << conclusion;
}

void writeCudaStdMath(const RuleSet &set, raw_ostream &out) {
  out << generatedNotice << cudaStdIntroduction;
  // The C++ library may lack the suffixed names.
  std::set<std::string> names;
  for (const Rule &rule : libraryRules(set))
    if (rule.inStd)
      names.insert({"std::" + rule.overload, rule.name});
  for (StringRef name : names)
    out << "using ::" << name << ";\n";
  out << "} // namespace std\n} // namespace cuda\n#endif\n";
}

} // namespace intrinsify::generate
