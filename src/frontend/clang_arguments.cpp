#include "frontend/clang_arguments.h"

using namespace llvm;

namespace intrinsify {
namespace {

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

} // namespace

std::string parseArchitecture(Dialect dialect, const ParseJob &job) {
  const Target &target = *job.target;
  bool isCuda = dialect == Dialect::Cuda;
  if (!isCuda && !job.architecture.empty())
    return job.architecture;
  if (target.family == (isCuda ? Family::Nvptx : Family::Amdgcn) && !target.wholeFamily)
    return target.architectures.front();
  if (StringRef(job.flags.architecture).starts_with(isCuda ? "sm_" : "gfx"))
    return job.flags.architecture;
  return isCuda ? "sm_80" : "gfx942";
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
               {"-nogpulib", "-isystem", toolchain.standInDir(), "-idirafter", toolchain.includeDir,
                "-include", toolchain.standInDir() + "/prelude.h"});
  return flags;
}

std::vector<std::string> parseArguments(Dialect dialect, const ParseJob &job) {
  const Toolchain &toolchain = job.toolchain;
  const CompileFlags &flags = job.flags;
  std::vector<std::string> arguments = deviceSide(dialect);
  // Clang 22 does not know nvcc's names for a family, such as sm_100f.
  std::string architecture = parseArchitecture(dialect, job);
  if (dialect == Dialect::Cuda && architecture.ends_with('f'))
    architecture.pop_back();
  // `-Wno-everything` also lifts the warnings that Clang alone treats as errors.
  arguments.insert(arguments.end(),
                   {"--offload-arch=" + architecture, "-nogpulib", "-fsyntax-only", "-w",
                    "-Wno-everything", "-ferror-limit=0", "-fno-spell-checking", "-fuse-cuid=none",
                    "--cuda-path-ignore-env", "-resource-dir", INTRINSIFY_CLANG_RESOURCE_DIR});
  // A kernel may launch another.
  if (dialect == Dialect::Cuda)
    arguments.emplace_back("-fgpu-rdc");
  const std::string &sdk = toolchain.sdkFor(dialect);
  if (sdk.empty())
    arguments.push_back("-isystem" + toolchain.standInDir());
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

} // namespace intrinsify
