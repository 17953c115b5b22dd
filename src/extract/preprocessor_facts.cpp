#include "extract/preprocessor_facts.h"

#include "extract/user_code.h"

#include <set>

using namespace clang;

namespace intrinsify {
namespace {

void listFiles(const TokenLog &tokens, const ASTContext &context, Locator &locator, Unit &unit) {
  const SourceManager &sources = context.getSourceManager();
  // The ranges of the declarations that an `#include` must not be put into.
  std::map<std::pair<FileID, unsigned>, unsigned> declarations;
  for (const Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
    if (isUserCode(*declaration))
      declarations[sources.getDecomposedExpansionLoc(declaration->getEndLoc())] =
          sources.getFileOffset(sources.getExpansionLoc(declaration->getBeginLoc()));
  for (FileID file : tokens.files) {
    std::optional<uint32_t> index = locator.indexOf(file);
    for (FileID inner = file; index && sources.getIncludeLoc(inner).isValid();) {
      auto position = sources.getDecomposedExpansionLoc(sources.getIncludeLoc(inner));
      inner = position.first;
      auto next = declarations.lower_bound(position);
      if (next != declarations.end() && next->first.first == inner &&
          next->second < position.second)
        if (std::optional<uint32_t> host = locator.indexOf(inner))
          unit.files[*index].includeHost = *host;
    }
  }
}

std::vector<Span> findOtherUses(const TokenLog &tokens, TokenUses seen, Locator &locator) {
  std::set<Span> uses;
  for (SourceLocation name : tokens.names)
    if (std::optional<Span> span =
            seen.inSites.contains(name) ? std::nullopt : locator.spelled(name))
      uses.insert(*span);
  for (SourceLocation token : seen.foreign)
    seen.inSites.erase(token);
  for (SourceLocation token : llvm::concat<const SourceLocation>(tokens.literals, seen.foreign)) {
    Span own = seen.inSites.lookup(token);
    for (Span place : locator.trace(token))
      if (place.file != own.file || place.begin < own.begin || place.end > own.end)
        uses.insert(place);
  }
  return {std::from_range, uses};
}

} // namespace

void addPreprocessorFacts(const TokenLog &tokens, TokenUses uses, const ASTContext &context,
                          Locator &locator, Unit &unit) {
  listFiles(tokens, context, locator, unit);
  unit.otherUses = findOtherUses(tokens, std::move(uses), locator);
  for (SourceLocation name : tokens.skippedCandidates)
    if (std::optional<Span> span = locator.spelled(name))
      unit.skippedCandidates.push_back(*span);
  for (const auto &[name, length, header, isReplaced] : tokens.vendorIncludes)
    if (std::optional<Span> span = locator.spelled(name))
      unit.includes.push_back(
          {{span->file, span->begin, span->begin + length}, header, isReplaced});
  // A new name may show in a string, as hipify's would, but must not make another identifier.
  for (const auto &[place, name, value] : tokens.renamed)
    if (std::optional<Span> span = locator.spelled(place);
        span && !tokens.quotedTokens.lookup(context.getSourceManager().getSpellingLoc(place)))
      unit.names.push_back({name, value, *span});
}

} // namespace intrinsify
