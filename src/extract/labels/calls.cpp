#include "extract/labels/calls.h"

#include "extract/labels/definition.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace intrinsify {
namespace {

llvm::Error refuse(const Twine &use) {
  return llvm::createStringError("its calls must change too, to pass constants, and " + use);
}

/// In a template, Clang cannot tell yet whether a value is a constant.
bool readsVariable(const Stmt *statement) {
  if (!statement || isa<UnaryExprOrTypeTraitExpr>(statement))
    return false;
  const auto *name = dyn_cast<DeclRefExpr>(statement);
  const auto *variable = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
  return (variable && !variable->isConstexpr()) || isa<CXXThisExpr>(statement) ||
         llvm::any_of(statement->children(), readsVariable);
}

class CallEditor {
public:
  CallEditor(const FunctionDecl &function, const llvm::SmallBitVector &constants,
             const LabelContext &context)
      : function_(function), ast_(function.getASTContext()), constants_(constants),
        context_(context) {}

  llvm::Expected<std::vector<LabelEdit>> run(UseIndex &uses) {
    if (context_.tokens.skippedNames.contains(function_.getName()))
      return refuse("a skipped #if region uses its name");
    for (auto [call, callee] : uses.callsOf(function_))
      if (llvm::Error error = visit(*call, callee))
        return error;
    for (SourceLocation location : uses.mentionsOf(function_))
      if (location != function_.getLocation() && !callees_.contains(location))
        return refuse("its name is also used other than in a call from device code");
    return std::move(edits_);
  }

private:
  llvm::Error visit(const CallExpr &call, SourceLocation callee) {
    if (call.getNumArgs() != constants_.size() ||
        llvm::any_of(call.arguments(), llvm::IsaPred<PackExpansionExpr>))
      return refuse("one does not spell out each argument");
    for (unsigned index : constants_.set_bits())
      if (const Expr *argument = call.getArg(index); argument->isValueDependent()
                                                         ? readsVariable(argument)
                                                         : !argument->isCXX11ConstantExpr(ast_))
        return refuse("one passes a variable for argument " + Twine(index + 1));
    if (!callees_.insert(callee).second)
      return llvm::Error::success();

    std::optional<Span> name = context_.locator.spelled(callee);
    std::vector<Span> arguments;
    for (const Expr *argument : call.arguments())
      if (auto text = context_.locator.textOf(argument->getSourceRange());
          text && text->isPlain && (arguments.empty() || arguments.back().end < text->span.begin))
        arguments.push_back(text->span);
    if (!name || callee.isMacroID() || arguments.size() != constants_.size())
      return refuse("a macro writes one");
    if (context_.locator.text({name->file, name->end, arguments.back().end}).contains('#'))
      return refuse("one holds a directive");

    std::vector<std::string> moved;
    for (unsigned index : constants_.set_bits())
      moved.push_back(templateArgument(*call.getArg(index), context_.locator.text(arguments[index]),
                                       function_.getParamDecl(index)->getType()));
    edits_.push_back({{name->file, name->end, name->end}, "<" + llvm::join(moved, ", ") + ">"});
    llvm::append_range(edits_, dropItems(arguments, constants_));
    return llvm::Error::success();
  }

  /// A template argument may not narrow, nor hold a bare `>`.
  std::string templateArgument(const Expr &argument, StringRef text, QualType type) const {
    const Expr *written = argument.IgnoreUnlessSpelledInSource();
    const auto *literal = dyn_cast<IntegerLiteral>(written);
    bool fits =
        literal && written->getBeginLoc().isFileID()
            ? literal->getValue().getActiveBits() <= std::max(ast_.getIntWidth(type) - 1, 1U)
            : ast_.hasSameUnqualifiedType(written->getType(), type);
    if (!fits && !type->isEnumeralType())
      return "static_cast<" + typeName(type.getCanonicalType(), ast_) + ">(" + text.str() + ")";
    bool isSafe = !isa<BinaryOperator, ConditionalOperator>(written) ||
                  (!text.contains('>') && written->getBeginLoc().isFileID());
    return isSafe ? text.str() : "(" + text.str() + ")";
  }

  const FunctionDecl &function_;
  const ASTContext &ast_;
  const llvm::SmallBitVector &constants_;
  const LabelContext &context_;
  llvm::DenseSet<SourceLocation> callees_;
  std::vector<LabelEdit> edits_;
};

} // namespace

std::vector<LabelEdit> dropItems(ArrayRef<Span> items, const llvm::SmallBitVector &dropped) {
  std::vector<LabelEdit> edits;
  bool keptOne = false;
  for (auto [index, item] : llvm::enumerate(items)) {
    Span span = item;
    if (keptOne)
      span.begin = items[index - 1].end;
    else if (index + 1 < items.size())
      span.end = items[index + 1].begin;
    if (dropped[index])
      edits.push_back({span});
    else
      keptOne = true;
  }
  return edits;
}

llvm::Expected<std::vector<LabelEdit>> moveConstants(const FunctionDecl &function,
                                                     const llvm::SmallBitVector &constants,
                                                     const LabelContext &context, UseIndex &uses) {
  return CallEditor(function, constants, context).run(uses);
}

} // namespace intrinsify
