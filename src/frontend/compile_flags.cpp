#include "frontend/compile_flags.h"

#include "frontend/response_files.h"
#include "support/paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Picks out the flags that we know. Builds pass many more, and none of them changes a parse.
class FlagReader {
public:
  FlagReader(ArrayRef<std::string> arguments, StringRef directory, CompileFlags base, bool isNvcc)
      : pending_(arguments.rbegin(), arguments.rend()), directory_(directory), isNvcc_(isNvcc),
        flags_(std::move(base)) {
    erase(pending_, "-Xclang");
  }

  Expected<CompileFlags> read() {
    while (!pending_.empty() && error_.empty()) {
      current_ = take();
      if (!readPaths() && !readLanguage() && !readArchitecture())
        readIndirect();
    }
    if (!error_.empty())
      return createStringError(error_);
    return std::move(flags_);
  }

private:
  std::string take() {
    std::string next = std::move(pending_.back());
    pending_.pop_back();
    return next;
  }

  /// Matches `NAME VALUE` and `NAME=VALUE`, and `NAMEVALUE` for the options that GCC joins.
  bool option(std::initializer_list<StringRef> names) {
    for (StringRef name : names) {
      StringRef rest = current_;
      if (!rest.consume_front(name))
        continue;
      if (rest.empty()) {
        if (pending_.empty())
          error_ = "the compiler flag '" + current_ + "' needs a value";
        value_ = pending_.empty() ? "" : take();
        return true;
      }
      bool joins = name.size() == 2 || is_contained({"-isystem", "-iquote", "-idirafter"}, name);
      if (rest.consume_front("=") || joins) {
        value_ = rest.str();
        return true;
      }
    }
    return false;
  }

  std::string absolute(StringRef path) const { return absolutePath(path, directory_); }

  /// nvcc takes a list where other compilers take one path.
  std::vector<std::string> paths() const {
    std::vector<std::string> result;
    if (sys::fs::exists(absolute(value_)))
      return {absolute(value_)};
    for (StringRef path : split(value_, ','))
      result.push_back(absolute(path));
    return result;
  }

  /// nvcc takes a list here too, in which a backslash or quotes protect a comma.
  void addMacros(StringRef flag) {
    flags_.macros.push_back(flag.str());
    bool isQuoted = false;
    for (size_t index = 0; index < value_.size(); ++index) {
      isQuoted ^= value_[index] == '"';
      if (isNvcc_ && !isQuoted && value_[index] == ',')
        flags_.macros.push_back(flag.str());
      else if (!isNvcc_ || !StringRef(value_).substr(index).starts_with("\\,"))
        flags_.macros.back() += value_[index];
      else
        flags_.macros.back() += value_[++index];
    }
  }

  bool readPaths() {
    if (option({"-I", "--include-path", "--include-directory"})) {
      append_range(flags_.includeDirs, paths());
    } else if (option({"-iquote"})) {
      flags_.quoteDirs.push_back(absolute(value_));
    } else if (option({"-isystem", "--system-include"})) {
      for (const std::string &path : paths())
        flags_.language.push_back("-isystem" + path);
    } else if (option({"-idirafter"})) {
      flags_.language.push_back("-idirafter" + absolute(value_));
    } else if (option({"-include", "--include", "--pre-include"})) {
      // One that is not beside the build is looked up on the include path.
      flags_.forcedIncludes.push_back(sys::fs::exists(absolute(value_)) ? absolute(value_)
                                                                        : value_);
    } else if (option({"--sysroot"})) {
      flags_.language.push_back("--sysroot=" + absolute(value_));
    } else if (option({"--cuda-path"})) {
      flags_.cudaPath = absolute(value_);
    } else if (option({"--rocm-path", "--hip-path"})) {
      flags_.rocmPath = absolute(value_);
    } else {
      return false;
    }
    return true;
  }

  bool readLanguage() {
    StringRef flag = current_;
    if (option({"-D", "--define-macro"})) {
      addMacros("-D");
    } else if (option({"-U", "--undefine-macro"})) {
      addMacros("-U");
    } else if (option({"-std", "--std"})) {
      flags_.language.push_back("-std=" + value_);
    } else if (option({"-x", "--x"})) {
      if (value_ == "hip")
        flags_.dialect = Dialect::Hip;
      else if (value_ == "cu" || value_ == "cuda")
        flags_.dialect = Dialect::Cuda;
    } else if (is_contained({"--use_fast_math", "-use_fast_math", "-ffast-math", "-Ofast",
                             "-ffp-model=fast", "-ffp-model=aggressive",
                             "-funsafe-math-optimizations", "-fapprox-func", "-freciprocal-math",
                             "-fgpu-flush-denormals-to-zero", "-fcuda-flush-denormals-to-zero",
                             "-fgpu-approx-transcendentals", "-fcuda-approx-transcendentals",
                             "-fno-hip-fp32-correctly-rounded-divide-sqrt"},
                            flag)) {
      flags_.fastMath = true;
    } else if (option({"-prec-sqrt", "--prec-sqrt", "-prec-div", "--prec-div"})) {
      flags_.fastMath |= value_ == "false";
    } else if (option({"-ftz", "--ftz"})) {
      flags_.fastMath |= value_ == "true";
    } else if (is_contained({"-fms-extensions", "-fdeclspec", "-funsigned-char", "-fsigned-char",
                             "-fno-exceptions", "-fno-rtti", "-fchar8_t", "-fno-char8_t"},
                            flag) ||
               flag.starts_with("-stdlib=") || flag.starts_with("--gcc-toolchain=") ||
               flag.starts_with("--gcc-install-dir=")) {
      flags_.language.push_back(current_);
    } else if (is_contained({"--extended-lambda", "-extended-lambda", "--expt-extended-lambda",
                             "-expt-extended-lambda"},
                            flag)) {
      flags_.macros.emplace_back("-D__CUDACC_EXTENDED_LAMBDA__");
    } else {
      return false;
    }
    return true;
  }

  bool readArchitecture() {
    if (!option({"-arch", "--gpu-architecture", "-gencode", "--generate-code", "--cuda-gpu-arch",
                 "--offload-arch", "--amdgpu-target"}))
      return false;
    // Words such as `native` and `all` name no architecture, and leave the default.
    SmallVector<StringRef> groups;
    if (!hasArchitecture_ &&
        Regex("(compute|sm)_([0-9]+[af]?)|gfx[0-9a-f]+").match(value_, &groups)) {
      flags_.architecture = groups[2].empty() ? groups[0].str() : ("sm_" + groups[2]).str();
      hasArchitecture_ = true;
    }
    return true;
  }

  /// Flags that hold other flags.
  void readIndirect() {
    if (option({"-Xcompiler", "--compiler-options"})) {
      SmallVector<StringRef> inner;
      SplitString(value_, inner, ", ");
      // The host compiler preprocesses device code too, but its other flags stay on the host.
      for (StringRef flag : reverse(inner))
        if (flag.size() > 2 && is_contained({"-D", "-U", "-I"}, flag.take_front(2)))
          pending_.push_back(flag.str());
    } else if (StringRef list = current_; list.consume_front("-Wp,")) {
      SmallVector<StringRef> inner;
      list.split(inner, ',');
      for (StringRef flag : reverse(inner))
        pending_.push_back(flag.str());
    } else if (option({"--options-file", "-optf"})) {
      std::vector<std::string> files = paths();
      for (const std::string &path : reverse(files))
        readResponseFile(path);
    } else if (StringRef(current_).starts_with("@")) {
      readResponseFile(absolute(current_.substr(1)));
    } else {
      // These values look like flags, or may start like one.
      option({"-Xptxas", "-Xlinker", "-Xcudafe", "-Xnvlink", "-Xfatbin", "-Xarch_host", "-mllvm"});
    }
  }

  void readResponseFile(const std::string &path) {
    if (Expected<std::vector<std::string>> words = responseFiles_.expand(path))
      pending_.append_range(reverse(*words));
    else
      error_ = toString(words.takeError());
  }

  std::vector<std::string> pending_; ///< Last first.
  StringRef directory_;
  bool isNvcc_;
  bool hasArchitecture_ = false;
  std::string current_;
  std::string value_;
  std::string error_;
  ResponseFiles responseFiles_{directory_};
  CompileFlags flags_;
};

} // namespace

Expected<CompileFlags> readCompileFlags(ArrayRef<std::string> arguments, StringRef directory,
                                        CompileFlags base) {
  return FlagReader(arguments, directory, std::move(base), false).read();
}

Expected<CompileFlags> readCompileCommand(ArrayRef<std::string> command, StringRef directory) {
  CompileFlags flags;
  bool isNvcc = false;
  // Launchers and settings of the environment come before the compiler.
  for (StringRef word : command.take_until([](StringRef each) { return each.starts_with("-"); })) {
    if (sys::path::filename(word).starts_with("hipcc"))
      flags.dialect = Dialect::Hip;
    if (sys::path::filename(word).starts_with("nvcc")) {
      isNvcc = true;
      flags.cudaPath = sys::path::parent_path(sys::path::parent_path(word));
    }
  }
  if (Error error = FlagReader(command, directory, flags, isNvcc).read().moveInto(flags))
    return error;
  // The command may come from a machine that has other SDKs.
  if (!sys::fs::exists(flags.cudaPath + "/include/cuda_runtime.h"))
    flags.cudaPath.clear();
  if (!sys::fs::exists(flags.rocmPath + "/include/hip/hip_runtime.h"))
    flags.rocmPath.clear();
  return flags;
}

} // namespace intrinsify
