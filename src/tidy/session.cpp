#include "tidy/session.h"

#include "driver/planner.h"
#include "ir/adopt.h"
#include "support/large_stack.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace intrinsify {
namespace {

/// Tells the reader of each error on its way to clang-tidy.
class ErrorListener : public ForwardingDiagnosticConsumer {
public:
  ErrorListener(DiagnosticConsumer &target, UnitReader &reader)
      : ForwardingDiagnosticConsumer(target), reader_(reader) {}

  void HandleDiagnostic(DiagnosticsEngine::Level level, const Diagnostic &diagnostic) override {
    if (level >= DiagnosticsEngine::Error &&
        diagnostic.getDiags()->getDiagnosticIDs()->isDefaultMappingAsError(diagnostic.getID()))
      reader_.noteError({diagnostic.getLocation(), "", level == DiagnosticsEngine::Fatal});
    ForwardingDiagnosticConsumer::HandleDiagnostic(level, diagnostic);
  }

private:
  UnitReader &reader_;
};

std::string mainPath(const SourceManager &manager) {
  return realPath(manager.getFileEntryRefForID(manager.getMainFileID())->getName());
}

/// clang-tidy shows a check one file at a time, and another may use a header's text otherwise.
void protectSharedText(Unit &unit, uint32_t mainFile) {
  auto protect = [&](Anchor &anchor) {
    if (anchor.span.file != mainFile)
      anchor.obstacle =
          "other files may use its macro or template; 'intrinsify rewrite' sees them all";
  };
  for (Site &site : unit.sites)
    for (Node &node : site.nodes)
      if (node.anchor && site.shares(*node.anchor))
        protect(*node.anchor);
  // In a template, an intrinsic's helper serves every type.
  for (IntrinsicCall &intrinsic : unit.intrinsics)
    if (Anchor &anchor = *intrinsic.call.anchor; anchor.span != anchor.seen)
      protect(anchor);
  for (LabelledFunction &function : unit.labelled)
    if (function.becomesTemplate && function.anchor.obstacle.empty())
      protect(function.anchor);
}

} // namespace

std::shared_ptr<Session> Session::current() {
  thread_local std::weak_ptr<Session> latest;
  std::shared_ptr<Session> session = latest.lock();
  if (!session)
    latest = session = std::make_shared<Session>();
  return session;
}

llvm::Error Session::watch(Preprocessor &preprocessor) {
  if (std::exchange(hasWatched_, true))
    return llvm::Error::success();
  llvm::Expected<const Settings &> settings =
      store_.emplace(choices).forFile(mainPath(preprocessor.getSourceManager()));
  if (!settings)
    return settings.takeError();
  settings_ = &*settings;
  reader_.emplace(*settings_->policy.rules).watch(preprocessor, /*skipMissingHeaders=*/false);

  diagnostics_ = &preprocessor.getDiagnostics();
  client_ = diagnostics_->getClient();
  ownedClient_ = diagnostics_->takeClient();
  listener_ = std::make_unique<ErrorListener>(*client_, *reader_);
  diagnostics_->setClient(listener_.get(), /*ShouldOwnClient=*/false);
  return llvm::Error::success();
}

void Session::stopListening() {
  if (diagnostics_)
    std::exchange(diagnostics_, nullptr)->setClient(client_, ownedClient_.release() != nullptr);
}

llvm::Error Session::decide(ASTContext &context) {
  if (!diagnostics_)
    return llvm::Error::success();
  stopListening();
  ConfiguredUnit configured = {.policy = &settings_->policy};
  runOnLargeStack([&] { configured.unit = reader_->read(context); });

  const LangOptions &language = context.getLangOpts();
  configured.unit.dialect = language.HIP ? Dialect::Hip : Dialect::Cuda;
  configured.unit.fastMath =
      language.ApproxFunc || language.UnsafeFPMath || language.GPUDeviceApproxTranscendentals;
  if (language.HIP) {
    FloatFlags &flags = configured.unit.configuration.floatFlags;
    flags.targetFusesEverywhere = language.getDefaultFPContractMode() == LangOptions::FPM_Fast;
    flags.targetApproximatesDivision = language.ApproxFunc || language.AllowRecip;
  }
  if (llvm::Error error = adoptUnit(configured.unit, sources_))
    return error;
  protectSharedText(configured.unit, sources_.add(mainPath(context.getSourceManager())));
  for (uint32_t file = 0; file < sources_.size(); ++file) {
    // clang-tidy's own header filter says which files may be edited.
    sources_[file].isGiven = true;
    if (llvm::Error error = store_->configure(sources_[file]).takeError())
      return error;
  }
  runOnLargeStack([&] { plan_ = makePlan(configured, sources_, Goal::Fix); });
  fixes_ = distinctFixes(plan_);
  return llvm::Error::success();
}

CharSourceRange Session::rangeOf(Span span, const SourceManager &manager) const {
  auto [known, isNew] = fileIds_.try_emplace(span.file);
  if (isNew)
    known->second = manager.translateFile(
        *manager.getFileManager().getOptionalFileRef(sources_[span.file].path));
  return CharSourceRange::getCharRange(manager.getComposedLoc(known->second, span.begin),
                                       manager.getComposedLoc(known->second, span.end));
}

} // namespace intrinsify
