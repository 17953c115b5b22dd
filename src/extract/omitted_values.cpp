#include "extract/omitted_values.h"

#include "extract/user_code.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

// What the tables call these places.
constexpr StringRef shortList = "a short list of lanes";
constexpr StringRef elidedBraces = "a list of lanes with no braces";
constexpr StringRef loneZero = "a zero for all lanes";
constexpr StringRef designator = "the name of a lane";

/// Whether a type is the same in every instantiation of the code that names it.
bool isFixed(QualType type) {
  while (const auto *alias = dyn_cast<TypedefType>(type.getTypePtr())) {
    if (!alias->getDecl()->getDeclContext()->getRedeclContext()->isFileContext())
      return false;
    type = alias->desugar();
  }
  return isa<RecordType>(type.getTypePtr());
}

bool isZero(const Expr &value) {
  const Expr *bare = value.IgnoreImpCasts();
  if (const auto *real = dyn_cast<FloatingLiteral>(bare))
    return real->getValue().isZero();
  const auto *integer = dyn_cast<IntegerLiteral>(bare);
  return integer && integer->getValue().isZero();
}

class OmissionReader {
public:
  OmissionReader(const RuleSet &rules, ASTContext &context, Locator &locator)
      : rules_(rules), context_(context), locator_(locator) {}

  void readBraces(const InitListExpr &list) {
    const RecordDecl *record = list.getType()->getAsRecordDecl();
    if (!record || !list.isSemanticForm() || list.isTransparent() || !hasConstructorsInHip(*record))
      return;
    ArrayRef<Expr *> values =
        list.inits().take_while([](const Expr *each) { return !isa<ImplicitValueInitExpr>(each); });
    const InitListExpr *written = list.getSyntacticForm();
    if (written)
      readDesignators(*written, *record);
    if (values.empty())
      return;

    std::string zeros;
    for (size_t lane = values.size(); lane < llvm::range_size(record->fields()); ++lane)
      zeros += ", 0";
    if (written && zeros.empty())
      return;
    // Empty braces mean the same for any type, so they suit templates and macros too.
    if (values.size() == 1 && !zeros.empty() && isZero(*values.front()))
      if (std::optional<Locator::Text> text = locator_.textOf(values.front()->getSourceRange());
          text && !text->isMacroUse && !(written && isa<DesignatedInitExpr>(written->getInit(0)))) {
        if (!written || !followsName(*written))
          add(loneZero, "", {text->span, locator_.seen(text->start).value_or(text->span)});
        return;
      }
    // A macro's argument has one type, where its body may have many.
    SourceLocation brace = written ? written->getRBraceLoc() : SourceLocation();
    std::optional<Span> end = brace.isMacroID() ? locator_.spelled(brace) : std::nullopt;
    bool isInArgument = end && end == locator_.seen(brace) &&
                        !locator_.text({end->file, 0, end->begin}).rtrim().ends_with(',');
    addAround(
        written ? shortList : elidedBraces, zeros,
        {(written ? values.back() : values.front())->getBeginLoc(), values.back()->getEndLoc()},
        isFixed(list.getType()) ? "" : "its template may hold other types",
        isInArgument ? brace : SourceLocation());
  }

  void readArguments(TemplateSpecializationTypeLoc use) {
    const TemplateDecl *named = use.getTypePtr()->getTemplateName().getAsTemplateDecl();
    if (!named || isUserCode(*named) || use.getNumArgs() == 0 || named->isInStdNamespace())
      return;
    std::string name = namespaceOf(*named) + "::" + named->getNameAsString();
    std::string count = std::to_string(use.getNumArgs());
    if (rules_.findDifference(
            name, [&](const Difference &each) { return llvm::is_contained(each.types, count); }))
      addAround(name, count, use.getArgLoc(use.getNumArgs() - 1).getSourceRange(), "",
                use.getRAngleLoc());
  }

  std::vector<OperandSite> sites;

private:
  /// The vectors, and the classes that the support library replaces.
  bool hasConstructorsInHip(const RecordDecl &record) const {
    const TypedefNameDecl *alias = record.getTypedefNameForAnonDecl();
    StringRef name = alias ? alias->getName() : record.getName();
    if (name.empty() || isUserCode(record) || !isGlobal(record))
      return false;
    return llvm::isDigit(name.back()) ? !context_.getTranslationUnitDecl()
                                             ->lookup(&context_.Idents.get(("make_" + name).str()))
                                             .empty()
                                      : rules_.findRenaming(name, Family::Amdgcn) != nullptr;
  }

  /// `float4{0}` may call HIP's explicit constructor, and `= {0}` may not.
  bool followsName(const InitListExpr &list) {
    std::optional<Span> brace = locator_.spelled(list.getLBraceLoc());
    StringRef before = brace ? locator_.text({brace->file, 0, brace->begin}).rtrim() : "";
    return !before.empty() && !before.ends_with("return") &&
           (llvm::isAlnum(before.back()) || before.back() == '_');
  }

  void readDesignators(const InitListExpr &written, const RecordDecl &record) {
    for (auto [value, field] : llvm::zip(written.inits(), record.fields())) {
      const auto *named = dyn_cast<DesignatedInitExpr>(value);
      std::optional<Span> first = named ? locator_.spelled(named->getBeginLoc()) : std::nullopt;
      if (!first)
        continue;
      std::optional<Span> last = locator_.spelled(named->getEqualOrColonLoc());
      Anchor anchor = {*first, locator_.seen(named->getBeginLoc()).value_or(*first)};
      if (!last || last->file != first->file || last->end < first->begin ||
          named->getDesignator(0)->getFieldName() != field->getIdentifier()) {
        anchor.obstacle = "give every lane a value, in order and with no names";
      } else {
        anchor.span.end = last->end;
        anchor.span.end += locator_.text({last->file, last->end, last->end + 1}) == " ";
      }
      if (named->getBeginLoc().isFileID())
        anchor.seen = anchor.span;
      add(designator, "", anchor);
    }
  }

  /// `closer` is the token after the text. With it, text in a macro may be edited too.
  void addAround(StringRef what, StringRef detail, SourceRange range, StringRef obstacle,
                 SourceLocation closer = {}) {
    std::optional<Span> seen = locator_.seen(range.getBegin());
    if (!seen)
      return;
    Anchor anchor = {*seen, *seen, obstacle.str()};
    if (std::optional<Span> end = closer.isValid() ? locator_.spelled(closer) : std::nullopt)
      anchor.span = end->front();
    else if (std::optional<Locator::Text> text = locator_.textOf(range); text && text->isPlain)
      anchor.span = text->span;
    else
      anchor.obstacle = "it is in a macro";
    if (range.getBegin().isFileID())
      anchor.seen = anchor.span;
    add(what, detail, anchor);
  }

  void add(StringRef what, StringRef detail, const Anchor &anchor) {
    sites.push_back({what.str(), detail.str(), anchor});
  }

  const RuleSet &rules_;
  ASTContext &context_;
  Locator &locator_;
};

} // namespace

std::vector<OperandSite> readOmittedValues(const Declarations &found, const RuleSet &rules,
                                           ASTContext &context, Locator &locator) {
  OmissionReader reader(rules, context, locator);
  for (const InitListExpr *list : found.braces)
    reader.readBraces(*list);
  for (TemplateSpecializationTypeLoc use : found.templateUses)
    reader.readArguments(use);
  return std::move(reader.sites);
}

} // namespace intrinsify
