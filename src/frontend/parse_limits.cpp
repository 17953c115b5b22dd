#include "frontend/parse_limits.h"

#include "support/input_files.h"

#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr unsigned maxInclusions = 200'000;
constexpr unsigned maxExpansions = 10'000'000;
constexpr unsigned maxInstantiations = 250'000;

class ExpansionCounter : public PPCallbacks {
public:
  explicit ExpansionCounter(const SourceManager &sources) : sources_(sources) {}

  void LexedFileChanged(FileID, LexedFileChangeReason reason, SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (reason == LexedFileChangeReason::EnterFile && ++inclusions_ > maxInclusions)
      llvm::reportFatalUsageError("it includes files more than " + Twine(maxInclusions) + " times");
  }

  void MacroExpands(const Token &name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    if (++expansions_ > maxExpansions)
      llvm::reportFatalUsageError(
          "it expands macros more than " + Twine(maxExpansions) + " times, the last at " +
          sources_.getExpansionLoc(name.getLocation()).printToString(sources_));
  }

private:
  const SourceManager &sources_;
  unsigned inclusions_ = 0;
  unsigned expansions_ = 0;
};

class InstantiationCounter : public MultiplexConsumer {
public:
  using MultiplexConsumer::MultiplexConsumer;

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    for (const Decl *declaration : group)
      if (const auto *function = dyn_cast<FunctionDecl>(declaration);
          function && function->isTemplateInstantiation())
        count(*function);
    return MultiplexConsumer::HandleTopLevelDecl(group);
  }

  void HandleTagDeclDefinition(TagDecl *tag) override {
    if (const auto *record = dyn_cast<CXXRecordDecl>(tag);
        record && isTemplateInstantiation(record->getTemplateSpecializationKind()))
      count(*record);
    MultiplexConsumer::HandleTagDeclDefinition(tag);
  }

private:
  void count(const NamedDecl &instantiation) {
    if (++instantiations_ > maxInstantiations)
      llvm::reportFatalUsageError("it instantiates templates more than " +
                                  Twine(maxInstantiations) + " times, the last of them '" +
                                  instantiation.getNameAsString() + "'");
  }

  unsigned instantiations_ = 0;
};

} // namespace

std::unique_ptr<ASTConsumer> withLimits(std::unique_ptr<ASTConsumer> consumer,
                                        Preprocessor &preprocessor) {
  preprocessor.addPPCallbacks(std::make_unique<ExpansionCounter>(preprocessor.getSourceManager()));
  return std::make_unique<InstantiationCounter>(std::move(consumer));
}

void checkReadable(const Twine &path) {
  llvm::sys::fs::file_status status;
  if (llvm::sys::fs::status(path, status))
    return;
  if (status.type() == llvm::sys::fs::file_type::fifo_file)
    llvm::reportFatalUsageError("cannot include '" + path + "': it is a pipe");
  if (status.getSize() > maxFileBytes)
    llvm::reportFatalUsageError("cannot include '" + path + "': " + fileTooLarge);
}

} // namespace intrinsify
