#include "frontend/prefix.h"

#include "frontend/body_skipper.h"
#include "frontend/compiler.h"
#include "frontend/header_kinds.h"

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
constexpr llvm::StringLiteral emptyHeaderDir = "/<intrinsify>/empty";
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

class BodilessGenerator : public PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

  bool shouldSkipFunctionBody(Decl *) override {
    jumpOverBody(getPreprocessor());
    return true;
  }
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
    return std::make_unique<BodilessGenerator>(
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
                          const IncludeScan &scan, Headers headers, const Cache &cache) {
  for (size_t count = headers == Headers::InPlace ? 0 : scan.systemHeaders.size();;) {
    Prefix prefix(prelude);
    prefix.hidesHostHeaders_ = headers == Headers::DeviceOnly;
    size_t used = 0;
    for (auto [index, header] : llvm::enumerate(ArrayRef(scan.systemHeaders).take_front(count)))
      if (!isLightHeader(header) && !(prefix.hidesHostHeaders_ && isHostOnlyHeader(header))) {
        prefix.source_ += "#include <" + header + ">\n";
        used = index + 1;
      }
    prefix.hasHeaders_ = used != 0;
    prefix.load(invocation, cache);

    // A header that follows a macro which it may test has to be read in its own place.
    count = used;
    for (StringRef name : llvm::split(prefix.testedMacros_, ' '))
      if (auto macro = scan.macros.find(name); macro != scan.macros.end())
        count = std::min(count, macro->second);
    if (count == used)
      return prefix;
  }
}

IntrusiveRefCntPtr<llvm::vfs::FileSystem> Prefix::attach(CompilerInvocation &invocation) const {
  PreprocessorOptions &preprocessor = invocation.getPreprocessorOpts();
  SmallVector<std::pair<StringRef, StringRef>> files = {{inputPath, inputText},
                                                        {sourcePath, source_}};
  std::vector<std::string> emptyHeaders;
  if (hidesHostHeaders_) {
    for (StringRef name : hostOnlyHeaders)
      emptyHeaders.push_back((emptyHeaderDir + "/" + name).str());
    for (const std::string &path : emptyHeaders)
      files.emplace_back(path, "");
    auto &directories = invocation.getHeaderSearchOpts().UserEntries;
    directories.emplace(directories.begin(), emptyHeaderDir, frontend::System, false, true);
  }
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
