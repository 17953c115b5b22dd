#include "extract/vendor_names.h"

#include "extract/user_code.h"

#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/TargetOptions.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

bool isOfHipType(StringRef name) { return name.starts_with_insensitive("__hip_"); }

class NameReader {
public:
  NameReader(const TokenLog &tokens, const RuleSet &rules, ASTContext &context, Locator &locator)
      : tokens_(tokens), rules_(rules), context_(context), sources_(context.getSourceManager()),
        locator_(locator) {}

  std::vector<NameSite> read() {
    // hipify gives only the FNUZ classes, so whoever names another has chosen between them.
    for (auto [name, place] : tokens_.identifiers)
      if (name->getName().starts_with("__hip_fp8") && !renamingOf(*name))
        knowsHip_[fileOf(place)] = true;

    std::vector<NameSite> sites;
    for (auto [name, place] : tokens_.identifiers)
      if (const Difference *renaming = renamingOf(*name))
        if (std::optional<NameSite> site = siteAt(place, *renaming))
          sites.push_back(std::move(*site));
    return sites;
  }

private:
  const Difference *findRenaming(StringRef name) const {
    return rules_.findDifference(name, [&](const Difference &each) {
      // The token log has the tables' types.
      return each.remedy == Difference::Remedy::Rename &&
             !rules_.definitions().types.contains(each.replacement);
    });
  }

  const Difference *renamingOf(const IdentifierInfo &name) {
    auto [known, isNew] = renamings_.try_emplace(&name);
    if (const Difference *renaming = isNew ? findRenaming(name.getName()) : nullptr;
        renaming && !isOnlyUsers(name))
      known->second = renaming;
    return known->second;
  }

  /// A name with no declaration is the vendor's, since a first parse omits some of their headers.
  bool isOnlyUsers(const IdentifierInfo &name) const {
    DeclContextLookupResult found = context_.getTranslationUnitDecl()->lookup(&name);
    return !found.empty() && llvm::all_of(found, [](const NamedDecl *each) {
      return llvm::all_of(each->redecls(), [](const Decl *one) { return isUserCode(*one); });
    });
  }

  /// A table of pointers into the driver has these names too, as members and in `decltype`.
  bool isCalled(Span name, SourceLocation place) const {
    StringRef before = locator_.text({name.file, 0, name.begin}).rtrim();
    StringRef after = locator_.text({name.file, name.end, UINT32_MAX}).ltrim(" \t");
    // A macro may stand for the name alone.
    bool endsMacro = place.isMacroID() && (after.starts_with('\n') || after.starts_with('\r'));
    return (after.ltrim().starts_with('(') || endsMacro) && !before.ends_with('.') &&
           !before.ends_with("->");
  }

  std::optional<NameSite> siteAt(SourceLocation place, const Difference &renaming) {
    // A vendor's macro may give the name a version.
    if (place.isMacroID() && !isUserCode(sources_.getSpellingLoc(place), sources_)) {
      while (sources_.isMacroArgExpansion(place))
        place = sources_.getImmediateSpellingLoc(place);
      place = sources_.getImmediateMacroCallerLoc(place);
    }
    std::optional<Span> span = locator_.spelled(place);
    if (!span || tokens_.quotedTokens.lookup(sources_.getSpellingLoc(place)))
      return std::nullopt;
    StringRef name = locator_.text(*span);
    if (findRenaming(name) != &renaming || (isOfHipType(name) && knowsHip(fileOf(place))))
      return std::nullopt;
    if (name.starts_with_insensitive("__nv_") && isFromFirstRelease(fileOf(place), renaming))
      return std::nullopt;
    bool takesArchitecture = renaming.replacement.contains('@');
    if (takesArchitecture && !isCalled(*span, place))
      return std::nullopt;
    if (!context_.getLangOpts().HIP)
      return NameSite{name.str(), takesArchitecture ? architecture() : "", *span};
    // HIP source keeps its meaning. It gets advice, where hipify may have changed an encoding.
    if (name.ends_with_insensitive("_fnuz") && advised_.insert(fileOf(place)).second)
      return NameSite{name.str(), "", *span};
    return std::nullopt;
  }

  FileID fileOf(SourceLocation place) const {
    return sources_.getFileID(sources_.getSpellingLoc(place));
  }

  /// Whether HIP's types in this file are its author's. hipify leaves none of CUDA's, and writes
  /// no test for AMD.
  bool knowsHip(FileID file) {
    constexpr StringRef marks[] = {"__HIP__", "__HIP_PLATFORM", "USE_ROCM",      "__gfx",
                                   "__GFX",   "cuda_fp8.h",     "__nv_fp8_e4m3", "__nv_fp8_e5m2"};
    auto [known, isNew] = knowsHip_.try_emplace(file);
    if (isNew)
      known->second = llvm::any_of(
          marks, [&](StringRef mark) { return sources_.getBufferData(file).contains(mark); });
    return known->second;
  }

  /// That release kept CUDA's names beside the support library, and its output needs no more edits.
  bool isFromFirstRelease(FileID file, const Difference &renaming) {
    auto [known, isNew] = fromFirstRelease_.try_emplace(file);
    StringRef text = sources_.getBufferData(file);
    if (isNew)
      known->second =
          text.contains(supportPath(renaming.header)) && !text.contains("intrinsify_fp");
    return known->second;
  }

  /// As `__CUDA_ARCH__` has it.
  std::string architecture() const {
    StringRef processor = context_.getTargetInfo().getTargetOpts().CPU;
    return processor.drop_until(llvm::isDigit).take_while(llvm::isDigit).str() + "0";
  }

  const TokenLog &tokens_;
  const RuleSet &rules_;
  ASTContext &context_;
  const SourceManager &sources_;
  Locator &locator_;
  llvm::DenseMap<const IdentifierInfo *, const Difference *> renamings_;
  llvm::DenseMap<FileID, bool> knowsHip_;
  llvm::DenseMap<FileID, bool> fromFirstRelease_;
  llvm::DenseSet<FileID> advised_;
};

} // namespace

std::vector<NameSite> readRenamedNames(const TokenLog &tokens, const RuleSet &rules,
                                       ASTContext &context, Locator &locator) {
  if (rules.differences().empty())
    return {};
  return NameReader(tokens, rules, context, locator).read();
}

std::optional<Message> findConvertedType(const TokenLog &tokens, const RuleSet &rules,
                                         ArrayRef<ParseError> errors, Locator &locator) {
  // A header that was not found may declare it, unless that is only one which an old HIP lacks.
  if (rules.differences().empty() || llvm::any_of(tokens.missingHeaders, [](const auto &each) {
        return !each.second.starts_with("hip/");
      }))
    return std::nullopt;
  for (const ParseError &error : errors) {
    std::optional<Span> span = locator.spelled(error.location);
    if (!span || !(error.text.starts_with("unknown type name") ||
                   error.text.starts_with("use of undeclared identifier")))
      continue;
    StringRef name = locator.text(*span);
    // Of HIP's own names, only the one that hipify gives a type of CUDA's is a sign.
    const Difference *renaming = rules.findRenaming(name, Family::Amdgcn);
    if (name.ltrim('_').starts_with("nv_") ? renaming || rules.definitions().types.contains(name)
                                           : renaming && name.starts_with("hip_"))
      return Message{Message::Severity::Note, span,
                     "this type is not declared, so the source is read as CUDA that hipify has "
                     "converted"};
  }
  return std::nullopt;
}

} // namespace intrinsify
