#include "frontend/nvcc_macro.h"

#include "clang/Lex/Preprocessor.h"

#include <deque>

using namespace clang;

namespace intrinsify {
namespace {

class MacroSwitch : public PPCallbacks {
public:
  explicit MacroSwitch(Preprocessor &preprocessor) : preprocessor_(preprocessor) {}

  void LexedFileChanged(FileID file, LexedFileChangeReason, SrcMgr::CharacteristicKind kind, FileID,
                        SourceLocation) override {
    const SourceManager &sources = preprocessor_.getSourceManager();
    bool isWanted = !SrcMgr::isSystem(kind) && sources.getFileEntryForID(file);
    if (isWanted == std::exchange(isDefined_, isWanted))
      return;
    IdentifierInfo *name = preprocessor_.getIdentifierInfo("__NVCC__");
    SourceLocation place = sources.getLocForStartOfFile(preprocessor_.getPredefinesFileID());
    if (!isWanted)
      return preprocessor_.appendMacroDirective(name, &undefinitions_.emplace_back(place));
    Token one;
    one.startToken();
    one.setKind(tok::numeric_constant);
    preprocessor_.CreateString("1", one);
    MacroInfo *macro = preprocessor_.AllocateMacroInfo(place);
    macro->setTokens(one, preprocessor_.getPreprocessorAllocator());
    preprocessor_.appendDefMacroDirective(name, macro);
  }

private:
  Preprocessor &preprocessor_;
  bool isDefined_ = false;
  std::deque<UndefMacroDirective> undefinitions_;
};

} // namespace

void poseAsNvcc(Preprocessor &preprocessor) {
  if (!preprocessor.getLangOpts().HIP)
    preprocessor.addPPCallbacks(std::make_unique<MacroSwitch>(preprocessor));
}

} // namespace intrinsify
