#include "extract/tree_reader.h"

#include "extract/user_code.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

#include <cfloat>

using namespace clang;

namespace intrinsify {
namespace {

using Kind = Node::Kind;

/// The object that the expression converts with no cast, if it does.
const Expr *implicitlyConverted(const Expr &expression) {
  const auto *call = dyn_cast<CXXMemberCallExpr>(&expression);
  return call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()) &&
                 call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange()
             ? call->getImplicitObjectArgument()
             : nullptr;
}

std::optional<double> literalValue(const Expr &expression) {
  if (const auto *sign = dyn_cast<UnaryOperator>(&expression);
      sign && sign->getOpcode() == UO_Minus) {
    std::optional<double> magnitude = literalValue(*sign->getSubExpr());
    return magnitude && !sign->getType()->isUnsignedIntegerType()
               ? std::optional(sign->getType()->isIntegerType() ? 0 - *magnitude : -*magnitude)
               : std::nullopt;
  }
  if (const auto *integer = dyn_cast<IntegerLiteral>(&expression))
    return integer->getValue().roundToDouble();
  const auto *floating = dyn_cast<FloatingLiteral>(&expression);
  return floating ? std::optional(floating->getValueAsApproximateDouble()) : std::nullopt;
}

/// Whether the float, printed with as many digits as its literal has, reads otherwise.
bool dropsDigits(StringRef literal, double value) {
  StringRef mantissa = literal.take_until([](char each) { return llvm::isAlpha(each); });
  int digits = int(llvm::count_if(mantissa.trim("0.'"), llvm::isDigit));
  double written = 0;
  if (digits <= FLT_DIG || literal.starts_with_insensitive("0x") ||
      !llvm::to_float(literal.drop_back(), written))
    return false;
  char printed[64];
  std::snprintf(printed, sizeof printed, "%.*e", std::min(digits, DBL_DECIMAL_DIG) - 1, value);
  return std::strtod(printed, nullptr) != written;
}

/// The call, if a library's function of halves gets a double that is no constant.
const CallExpr *halfCallOfDouble(const Expr &expression) {
  const Expr *object = implicitlyConverted(expression);
  const auto *call =
      object && isHalf(object->getType()) ? dyn_cast<CallExpr>(&asWritten(*object)) : nullptr;
  if (!call || isa<CXXOperatorCallExpr>(call) || !call->getDirectCallee() ||
      isUserCode(*call->getDirectCallee()))
    return nullptr;
  return llvm::any_of(call->arguments(),
                      [](const Expr *argument) {
                        const Expr *written = argument->IgnoreUnlessSpelledInSource();
                        return isHalf(argument->getType()) &&
                               classify(written->getType()) == ValueType::Double &&
                               !literalValue(*written);
                      })
             ? call
             : nullptr;
}

/// Clang declares the likes of `threadIdx.x` as properties, and takes reading one for a side
/// effect.
bool hasSideEffects(const Expr &expression, const ASTContext &context) {
  if (const auto *property = dyn_cast<PseudoObjectExpr>(&expression))
    return !isa<MSPropertyRefExpr>(property->getSyntacticForm());
  const auto *binary = dyn_cast<BinaryOperator>(&expression);
  const auto *unary = dyn_cast<UnaryOperator>(&expression);
  bool onlyReads = (binary && !binary->isAssignmentOp()) ||
                   (unary && !unary->isIncrementDecrementOp()) ||
                   isa<ArraySubscriptExpr, MemberExpr, ParenExpr, CastExpr>(expression);
  if (!onlyReads || expression.isInstantiationDependent())
    return expression.HasSideEffects(context);
  return expression.getType().isVolatileQualified() ||
         llvm::any_of(expression.children(), [&](const Stmt *child) {
           return hasSideEffects(*cast<Expr>(child), context);
         });
}

} // namespace

ValueType classify(QualType type) {
  type = type.getNonReferenceType();
  if (type->isSpecificBuiltinType(BuiltinType::Float))
    return ValueType::Float;
  if (type->isSpecificBuiltinType(BuiltinType::Double))
    return ValueType::Double;
  // An enumeration in a template has no size yet.
  if (type->isIntegralOrUnscopedEnumerationType() && !type->isDependentType())
    return ValueType::Integer;
  return type->isTemplateTypeParmType() ? ValueType::Parameter : ValueType::Other;
}

bool isHalf(QualType type) {
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  return record && !isUserCode(*record) && record->isCompleteDefinition() &&
         !record->isInvalidDecl() && !type->isDependentType() &&
         record->getASTContext().getTypeSize(type) == 16 &&
         record->getASTContext().getTypeAlign(type) == 16 &&
         std::distance(record->field_begin(), record->field_end()) == 1;
}

const Expr &asWritten(const Expr &expression) {
  const Expr *inner = expression.IgnoreParenImpCasts();
  while (isa<MaterializeTemporaryExpr, FullExpr, CXXBindTemporaryExpr>(inner))
    inner = inner->IgnoreImplicit()->IgnoreParenImpCasts();
  return *inner;
}

Kind kindOf(const Expr &expression, const CallReader &calls, const SourceManager &sources) {
  if (const auto *call = dyn_cast<CallExpr>(&expression))
    return (calls.tableName(*call).isValid() ? calls.callsLibrary(*call)
                                             : !calls.loweredFrom(*call).empty()) &&
                   isUserCode(call->getBeginLoc(), sources)
               ? Kind::Call
               : Kind::Input;
  auto isFloating = [&](QualType type) {
    return !type.isNull() && (type->isRealFloatingType() || expression.isTypeDependent());
  };
  if (const auto *compound = dyn_cast<CompoundAssignOperator>(&expression))
    return isFloating(compound->getComputationResultType()) &&
                   llvm::is_contained({BO_AddAssign, BO_SubAssign, BO_MulAssign, BO_DivAssign},
                                      compound->getOpcode())
               ? Kind::Arithmetic
               : Kind::Input;
  const auto *binary = dyn_cast<BinaryOperator>(&expression);
  if (binary && (binary->isRelationalOp() || binary->isEqualityOp()))
    return isFloating(binary->getLHS()->getType()) ? Kind::Comparison : Kind::Input;
  if (!isFloating(expression.getType()))
    return Kind::Input;
  if (binary && llvm::is_contained({BO_Add, BO_Sub, BO_Mul, BO_Div}, binary->getOpcode()))
    return Kind::Arithmetic;
  if (const auto *unary = dyn_cast<UnaryOperator>(&expression))
    if (llvm::is_contained({UO_Plus, UO_Minus}, unary->getOpcode()))
      return Kind::Sign;
  // With a user's operators in scope, Clang keeps a template's arithmetic as calls.
  return isa<ConditionalOperator>(expression) ? Kind::Choice : Kind::Input;
}

Node TreeReader::describe(const Expr &expression) const {
  Node node;
  QualType type = expression.getType();
  if (type->isArrayType())
    type = context_.getArrayDecayedType(type);
  node.type = classify(type);
  if (node.type == ValueType::Integer || type->isPointerType())
    node.typeName = type.getCanonicalType().getUnqualifiedType().getAsString();
  if (node.type == ValueType::Integer) {
    node.traits.isSigned = type->isSignedIntegerOrEnumerationType();
    node.integerBits = context_.getIntWidth(type) - node.traits.isSigned;
  }
  return node;
}

SourceRange TreeReader::add(const Expr &parenthesised) {
  const Expr &expression = asWritten(parenthesised);
  size_t firstNode = nodes.size();
  size_t firstToken = tokens.size();
  Node node = describe(expression);
  node.kind = kindOf(expression, readers_.calls, context_.getSourceManager());
  // These stand alone, since their value goes to a variable or is a truth.
  if (depth_ > 0 && (node.kind == Kind::Comparison || isa<CompoundAssignOperator>(expression)))
    node.kind = Kind::Input;

  ++depth_;
  SourceRange range;
  if (node.kind != Kind::Input && node.kind != Kind::Call) {
    range = addOperator(node, expression);
  } else {
    range = expression.getSourceRange();
    if (node.kind == Kind::Input || !addCall(node, cast<CallExpr>(expression)))
      addLeaf(node, expression);
  }
  --depth_;

  if (node.kind != Kind::Comparison && !isa<ConditionalOperator>(expression))
    if (std::optional<Locator::Text> text = readers_.locator.textOf(range)) {
      node.text = text->span;
      node.traits.isPlain = text->isPlain;
      // Clang puts a literal in the place of a template's argument too.
      StringRef digits = readers_.locator.text(text->span).ltrim('-');
      node.traits.isLiteral =
          node.kind == Kind::Constant && !text->isMacroUse && literalValue(expression) &&
          (llvm::isDigit(digits.front()) || digits.front() == '.') && !digits.contains('\\');
    }
  if (node.kind == Kind::Call || !node.operands.empty())
    syntax.operations.push_back(&expression);
  else
    (node.value ? syntax.constants : syntax.inputs).push_back(&expression);
  SourceLocation anchor;
  if (node.isConstant() && node.type != ValueType::Integer)
    anchor = anchorConstant(node, parenthesised, range, firstNode, firstToken);
  else if (node.kind == Kind::Call)
    anchor = readers_.calls.tableName(cast<CallExpr>(expression));
  syntax.anchors.resize(nodes.size());
  syntax.anchors.push_back(anchor);
  nodes.push_back(std::move(node));
  const auto *parentheses = dyn_cast<ParenExpr>(parenthesised.IgnoreImplicit());
  return parentheses ? parentheses->getSourceRange() : range;
}

void TreeReader::addLeaf(Node &node, const Expr &expression) {
  node.kind = Kind::Input;
  if (const auto *literal = dyn_cast<FloatingLiteral>(&expression);
      literal && node.type != ValueType::Other) {
    node.kind = Kind::Constant;
    node.value = literal->getValueAsApproximateDouble();
    tokens.emplace_back(literal->getLocation(), Span());
    SmallString<32> buffer;
    const SourceManager &sources = context_.getSourceManager();
    node.traits.dropsDigits =
        node.type == ValueType::Float &&
        dropsDigits(Lexer::getSpelling(sources.getSpellingLoc(literal->getLocation()), buffer,
                                       sources, context_.getLangOpts()),
                    *node.value);
    return;
  }
  Expr::EvalResult folded;
  if (node.type == ValueType::Integer && !expression.isValueDependent() &&
      !expression.containsErrors() && expression.EvaluateAsInt(folded, context_) &&
      folded.Val.getInt().getSignificantBits() <= DBL_MANT_DIG) {
    node.kind = Kind::Constant;
    node.value = folded.Val.getInt().roundToDouble(folded.Val.getInt().isSigned());
  } else if (const auto *cast = dyn_cast<ExplicitCastExpr>(&expression);
             cast && node.type != ValueType::Integer) {
    node.value = literalValue(asWritten(*cast->getSubExpr()));
    if (node.value && node.type == ValueType::Float)
      node.value = float(*node.value);
  }
  if (const CallExpr *call = halfCallOfDouble(expression))
    node.traits.narrowsToHalf = readers_.calls.describe(*call, node);
  node.origin = readers_.origins.of(expression);
  node.identity = identityOf(expression);
  scanInside_(expression);
}

uint32_t TreeReader::identityOf(const Expr &expression) {
  if (hasSideEffects(expression, context_)) {
    // It may change any value that was read before.
    lastIdentity_ += identities_.size();
    identities_.clear();
    return 0;
  }
  if (expression.getType().isVolatileQualified())
    return 0;
  llvm::FoldingSetNodeID profile;
  expression.Profile(profile, context_, /*Canonical=*/true);
  return identities_.try_emplace(profile, lastIdentity_ + identities_.size() + 1).first->second;
}

SourceRange TreeReader::addOperator(Node &node, const Expr &expression) {
  auto addOperand = [&](const Expr *operand) {
    SourceRange range = add(*operand);
    node.operands.push_back(nodes.size() - 1);
    return range;
  };
  if (const auto *choice = dyn_cast<ConditionalOperator>(&expression)) {
    node.name = "?:";
    SourceRange condition = choice->getCond()->getSourceRange();
    if (std::optional<Locator::Text> text = readers_.locator.textOf(condition))
      node.text = text->span;
    if (choice->getCond()->HasSideEffects(context_))
      identityOf(*choice->getCond());
    scanCondition_(*choice->getCond());
    addOperand(choice->getTrueExpr());
    return {condition.getBegin(), addOperand(choice->getFalseExpr()).getEnd()};
  }

  SourceRange range;
  if (const auto *sign = dyn_cast<UnaryOperator>(&expression)) {
    node.name = UnaryOperator::getOpcodeStr(sign->getOpcode());
    range = {sign->getOperatorLoc(), addOperand(sign->getSubExpr()).getEnd()};
  } else {
    const auto &binary = cast<BinaryOperator>(expression);
    node.name = binary.getOpcodeStr();
    range.setBegin(addOperand(binary.getLHS()).getBegin());
    range.setEnd(addOperand(binary.getRHS()).getEnd());
    if (node.kind == Kind::Comparison && binary.getOperatorLoc().isFileID())
      node.text = readers_.locator.spelled(binary.getOperatorLoc());
  }
  if (node.kind != Kind::Comparison &&
      llvm::all_of(node.operands, [&](uint32_t each) { return nodes[each].isConstant(); })) {
    double first = *nodes[node.operands.front()].value;
    double last = *nodes[node.operands.back()].value;
    node.value = node.type == ValueType::Float ? node.apply(float(first), float(last))
                                               : node.apply(first, last);
  }
  return range;
}

/// A macro that is all constant becomes one leaf, so that it is cast where it is used.
SourceLocation TreeReader::anchorConstant(Node &node, const Expr &parenthesised, SourceRange range,
                                          size_t firstNode, size_t firstToken) {
  std::optional<Locator::Text> text = readers_.locator.textOf(range);
  for (const auto *each = dyn_cast<ParenExpr>(parenthesised.IgnoreImplicit()); each;
       each = dyn_cast<ParenExpr>(each->getSubExpr()->IgnoreImplicit()))
    if (std::optional<Locator::Text> outer = readers_.locator.textOf(each->getSourceRange());
        outer && outer->isMacroUse) {
      text = outer;
      break;
    }
  if (!node.operands.empty() && (!text || !text->isMacroUse))
    return {};
  for (const Node &inner : ArrayRef(nodes).drop_front(firstNode))
    node.traits.dropsDigits |= inner.traits.dropsDigits;
  nodes.resize(firstNode);
  node.operands.clear();
  node.kind = Kind::Constant;

  std::optional<Span> seen = readers_.locator.seen(text ? text->start : range.getBegin());
  if (text) {
    node.text = text->span;
    node.traits.isPlain = text->isPlain;
    node.traits.isLiteral &= !text->isMacroUse;
    node.anchor = {text->span, text->start.isFileID() ? text->span : seen.value_or(text->span),
                   readers_.calls.obstacleOf(text->start).str()};
    const SourceManager &sources = context_.getSourceManager();
    if (text->start.isMacroID() && sources.getImmediateExpansionRange(text->start).getBegin() ==
                                       sources.getImmediateExpansionRange(text->start).getEnd())
      node.anchor->obstacle =
          "its constant is only a part of a macro; put the macro's body in parentheses";
  } else if (seen) {
    node.anchor = {*seen, *seen, "its constant is in a macro from outside your files"};
  }
  for (auto &[token, span] : MutableArrayRef(tokens).drop_front(firstToken))
    span = text ? text->span : Span();
  return text ? text->start : range.getBegin();
}

bool TreeReader::addCall(Node &node, const CallExpr &call) {
  if (SourceLocation name = readers_.calls.tableName(call); name.isInvalid()) {
    node.name = readers_.calls.loweredFrom(call);
  } else if (readers_.calls.describe(call, node)) {
    if (mayBeConstant_)
      node.anchor->obstacle = "it may have to be a constant expression";
    tokens.emplace_back(name, node.anchor->span);
  } else {
    return false;
  }
  for (const Expr *argument : call.arguments()) {
    SourceRange range = add(*argument);
    node.operands.push_back(nodes.size() - 1);
    // Another overload may take the object itself.
    if (implicitlyConverted(asWritten(*argument)))
      nodes.back().type = ValueType::Other;
    if (node.anchor && nodes.back().type != ValueType::Other)
      nodes.back().argumentText =
          readers_.locator.argumentText(range, node.anchor->span, call.getRParenLoc());
  }
  return true;
}

} // namespace intrinsify
