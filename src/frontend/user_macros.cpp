#include "frontend/user_macros.h"

#include "frontend/clang_arguments.h"

#include "clang/Lex/ExternalPreprocessorSource.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"

#include <deque>

using namespace clang;

namespace intrinsify {
namespace {

class MacroSwitch : public PPCallbacks {
public:
  MacroSwitch(const UserMacros &macros, Preprocessor &preprocessor)
      : pending_(macros), preprocessor_(preprocessor) {}

  void LexedFileChanged(FileID file, LexedFileChangeReason, SrcMgr::CharacteristicKind kind, FileID,
                        SourceLocation) override {
    const SourceManager &sources = preprocessor_.getSourceManager();
    bool isUsers = !SrcMgr::isSystem(kind) && sources.getFileEntryForID(file);
    if (isUsers == std::exchange(inUserFile_, isUsers))
      return;
    place_ = sources.getLocForStartOfFile(preprocessor_.getPredefinesFileID());
    for (const auto &[name, value] : std::exchange(pending_, {}))
      macros_.push_back({preprocessor_.getIdentifierInfo(name), value ? make(*value) : nullptr});
    // What the user defines, all see.
    if (!isUsers)
      llvm::erase_if(macros_, [&](const Macro &each) { return current(each.name) != each.users; });
    for (Macro &macro : macros_) {
      if (isUsers)
        macro.libraries = current(macro.name);
      install(macro.name, isUsers ? macro.users : macro.libraries);
    }
  }

private:
  struct Macro {
    IdentifierInfo *name = nullptr;
    MacroInfo *users = nullptr;
    MacroInfo *libraries = nullptr;
  };

  MacroInfo *current(IdentifierInfo *name) {
    if (name->isOutOfDate())
      preprocessor_.getExternalSource()->updateOutOfDateIdentifier(*name);
    return preprocessor_.getMacroInfo(name);
  }

  /// `value` is a number, or a list of them.
  MacroInfo *make(StringRef value) {
    SmallVector<Token> tokens;
    auto add = [&](tok::TokenKind kind, StringRef text) {
      tokens.emplace_back().startToken();
      tokens.back().setKind(kind);
      preprocessor_.CreateString(text, tokens.back());
    };
    for (StringRef number : llvm::split(value, ',')) {
      if (!tokens.empty())
        add(tok::comma, ",");
      add(tok::numeric_constant, number);
    }
    MacroInfo *macro = preprocessor_.AllocateMacroInfo(place_);
    macro->setTokens(tokens, preprocessor_.getPreprocessorAllocator());
    return macro;
  }

  void install(IdentifierInfo *name, MacroInfo *macro) {
    if (macro == current(name))
      return;
    if (macro)
      preprocessor_.appendDefMacroDirective(name, macro, place_);
    else
      preprocessor_.appendMacroDirective(name, &undefinitions_.emplace_back(place_));
  }

  UserMacros pending_; ///< Precompiled macros are known only once the parse has begun.
  Preprocessor &preprocessor_;
  SourceLocation place_;
  bool inUserFile_ = false;
  std::vector<Macro> macros_;
  std::deque<UndefMacroDirective> undefinitions_;
};

void show(UserMacros &macros, ArrayRef<std::string> names) {
  for (const std::string &name : names)
    macros[name] = "1";
}

void hide(UserMacros &macros, ArrayRef<std::string> names) {
  for (const std::string &name : names)
    macros[name] = std::nullopt;
}

/// 900 for `sm_90a`.
std::string numberOf(StringRef architecture) {
  return architecture.drop_front(StringRef("sm_").size()).take_while(llvm::isDigit).str() + "0";
}

void addNvccArchitecture(UserMacros &macros, StringRef architecture, const CompileFlags &flags) {
  std::string number = numberOf(architecture);
  if (architecture.ends_with("a"))
    macros["__CUDA_ARCH_SPECIFIC__"] = number;
  if (architecture.ends_with("a") || architecture.ends_with("f"))
    macros["__CUDA_ARCH_FAMILY_SPECIFIC__"] = number;
  std::set<std::pair<size_t, std::string>> all = {{number.size(), number}};
  for (StringRef each : flags.architectures)
    if (each.starts_with("sm_"))
      all.emplace(numberOf(each).size(), numberOf(each));
  macros["__CUDA_ARCH_LIST__"] = llvm::join(llvm::make_second_range(all), ",");
}

std::vector<std::string> macrosOfAmd(const ParseJob &job) {
  std::vector<std::string> names = macrosOfAmdArchitecture(parseArchitecture(Dialect::Hip, job));
  names.insert(names.end(), {"__AMDGCN__", "__AMDGPU__", "__AMD__", "__HIP_PLATFORM_AMD__"});
  return names;
}

void addHipCompiler(UserMacros &macros, const ParseJob &job) {
  show(macros, {"__HIP__", "__HIPCC__", "__HIP_DEVICE_COMPILE__"});
  for (auto [index, scope] : llvm::enumerate(
           ArrayRef<StringRef>{"SINGLETHREAD", "WAVEFRONT", "WORKGROUP", "AGENT", "SYSTEM"}))
    macros["__HIP_MEMORY_SCOPE_" + scope.str()] = std::to_string(index + 1);
  if (job.target->family == Family::Amdgcn)
    show(macros, macrosOfAmd(job));
}

} // namespace

std::vector<std::string> macrosOfAmdArchitecture(StringRef architecture) {
  std::string name = architecture.str();
  std::ranges::replace(name, '-', '_');
  return {"__" + name + "__",
          std::format("__GFX{}__", llvm::AMDGPU::getIsaVersion(architecture).Major)};
}

UserMacros userMacrosFor(Dialect dialect, const ParseJob &job, const IncludeScan &scan) {
  UserMacros macros;
  Family family = job.target->family;
  if (dialect == Dialect::Cuda) {
    // A CUDA file means what nvcc makes of it. A port renames these, so that it takes that branch.
    show(macros, {"__NVCC__"});
    hide(macros, {"__CUDACC_RDC__"});
    for (StringRef macro : job.flags.impliedMacros)
      macros[macro.split('=').first.str()] = macro.split('=').second.str();
    std::string architecture = parseArchitecture(dialect, job);
    bool isHipCompiler = family == Family::Amdgcn || family == Family::Spirv;
    if (isHipCompiler) {
      addHipCompiler(macros, job);
      hide(macros,
           {"__CUDA_ARCH_LIST__",
            "__CUDA_ARCH_FEAT_SM" + StringRef(numberOf(architecture)).drop_back().str() + "_ALL"});
    } else if (family == Family::Portable) {
      addNvccArchitecture(macros, architecture, job.flags);
      show(macros, {"__NVCC_DIAG_PRAGMA_SUPPORT__", "__CUDACC_DEVICE_ATOMIC_BUILTINS__"});
    }
    if (isHipCompiler || (family == Family::Portable && !job.flags.isForClang))
      hide(macros, {"__CUDA__", "__NVPTX__", "__PTX__", "__CLANG_RDC__"});
    // Libraries' macros put this into the names of namespaces, which the user may open.
    if (!scan.compilerWords.contains("__CUDA_ARCH_LIST__"))
      macros.erase("__CUDA_ARCH_LIST__");
  }
  if (family == Family::Spirv) {
    hide(macros, macrosOfAmd(job));
    hide(macros, {"__AMDGCN_WAVEFRONT_SIZE"});
    show(macros, {"__SPIRV__", "__SPIRV64__"});
  }
  for (StringRef flag : job.flags.macros)
    macros.erase(flag.drop_front(2).split('=').first.str());
  return macros;
}

void showToUserFiles(const UserMacros &macros, Preprocessor &preprocessor) {
  if (!macros.empty())
    preprocessor.addPPCallbacks(std::make_unique<MacroSwitch>(macros, preprocessor));
}

} // namespace intrinsify
