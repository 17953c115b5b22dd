#include "tidy/session.h"

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::tidy;

namespace intrinsify {
namespace {

constexpr llvm::StringLiteral optionNames[] = {"Target", "Precision", "MaxUlp", "Rules"};

/// Reports the shared session's findings of one kind.
class FindingCheck : public ClangTidyCheck {
public:
  FindingCheck(Check check, StringRef name, ClangTidyContext *context)
      : ClangTidyCheck(name, context), check_(check), session_(Session::current()) {
    Choices &choices = session_->choices;
    // clang-tidy's list of checks wins over any of ours.
    if (choices.checks.empty())
      choices.checks.emplace_back("-*");
    choices.checks.push_back(checkName(check).str());
    if (std::optional<StringRef> value = Options.getLocalOrGlobal("Target"))
      report(parseTarget(*value).moveInto(choices.target));
    if (std::optional<StringRef> value = Options.getLocalOrGlobal("Precision"))
      report(parsePrecision(*value).moveInto(choices.precision));
    if (std::optional<StringRef> value = Options.getLocalOrGlobal("MaxUlp"))
      report(parseMaxUlp(*value).moveInto(choices.maxUlp));
    for (StringRef path : llvm::split(Options.getLocalOrGlobal("Rules", ""), ';'))
      if (!path.empty() && !llvm::is_contained(choices.ruleFiles, path))
        choices.ruleFiles.push_back(path.str());
  }

  void storeOptions(ClangTidyOptions::OptionMap &options) override {
    for (StringRef name : optionNames)
      if (std::optional<StringRef> value = Options.getLocalOrGlobal(name))
        Options.store(options, name, *value);
  }

  bool isLanguageVersionSupported(const LangOptions &language) const override {
    return language.CUDA;
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *preprocessor,
                           Preprocessor *) override {
    report(session_->watch(*preprocessor));
  }

  void registerMatchers(ast_matchers::MatchFinder *finder) override {
    finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &result) override {
    context_ = result.Context;
  }

  void onEndOfTranslationUnit() override {
    report(session_->decide(*context_));
    for (auto [index, finding] : llvm::enumerate(session_->plan().findings))
      if (finding.check == check_)
        report(finding, session_->fixOf(index));
  }

private:
  void report(llvm::Error error) {
    if (error)
      configurationDiag("%0", DiagnosticIDs::Error) << toString(std::move(error));
  }

  void report(const Finding &finding, ArrayRef<Replacement> fix) {
    auto rangeOf = [&](Span span) { return session_->rangeOf(span, context_->getSourceManager()); };
    SourceLocation location = rangeOf(finding.span).getBegin();
    {
      DiagnosticBuilder warning = diag(location, "%0");
      warning << finding.describe() << rangeOf(finding.span);
      for (const Replacement &edit : fix)
        warning << FixItHint::CreateReplacement(rangeOf(edit.span), edit.text);
    }
    if (finding.inMacro)
      diag(rangeOf(*finding.inMacro).getBegin(), "expanded from this macro", DiagnosticIDs::Note);
    if (!finding.unfixed.empty())
      diag(location, "not fixed: %0", DiagnosticIDs::Note) << finding.unfixed;
  }

  Check check_;
  std::shared_ptr<Session> session_;
  ASTContext *context_ = nullptr;
};

class Module : public ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &factories) override {
    for (Check check : allChecks)
      factories.registerCheckFactory(checkName(check),
                                     [check](StringRef name, ClangTidyContext *context) {
                                       return std::make_unique<FindingCheck>(check, name, context);
                                     });
  }
};

const ClangTidyModuleRegistry::Add<Module> registration("intrinsify",
                                                        "Precision faults in CUDA and HIP kernels");

} // namespace
} // namespace intrinsify
