#include "extract/labels/label_reader.h"

#include "extract/error_index.h"
#include "extract/labels/calls.h"
#include "extract/labels/declaration.h"
#include "extract/labels/ir_types.h"
#include "extract/user_code.h"

#include "llvm/IR/LLVMContext.h"

using namespace clang;

namespace intrinsify {
namespace {

using Status = IntrinsicMatch::Status;
using llvm::createStringError;

/// Fills in `result`. The error says why it gets no edit.
llvm::Error read(const FunctionDecl &function, const LabelContext &context, bool hasErrors,
                 UseIndex &uses, llvm::LLVMContext &ir, LabelledFunction &result) {
  bool isHost = sideOf(function) == Side::Host;
  llvm::FunctionType *type = hasErrors || isHost ? nullptr : irTypeOf(function, ir);
  // Only NVPTX returns a class as its members. Elsewhere the ABI may pack them.
  if (function.getReturnType()->isRecordType() && result.family != Family::Nvptx)
    type = nullptr;
  IntrinsicMatch intrinsic = matchIntrinsic(result.label, type, ir);
  result.fault = intrinsic.fault;
  if (intrinsic.status == Status::Unknown)
    return createStringError("only its author knows what should take its place");
  if (intrinsic.status == Status::Mismatch)
    return createStringError("either the label or the types may be what is meant");
  if (hasErrors)
    return createStringError("its declaration, or its function, did not parse");
  if (isHost)
    return createStringError("it is a host function");
  if (!type)
    return createStringError("its type in IR depends on a template, or on how a class is passed");

  // Clang's class is not the intrinsic's literal struct, so the call gets none of its attributes.
  if (type->getReturnType()->isStructTy() && isPure(intrinsic.id, type))
    result.fault = "returns a class, with which the back end cannot select it";

  std::vector<LabelRule> rules = rulesFor(intrinsic, context.rules);
  if (!rules.empty() && rules.front().kind == LabelRule::Kind::Keep)
    return createStringError(rules.front().text);
  std::optional<Definition> definition = define(function, type, intrinsic, rules);
  if (!definition && intrinsic.status == Status::Retired && !rules.empty())
    return createStringError("it is declared as '" + printed(*type) +
                             "', which no rule for it accepts");
  if (!definition)
    return createStringError("neither Clang nor the rules have a builtin for it with these types");
  result.builtin = definition->builtin;
  result.becomesPtx = definition->isPtx;
  result.becomesTemplate = definition->constants.any();
  // A definition would change which function the engine takes a call of that name for.
  if (function.getIdentifier() && !context.rules.lookup(function.getName()).empty())
    return createStringError("it has the name of a library function");
  if (llvm::Error error =
          editDeclaration(function, *definition, result.family, context.locator, uses)
              .moveInto(result.definition))
    return error;
  return result.becomesTemplate
             ? moveConstants(function, definition->constants, context, uses).moveInto(result.calls)
             : llvm::Error::success();
}

} // namespace

StringRef llvmLabelOf(const FunctionDecl &function) {
  const auto *label = function.getAttr<AsmLabelAttr>();
  return label && !label->isInherited() && label->getLabel().starts_with("llvm.")
             ? label->getLabel()
             : "";
}

std::vector<LabelledFunction> readLabels(ArrayRef<const FunctionDecl *> functions,
                                         const LabelContext &context) {
  if (functions.empty())
    return {};
  llvm::LLVMContext ir;
  UseIndex uses(context);
  ErrorIndex errors(context.errors, functions.front()->getASTContext().getSourceManager());
  std::vector<LabelledFunction> results;
  for (const FunctionDecl *function : functions) {
    // The template itself speaks for its instantiations.
    const auto *outer = dyn_cast<FunctionDecl>(function->getLexicalDeclContext());
    std::optional<Anchor> anchor = context.locator.anchorOf(function->getLocation());
    if (!anchor || function->isTemplateInstantiation() ||
        (outer && outer->isTemplateInstantiation()))
      continue;
    LabelledFunction &result = results.emplace_back();
    result.anchor = *anchor;
    result.label = llvmLabelOf(*function);
    result.family = familyOfIntrinsic(result.label);
    result.anchor.obstacle =
        toString(read(*function, context, !errors.touching(*function).empty(), uses, ir, result));
  }
  return results;
}

} // namespace intrinsify
