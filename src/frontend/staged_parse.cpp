#include "frontend/staged_parse.h"

#include "extract/arm_reader.h"
#include "extract/unit_reader.h"
#include "extract/user_code.h"
#include "frontend/amd_builtins.h"
#include "frontend/body_skipper.h"
#include "frontend/compiler.h"
#include "frontend/header_kinds.h"
#include "frontend/parse_limits.h"
#include "frontend/prelude.h"
#include "ir/tripwire.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr llvm::StringLiteral amdBuiltinsPath = "/<intrinsify>/amd_builtins.h";

/// For the arms that only AMD's compiler takes. The prelude has those that a rule lowers to.
std::string declareAmdBuiltins(const ParseInput &input) {
  std::string text;
  if (input.dialect == Dialect::Cuda && input.job.target->family == Family::Amdgcn)
    for (const std::string &word : input.scan.compilerWords)
      if (!input.job.rules->isLoweredName(word))
        text += declareAmdBuiltin(word);
  return text.empty() ? "" : "#pragma clang system_header\n" + text;
}

/// One parse of one file.
class MatchAction : public ASTFrontendAction, public DiagnosticConsumer {
public:
  MatchAction(const ParseInput &input, const UserMacros &macros, Bodies level)
      : levelNeeded(level), input_(input), macros_(macros), reader_(*input.job.rules),
        skipper_(level) {}

  std::optional<Unit> unit;
  Bodies levelNeeded;
  std::string lastError;
  bool hasMemberTemplateSites = false;
  bool mayHideInstantiations = false;
  IncludeOrder order;

private:
  class Consumer : public ASTConsumer {
  public:
    explicit Consumer(MatchAction &action) : action_(action) {}

    bool shouldSkipFunctionBody(Decl *declaration) override {
      bool skips = action_.skipper_.shouldSkip(*declaration);
      // The matchers count the tokens of the user's bodies, skipped or not.
      if (skips && !isUserCode(*declaration))
        jumpOverBody(action_.getCompilerInstance().getPreprocessor());
      return skips;
    }
    bool HandleTopLevelDecl(DeclGroupRef group) override {
      for (const Decl *declaration : group)
        if (const auto *function = dyn_cast<FunctionDecl>(declaration))
          action_.skipper_.noteInstantiation(*function);
      return true;
    }
    void HandleInterestingDecl(DeclGroupRef) override {}
    void HandleTranslationUnit(ASTContext &context) override {
      UnitReader &reader = action_.reader_;
      if (action_.arms_)
        reader.ignoreSkippedUses(action_.arms_->findNamesOfOtherCompilers());
      action_.unit = reader.read(context);
      if (action_.arms_)
        action_.arms_->addTo(*action_.unit, context);
      action_.mayHideInstantiations = reader.errorsMayHideInstantiations();
      action_.levelNeeded = action_.skipper_.levelNeeded(reader);
      action_.hasMemberTemplateSites = reader.hasMemberTemplateSites();
    }

  private:
    MatchAction &action_;
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    reader_.watch(compiler.getPreprocessor(), /*skipMissingHeaders=*/true);
    showToUserFiles(macros_, compiler.getPreprocessor());
    if (const ParseJob &job = input_.job; job.target->family != Family::Portable)
      arms_.emplace(ArmReader::Options{*job.rules, *job.target, job.flags.quoteDirs,
                                       input_.scan.includeDirs, input_.scan.includesHip},
                    compiler.getPreprocessor());
    recordIncludeOrder(compiler.getPreprocessor(), order);
    return withLimits(std::make_unique<Consumer>(*this), compiler.getPreprocessor());
  }

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) override {
    // These leave the AST whole, and another architecture or nvcc takes the code.
    if (level < DiagnosticsEngine::Error ||
        llvm::is_contained<unsigned>(
            {diag::err_target_unsupported_type, diag::err_asm_invalid_input_constraint,
             diag::err_asm_invalid_output_constraint, diag::err_asm_invalid_escape},
            diagnostic.getID()))
      return;
    SmallString<128> text;
    diagnostic.FormatDiagnostic(text);
    // This run takes it out.
    if (text.starts_with(tripwireMark))
      return;
    lastError = text.str();
    bool isFatal =
        level == DiagnosticsEngine::Fatal || diagnostic.getID() == diag::err_pp_include_too_deep;
    reader_.noteError({diagnostic.getLocation(), lastError, isFatal});
  }

  const ParseInput &input_;
  const UserMacros &macros_;
  UnitReader reader_;
  std::optional<ArmReader> arms_;
  BodySkipper skipper_;
};

/// Adds what the prefix leaves out, so that files with different flags can share it.
void addUserFlags(CompilerInvocation &invocation, const ParseInput &input) {
  const CompileFlags &flags = input.job.flags;
  HeaderSearchOptions &search = invocation.getHeaderSearchOpts();
  for (const std::string &directory : flags.quoteDirs)
    search.AddPath(directory, frontend::Quoted, false, true);
  for (const std::string &directory : input.scan.includeDirs)
    search.AddPath(directory, frontend::Angled, false, true);
  llvm::append_range(invocation.getPreprocessorOpts().Includes, flags.forcedIncludes);
  addMacros(invocation, flags.macros);
}

class Stages {
public:
  Stages(const ParseInput &input, PrecompiledStore &prefixes, Dependencies &dependencies)
      : input_(input), prefixes_(prefixes), dependencies_(dependencies) {
    llvm::append_range(hidden_, hostOnlyHeaders);
    llvm::append_range(hidden_, input.scan.unneededHeaders);
  }

  Unit run() {
    const IncludeScan &scan = input_.scan;
    bool hidesLibrary = llvm::any_of(scan.unneededHeaders, isTemplateLibrary);
    // Broken host code then nearly always casts doubt, and each parse has much to instantiate.
    constexpr unsigned manyTemplates = 12;
    Headers first =
        scan.deviceTemplates < manyTemplates || hidesLibrary ? Headers::DeviceOnly : Headers::Early;
    guessIncludeOrder(first);
    Result result = parse(first);
    // Such a library is there to call functors, and reading it twice would take seconds.
    if (result.hasMemberTemplateSites && result.mayHideInstantiations && hidesLibrary)
      level_ = Bodies::All;
    if (first == Headers::DeviceOnly ? result.isDoubtful() : result.movedWrongly)
      result = parse(Headers::Early);
    if (result.isDoubtful() && result.movedHeaders)
      result = parse(Headers::InPlace);
    return std::move(result.unit);
  }

private:
  /// Which of a file's system headers a parse reads, and when.
  enum class Headers {
    DeviceOnly, ///< Before the first line, and those that only host code needs not at all.
    Early,      ///< Before the first line.
    InPlace     ///< Where they are included, as the compiler does.
  };

  struct Result {
    Unit unit;
    bool mayHideInstantiations = false;
    bool hasMemberTemplateSites = false;
    bool movedHeaders = false;
    bool movedWrongly = false;

    bool isDoubtful() const {
      return movedWrongly || (!unit.signOfCuda && (hasErrors(unit) || mayHideInstantiations));
    }
  };

  Prefix prefixFor(Headers headers) const {
    bool hides = headers == Headers::DeviceOnly;
    // Under such a library trimming saves nothing, and later stages could not share its layer.
    bool isTrimmed = hides && llvm::none_of(input_.scan.systemHeaders, [&](StringRef header) {
                       return isTemplateLibrary(header) && !llvm::is_contained(hidden_, header);
                     });
    const ParseJob &job = input_.job;
    // These configure HIP's runtime header, which the prelude includes before the file is read.
    std::vector<std::string> macros = job.flags.macros;
    for (StringRef name : {"HIP_TEMPLATE_KERNEL_LAUNCH", "HIP_ENABLE_WARP_SYNC_BUILTINS"})
      if (order_.macros.contains(name))
        macros.push_back(("-D" + name).str());
    return {prefixes_,
            {input_.language, macros, level_ == Bodies::All},
            prelude(input_.dialect, job.toolchain, *job.rules, isTrimmed),
            headers == Headers::InPlace ? IncludeOrder() : order_,
            hides ? hidden_ : std::vector<StringRef>()};
  }

  /// Each parse then gives the next one its include order.
  void guessIncludeOrder(Headers headers) {
    if (llvm::all_of(input_.scan.systemHeaders, [&](StringRef header) {
          return isLightHeader(header) ||
                 (headers == Headers::DeviceOnly && llvm::is_contained(hidden_, header));
        }))
      return;
    IgnoringDiagConsumer ignore;
    run(prefixFor(headers), *guessingIncludeOrder(order_, macros_), ignore);
  }

  Result parse(Headers headers) {
    for (;;) {
      Prefix prefix = prefixFor(headers);
      MatchAction action(input_, macros_, level_);
      run(prefix, action, action);
      if (!action.unit)
        return {failedUnit("cannot parse '" + input_.job.name + "': " + action.lastError)};
      order_ = std::move(action.order);
      if (action.levelNeeded <= level_)
        return {std::move(*action.unit), action.mayHideInstantiations,
                action.hasMemberTemplateSites, prefix.hasHeaders(), !prefix.suits(order_)};
      level_ = action.levelNeeded;
    }
  }

  void run(const Prefix &prefix, FrontendAction &action, DiagnosticConsumer &diagnostics) const {
    auto invocation = std::make_shared<CompilerInvocation>(*input_.language.invocation);
    addUserFlags(*invocation, input_);
    invocation->getFrontendOpts().SkipFunctionBodies = true;
    IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = prefix.attach(*invocation, dependencies_);
    if (!amdBuiltins_.empty()) {
      files = withVirtualFiles(files, {{amdBuiltinsPath.str(), amdBuiltins_}});
      std::vector<std::string> &includes = invocation->getPreprocessorOpts().Includes;
      includes.insert(includes.begin(), amdBuiltinsPath.str());
    }
    runCompiler(invocation, input_.job.path, files, action, diagnostics);
  }

  const ParseInput &input_;
  PrecompiledStore &prefixes_;
  Dependencies &dependencies_;
  UserMacros macros_ = userMacrosFor(input_.dialect, input_.job, input_.scan);
  std::string amdBuiltins_ = declareAmdBuiltins(input_);
  std::vector<StringRef> hidden_; ///< From the first parse.
  IncludeOrder order_;
  /// A port must also see how the host launches its kernels.
  Bodies level_ = input_.job.target->family == Family::Portable ? Bodies::Device : Bodies::User;
};

} // namespace

Unit parseInStages(const ParseInput &input, PrecompiledStore &prefixes,
                   Dependencies &dependencies) {
  return Stages(input, prefixes, dependencies).run();
}

} // namespace intrinsify
