#include "frontend/include_order.h"

#include "frontend/header_kinds.h"
#include "frontend/parse_limits.h"
#include "frontend/precompiled.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace intrinsify {
namespace {

class Recorder : public PPCallbacks {
public:
  Recorder(Preprocessor &preprocessor, IncludeOrder &order, bool emptiesHeaders)
      : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), order_(order),
        emptiesHeaders_(emptiesHeaders) {}

  bool FileNotFound(StringRef) override { return true; }

  void InclusionDirective(SourceLocation, const Token &, StringRef name, bool, CharSourceRange,
                          OptionalFileEntryRef file, StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind kind) override {
    entersHeader_ = false;
    if (inLibrary_ || !file || !SrcMgr::isSystem(kind))
      return;
    entersHeader_ = !isLightHeader(name);
    if (included_.insert(&file->getFileEntry()).second && entersHeader_)
      order_.headers.push_back(name.str());
  }

  void LexedFileChanged(FileID file, LexedFileChangeReason reason, SrcMgr::CharacteristicKind kind,
                        FileID, SourceLocation) override {
    inLibrary_ = SrcMgr::isSystem(kind);
    inCommandLine_ = file == preprocessor_.getPredefinesFileID();
    if (emptiesHeaders_ && entersHeader_ && reason == LexedFileChangeReason::EnterFile) {
      auto *lexer = static_cast<Lexer *>(preprocessor_.getCurrentLexer());
      lexer->seek(lexer->getBuffer().size(), true);
    }
  }

  void MacroDefined(const Token &name, const MacroDirective *) override { noteChange(name); }
  void MacroUndefined(const Token &name, const MacroDefinition &, const MacroDirective *) override {
    noteChange(name);
  }

  void Defined(const Token &, const MacroDefinition &macro, SourceRange) override {
    noteTest(macro);
  }
  void Ifdef(SourceLocation, const Token &, const MacroDefinition &macro) override {
    noteTest(macro);
  }
  void Ifndef(SourceLocation, const Token &, const MacroDefinition &macro) override {
    noteTest(macro);
  }
  void MacroExpands(const Token &, const MacroDefinition &macro, SourceRange,
                    const MacroArgs *) override {
    if (preprocessor_.isParsingIfOrElifDirective())
      noteTest(macro);
  }

private:
  void noteChange(const Token &name) {
    if (!inLibrary_ && !inCommandLine_)
      order_.macros.try_emplace(name.getIdentifierInfo()->getName(), order_.headers.size());
  }

  void noteTest(const MacroDefinition &definition) {
    const MacroInfo *macro = inLibrary_ ? nullptr : definition.getMacroInfo();
    if (macro && isEarly(macro->getDefinitionLoc()))
      order_.beforeEarlyTest = std::min(order_.beforeEarlyTest, order_.headers.size());
  }

  /// Whether the location is precompiled, under no header that the user has included so far.
  bool isEarly(SourceLocation location) const {
    while (location.isValid() && sources_.isLoadedSourceLocation(location)) {
      FileID id = sources_.getFileID(location);
      OptionalFileEntryRef file = sources_.getFileEntryRefForID(id);
      if (!file || included_.contains(&file->getFileEntry()))
        return false;
      if (std::optional<size_t> layer = layerOfSource(file->getName()))
        return layer != 0;
      location = sources_.getIncludeLoc(id);
    }
    return false;
  }

  Preprocessor &preprocessor_;
  const SourceManager &sources_;
  IncludeOrder &order_;
  bool emptiesHeaders_;
  llvm::DenseSet<const FileEntry *> included_;
  bool entersHeader_ = false;
  bool inLibrary_ = false;
  bool inCommandLine_ = false;
};

/// Only an action with an AST loads precompiled headers, which hold the prelude's macros.
class GuessAction : public ASTFrontendAction {
public:
  GuessAction(IncludeOrder &order, const UserMacros &macros) : order_(order), macros_(macros) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler, StringRef) override {
    return withLimits(std::make_unique<ASTConsumer>(), compiler.getPreprocessor());
  }

  void ExecuteAction() override {
    Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
    showToUserFiles(macros_, preprocessor);
    preprocessor.addPPCallbacks(std::make_unique<Recorder>(preprocessor, order_, true));
    preprocessor.SetMacroExpansionOnlyInDirectives();
    preprocessor.IgnorePragmas();
    preprocessor.EnterMainSourceFile();
    preprocessor.LexTokensUntilEOF();
  }

  IncludeOrder &order_;
  const UserMacros &macros_;
};

} // namespace

void recordIncludeOrder(Preprocessor &preprocessor, IncludeOrder &order) {
  preprocessor.addPPCallbacks(std::make_unique<Recorder>(preprocessor, order, false));
}

std::unique_ptr<FrontendAction> guessingIncludeOrder(IncludeOrder &order,
                                                     const UserMacros &macros) {
  return std::make_unique<GuessAction>(order, macros);
}

} // namespace intrinsify
