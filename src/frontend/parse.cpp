#include "intrinsify/parse.h"

#include "frontend/body_skipper.h"
#include "frontend/compiler.h"
#include "frontend/prefix.h"
#include "frontend/toolchain.h"
#include "match/site_matcher.h"
#include "match/user_code.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr uint64_t maxFileBytes = uint64_t(256) << 20;

Unit failure(const Twine &text) {
  Unit unit;
  unit.messages.push_back({.text = text.str()});
  return unit;
}

bool hasErrors(const Unit &unit) {
  return llvm::any_of(unit.messages, [](const Message &message) {
    return message.severity == Message::Severity::Error;
  });
}

/// One parse of one file.
class MatchAction : public ASTFrontendAction, public DiagnosticConsumer {
public:
  MatchAction(const RuleSet &rules, Bodies level)
      : levelNeeded(level), matcher_(rules), skipper_(level) {}

  std::optional<Unit> unit;
  Bodies levelNeeded;
  std::string lastError;
  bool hasTemplateSites = false;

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
      SiteMatcher &matcher = action_.matcher_;
      matcher.matchUserCode(context);
      action_.unit = matcher.finish(context);
      action_.hasTemplateSites = matcher.hasTemplateSites();
      action_.levelNeeded =
          action_.skipper_.levelNeeded(matcher.hasTemplateSites(), matcher.hasLostDeviceCode());
    }

  private:
    MatchAction &action_;
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    matcher_.watch(compiler.getPreprocessor(), /*skipMissingHeaders=*/true);
    return std::make_unique<Consumer>(*this);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) override {
    if (level < DiagnosticsEngine::Error)
      return;
    SmallString<128> text;
    diagnostic.FormatDiagnostic(text);
    lastError = text.str();
    bool isFatal =
        level == DiagnosticsEngine::Fatal || diagnostic.getID() == diag::err_pp_include_too_deep;
    matcher_.noteError({diagnostic.getLocation(), lastError, isFatal});
  }

  SiteMatcher matcher_;
  BodySkipper skipper_;
};

/// Adds what the prefix leaves out, so that files with different include paths can share it.
void addUserPaths(CompilerInvocation &invocation, const CompileFlags &flags) {
  HeaderSearchOptions &search = invocation.getHeaderSearchOpts();
  for (const std::string &directory : flags.quoteDirs)
    search.AddPath(directory, frontend::Quoted, false, true);
  for (const std::string &directory : flags.includeDirs)
    search.AddPath(directory, frontend::Angled, false, true);
  llvm::append_range(invocation.getPreprocessorOpts().Includes, flags.forcedIncludes);
}

Dialect dialectOf(StringRef path, const CompileFlags &flags, const IncludeScan &scan) {
  if (flags.dialect)
    return *flags.dialect;
  // hipify keeps the names of the files that it converts.
  return path.ends_with(".hip") || path.ends_with(".hip.cpp") || scan.includesHip ? Dialect::Hip
                                                                                  : Dialect::Cuda;
}

llvm::Expected<IncludeScan> scanSource(const std::string &path, const CompileFlags &flags,
                                       const RuleSet &rules) {
  uint64_t size = 0;
  if (!llvm::sys::fs::file_size(path, size) && size > maxFileBytes)
    return llvm::createStringError("it is larger than the limit of 256 MiB");
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return llvm::errorCodeToError(buffer.getError());
  StringRef text = (*buffer)->getBuffer();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return llvm::createStringError(
        "it is UTF-16 or UTF-32, which Clang cannot read; save it as UTF-8");
  if (text.contains('\0'))
    return llvm::createStringError("it holds NUL bytes, so it is binary or UTF-16");
  return scanIncludes(path, text, flags, rules);
}

/// Tries the cheapest parse first. A short cut can only take declarations away, or move them, so
/// an error is the sign that it mattered, and only errors of a parse with none are believed.
class Parser {
public:
  Parser(const std::string &path, const CompileFlags &flags, const IncludeScan &scan,
         const CompilerInvocation &base, const RuleSet &rules, Cache cache)
      : path_(path), flags_(flags), scan_(scan), base_(base), rules_(rules),
        cache_(std::move(cache)) {}

  Unit run(llvm::function_ref<std::string(bool trimmed)> prelude) {
    Result result =
        parse(prelude(true), scan_.hasMathTemplate ? Headers::Early : Headers::DeviceOnly);
    // An error in host code can hide an instantiation.
    if (hasErrors(result.unit) || (result.hasTemplateSites && result.hasAnyError))
      result = parse(prelude(false), Headers::Early);
    if (hasErrors(result.unit) && result.movedHeaders)
      result = parse(prelude(false), Headers::InPlace);
    if (level_ == Bodies::All)
      result = parseOnce(Prefix(prelude(false)), Bodies::All);
    return std::move(result.unit);
  }

private:
  struct Result {
    Unit unit;
    Bodies levelNeeded = Bodies::Device;
    bool hasTemplateSites = false;
    bool hasAnyError = false;
    bool movedHeaders = false;
  };

  Result parse(StringRef prelude, Headers headers) {
    if (level_ == Bodies::All)
      return {};
    Prefix prefix = Prefix::precompile(base_, prelude, scan_, headers, cache_);
    for (;;) {
      Result result = parseOnce(prefix, level_);
      bool isEnough = result.levelNeeded <= level_;
      level_ = std::max(level_, result.levelNeeded);
      if (isEnough || level_ == Bodies::All)
        return result;
    }
  }

  Result parseOnce(const Prefix &prefix, Bodies level) const {
    auto invocation = std::make_shared<CompilerInvocation>(base_);
    addUserPaths(*invocation, flags_);
    MatchAction action(rules_, level);
    runCompiler(invocation, path_, prefix.attach(*invocation), action, action);
    if (!action.unit)
      return {failure("cannot parse '" + path_ + "': " + action.lastError)};
    return {std::move(*action.unit), action.levelNeeded, action.hasTemplateSites,
            !action.lastError.empty(), prefix.hasHeaders()};
  }

  const std::string &path_;
  const CompileFlags &flags_;
  const IncludeScan &scan_;
  const CompilerInvocation &base_;
  const RuleSet &rules_;
  Cache cache_;
  Bodies level_ = Bodies::Device;
};

} // namespace

Unit parseFile(const std::string &path, const CompileFlags &givenFlags, const ParseOptions &options,
               const RuleSet &rules) {
  CompileFlags flags = givenFlags;
  llvm::erase_if(flags.includeDirs, [&](StringRef directory) {
    return holdsSdk(directory) ||
           llvm::sys::fs::equivalent(directory, options.toolchain.includeDir);
  });
  llvm::Expected<IncludeScan> scan = scanSource(path, flags, rules);
  if (!scan)
    return failure("cannot read '" + path + "': " + toString(scan.takeError()));

  Dialect dialect = dialectOf(path, flags, *scan);
  std::vector<std::string> arguments = parseArguments(dialect, flags, options);
  llvm::append_range(arguments, flags.macros);
  auto base = makeInvocation(arguments);
  if (!base)
    return failure("cannot parse '" + path + "': " + toString(base.takeError()));

  Unit unit =
      Parser(path, flags, *scan, **base, rules, Cache(options.cacheDir)).run([&](bool trimmed) {
        return prelude(dialect, options.toolchain, rules, trimmed);
      });
  unit.dialect = dialect;
  unit.fastMath = flags.fastMath;
  return unit;
}

} // namespace intrinsify
