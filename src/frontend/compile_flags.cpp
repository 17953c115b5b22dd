#include "frontend/compile_flags.h"

#include "frontend/response_files.h"
#include "support/paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Launchers and settings of the environment come before the compiler.
ArrayRef<std::string> leadingWords(ArrayRef<std::string> command) {
  return command.take_until([](StringRef each) { return each.starts_with("-"); });
}

bool isProgram(StringRef word, StringRef name) {
  return !word.contains('=') && sys::path::filename(word).starts_with(name);
}

/// nvcc's options without a value, each with the macro that it defines.
constexpr std::pair<StringLiteral, StringLiteral> nvccSwitches[] = {
    {"G", "__CUDACC_DEBUG__"},
    {"device-debug", "__CUDACC_DEBUG__"},
    {"dc", "__CUDACC_RDC__"},
    {"device-c", "__CUDACC_RDC__"},
    {"ewp", "__CUDACC_EWP__"},
    {"extensible-whole-program", "__CUDACC_EWP__"},
    {"extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
    {"expt-relaxed-constexpr", "__CUDACC_RELAXED_CONSTEXPR__"}};

/// Whether the value of `-D` can only be nvcc's list, such as `A,B` or `A=1,B=2`.
bool isListOfMacros(StringRef value) {
  return Regex("^[A-Za-z0-9_]+,|^[A-Za-z0-9_]+=[^,\"]*(,[A-Za-z_][A-Za-z0-9_]*=[^,=]+)+$")
      .match(value);
}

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
      if (!readPaths() && !readLanguage() && !readArithmetic() && !readImplied() &&
          !readArchitecture())
        readIndirect();
    }
    // nvcc puts its host compiler's flags first.
    flags_.macros.append_range(concat<std::string>(hostMacros_, macros_));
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
  SmallVector<StringRef> listed() const {
    if (sys::fs::exists(absolute(value_)))
      return {value_};
    return SmallVector<StringRef>(split(value_, ','));
  }

  std::vector<std::string> paths() const {
    SmallVector<StringRef> names = listed();
    return {std::from_range, map_range(names, [&](StringRef path) { return absolute(path); })};
  }

  /// nvcc takes a list here too, in which a backslash or quotes protect a comma.
  void addMacros(StringRef flag) {
    bool isList = isNvcc_ || isListOfMacros(value_);
    macros_.push_back(flag.str());
    bool isQuoted = false;
    for (size_t index = 0; index < value_.size(); ++index) {
      isQuoted ^= value_[index] == '"';
      if (isList && !isQuoted && value_[index] == ',')
        macros_.push_back(flag.str());
      else if (!isList || !StringRef(value_).substr(index).starts_with("\\,"))
        macros_.back() += value_[index];
      else
        macros_.back() += value_[++index];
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
      for (StringRef name : listed())
        flags_.forcedIncludes.push_back(sys::fs::exists(absolute(name)) ? absolute(name)
                                                                        : name.str());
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
      flags_.insistsOnCuda = value_ == "cuda";
      flags_.isForClang |= value_ == "cuda";
    } else if (is_contained({"-fms-extensions", "-fdeclspec", "-funsigned-char", "-fsigned-char",
                             "-fno-exceptions", "-fno-rtti", "-fchar8_t", "-fno-char8_t"},
                            flag) ||
               flag.starts_with("-stdlib=") || flag.starts_with("--gcc-toolchain=") ||
               flag.starts_with("--gcc-install-dir=")) {
      flags_.language.push_back(current_);
    } else {
      return false;
    }
    return true;
  }

  bool readArithmetic() {
    StringRef flag = current_;
    FloatFlags &floats = flags_.floatFlags;
    if (option({"-fmad", "--fmad"})) {
      floats.forbidsFusing = value_ == "false";
    } else if (option({"-prec-sqrt", "--prec-sqrt", "-prec-div", "--prec-div"})) {
      flags_.fastMath |= value_ == "false";
      floats.asksPreciseDivision |= value_ == "true";
    } else if (option({"-ftz", "--ftz"})) {
      floats.flushesSubnormals = value_ == "true";
      flags_.fastMath |= floats.flushesSubnormals;
    } else if (option({"-ffp-contract"})) {
      floats.targetNeverFuses = value_ == "off";
      floats.targetFusesEverywhere = value_ == "fast";
    } else if (is_contained({"-ffast-math", "-Ofast", "-ffp-model=fast", "-ffp-model=aggressive",
                             "-funsafe-math-optimizations"},
                            flag)) {
      flags_.fastMath = floats.targetApproximatesDivision = floats.targetFusesEverywhere = true;
      floats.targetNeverFuses = false;
    } else if (is_contained({"-fapprox-func", "-freciprocal-math",
                             "-fno-hip-fp32-correctly-rounded-divide-sqrt"},
                            flag)) {
      flags_.fastMath = floats.targetApproximatesDivision = true;
    } else if (flag == "-mwavefrontsize64" || flag == "-mno-wavefrontsize64") {
      flags_.widensWaves = flag == "-mwavefrontsize64";
    } else if (flag == "-fno-fast-math") {
      floats.targetApproximatesDivision = floats.targetFusesEverywhere = false;
    } else if (is_contained({"-fhip-fp32-correctly-rounded-divide-sqrt",
                             "-cl-fp32-correctly-rounded-divide-sqrt"},
                            flag)) {
      floats.targetDividesPrecisely = true;
    } else if (is_contained({"-fgpu-flush-denormals-to-zero", "-fcuda-flush-denormals-to-zero",
                             "-cl-denorms-are-zero"},
                            flag)) {
      flags_.fastMath = floats.targetFlushes = true;
    } else if (is_contained({"--use_fast_math", "-use_fast_math", "-fgpu-approx-transcendentals",
                             "-fcuda-approx-transcendentals"},
                            flag)) {
      flags_.fastMath = true;
    } else {
      return false;
    }
    return true;
  }

  void imply(StringRef macro, bool isDefined = true, StringRef value = "1") {
    erase_if(flags_.impliedMacros, [&](StringRef each) { return each.split('=').first == macro; });
    if (isDefined)
      flags_.impliedMacros.push_back((macro + "=" + value).str());
  }

  /// Flags that matter only for the macros that they define.
  bool readImplied() {
    StringRef flag = current_;
    for (auto [name, macro] : nvccSwitches)
      if (flag.starts_with("-") && flag.ltrim('-') == name) {
        imply(macro);
        return true;
      }
    if (option({"-rdc", "--relocatable-device-code"}))
      imply("__CUDACC_RDC__", value_ == "true");
    else if (flag == "-fgpu-rdc" || flag == "-fcuda-rdc")
      imply("__CUDACC_RDC__");
    else if (option({"-default-stream", "--default-stream"}))
      imply("CUDA_API_PER_THREAD_DEFAULT_STREAM", value_ == "per-thread");
    else if (flag == "-O" || option({"--optimize"}) || flag.consume_front("-O"))
      imply("__OPTIMIZE__", (flag.starts_with("--") ? StringRef(value_) : flag) != "0");
    else
      return false;
    return true;
  }

  bool readArchitecture() {
    bool isSingle = option({"-arch", "--gpu-architecture"});
    bool isNvccs = isSingle || option({"-gencode", "--generate-code"});
    if (!isNvccs && !option({"--cuda-gpu-arch", "--offload-arch", "--amdgpu-target"}))
      return false;
    flags_.isForClang |= !isNvccs;
    // The virtual architecture sets the macros, wherever it stands in a `-gencode`.
    StringRef value = value_;
    if (value.contains("arch="))
      value = value.split("arch=").second;
    // Words such as `native` and `all` name no architecture, and leave the default.
    SmallVector<StringRef> groups;
    if (!Regex("(compute|sm|lto)_([0-9]+[af]?)|gfx[0-9]+(-[0-9]+)?-generic|gfx[0-9a-f]+")
             .match(value, &groups))
      return true;
    std::string name = groups[2].empty() ? groups[0].str() : ("sm_" + groups[2]).str();
    if (first_ == First::None || (first_ == First::Single && isSingle)) {
      flags_.architecture = name;
      first_ = isSingle ? First::Single : First::OfSeveral;
      if (isSingle)
        return true;
    }
    flags_.architectures.push_back(name);
    return true;
  }

  /// The host compiler preprocesses device code too, but its other flags stay on the host. Returns
  /// those that are still to be read.
  std::vector<std::string> readHostFlags() {
    std::vector<std::string> forwarded;
    SmallVector<StringRef> words;
    SplitString(value_, words, ", ");
    for (ArrayRef<StringRef> rest = words; !rest.empty();) {
      std::string flag = rest.consume_front().trim('"').str();
      bool takesValue = is_contained({"-D", "-U", "-I", "-isystem", "-iquote", "-include"}, flag);
      std::string value = takesValue && !rest.empty() ? rest.consume_front().trim('"').str() : "";
      if (flag.starts_with("-D") || flag.starts_with("-U"))
        hostMacros_.push_back(flag + value);
      else if (flag == "-fopenmp")
        imply("_OPENMP", true, "201511");
      else if (flag == "-ffast-math")
        imply("__FAST_MATH__");
      else if (takesValue)
        forwarded.insert(forwarded.end(), {flag, value});
      else if (flag.starts_with("-I") || flag.starts_with("-isystem") ||
               flag.ends_with("signed-char") || (flag.starts_with("-O") && flag != "-Ofast"))
        forwarded.push_back(flag);
    }
    return forwarded;
  }

  /// Flags that hold other flags.
  void readIndirect() {
    if (option({"-Xcompiler", "--compiler-options"})) {
      std::vector<std::string> forwarded = readHostFlags();
      pending_.append_range(reverse(forwarded));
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
      option({"-Xptxas", "-Xlinker", "-Xcudafe", "-Xnvlink", "-Xfatbin", "-Xarch_host", "-mllvm",
              "-Xcicc", "-Xarchive", "--ptxas-options", "--linker-options", "--nvlink-options"});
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
  /// What kind of flag named the architecture. A later `-arch` replaces an earlier one.
  enum class First : uint8_t { None, Single, OfSeveral } first_ = First::None;
  std::vector<std::string> macros_;
  std::vector<std::string> hostMacros_;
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

Expected<CompileFlags> readCompileCommand(ArrayRef<std::string> command, StringRef directory,
                                          CompileFlags base) {
  CompileFlags flags = std::move(base);
  bool isNvcc = false;
  for (StringRef word : leadingWords(command)) {
    if (isProgram(word, "hipcc"))
      flags.dialect = Dialect::Hip;
    flags.isForClang |= isProgram(word, "clang");
    if (isProgram(word, "nvcc")) {
      isNvcc = true;
      flags.cudaPath = sys::path::parent_path(sys::path::parent_path(word));
    }
  }
  if (Error error = FlagReader(command, directory, flags, isNvcc).read().moveInto(flags))
    return error;
  flags.insistsOnCuda = false;
  // The command may come from a machine that has other SDKs.
  if (!sys::fs::exists(flags.cudaPath + "/include/cuda_runtime.h"))
    flags.cudaPath.clear();
  if (!sys::fs::exists(flags.rocmPath + "/include/hip/hip_runtime.h"))
    flags.rocmPath.clear();
  return flags;
}

Expected<CompileFlags> readNvccVariable(StringRef variable, ArrayRef<std::string> command,
                                        StringRef directory, CompileFlags base) {
  std::optional<std::string> value = sys::Process::GetEnv(variable);
  bool isNvcc = command.empty();
  for (StringRef word : leadingWords(command)) {
    isNvcc |= isProgram(word, "nvcc");
    if (word.consume_front(variable) && word.consume_front("="))
      value = word.str();
  }
  if (!isNvcc || !value)
    return base;
  BumpPtrAllocator storage;
  StringSaver saver(storage);
  SmallVector<const char *> words;
  cl::TokenizeGNUCommandLine(*value, saver, words);
  return FlagReader(std::vector<std::string>(words.begin(), words.end()), directory,
                    std::move(base), true)
      .read();
}

} // namespace intrinsify
