#include "extract/intrinsic_reader.h"

#include "extract/fragments.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"
#include "extract/warp_hazards.h"
#include "ir/ptx.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

#include <cfloat>

using namespace clang;

namespace intrinsify {
namespace {

/// Beside an SDK we declare overloads for types whose header the user may never include.
bool takesUndefinedClass(const FunctionDecl &function) {
  return llvm::any_of(function.parameters(), [](const ParmVarDecl *parameter) {
    const RecordDecl *record = parameter->getType().getNonReferenceType()->getAsRecordDecl();
    return record && !isa<ClassTemplateSpecializationDecl>(record) && !record->getDefinition();
  });
}

/// Whether `source` is a constant that comes out the same if it is rounded to float first, on its
/// way to a type with this many bits of significand. With 0 bits, that type is not known.
bool convertsAlike(const Expr &source, unsigned bits, const ASTContext &context) {
  Expr::EvalResult constant;
  if (!source.getType()->isArithmeticType() || !source.EvaluateAsRValue(constant, context))
    return false;
  if (constant.Val.isInt())
    return constant.Val.getInt().getSignificantBits() <= FLT_MANT_DIG;
  if (!constant.Val.isFloat())
    return false;
  llvm::APFloat &value = constant.Val.getFloat();
  bool losesDigits = false;
  value.convert(llvm::APFloat::IEEEsingle(), llvm::RoundingMode::TowardZero, &losesDigits);
  // Only a value that float may put on a tie can be rounded twice.
  uint64_t tie = uint64_t(1) << (FLT_MANT_DIG - bits - 1);
  uint64_t dropped = value.bitcastToAPInt().getZExtValue() % (2 * tie);
  return !losesDigits || (bits != 0 && dropped != tie && dropped != tie - 1);
}

/// The outermost namespace around a declaration.
StringRef libraryOf(const Decl &declaration) {
  StringRef name;
  for (const DeclContext *scope = declaration.getDeclContext(); scope; scope = scope->getParent())
    if (const auto *space = dyn_cast<NamespaceDecl>(scope))
      name = space->getName();
  return name;
}

/// A function template's first argument, if that is a number.
std::string firstNumberOf(const FunctionDecl &function) {
  const TemplateArgumentList *arguments = function.getTemplateSpecializationArgs();
  if (!arguments || arguments->size() == 0 ||
      arguments->get(0).getKind() != TemplateArgument::Integral)
    return "";
  return llvm::toString(arguments->get(0).getAsIntegral(), 10);
}

class IntrinsicReader {
public:
  IntrinsicReader(const FunctionDecl &function, const RuleSet &rules, CallReader &calls,
                  Locator &locator)
      : function_(function), context_(function.getASTContext()), rules_(rules), calls_(calls),
        locator_(locator) {}

  FunctionIntrinsics read() {
    auto visitEach = [&](const Stmt &statement) { visit(statement); };
    if (const auto *constructor = dyn_cast<CXXConstructorDecl>(&function_))
      for (const CXXCtorInitializer *initializer : constructor->inits())
        if (initializer->isWritten())
          forEachStatement(initializer->getInit(), visitEach);
    forEachStatement(function_.getBody(), visitEach);
    for (auto [hazard, place] : findWarpHazards(function_, rules_))
      if (std::optional<Anchor> anchor = locator_.anchorOf(place))
        result_.hazards.push_back({hazard, *anchor});
    return std::move(result_);
  }

private:
  void visit(const Stmt &statement) {
    if (const auto *call = dyn_cast<CallExpr>(&statement); call && !context_.getLangOpts().HIP)
      visitCallOfLibrary(*call);
    if (const auto *assembly = dyn_cast<GCCAsmStmt>(&statement)) {
      visitAssembly(*assembly);
    } else if (const auto *operation = dyn_cast<CXXOperatorCallExpr>(&statement)) {
      visitOperator(*operation);
    } else if (const auto *member = dyn_cast<CXXMemberCallExpr>(&statement)) {
      if (const auto *conversion = dyn_cast_or_null<CXXConversionDecl>(member->getMethodDecl());
          conversion && isVendorClass(member->getObjectType()) &&
          member->getExprLoc() == member->getImplicitObjectArgument()->getExprLoc())
        addOperand("operator " + nameOf(conversion->getConversionType()), member->getObjectType(),
                   *member->getImplicitObjectArgument());
    } else if (const auto *call = dyn_cast<CallExpr>(&statement)) {
      visitCall(*call);
    } else if (const auto *construct = dyn_cast<CXXConstructExpr>(&statement);
               construct && construct->getNumArgs() == 1) {
      visitConversionTo(construct->getType(), *construct->getArg(0));
    }
  }

  void visitAssembly(const GCCAsmStmt &assembly) {
    std::optional<Span> seen = locator_.seen(assembly.getAsmLoc());
    std::string text = assembly.getAsmString();
    ptx::Vendor vendor = ptx::vendorOf(text);
    bool isPtx = vendor == ptx::Vendor::Unknown ? !context_.getLangOpts().HIP
                                                : vendor == ptx::Vendor::Nvidia;
    // An empty string is a compiler barrier.
    if (!seen || !isPtx || StringRef(text).trim().empty())
      return;
    std::optional<Span> spelled = locator_.spelled(assembly.getAsmLoc());
    AssemblySite &site = result_.assembly.emplace_back();
    site.keyword = {spelled.value_or(*seen), *seen,
                    spelled ? "" : "it is spelled in a macro from outside your files"};
    site.text = std::move(text);
    site.outputs = assembly.getNumOutputs();
    for (unsigned index = 0; index < assembly.getNumOutputs(); ++index)
      site.operandNames.emplace_back(assembly.getOutputName(index));
    for (unsigned index = 0; index < assembly.getNumInputs(); ++index)
      site.operandNames.emplace_back(assembly.getInputName(index));
    for (unsigned index = 0; index < site.operandNames.size(); ++index)
      site.constraints.push_back(index < site.outputs
                                     ? assembly.getOutputConstraint(index)
                                     : assembly.getInputConstraint(index - site.outputs));
    site.ordersMemory = assembly.isVolatile() || site.outputs == 0;
    for (unsigned index = 0; index < assembly.getNumClobbers(); ++index)
      site.ordersMemory |= assembly.getClobber(index) == "memory";
  }

  /// A matrix operation is known by the element type of its first factor, and any other function by
  /// its first parameter.
  std::string elementTypeOf(const CallExpr &call) const {
    std::optional<Fragment> factor =
        call.getNumArgs() < 2 ? std::nullopt : asFragment(call.getArg(1)->getType(), rules_);
    if (factor)
      return nameOf(factor->element);
    const FunctionDecl &callee = *call.getDirectCallee();
    return callee.param_empty() ? "" : nameOf(callee.getParamDecl(0)->getType());
  }

  /// The tables know a function of one of CUDA's libraries as `library::name`, whatever its class.
  void visitCallOfLibrary(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    StringRef library = callee && callee->getIdentifier() ? libraryOf(*callee) : "";
    if (library.empty() || library == "std" || isUserCode(*callee))
      return;
    std::string name = (library + "::" + callee->getName()).str();
    if (rules_.findDifference(name))
      if (std::optional<Anchor> anchor = locator_.anchorOf(call.getExprLoc()))
        result_.libraryCalls.push_back({name, firstNumberOf(*callee), *anchor});
  }

  void visitCall(const CallExpr &call) {
    WrittenName written = writtenName(call);
    const FunctionDecl *callee = call.getDirectCallee();
    if (!rules_.isIntrinsicName(written.name)) {
      if (callee && !written.name.empty() && !isUserCode(*callee) &&
          rules_.lookup(written.name).empty() && rules_.findDifference(written.name))
        if (std::optional<Anchor> anchor = locator_.anchorOf(written.token))
          result_.libraryCalls.push_back({written.name.str(), elementTypeOf(call), *anchor});
      return;
    }
    IntrinsicCall found{.runsOnHost = sideOf(function_) == Side::Both};
    if (calls_.callsVendor(call) && calls_.describe(call, found.call))
      found.rules = overloadsOf(call, written.name);
    if (found.rules.empty())
      return result_.foreignTokens.push_back(written.token);
    result_.calls.push_back(std::move(found));
    result_.tokens.push_back(written.token);
  }

  std::vector<uint32_t> overloadsOf(const CallExpr &call, StringRef name) const {
    std::vector<uint32_t> indices;
    auto add = [&](const FunctionDecl *function) {
      if (!function || takesUndefinedClass(*function))
        return;
      if (const Rule *rule = ruleFor(*function, rules_.lookup(name)))
        indices.push_back(rule->index);
    };
    if (call.getDirectCallee()) {
      add(call.getDirectCallee());
    } else {
      bool takesNumbers = false;
      for (const NamedDecl *visible :
           cast<OverloadExpr>(call.getCallee()->IgnoreParenImpCasts())->decls()) {
        const FunctionDecl *function = visible->getUnderlyingDecl()->getAsFunction();
        add(function);
        takesNumbers |= function && llvm::all_of(function->parameters(), [](const auto *each) {
                          return each->getType()->getPointeeOrArrayElementType()->isBuiltinType();
                        });
      }
      // An SDK's headers bring in half and bfloat16 unasked, where the stand-ins do not.
      llvm::erase_if(indices, [&](uint32_t index) {
        const Rule &rule = rules_.rules()[index];
        return takesNumbers &&
               llvm::any_of(rule.parameters,
                            [&](const Parameter &each) {
                              return rules_.definitions().types.contains(pointeeOf(each.type));
                            }) &&
               !calls_.isInUse(rule.header);
      });
    }
    llvm::sort(indices);
    indices.erase(llvm::unique(indices), indices.end());
    return indices;
  }

  /// Where there is no choice, the vendors may differ in a parameter's sign.
  const Rule *ruleFor(const FunctionDecl &function, ArrayRef<const Rule *> overloads) const {
    const Rule *generic = nullptr;
    for (const Rule *rule : overloads) {
      if (rule->parameters.size() != function.getNumParams())
        continue;
      if (overloads.size() == 1 ||
          llvm::equal(rule->parameters, function.parameters(),
                      [&](const Parameter &ours, const ParmVarDecl *theirs) {
                        return pointeeOf(ours.type) == nameOf(theirs->getType());
                      }))
        return rule;
      if (rule->takesAnyType())
        generic = rule;
    }
    return generic;
  }

  /// As the tables spell it, without a pointer or a reference.
  std::string nameOf(QualType type) const {
    if (QualType pointee = type->getPointeeType(); !pointee.isNull())
      type = pointee;
    std::string name =
        type.getCanonicalType().getUnqualifiedType().getAsString(context_.getPrintingPolicy());
    auto known = rules_.definitions().types.find(name);
    return known == rules_.definitions().types.end() ? name : known->second;
  }

  /// Most classes are no type of the tables', and it takes no printing to tell.
  bool isVendorClass(QualType type) const {
    const RecordDecl *record = type.getNonReferenceType()->getAsRecordDecl();
    return record && record->getIdentifier() && !isUserCode(*record) &&
           rules_.definitions().types.contains(record->getName());
  }

  void visitOperator(const CXXOperatorCallExpr &operation) {
    const FunctionDecl *callee = operation.getDirectCallee();
    if (!callee || operation.getNumArgs() != 2 || isUserCode(*callee))
      return;
    QualType type = operation.getArg(0)->getType();
    const Expr &right = *operation.getArg(1);
    if (operation.getOperator() == OO_Equal)
      visitConversionTo(type, right);
    else if (isVendorClass(type) && context_.hasSameUnqualifiedType(type, right.getType()))
      addOperand(callee->getNameAsString(), type,
                 isVendorClass(right.IgnoreUnlessSpelledInSource()->getType())
                     ? right
                     : *operation.getArg(0));
  }

  void visitConversionTo(QualType type, const Expr &source) {
    if (isVendorClass(type) && !source.isValueDependent())
      addOperand(nameOf(type), source.getType(), source, /*isConstructed=*/true);
  }

  void addOperand(const std::string &operation, QualType type, const Expr &operand,
                  bool isConstructed = false) {
    std::string typeName = nameOf(type);
    std::optional<Span> seen = locator_.seen(operand.getBeginLoc());
    const Difference *difference = rules_.findDifference(operation, [&](const Difference &each) {
      return llvm::is_contained(each.types, typeName);
    });
    if (!seen || !difference ||
        (isConstructed && convertsAlike(operand, difference->significandBits, context_)))
      return;
    Anchor anchor = {*seen, *seen};
    if (std::optional<Locator::Text> text = locator_.textOf(operand.getSourceRange());
        text && text->isPlain)
      anchor = {text->span, text->span};
    else
      anchor.obstacle = "its operand is in a macro";
    if (isConstructed && function_.getTemplateInstantiationPattern())
      anchor.obstacle = "its template may convert to other types";
    result_.operands.push_back({operation, typeName, anchor, isConstructed});
  }

  const FunctionDecl &function_;
  ASTContext &context_;
  const RuleSet &rules_;
  CallReader &calls_;
  Locator &locator_;
  FunctionIntrinsics result_;
};

} // namespace

FunctionIntrinsics readIntrinsics(const FunctionDecl &function, const RuleSet &rules,
                                  CallReader &calls, Locator &locator) {
  return IntrinsicReader(function, rules, calls, locator).read();
}

FunctionIntrinsics readVariable(const DeclRefExpr &use, const RuleSet &rules, CallReader &calls) {
  const Rule &rule = *rules.lookup(use.getDecl()->getName()).front();
  IntrinsicCall found{.rules = {rule.index}};
  if (!rule.isVariable ||
      !calls.describe({rule.name, use.getLocation(), use.getQualifierLoc()}, found.call))
    return {};
  return {.calls = {std::move(found)}, .tokens = {use.getLocation()}};
}

} // namespace intrinsify
