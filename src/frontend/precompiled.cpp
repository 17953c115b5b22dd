#include "frontend/precompiled.h"

#include "extract/macro_names.h"
#include "frontend/body_skipper.h"
#include "frontend/compiler.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr const char *rootDir = "/<intrinsify>/";
constexpr const char *upperDir = "upper/";

/// Each layer has a directory of its own.
std::string pathOf(const Precompiled &layer, StringRef name) {
  return layer.base ? pathOf(*layer.base, upperDir + name.str()) : rootDir + name.str();
}

/// Clang takes no main file for a system header, so the source is one step away.
void addSources(const Precompiled &layer, VirtualFiles &files) {
  files.emplace_back(pathOf(layer, "input.h"), "#include \"prefix.h\"\n");
  files.emplace_back(pathOf(layer, "prefix.h"), layer.source);
}

/// Collects the names that conditionals ask about: the macros that can configure a header.
class ConditionLog : public PPCallbacks {
public:
  ConditionLog(Preprocessor &preprocessor, llvm::StringSet<> &names)
      : preprocessor_(preprocessor), names_(names) {}

  bool FileNotFound(StringRef) override { return true; }
  void Ifdef(SourceLocation, const Token &name, const MacroDefinition &) override { add(name); }
  void Ifndef(SourceLocation, const Token &name, const MacroDefinition &) override { add(name); }
  void Defined(const Token &name, const MacroDefinition &, SourceRange) override { add(name); }
  void If(SourceLocation location, SourceRange, ConditionValueKind) override { addLine(location); }
  void Elif(SourceLocation location, SourceRange, ConditionValueKind, SourceLocation) override {
    addLine(location);
  }

private:
  void add(const Token &name) { names_.insert(name.getIdentifierInfo()->getName()); }

  void addLine(SourceLocation location) {
    const SourceManager &sources = preprocessor_.getSourceManager();
    auto [file, offset] = sources.getDecomposedLoc(location);
    StringRef text = sources.getBufferData(file);
    Lexer lexer(sources.getLocForStartOfFile(file), preprocessor_.getLangOpts(), text.begin(),
                text.begin() + offset, text.end());
    lexer.setParsingPreprocessorDirective(true);
    for (Token token; !lexer.LexFromRawLexer(token) && token.isNot(tok::eod);)
      if (token.is(tok::raw_identifier))
        addWithExpansions(token.getRawIdentifier(), preprocessor_, names_);
  }

  Preprocessor &preprocessor_;
  llvm::StringSet<> &names_;
};

class PrefixGenerator : public PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

  bool shouldSkipFunctionBody(Decl *) override {
    jumpOverBody(getPreprocessor());
    return true;
  }

  void HandleTranslationUnit(ASTContext &context) override {
    // Each parse would load all these functions at its end, only to check the library's own calls.
    sema_->DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(context);
  }

  void InitializeSema(Sema &sema) override {
    sema_ = &sema;
    PCHGenerator::InitializeSema(sema);
  }

private:
  Sema *sema_ = nullptr;
};

class PrecompileAction : public ASTFrontendAction {
public:
  explicit PrecompileAction(std::shared_ptr<PCHBuffer> buffer) : buffer_(std::move(buffer)) {}

  llvm::StringSet<> testedMacros;

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    Preprocessor &preprocessor = compiler.getPreprocessor();
    preprocessor.addPPCallbacks(std::make_unique<ConditionLog>(preprocessor, testedMacros));
    return std::make_unique<PrefixGenerator>(
        preprocessor, compiler.getModuleCache(), compiler.getFrontendOpts().OutputFile, "", buffer_,
        compiler.getCodeGenOpts(), ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/true);
  }

  std::shared_ptr<PCHBuffer> buffer_;
};

bool precompile(const PrecompileSettings &settings, Precompiled &result,
                Dependencies &dependencies) {
  auto invocation = std::make_shared<CompilerInvocation>(*settings.language.invocation);
  invocation->getLangOpts().CompilingPCH = true;
  invocation->getFrontendOpts().SkipFunctionBodies = !settings.hasBodies;
  invocation->getFrontendOpts().OutputFile = pathOf(result, "prefix.pch");
  addMacros(*invocation, settings.macros);
  VirtualFiles files;
  addSources(result, files);
  if (result.base)
    result.base->attach(*invocation, files);

  auto buffer = std::make_shared<PCHBuffer>();
  PrecompileAction action(buffer);
  IgnoringDiagConsumer ignore;
  runCompiler(invocation, pathOf(result, "input.h"),
              withVirtualFiles(recordingFiles(dependencies, Dependencies::Compare::Status), files),
              action, ignore);
  buffer->Data.push_back(0);
  result.storage = buffer;
  result.image = llvm::toStringRef(buffer->Data).drop_back();
  result.identity = llvm::utohexstr(llvm::xxh3_64bits(result.image));
  result.dependencies = dependencies.encoded();
  result.testedMacros = std::move(action.testedMacros);
  return buffer->IsComplete;
}

} // namespace

std::optional<size_t> layerOfSource(StringRef path) {
  return path.starts_with(rootDir) ? std::optional(path.count(upperDir)) : std::nullopt;
}

bool Precompiled::tests(StringRef macro) const {
  return testedMacros.contains(macro) || (base && base->tests(macro));
}

void Precompiled::attach(CompilerInvocation &invocation, VirtualFiles &files) const {
  for (const Precompiled *layer = this; layer; layer = layer->base.get()) {
    addSources(*layer, files);
    files.emplace_back(pathOf(*layer, "prefix.pch"), layer->image);
  }
  PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
  preprocessor.ImplicitPCHInclude = pathOf(*this, "prefix.pch");
  preprocessor.AllowPCHWithCompilerErrors = true;
  // The cache has checked all that Clang would.
  preprocessor.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
}

bool PrecompiledStore::loadOrMake(StringRef key, const PrecompileSettings &settings,
                                  Precompiled &result) {
  // Neighbouring files have the same headers, and reach the workers at the same time.
  Cache::Turn turn = cache_.waitForTurn(key);
  if (std::optional<CacheEntry> entry = cache_.load(key)) {
    result.storage = std::move(entry->storage);
    result.image = entry->parts[0];
    result.identity = entry->parts[1];
    result.testedMacros.insert_range(llvm::split(entry->parts[2], ' '));
    result.dependencies = entry->dependencies;
    return true;
  }
  Dependencies dependencies;
  if (!precompile(settings, result, dependencies))
    return false;
  cache_.store(key, dependencies,
               {result.image, result.identity, llvm::join(result.testedMacros.keys(), " ")});
  return true;
}

std::shared_ptr<const Precompiled> PrecompiledStore::get(const PrecompileSettings &settings,
                                                         std::shared_ptr<const Precompiled> base,
                                                         StringRef source) {
  std::string key = (settings.hasBodies ? "whole layer " : "layer ") + settings.language.key +
                    "\n" + llvm::join(settings.macros, "\n") + "\n" + (base ? base->identity : "") +
                    "\n" + source.str();
  std::shared_ptr<const Precompiled> result;
  if (auto known = llvm::find_if(recent_, [&](const auto &each) { return each.first == key; });
      known != recent_.end()) {
    result = known->second;
    recent_.erase(known);
  } else {
    auto layer = std::make_shared<Precompiled>(Precompiled{std::move(base), source.str()});
    if (loadOrMake(key, settings, *layer))
      result = layer;
  }
  constexpr size_t maxRecent = 6;
  recent_.emplace_front(std::move(key), result);
  recent_.resize(std::min(recent_.size(), maxRecent));
  return result;
}

} // namespace intrinsify
