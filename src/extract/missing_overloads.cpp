#include "extract/missing_overloads.h"

#include "extract/call_reader.h"
#include "extract/user_code.h"
#include "ir/operand_types.h"

#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

/// How HIP's overloads fail the call, or empty. Those for the device take two integers of one
/// type, and all others as doubles. The host has only the one for int.
StringRef faultOf(const CallExpr &call, const FunctionDecl *caller, const ASTContext &context) {
  const FunctionDecl &callee = *call.getDirectCallee();
  if (isUserCode(callee) || !isGlobal(callee) || call.getNumArgs() != 2 ||
      !call.getType()->isArithmeticType())
    return "";
  if (call.getType() != context.IntTy && (!caller || sideOf(*caller) != Side::Device))
    return hostNumbers;
  QualType left = call.getArg(0)->IgnoreImpCasts()->getType();
  QualType right = call.getArg(1)->IgnoreImpCasts()->getType();
  if (!call.getType()->isIntegerType() || context.hasSameUnqualifiedType(left, right) ||
      (caller && sideOf(*caller) == Side::Host))
    return "";
  // An enumerator is no number to HIP's template, so it leaves only the overload for int.
  bool hasEnumerator = left->isEnumeralType() || right->isEnumeralType();
  return hasEnumerator && call.getType() == context.IntTy ? "" : mixedIntegers;
}

/// By its text alone, whether the name is called, and is not a member's or a namespace's.
bool seemsGlobalCall(Span name, const Locator &locator) {
  StringRef before = locator.text({name.file, 0, name.begin}).rtrim();
  if (before.consume_back("::"))
    return before.empty() ||
           !(llvm::isAlnum(before.back()) || StringRef("_>").contains(before.back()));
  return locator.text({name.file, name.end, UINT32_MAX}).ltrim().starts_with('(') &&
         !before.ends_with('.') && !before.ends_with("->");
}

} // namespace

std::vector<OperandSite> readMissingOverloads(const Declarations &found, const TokenLog &tokens,
                                              const RuleSet &rules, const ASTContext &context,
                                              Locator &locator) {
  std::vector<OperandSite> sites;
  auto add = [&](StringRef name, StringRef fault, SourceLocation token) {
    if (std::optional<Span> seen = locator.seen(token); seen && !fault.empty())
      sites.push_back({name.str(), fault.str(), {*seen, *seen}});
  };
  llvm::DenseSet<SourceLocation> resolved = found.namesakes;
  for (auto [call, caller] : found.overloadedCalls) {
    WrittenName written = writtenName(*call);
    if (written.name.empty())
      continue;
    resolved.insert(written.token);
    add(written.name, faultOf(*call, caller, context), written.token);
  }
  // The others are in a statement that did not parse, or a template with no instantiation.
  for (SourceLocation token : tokens.names)
    if (std::optional<Span> name = resolved.contains(token) ? std::nullopt : locator.spelled(token);
        name && lacksOverloads(locator.text(*name), rules) && seemsGlobalCall(*name, locator))
      add(locator.text(*name), unknownTypes, token);
  return sites;
}

std::vector<OperandSite> readVendorFields(const Declarations &found, const RuleSet &rules,
                                          Locator &locator) {
  std::vector<OperandSite> sites;
  for (const MemberExpr *field : found.vendorFields) {
    std::string name = field->getMemberDecl()->getQualifiedNameAsString();
    if (std::optional<Span> seen =
            rules.findDifference(name) ? locator.seen(field->getMemberLoc()) : std::nullopt)
      sites.push_back({name, unknownTypes.str(), {*seen, *seen}});
  }
  return sites;
}

} // namespace intrinsify
