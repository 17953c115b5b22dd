#include "extract/call_reader.h"

#include "extract/other_builds/dependence.h"
#include "extract/user_code.h"

#include "clang/AST/ExprCXX.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace clang::ast_matchers;

namespace intrinsify {
namespace {

constexpr StringRef libraryQualifiers[] = {
    "", "::", "std::", "::std::", "cuda::std::", "::cuda::std::"};

std::string qualifierText(NestedNameSpecifierLoc qualifier, const ASTContext &context) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  qualifier.getNestedNameSpecifier().print(stream, context.getPrintingPolicy());
  return text;
}

AST_MATCHER(FunctionDecl, isFromLibrary) {
  const FunctionDecl *definition = Node.getDefinition();
  return !(definition && isUserCode(*definition)) &&
         llvm::any_of(Node.redecls(), [](const FunctionDecl *each) { return !isUserCode(*each); });
}

/// libcu++ gives its math functions the overloads and the meanings of the C++ library's.
bool isStd(const Decl &function) {
  return function.isInStdNamespace() || namespaceOf(function) == "cuda::std";
}

AST_MATCHER(FunctionDecl, isGlobalOrStd) { return isGlobal(Node) || isStd(Node); }

/// Leaves out the overloads for half, vector and complex types, and `std::min`'s references.
AST_MATCHER(FunctionDecl, takesOnlyNumbers) {
  return llvm::all_of(Node.parameters(), [](const ParmVarDecl *parameter) {
    const Type *type = parameter->getType()->getPointeeOrArrayElementType();
    return !parameter->getType()->isReferenceType() &&
           (type->isBuiltinType() || type->isEnumeralType());
  });
}

} // namespace

WrittenName writtenName(const CallExpr &call) {
  auto describe = [](const auto &reference) {
    const IdentifierInfo *name = reference.getNameInfo().getName().getAsIdentifierInfo();
    return WrittenName{name ? name->getName() : "", reference.getNameInfo().getLoc(),
                       reference.getQualifierLoc(), reference.hasExplicitTemplateArgs()};
  };
  const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
  if (const auto *resolved = dyn_cast<DeclRefExpr>(callee))
    return describe(*resolved);
  if (const auto *unresolved = dyn_cast<UnresolvedLookupExpr>(callee))
    return describe(*unresolved);
  return {};
}

SourceLocation CallReader::tableName(const CallExpr &call) const {
  WrittenName written = writtenName(call);
  return rules_.lookup(written.name).empty() || rules_.isIntrinsicName(written.name)
             ? SourceLocation()
             : written.token;
}

bool CallReader::callsLibrary(const CallExpr &call) const {
  static const DeclarationMatcher numeric = functionDecl(takesOnlyNumbers());
  const FunctionDecl *callee = call.getDirectCallee();
  return callsVendor(call) && !(callee && match(numeric, *callee, context_).empty());
}

bool CallReader::callsVendor(const CallExpr &call) const {
  static const DeclarationMatcher vendorFunction = functionDecl(isGlobalOrStd(), isFromLibrary());
  // A user's own table may describe a function that the user declares.
  static const DeclarationMatcher userFunction = functionDecl(isGlobalOrStd());

  WrittenName written = writtenName(call);
  if (written.hasTemplateArguments ||
      !llvm::is_contained(libraryQualifiers, qualifierText(written.qualifier, context_)))
    return false;
  if (const FunctionDecl *callee = call.getDirectCallee())
    return !match(rules_.isVendorName(written.name) ? vendorFunction : userFunction, *callee,
                  context_)
                .empty();

  // The arguments depend on a template, so any function of this name might be the one.
  const auto *lookup = dyn_cast<UnresolvedLookupExpr>(call.getCallee()->IgnoreParenImpCasts());
  return lookup && lookup->getNumDecls() != 0 && !userFunctions_.contains(written.name) &&
         llvm::all_of(lookup->decls(), [](const NamedDecl *found) {
           const Decl *function = found->getUnderlyingDecl();
           return isGlobal(*function) || isStd(*function);
         });
}

bool CallReader::isUsedInSkippedCode(SourceLocation token) const {
  return llvm::any_of(macrosAround(token, context_),
                      [&](StringRef macro) { return tokens_.skippedNames.contains(macro); });
}

bool CallReader::isInUse(StringRef part) {
  auto [known, isNew] = partsInUse_.try_emplace(part);
  if (isNew)
    known->second = llvm::none_of(rules_.definitions().headers,
                                  [&](const auto &each) { return each.second == part; }) ||
                    llvm::any_of(tokens_.vendorIncludes,
                                 [&](const auto &each) { return each.header == part; }) ||
                    llvm::any_of(tokens_.identifiers, [&](const auto &each) {
                      return each.first->getName().contains(part);
                    });
  return known->second;
}

bool CallReader::isLowered(const CallExpr &call) const {
  return rules_.isLoweredName(writtenName(call).name);
}

StringRef CallReader::loweredFrom(const CallExpr &call) const {
  return call.getType()->isSpecificBuiltinType(BuiltinType::Float)
             ? rules_.loweredFrom(writtenName(call).name)
             : "";
}

StringRef CallReader::obstacleOf(SourceLocation token) const {
  if (tokens_.quotedTokens.contains(context_.getSourceManager().getSpellingLoc(token)))
    return "a macro also turns it into a string or pastes it";
  // What a warp function becomes is right for every use.
  SmallString<32> buffer;
  const SourceManager &sources = context_.getSourceManager();
  StringRef name =
      Lexer::getSpelling(sources.getSpellingLoc(token), buffer, sources, context_.getLangOpts());
  if (llvm::any_of(rules_.lookup(name), std::mem_fn(&Rule::cudaOnly)))
    return "";
  return isUsedInSkippedCode(token) ? StringRef(usedInSkippedCode) : "";
}

bool CallReader::describe(const CallExpr &call, Node &node) {
  node.traits.isStd = call.getDirectCallee() && isStd(*call.getDirectCallee());
  return describe(writtenName(call), node);
}

bool CallReader::describe(const WrittenName &written, Node &node) {
  std::optional<Span> seen = locator_.seen(written.token);
  if (!seen)
    return false;
  std::string qualifier = qualifierText(written.qualifier, context_);
  node.name = written.name;
  node.traits.spelledStd = StringRef(qualifier).ends_with("std::");
  node.traits.isStd |= node.traits.spelledStd;
  Anchor &anchor = node.anchor.emplace(Anchor{*seen, *seen});

  const SourceManager &sources = context_.getSourceManager();
  std::optional<Span> name = locator_.spelled(written.token);
  if (!name) {
    anchor.obstacle = sources.isWrittenInScratchSpace(sources.getSpellingLoc(written.token))
                          ? "a macro pastes its name together"
                          : "its name is spelled in a macro from outside your files";
    return true;
  }
  anchor.span = *name;
  anchor.obstacle = obstacleOf(written.token);
  // What an overloaded name is lowered to depends on the types of all its uses.
  if (auto macros = macrosAround(written.token, context_);
      !macros.empty() && rules_.lookup(node.name).size() > 1 &&
      !rules_.isIntrinsicName(node.name) && tokens_.otherBuilds->uses(macros.front()))
    anchor.obstacle = usedInSkippedCode;
  if (locator_.text(*name) != node.name)
    anchor.obstacle = "a backslash splits its name";
  if (written.qualifier) {
    std::optional<Span> first = locator_.spelled(written.qualifier.getBeginLoc());
    Span whole = {name->file, first ? first->begin : 0, name->end};
    std::string text =
        first && first->file == name->file ? locator_.text(whole).take_front(256).str() : "";
    llvm::erase_if(text, [](char each) { return each == ' ' || each == '\t'; });
    if (StringRef macro = text; macro.consume_back(qualifier + node.name) &&
                                (macro.empty() || tokens_.emptyMacros.contains(macro))) {
      anchor.span = whole;
      checkEmptyQualifier(macro, node);
    } else {
      anchor.obstacle = "a macro, a comment or a line end separates its name from its qualifier";
    }
  }

  if (*name == *seen)
    anchor.seen = anchor.span;
  return true;
}

/// In `NS::expf`, a macro that is empty here may be `std` in the host's pass.
void CallReader::checkEmptyQualifier(StringRef macro, Node &node) const {
  for (const std::string &body : tokens_.skippedMacros.lookup(macro))
    if (llvm::is_contained(libraryQualifiers, body + "::"))
      node.traits.spelledStd |= !body.empty();
    else
      node.anchor->obstacle =
          "its qualifier is a macro that a skipped '#if' region defines otherwise";
}

} // namespace intrinsify
