#include "extract/other_builds/other_builds.h"

#include "extract/user_code.h"
#include "support/input_files.h"
#include "support/raw_tokens.h"

#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {

void OtherBuilds::addSkipped(SourceRange range) {
  const SourceManager &sources = preprocessor_.getSourceManager();
  auto [file, begin] = sources.getDecomposedLoc(range.getBegin());
  skipped_[file][sources.getFileOffset(range.getEnd())] = begin;
}

void OtherBuilds::read() {
  if (variations_)
    return;
  const SourceManager &sources = preprocessor_.getSourceManager();
  for (FileID file : files_) {
    OptionalFileEntryRef entry = sources.getFileEntryRefForID(file);
    if (!entry)
      continue;
    StringRef text = texts_[*entry] = sources.getBufferData(file);
    const std::map<uint32_t, uint32_t> &ranges = skipped_[file];
    auto isSkipped = [&](uint32_t offset) {
      auto range = ranges.upper_bound(offset);
      return range != ranges.end() && range->second < offset;
    };
    readDefinitions(
        text, isSkipped, [&](StringRef operand) { pending_.emplace_back(operand, *entry); },
        table_);
  }

  llvm::StringSet<> usesInArms = std::exchange(table_.skippedUses, {});
  while (!pending_.empty()) {
    auto [operand, includer] = pending_.back();
    pending_.pop_back();
    if (!isIdentifier(operand))
      readSkippedFile(operand, includer);
    else
      for (const Definition &macro : table_.byName.lookup(operand))
        readSkippedFile(llvm::join(macro.type, ""), includer);
  }
  addExpansions(table_.skippedUses);
  usesInFiles_ = std::exchange(table_.skippedUses, std::move(usesInArms));
  addExpansions(table_.skippedUses);

  variations_.emplace(table_, [this, &sources](StringRef name) {
    const MacroInfo *macro = preprocessor_.getMacroInfo(preprocessor_.getIdentifierInfo(name));
    return macro && !isUserCode(macro->getDefinitionLoc(), sources);
  });
}

void OtherBuilds::readSkippedFile(StringRef operand, FileEntryRef includer) {
  if (operand.size() < 3 || !(operand.starts_with("\"") || operand.starts_with("<")))
    return;
  HeaderSearch &search = preprocessor_.getHeaderSearchInfo();
  std::pair<OptionalFileEntryRef, DirectoryEntryRef> includers[] = {{includer, includer.getDir()}};
  OptionalFileEntryRef file =
      search.LookupFile(operand.drop_front().drop_back(), {}, operand.starts_with("<"), nullptr,
                        nullptr, includers, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                        /*SkipCache=*/true, /*BuildSystemModule=*/false, /*OpenFile=*/false);
  if (!file || SrcMgr::isSystem(search.getFileDirFlavor(*file)) || file->isNamedPipe() ||
      file->isDeviceFile() || uint64_t(file->getSize()) > maxFileBytes || texts_.contains(*file))
    return;
  auto buffer = preprocessor_.getFileManager().getBufferForFile(*file);
  if (!buffer)
    return;
  StringRef text = texts_[*file] = skippedFiles_.emplace_back(std::move(*buffer))->getBuffer();
  readDefinitions(
      text, [](uint32_t) { return true; },
      [&](StringRef next) { pending_.emplace_back(next, *file); }, table_);
}

void OtherBuilds::addExpansions(llvm::StringSet<> &names) const {
  for (Words pending(names.keys().begin(), names.keys().end()); !pending.empty();) {
    auto found = table_.byName.find(pending.back());
    pending.pop_back();
    if (found == table_.byName.end())
      continue;
    for (const Definition &definition : found->second)
      if (definition.kind == Definition::Kind::Macro)
        for (StringRef word : definition.type)
          if (isIdentifier(word) && names.insert(word).second)
            pending.push_back(word);
  }
}

Variations &OtherBuilds::variations() {
  read();
  return *variations_;
}

const char *OtherBuilds::placeOf(const NamedDecl &declaration) const {
  const SourceManager &sources = preprocessor_.getSourceManager();
  return !skipped_.empty() && declaration.getIdentifier() && isUserCode(declaration)
             ? sources.getCharacterData(sources.getFileLoc(declaration.getLocation()))
             : nullptr;
}

Variation OtherBuilds::of(const NamedDecl &declaration) {
  const char *place = placeOf(declaration);
  return place ? variations().ofDeclaration(declaration.getName(), place) : Variation();
}

Variation OtherBuilds::ofResult(const FunctionDecl &function) {
  const char *place = placeOf(*writtenForm(&function));
  return place ? Variation{variations().ofResult(place).kind, function.getName()} : Variation();
}

bool OtherBuilds::isInSplitStatement(SourceLocation token) {
  read();
  const SourceManager &sources = preprocessor_.getSourceManager();
  const char *place = sources.getCharacterData(sources.getExpansionLoc(token));
  auto statement = table_.splitStatements.lower_bound(place);
  return statement != table_.splitStatements.end() && std::less_equal()(statement->second, place);
}

bool OtherBuilds::uses(StringRef name) {
  return usesInSkippedFile(name) || table_.skippedUses.contains(name);
}

bool OtherBuilds::usesInSkippedFile(StringRef name) {
  read();
  return usesInFiles_.contains(name);
}

uint32_t OtherBuilds::countFloatLiterals(float value) {
  if (!floatLiterals_) {
    read();
    floatLiterals_.emplace();
    for (StringRef text : llvm::make_second_range(texts_))
      forEachToken(text, 0, [&](const RawToken &token) {
        if (!token.text.ends_with_insensitive("f") || isIdentifier(token.text))
          return true;
        std::string digits = token.text.drop_back().str();
        std::erase(digits, '\'');
        if (float each = 0; llvm::to_float(digits, each))
          ++(*floatLiterals_)[each];
        return true;
      });
  }
  return std::isnan(value) ? 0 : (*floatLiterals_)[std::abs(value)];
}

} // namespace intrinsify
