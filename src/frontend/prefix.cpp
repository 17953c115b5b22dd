#include "frontend/prefix.h"

#include "frontend/body_skipper.h"
#include "frontend/compiler.h"
#include "frontend/header_kinds.h"
#include "match/macro_names.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace intrinsify {

struct Precompiled {
  std::shared_ptr<void> storage;
  StringRef image;
  std::string dependencies;
  llvm::StringSet<> testedMacros;
};

namespace {

constexpr llvm::StringLiteral inputPath = "/<intrinsify>/input.h";
constexpr llvm::StringLiteral inputText = "#include \"prefix.h\"\n";
constexpr llvm::StringLiteral sourcePath = "/<intrinsify>/prefix.h";
constexpr llvm::StringLiteral precompiledPath = "/<intrinsify>/prefix.pch";
constexpr llvm::StringLiteral emptyHeaderDir = "/<intrinsify>/empty";
constexpr llvm::StringLiteral systemHeaderPragma = "#pragma clang system_header\n";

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
        preprocessor, compiler.getModuleCache(), precompiledPath, "", buffer_,
        compiler.getCodeGenOpts(), ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/true);
  }

  std::shared_ptr<PCHBuffer> buffer_;
};

std::shared_ptr<Precompiled> precompile(const Language &language, ArrayRef<std::string> macros,
                                        StringRef source, bool hasBodies,
                                        Dependencies &dependencies) {
  auto buffer = std::make_shared<PCHBuffer>();
  PrecompileAction action(buffer);
  IgnoringDiagConsumer ignore;
  auto invocation = std::make_shared<CompilerInvocation>(*language.invocation);
  invocation->getLangOpts().CompilingPCH = true;
  invocation->getFrontendOpts().SkipFunctionBodies = !hasBodies;
  addMacros(*invocation, macros);
  runCompiler(invocation, inputPath,
              withVirtualFiles(recordingFiles(dependencies, Dependencies::Compare::Status),
                               {{inputPath, inputText}, {sourcePath, source}}),
              action, ignore);
  if (!buffer->IsComplete)
    return nullptr;
  buffer->Data.push_back(0);
  return std::make_shared<Precompiled>(
      Precompiled{buffer, llvm::toStringRef(buffer->Data).drop_back(), dependencies.encoded().str(),
                  std::move(action.testedMacros)});
}

StringRef macroName(StringRef flag) {
  return flag.drop_front(2).take_until([](char each) { return each == '=' || each == '('; });
}

} // namespace

std::shared_ptr<const Precompiled> PrefixStore::find(const Language &language,
                                                     ArrayRef<std::string> macros, StringRef source,
                                                     bool hasBodies) {
  std::string key = (hasBodies ? "whole prefix " : "prefix ") + language.key + "\n" +
                    llvm::join(macros, "\n") + source.str();
  std::shared_ptr<const Precompiled> result;
  if (auto known = llvm::find_if(recent_, [&](const auto &each) { return each.first == key; });
      known != recent_.end()) {
    result = known->second;
    recent_.erase(known);
  } else if (std::optional<CacheEntry> entry = cache_.load(key)) {
    auto loaded = std::make_shared<Precompiled>(
        Precompiled{std::move(entry->storage), entry->parts[0], entry->dependencies.str()});
    loaded->testedMacros.insert_range(llvm::split(entry->parts[1], ' '));
    result = loaded;
  } else {
    Dependencies dependencies;
    result = precompile(language, macros, source, hasBodies, dependencies);
    if (result)
      cache_.store(key, dependencies,
                   {result->image, llvm::join(result->testedMacros.keys(), " ")});
  }
  constexpr size_t maxRecent = 3;
  recent_.emplace_front(std::move(key), result);
  recent_.resize(std::min(recent_.size(), maxRecent));
  return result;
}

Prefix::Prefix(StringRef prelude) : source_((systemHeaderPragma + prelude).str()) {}

Prefix PrefixStore::get(const Language &language, ArrayRef<std::string> macros, StringRef prelude,
                        const IncludeScan &scan, Headers headers, bool hasBodies) {
  // Targets differ in their macros, so a prefix gets only those that it may test.
  llvm::StringSet<> passed;
  for (StringRef name : llvm::map_range(macros, macroName))
    if (name.starts_with("_") || name == "NDEBUG")
      passed.insert(name);

  for (size_t count = headers == Headers::InPlace ? 0 : scan.systemHeaders.size();;) {
    Prefix prefix(prelude);
    if (headers == Headers::DeviceOnly) {
      llvm::append_range(prefix.hidden_, hostOnlyHeaders);
      llvm::append_range(prefix.hidden_, scan.unneededHeaders);
    }
    size_t used = 0;
    std::vector<StringRef> included;
    for (auto [index, header] : llvm::enumerate(ArrayRef(scan.systemHeaders).take_front(count)))
      if (!isLightHeader(header) && !llvm::is_contained(prefix.hidden_, header)) {
        included.emplace_back(header);
        used = index + 1;
      }
    // CUB takes seconds and holds most other libraries, so all its users share one prefix.
    auto isCub = [](StringRef header) { return header.starts_with("cub/"); };
    if (headers == Headers::DeviceOnly && llvm::any_of(included, isCub) &&
        llvm::all_of(included,
                     [](StringRef each) { return isOrderFree(each) || isTemplateLibrary(each); }))
      included = {"cub/cub.cuh"};
    if (llvm::all_of(included, isOrderFree))
      llvm::sort(included);
    for (StringRef header : included)
      prefix.source_ += "#include <" + header.str() + ">\n";
    prefix.hasHeaders_ = used != 0;
    auto isPassed = [&](StringRef flag) { return passed.contains(macroName(flag)); };
    prefix.precompiled_ =
        find(language, llvm::filter_to_vector(macros, isPassed), prefix.source_, hasBodies);
    if (!prefix.precompiled_)
      return Prefix(prelude);

    const llvm::StringSet<> &tested = prefix.precompiled_->testedMacros;
    bool lacksMacro = false;
    for (StringRef name : llvm::map_range(macros, macroName))
      lacksMacro |= tested.contains(name) && passed.insert(name).second;
    // A header that follows a macro which it may test has to be read in its own place.
    count = used;
    for (const auto &[name, position] : scan.macros)
      if (tested.contains(name))
        count = std::min(count, position);
    if (count == used && !lacksMacro)
      return prefix;
  }
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> Prefix::attach(CompilerInvocation &invocation,
                                                         Dependencies &dependencies) const {
  PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
  SmallVector<std::pair<StringRef, StringRef>> files = {{inputPath, inputText},
                                                        {sourcePath, source_}};
  std::vector<std::string> emptyHeaders;
  if (!hidden_.empty()) {
    for (StringRef name : hidden_)
      emptyHeaders.push_back((emptyHeaderDir + "/" + name).str());
    for (const std::string &path : emptyHeaders)
      files.emplace_back(path, "");
    auto &directories = invocation.getHeaderSearchOpts().UserEntries;
    directories.emplace(directories.begin(), emptyHeaderDir, frontend::System, false, true);
  }
  if (!precompiled_) {
    preprocessor.Includes.insert(preprocessor.Includes.begin(), sourcePath.str());
  } else {
    files.emplace_back(precompiledPath, precompiled_->image);
    dependencies.addEncoded(precompiled_->dependencies);
    preprocessor.ImplicitPCHInclude = precompiledPath;
    preprocessor.AllowPCHWithCompilerErrors = true;
    // The cache has checked all that Clang would.
    preprocessor.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  }
  return withVirtualFiles(recordingFiles(dependencies, Dependencies::Compare::Content), files);
}

} // namespace intrinsify
