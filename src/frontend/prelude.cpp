#include "frontend/prelude.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace intrinsify {
namespace {

// Clang's texture header takes a third of an empty file's parse, and only its entry point matters.
constexpr StringLiteral cudaPrelude = R"(
#define __CLANG_CUDA_TEXTURE_INTRINSICS_H__
template <class... __Arguments> __attribute__((device)) void __nv_tex_surf_handler(__Arguments...);
#include <__clang_cuda_runtime_wrapper.h>
#include <intrinsify/sdk/implicit/beyond_sdk.h>
)";

// Older HIP headers rely on a macro that Clang no longer defines.
constexpr StringLiteral hipPrelude = R"(
#if defined(__GFX8__) || defined(__GFX9__)
#define __AMDGCN_WAVEFRONT_SIZE 64
#else
#define __AMDGCN_WAVEFRONT_SIZE 32
#endif
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif
#include <__clang_hip_runtime_wrapper.h>
#include <hip/hip_runtime.h>
#include <intrinsify/sdk/implicit/beyond_sdk.h>
)";

/// Wraps a prelude in the include guards of the parts that kernels seldom need.
std::string trim(const std::string &prelude, StringRef cudaIncludeDir) {
  // C++17's special functions, and glibc's _FloatN copies of every function.
  std::string before = "#define _GLIBCXX_BITS_SPECFUN_H\n#define _BITS_FLOATN_H\n";
  // Cooperative groups can do without libcu++.
  before += "#define _CG_LIMIT_INCLUDED_DEPENDENCIES\n";
  // HIP's wrapper includes <complex>, and CUDA's runtime <utility>. A file may still ask for them.
  std::string guard = cudaIncludeDir.empty() ? "__CLANG_CUDA_WRAPPERS_COMPLEX" : "_GLIBCXX_UTILITY";
  // Of the driver API, Clang's wrapper needs only the version.
  if (auto driver = MemoryBuffer::getFile(cudaIncludeDir + "/cuda.h");
      driver && !cudaIncludeDir.empty()) {
    StringRef version =
        (*driver)->getBuffer().split("#define CUDA_VERSION ").second.take_while(isDigit);
    before += ("#define __cuda_cuda_h__\n#define CUDA_VERSION " + version + "\n").str();
  }
  return before + "#define " + guard + "\n" + prelude + "#undef " + guard + "\n";
}

constexpr StringLiteral standInPrelude = R"(
#define INTRINSIFY_DECLARATIONS_ONLY
#include <prelude.h>
)";

} // namespace

std::string prelude(Dialect dialect, const Toolchain &toolchain, const RuleSet &rules,
                    bool trimmed) {
  bool hasSdk = !toolchain.sdkFor(dialect).empty();
  std::string text = (!hasSdk                    ? standInPrelude
                      : dialect == Dialect::Cuda ? cudaPrelude
                                                 : hipPrelude)
                         .str();
  if (!hasSdk && dialect == Dialect::Hip)
    text += "#include <hip/hip_runtime.h>\n";
  // See extract/shared_variables.cpp.
  if (dialect == Dialect::Cuda)
    text += "#undef __shared__\n#define __shared__ __attribute__((shared, intrinsify_shared))\n";
  if (trimmed)
    text = trim(text, dialect == Dialect::Cuda ? toolchain.cudaIncludeDir : "");
  // The input may be our own output for NVPTX. With an SDK, Clang's wrapper includes this.
  if (!trimmed && !hasSdk && dialect == Dialect::Cuda)
    text += "#include <__clang_cuda_libdevice_declares.h>\n";
  for (const Rule &rule : rules.rules()) {
    // Headers may lack the newer intrinsics, and those of users' tables.
    if (!rules.isVendorName(rule.name) || (hasSdk && rule.deviceOnly && !rule.isIntrinsic()))
      text += rule.weakDeclaration(rule.name);
    // The input may be our own output, for any target.
    if (!trimmed)
      text += rule.builtinDeclarations();
  }
  return text;
}

} // namespace intrinsify
