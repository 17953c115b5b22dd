#include "generate/code.h"
#include "generate/generate.h"

#include <set>

using llvm::raw_ostream;
using llvm::StringRef;

namespace intrinsify::generate {
namespace {

constexpr llvm::StringLiteral traitsNamespace = "intrinsify_promotion";

constexpr llvm::StringLiteral introduction = R"(//
// The support library: what a rewritten call becomes where no bare builtin will do.
//
//   intrinsify_NAME           the function with exactly NAME's signature
//   intrinsify_generic_NAME   the overload set that resolves as nvcc resolves NAME
//
// Device functions need Clang. Functions that also exist on the host work with g++ too.
// C code that shares a header with kernels has no use for any.
#if !defined(INTRINSIFY_DEVICE_MATH_H) && defined(__cplusplus)
#define INTRINSIFY_DEVICE_MATH_H

)";

constexpr llvm::StringLiteral configuration = R"(
// Clang defines the device's macros in the host pass too.
#if defined(__CUDA__) && !defined(__HIP__)
#define INTRINSIFY_NVPTX
#elif defined(__HIP__) && defined(__SPIRV__) && !defined(__AMDGCN__)
#define INTRINSIFY_SPIRV
#elif defined(__HIP__)
#define INTRINSIFY_AMDGCN
#endif

#define INTRINSIFY_HOST static inline __attribute__((__always_inline__))
#if defined(__CUDA__) || defined(__HIP__)
#define INTRINSIFY_DEVICE INTRINSIFY_HOST __attribute__((device))
#define INTRINSIFY_HOST_DEVICE INTRINSIFY_DEVICE __attribute__((host))
#else
#define INTRINSIFY_HOST_DEVICE INTRINSIFY_HOST
#endif

extern "C++" {

#define __device__ __attribute__((device))
#if defined(INTRINSIFY_NVPTX)
#include <__clang_cuda_libdevice_declares.h>
#elif defined(INTRINSIFY_AMDGCN)
#include <__clang_hip_libdevice_declares.h>
#endif
#undef __device__
)";

constexpr llvm::StringLiteral definitions = R"(
#include "detail/math.h"
#if defined(INTRINSIFY_NVPTX)
#include "special/tanh.h"
#include "math_nvptx.h"
#elif defined(INTRINSIFY_AMDGCN)
#include "detail/ocml_pointers.h"
#include "special/gamma.h"
#include "special.h"
#include "math_amdgcn.h"
#else
#include "detail/spirv_builtins.h"
#include "special.h"
#include "math_spirv.h"
#endif
#endif // INTRINSIFY_DEVICE

} // extern "C++"

)";

llvm::ArrayRef<Lowering> alternativesOf(const Rule &rule, Family family) {
  auto found = rule.lowerings.find(family);
  return found == rule.lowerings.end() ? llvm::ArrayRef<Lowering>() : llvm::ArrayRef(found->second);
}

/// The names, spelled in the library or in Clang's declarations, that a user's macro could have.
std::set<std::string> exposedNames(const RuleSet &set) {
  std::set<std::string> names = {"__DEVICE__", "__device__", "a",    "addr", "b", "beg", "c",
                                 "detail",     "device",     "host", "pure", "s", "size"};
  for (const Rule &rule : libraryRules(set))
    for (Family family : deviceFamilies)
      for (const Lowering &lowering : alternativesOf(rule, family))
        mapIdentifiers(lowering.text, [&](StringRef name) {
          if (lowering.kind == Lowering::Kind::Expression && !set.lookup(name).empty())
            names.insert(name.str());
          return name.str();
        });
  return names;
}

void declareBuiltins(const RuleSet &set, Family family, raw_ostream &out) {
  std::set<std::string> declarations;
  for (const Rule &rule : libraryRules(set))
    for (const Lowering &lowering : alternativesOf(rule, family))
      if (lowering.declaredBySupport)
        declarations.insert(Function(rule, lowering.text).head());
  if (declarations.empty())
    return;
  out << "\n#ifdef INTRINSIFY_" << familyName(family).upper() << '\n';
  for (const std::string &declaration : declarations)
    out << "__attribute__((device)) " << declaration << ";\n";
  out << "#endif\n";
}

bool worksOnHost(const OverloadSet &overloads) { return !overloads.widest->host.empty(); }

void defineGeneric(const OverloadSet &overloads, raw_ostream &out) {
  if (overloads.rules.size() == 1 || overloads.widest->hasIntegerOverloads)
    return;
  StringRef specifiers = worksOnHost(overloads) ? "INTRINSIFY_HOST_DEVICE" : "INTRINSIFY_DEVICE";
  for (const Rule *rule : overloads.rules) {
    if (!rule->overloadedInCuda)
      continue;
    Function function(*rule, rule->overloadedHelper());
    out << specifiers << ' ' << function.head() << " { return " << function.call(rule->helper())
        << "; }\n";
  }
  const Rule &widest = *overloads.widest;
  if (auto promoting = promotingTemplate(Function(widest, widest.overloadedHelper()), specifiers,
                                         traitsNamespace, widest.helper()))
    out << promoting->declaration << " { return " << promoting->body << "; }\n";
}

} // namespace

void writeSupportHeader(const RuleSet &set, raw_ostream &out) {
  const std::set<std::string> exposed = exposedNames(set);
  const std::vector<OverloadSet> sets = overloadSets(set);

  out << generatedNotice << introduction
      << "// The including file's macros come back at the end.\n";
  for (const std::string &name : exposed)
    out << "#pragma push_macro(\"" << name << "\")\n#undef " << name << '\n';
  out << configuration;
  for (Family family : deviceFamilies)
    declareBuiltins(set, family, out);

  out << "\n#ifdef INTRINSIFY_DEVICE\n";
  for (const Rule &rule : libraryRules(set))
    out << "INTRINSIFY_DEVICE " << Function(rule, rule.helper()).head() << ";\n";
  out << "#endif\n\n";
  for (const Rule &rule : libraryRules(set))
    if (Function function(rule, rule.helper()); !rule.host.empty())
      out << "INTRINSIFY_HOST " << function.head() << " { return static_cast<" << rule.result
          << ">(" << function.call(rule.host) << "); }\n";

  out << '\n' << promotionTraits(traitsNamespace) << '\n';
  for (const OverloadSet &overloads : llvm::make_filter_range(sets, worksOnHost))
    defineGeneric(overloads, out);
  out << "\n#ifdef INTRINSIFY_DEVICE\n";
  for (const OverloadSet &overloads : llvm::make_filter_range(sets, std::not_fn(worksOnHost)))
    defineGeneric(overloads, out);

  out << definitions;
  for (const std::string &name : exposed)
    out << "#pragma pop_macro(\"" << name << "\")\n";
  out << "\n#endif\n";
}

void writeLowerings(const RuleSet &set, Family family, raw_ostream &out) {
  out << generatedNotice << "//\n// The helpers' definitions for " << familyName(family)
      << ". math.h includes this header.\n#pragma once\n\n";
  for (const Rule &rule : libraryRules(set)) {
    llvm::ArrayRef<Lowering> alternatives = alternativesOf(rule, family);
    if (alternatives.empty())
      continue;
    out << "INTRINSIFY_DEVICE " << Function(rule, rule.helper()).head() << " {";
    if (alternatives.size() == 1) {
      out << ' ' << statementFor(rule, alternatives.front()) << " }\n";
      continue;
    }
    for (auto [index, lowering] : llvm::enumerate(alternatives)) {
      if (lowering.guard)
        out << (index == 0 ? "\n#if " : "\n#elif ") << lowering.guard->condition;
      else
        out << "\n#else";
      out << "\n  " << statementFor(rule, lowering);
    }
    out << "\n#endif\n}\n";
  }
}

} // namespace intrinsify::generate
