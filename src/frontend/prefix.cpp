#include "frontend/prefix.h"

#include "frontend/compiler.h"

#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr llvm::StringLiteral inputPath = "/<intrinsify>/input.h";
constexpr llvm::StringLiteral inputText = "#include \"prefix.h\"\n";
constexpr llvm::StringLiteral sourcePath = "/<intrinsify>/prefix.h";
constexpr llvm::StringLiteral precompiledPath = "/<intrinsify>/prefix.pch";
constexpr llvm::StringLiteral systemHeaderPragma = "#pragma clang system_header\n";

/// Failed lookups count too: a header that appears later can hide one that we read.
class RecordingFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  RecordingFileSystem() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const Twine &path) override {
    dependencies.add(path.str());
    return ProxyFileSystem::status(path);
  }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const Twine &path) override {
    dependencies.add(path.str());
    return ProxyFileSystem::openFileForRead(path);
  }

  Dependencies dependencies;
};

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
        names_.insert(token.getRawIdentifier());
  }

  Preprocessor &preprocessor_;
  llvm::StringSet<> &names_;
};

struct Precompiled {
  PCHBuffer buffer = {};
  std::string testedMacros;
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
    return std::make_unique<PCHGenerator>(
        preprocessor, compiler.getModuleCache(), precompiledPath, "", buffer_,
        compiler.getCodeGenOpts(), ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/true);
  }

  std::shared_ptr<PCHBuffer> buffer_;
};

std::string cacheKey(const CompilerInvocation &invocation, StringRef source) {
  // These only name the working directory, and would keep directories from sharing an entry.
  CompilerInvocation neutral(invocation);
  neutral.getCodeGenOpts().DebugCompilationDir.clear();
  neutral.getCodeGenOpts().CoverageCompilationDir.clear();
  return "prefix " INTRINSIFY_VERSION " " + getClangFullVersion() + "\n" +
         llvm::join(neutral.getCC1CommandLine(), "\n") + source.str();
}

} // namespace

void Prefix::load(const CompilerInvocation &invocation, const Cache &cache) {
  std::string key = cacheKey(invocation, source_);
  if (std::optional<CacheEntry> entry = cache.load(key)) {
    storage_ = std::move(entry->storage);
    precompiled_ = entry->parts[0];
    testedMacros_ = entry->parts[1];
    return;
  }

  auto built = std::make_shared<Precompiled>();
  auto files = llvm::makeIntrusiveRefCnt<RecordingFileSystem>();
  PrecompileAction action({built, &built->buffer});
  IgnoringDiagConsumer ignore;
  auto settings = std::make_shared<CompilerInvocation>(invocation);
  settings->getLangOpts().CompilingPCH = true;
  runCompiler(settings, inputPath,
              withVirtualFiles(files, {{inputPath, inputText}, {sourcePath, source_}}), action,
              ignore);
  if (!built->buffer.IsComplete)
    return;

  built->testedMacros = llvm::join(action.testedMacros.keys(), " ");
  built->buffer.Data.push_back(0);
  precompiled_ = llvm::toStringRef(built->buffer.Data).drop_back();
  testedMacros_ = built->testedMacros;
  storage_ = std::move(built);
  cache.store(key, files->dependencies, {precompiled_, testedMacros_});
}

Prefix::Prefix(StringRef prelude) : source_((systemHeaderPragma + prelude).str()) {}

Prefix Prefix::precompile(const CompilerInvocation &invocation, StringRef prelude,
                          const IncludeScan &scan, const Cache &cache) {
  for (size_t count = scan.systemHeaders.size();;) {
    Prefix prefix(prelude);
    for (const std::string &header : ArrayRef(scan.systemHeaders).take_front(count))
      prefix.source_ += "#include <" + header + ">\n";
    prefix.load(invocation, cache);

    // A header that follows a macro which it may test has to be read in its own place.
    size_t safeCount = count;
    for (StringRef name : llvm::split(prefix.testedMacros_, ' '))
      if (auto macro = scan.macros.find(name); macro != scan.macros.end())
        safeCount = std::min(safeCount, macro->second);
    if (safeCount == count)
      return prefix;
    count = safeCount;
  }
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> Prefix::attach(CompilerInvocation &invocation) const {
  PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
  SmallVector<std::pair<StringRef, StringRef>> files = {{inputPath, inputText},
                                                        {sourcePath, source_}};
  if (precompiled_.empty()) {
    preprocessor.Includes.insert(preprocessor.Includes.begin(), sourcePath.str());
  } else {
    files.emplace_back(precompiledPath, precompiled_);
    preprocessor.ImplicitPCHInclude = precompiledPath;
    preprocessor.AllowPCHWithCompilerErrors = true;
    // The cache has checked all that Clang would.
    preprocessor.DisablePCHOrModuleValidation = DisableValidationForModuleKind::PCH;
  }
  return withVirtualFiles(llvm::vfs::getRealFileSystem(), files);
}

} // namespace intrinsify
