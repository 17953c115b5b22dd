#include "frontend/toolchain.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace intrinsify {
namespace {

struct Sdk {
  StringRef name;
  StringRef header;
  StringRef variable;
  StringRef compiler;
  StringRef usualRoot;
};
constexpr Sdk cuda = {"CUDA", "cuda_runtime.h", "CUDA_PATH", "nvcc", "/usr/local/cuda"};
constexpr Sdk rocm = {"ROCm", "hip/hip_runtime.h", "ROCM_PATH", "hipcc", "/opt/rocm"};

Error findSdk(const Sdk &sdk, StringRef givenRoot, std::string &includeDir) {
  std::vector<std::string> roots;
  if (!givenRoot.empty()) {
    roots.push_back(givenRoot.str());
  } else {
    if (std::optional<std::string> root = sys::Process::GetEnv(sdk.variable))
      roots.push_back(*root);
    // A conda environment keeps the toolkit one level down.
    if (ErrorOr<std::string> compiler = sys::findProgramByName(sdk.compiler))
      for (StringRef below : {"", "/targets/x86_64-linux"})
        roots.push_back((sys::path::parent_path(*compiler) + "/.." + below).str());
    roots.insert(roots.end(), {sdk.usualRoot.str(), "/usr"});
  }
  for (const std::string &root : roots) {
    SmallString<256> directory;
    if (sys::fs::exists(root + "/include/" + sdk.header) &&
        !sys::fs::real_path(root + "/include", directory)) {
      includeDir = directory.str();
      return Error::success();
    }
  }
  if (givenRoot.empty())
    return Error::success();
  return createStringError("no " + sdk.name + " installation in '" + givenRoot +
                           "': it has no include/" + sdk.header);
}

const std::string &sdkIncludeDir(Dialect dialect, const Toolchain &toolchain) {
  return dialect == Dialect::Cuda ? toolchain.cudaIncludeDir : toolchain.hipIncludeDir;
}

std::string standInDir(const Toolchain &toolchain) {
  return toolchain.includeDir + "/intrinsify/sdk";
}

/// Selects the device side, and keeps the driver from looking for an SDK.
std::vector<std::string> deviceSide(Dialect dialect) {
  if (dialect == Dialect::Hip)
    return {"-x", "hip", "--cuda-device-only", "-nogpuinc"};
  // With no SDK to ask, Clang would assume a launch API and a PTX version from before CUDA 9.
  return {"-x",
          "cuda",
          "--cuda-device-only",
          "-nogpuinc",
          "-Xclang",
          "-target-sdk-version=12.9",
          "--cuda-feature=+ptx88",
          "-Wno-unknown-cuda-version"};
}

std::string parseArchitecture(Dialect dialect, const CompileFlags &flags, const Target &target) {
  bool isCuda = dialect == Dialect::Cuda;
  if (target.family == (isCuda ? Family::Nvptx : Family::Amdgcn) && !target.wholeFamily)
    return target.architectures.front();
  if (StringRef(flags.architecture).starts_with(isCuda ? "sm_" : "gfx"))
    return flags.architecture;
  return isCuda ? "sm_80" : "gfx942";
}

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

Error findSdks(Toolchain &toolchain, StringRef cudaPath, StringRef rocmPath) {
  if (!toolchain.useSdk)
    return Error::success();
  if (Error error = findSdk(cuda, cudaPath, toolchain.cudaIncludeDir))
    return error;
  return findSdk(rocm, rocmPath, toolchain.hipIncludeDir);
}

bool belongsToToolchain(StringRef directory, const Toolchain &toolchain) {
  // A project's own portability header may share the runtime's name, but not its internals.
  return any_of(ArrayRef<StringRef>{"/crt/host_defines.h", "/hip/amd_detail",
                                    "/../cccl/../crt/host_defines.h"},
                [&](StringRef internal) { return sys::fs::exists(directory + internal); }) ||
         sys::fs::equivalent(directory, toolchain.includeDir);
}

bool isInstalledHeader(StringRef name, const ParseJob &job) {
  const Toolchain &toolchain = job.toolchain;
  std::vector<std::string> directories = {"/usr/include", "/usr/local/include",
                                          standInDir(toolchain), toolchain.includeDir,
                                          std::string(INTRINSIFY_CLANG_RESOURCE_DIR) + "/include"};
  for (const std::string &sdk : {toolchain.cudaIncludeDir, toolchain.hipIncludeDir})
    if (!sdk.empty())
      directories.insert(directories.end(), {sdk, sdk + "/cccl"});
  for (StringRef flag : job.flags.language)
    if (flag.consume_front("-isystem") || flag.consume_front("-idirafter"))
      directories.push_back(flag.str());
  return !name.contains('.') || name.starts_with("sys/") ||
         any_of(directories, [&](StringRef each) { return sys::fs::exists(each + "/" + name); });
}

void adoptStandIns(CompileFlags &flags, Toolchain &toolchain) {
  auto isPrelude = [&](StringRef path) {
    return sys::fs::equivalent(path, standInDir(toolchain) + "/prelude.h");
  };
  if (none_of(flags.forcedIncludes, isPrelude))
    return;
  erase_if(flags.forcedIncludes, isPrelude);
  toolchain = {.includeDir = toolchain.includeDir, .useSdk = false};
}

ParseJob asConverted(ParseJob job, const IncludeScan &scan) {
  job.flags.dialect = Dialect::Cuda;
  // Only the stand-ins have HIP's runtime beside CUDA's kernel language.
  job.toolchain = {.includeDir = job.toolchain.includeDir, .useSdk = false};
  std::vector<std::string> macros = {"-D__HIPCC__", "-D__HIP_DEVICE_COMPILE__",
                                     "-D__HIP_PLATFORM_AMD__"};
  if (!is_contained(scan.systemHeaders, "hip/hip_bfloat16.h"))
    macros.emplace_back("-Dhip_bfloat16=__nv_bfloat16");
  job.flags.macros.insert(job.flags.macros.begin(), macros.begin(), macros.end());
  return job;
}

Expected<std::vector<std::string>> deviceCompileFlags(const Target &target,
                                                      const Toolchain &toolchain) {
  if (target.family == Family::Portable)
    return createStringError("portable output builds with your own compiler and flags; name a "
                             "target such as gfx942, sm_80 or spirv64");
  std::vector<std::string> flags =
      deviceSide(target.family == Family::Nvptx ? Dialect::Cuda : Dialect::Hip);
  // The driver would hand SPIR-V to an outside translator. `llc` needs none.
  if (target.family == Family::Spirv)
    flags.insert(flags.end(), {"--offload=spirv64", "-emit-llvm"});
  for (const std::string &architecture : target.architectures)
    flags.push_back("--offload-arch=" + architecture);
  flags.insert(flags.end(),
               {"-nogpulib", "-isystem", standInDir(toolchain), "-idirafter", toolchain.includeDir,
                "-include", standInDir(toolchain) + "/prelude.h"});
  return flags;
}

std::vector<std::string> parseArguments(Dialect dialect, const ParseJob &job) {
  const Toolchain &toolchain = job.toolchain;
  const CompileFlags &flags = job.flags;
  std::vector<std::string> arguments = deviceSide(dialect);
  // `-Wno-everything` also lifts the warnings that Clang alone treats as errors.
  arguments.insert(arguments.end(),
                   {"--offload-arch=" + parseArchitecture(dialect, flags, *job.target), "-nogpulib",
                    "-fsyntax-only", "-w", "-Wno-everything", "-ferror-limit=0",
                    "-fno-spell-checking", "-fuse-cuid=none", "--cuda-path-ignore-env",
                    "-resource-dir", INTRINSIFY_CLANG_RESOURCE_DIR});
  // A kernel may launch another.
  if (dialect == Dialect::Cuda)
    arguments.emplace_back("-fgpu-rdc");
  const std::string &sdk = sdkIncludeDir(dialect, toolchain);
  if (sdk.empty())
    arguments.push_back("-isystem" + standInDir(toolchain));
  // Builds name the SDK's directories too, and only the one that we chose may be searched.
  for (const std::string &flag : flags.language)
    if (StringRef directory = flag;
        !directory.consume_front("-isystem") || !belongsToToolchain(directory, toolchain))
      arguments.push_back(flag);
  // Moving /usr/include ahead of the C++ library would break its #include_next.
  if (!sdk.empty() && sdk != "/usr/include")
    arguments.insert(arguments.end(), {"-isystem" + sdk, "-isystem" + sdk + "/cccl"});
  arguments.push_back("-idirafter" + toolchain.includeDir);
  return arguments;
}

std::string prelude(Dialect dialect, const Toolchain &toolchain, const RuleSet &rules,
                    bool trimmed) {
  bool hasSdk = !sdkIncludeDir(dialect, toolchain).empty();
  std::string text = (!hasSdk                    ? standInPrelude
                      : dialect == Dialect::Cuda ? cudaPrelude
                                                 : hipPrelude)
                         .str();
  if (!hasSdk && dialect == Dialect::Hip)
    text += "#include <hip/hip_runtime.h>\n";
  // See match/shared_variables.cpp.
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
