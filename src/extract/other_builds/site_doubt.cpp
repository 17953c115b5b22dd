#include "extract/other_builds/site_doubt.h"

#include "extract/other_builds/dependence.h"

#include "clang/AST/ASTContext.h"

using namespace clang;

namespace intrinsify {
namespace {

Variation ofConsumer(Consumer consumer, Dependence &dependence, OtherBuilds &builds) {
  if (const auto *declaration = dyn_cast<const ValueDecl *>(consumer)) {
    const auto *function = dyn_cast<FunctionDecl>(declaration);
    return function ? builds.ofResult(*function) |= dependence.ofResult(*function)
                    : dependence.ofType(*declaration);
  }
  const auto *expression = cast<const Expr *>(consumer);
  if (const auto *assignment = dyn_cast<BinaryOperator>(expression))
    return dependence.ofType(*assignment->getLHS());
  const auto *call = dyn_cast<CallExpr>(expression);
  if (!call)
    return dependence.ofType(*expression);
  return dependence.ofCallee(*call) |= dependence.ofDeducingArguments(*call);
}

/// A fix may add the suffix to a function's name, or drop it.
Variation ofOtherNames(const CallExpr &call, Variations &variations) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee || !callee->getIdentifier())
    return {};
  StringRef name = callee->getName();
  return variations.isDefinedOnlyElsewhere(name.str() + "f") ||
                 (name.ends_with("f") && variations.isDefinedOnlyElsewhere(name.drop_back()))
             ? Variation{Variation::Other, name}
             : Variation();
}

} // namespace

std::string findDoubt(const SiteSyntax &site, ArrayRef<Consumer> consumers, OtherBuilds &builds,
                      const ASTContext &context) {
  // An edit in the body of one definition of a macro is not in the builds that have another.
  std::optional<StringRef> home;
  for (SourceLocation anchor : site.anchors) {
    if (anchor.isInvalid())
      continue;
    if (builds.isInSplitStatement(anchor))
      return "a skipped '#if' region holds a part of its statement";
    auto macros = macrosAround(anchor, context);
    if (!macros.empty() && builds.uses(macros.front()))
      return usedInSkippedCode.str();
    home = !macros.empty() && home.value_or(macros.front()) == macros.front() ? macros.front() : "";
  }

  Dependence dependence(builds, context, home.value_or(""));
  Variation variation;
  for (const Expr *input : site.inputs)
    variation |= dependence.ofType(*input);
  for (const Expr *constant : site.constants)
    variation |= dependence.ofValue(*constant);
  for (const Expr *operation : site.operations)
    if (const auto *call = dyn_cast<CallExpr>(operation))
      (variation |= dependence.ofCallee(*call)) |= ofOtherNames(*call, builds.variations());
    else
      variation |= dependence.ofMacros(operation->getExprLoc());
  for (Consumer consumer : consumers)
    variation |= ofConsumer(consumer, dependence, builds);
  return describeDoubt(variation);
}

} // namespace intrinsify
