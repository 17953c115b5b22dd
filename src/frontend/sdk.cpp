#include "frontend/sdk.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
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

bool isInstalledHeader(StringRef name, const CompileFlags &flags, const Toolchain &toolchain) {
  std::vector<std::string> directories = {"/usr/include", "/usr/local/include",
                                          toolchain.standInDir(), toolchain.includeDir,
                                          std::string(INTRINSIFY_CLANG_RESOURCE_DIR) + "/include"};
  for (const std::string &sdk : {toolchain.cudaIncludeDir, toolchain.hipIncludeDir})
    if (!sdk.empty())
      directories.insert(directories.end(), {sdk, sdk + "/cccl"});
  for (StringRef flag : flags.language)
    if (flag.consume_front("-isystem") || flag.consume_front("-idirafter"))
      directories.push_back(flag.str());
  return !name.contains('.') || name.starts_with("sys/") ||
         any_of(directories, [&](StringRef each) { return sys::fs::exists(each + "/" + name); });
}

void adoptStandIns(CompileFlags &flags, Toolchain &toolchain) {
  auto isPrelude = [&](StringRef path) {
    return sys::fs::equivalent(path, toolchain.standInDir() + "/prelude.h");
  };
  if (none_of(flags.forcedIncludes, isPrelude))
    return;
  erase_if(flags.forcedIncludes, isPrelude);
  toolchain = {.includeDir = toolchain.includeDir, .useSdk = false};
}

} // namespace intrinsify
