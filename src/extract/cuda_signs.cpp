#include "extract/cuda_signs.h"

#include "extract/call_reader.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"
#include "ir/ptx.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace intrinsify {
namespace {

/// HIP's functions of these names assert that a mask has 64 bits.
bool passesNarrowMask(const CallExpr &call, const RuleSet &rules, const ASTContext &context) {
  ArrayRef<const Rule *> overloads = rules.lookup(writtenName(call).name);
  if (overloads.empty() || !overloads.front()->cudaOnly || call.getNumArgs() == 0 ||
      !rules.plays(overloads.front()->name, Role::TakesLaneMask))
    return false;
  QualType mask = call.getArg(0)->IgnoreImpCasts()->getType();
  return mask->isIntegerType() && context.getTypeSize(mask) <= lanesInWarp;
}

const FunctionDecl *functionUsedBy(const Stmt &statement) {
  if (const auto *name = dyn_cast<DeclRefExpr>(&statement))
    return dyn_cast<FunctionDecl>(name->getDecl());
  if (const auto *member = dyn_cast<MemberExpr>(&statement))
    return dyn_cast<FunctionDecl>(member->getMemberDecl());
  const auto *construct = dyn_cast<CXXConstructExpr>(&statement);
  return construct ? construct->getConstructor() : nullptr;
}

const Stmt *findNarrowMask(const FunctionDecl &function, const RuleSet &rules,
                           const llvm::StringSet<> &userFunctions) {
  return findStatement(function.getBody(), [&](const Stmt &statement) {
    const auto *call = dyn_cast<CallExpr>(&statement);
    return call && passesNarrowMask(*call, rules, function.getASTContext()) &&
           !userFunctions.contains(writtenName(*call).name);
  });
}

/// Leaves out the branches that a constant condition rules out.
void forEachLiveStatement(const Stmt *root, const ASTContext &context,
                          llvm::function_ref<void(const Stmt &)> visit) {
  walkStatements(root, [&](const Stmt &statement) {
    const auto *branch = dyn_cast<IfStmt>(&statement);
    bool holds = false;
    bool isDecided = branch && branch->getCond() && !branch->getCond()->isValueDependent() &&
                     branch->getCond()->EvaluateAsBooleanCondition(holds, context);
    if (isDecided)
      forEachLiveStatement(holds ? branch->getThen() : branch->getElse(), context, visit);
    else
      visit(statement);
    return !isDecided;
  });
}

/// A working program may hold PTX that no kernel reaches, since that is never assembled.
SourceLocation findReachedPtx(llvm::SetVector<const FunctionDecl *> reached) {
  SourceLocation found;
  for (size_t index = 0; index < reached.size() && found.isInvalid(); ++index)
    forEachLiveStatement(reached[index]->getBody(), reached[index]->getASTContext(),
                         [&](const Stmt &statement) {
                           if (const auto *assembly = dyn_cast<GCCAsmStmt>(&statement);
                               assembly && found.isInvalid() &&
                               ptx::vendorOf(assembly->getAsmString()) == ptx::Vendor::Nvidia)
                             found = assembly->getAsmLoc();
                           if (const FunctionDecl *used = functionUsedBy(statement);
                               used && used->hasBody(used) && isUserCode(*used))
                             reached.insert(used);
                         });
  return found;
}

/// The call whose mask of lanes `value` is, maybe after logic on its bits, or null.
const CallExpr *sourceOfMask(const Expr *value, const RuleSet &rules) {
  constexpr int mostSteps = 16;
  SmallVector<const Expr *> pending = {value};
  for (int step = 0; step < mostSteps && !pending.empty(); ++step) {
    value = pending.pop_back_val()->IgnoreParenImpCasts();
    if (const auto *call = dyn_cast<CallExpr>(value)) {
      const FunctionDecl *callee = call->getDirectCallee();
      ArrayRef<const Rule *> overloads = rules.lookup(writtenName(*call).name);
      // Where HIP's result is wider than CUDA's, it has a bit for each lane.
      if (callee && !isUserCode(*callee) && !overloads.empty() && overloads.front()->cudaOnly &&
          llvm::all_of(overloads,
                       [](const Rule *rule) { return rule->result == "unsigned int"; }) &&
          callee->getASTContext().getTypeSize(call->getType()) > lanesInWarp)
        return call;
    } else if (const auto *logic = dyn_cast<BinaryOperator>(value); logic && logic->isBitwiseOp()) {
      // A constant shows that only some of the lanes are wanted.
      if (!isa<IntegerLiteral>(logic->getRHS()->IgnoreParenImpCasts()))
        pending.append({logic->getLHS(), logic->getRHS()});
    } else if (const auto *sign = dyn_cast<UnaryOperator>(value)) {
      if (sign->getOpcode() == UO_Not)
        pending.push_back(sign->getSubExpr());
    } else if (const auto *variable = dyn_cast_or_null<VarDecl>(variableIn(value));
               variable && variable->getInit() && variable->getType()->getContainedAutoType()) {
      pending.push_back(variable->getInit());
    }
  }
  return nullptr;
}

/// Whether the code asks how wide a wave is, or takes the upper half of something.
bool mindsWidth(const Stmt &statement, const RuleSet &rules) {
  if (const auto *branch = dyn_cast<IfStmt>(&statement)) {
    const auto *test = dyn_cast_or_null<BinaryOperator>(
        branch->getCond() ? branch->getCond()->IgnoreParenImpCasts() : nullptr);
    return test && test->isComparisonOp() &&
           llvm::any_of(rules.lookup(nameIn(*test->getLHS()->IgnoreParenImpCasts())),
                        std::mem_fn(&Rule::isVariable));
  }
  const auto *shift = dyn_cast<BinaryOperator>(&statement);
  const auto *count =
      shift ? dyn_cast<IntegerLiteral>(shift->getRHS()->IgnoreParenImpCasts()) : nullptr;
  return count && shift->getOpcode() == BO_Shr && count->getValue() == lanesInWarp &&
         sourceOfMask(shift->getLHS(), rules);
}

} // namespace

std::vector<SourceLocation> findNarrowedMasks(ArrayRef<const FunctionDecl *> functions,
                                              const RuleSet &rules) {
  std::vector<SourceLocation> calls;
  for (const FunctionDecl *function : functions) {
    if (function->isDependentContext())
      continue;
    const ASTContext &context = function->getASTContext();
    size_t before = calls.size();
    forEachLiveStatement(function->getBody(), context, [&](const Stmt &statement) {
      const auto *cast = dyn_cast<ImplicitCastExpr>(&statement);
      if (cast && cast->getCastKind() == CK_IntegralCast && !cast->isPartOfExplicitCast() &&
          context.getTypeSize(cast->getType()) <= lanesInWarp)
        if (const CallExpr *call = sourceOfMask(cast->getSubExpr(), rules))
          calls.push_back(writtenName(*call).token);
    });
    if (calls.size() != before && findStatement(function->getBody(), [&](const Stmt &statement) {
          return mindsWidth(statement, rules);
        }))
      calls.resize(before);
  }
  return calls;
}

std::optional<SignOfCuda> findSignOfCuda(ArrayRef<const FunctionDecl *> functions,
                                         const TokenLog &tokens, const RuleSet &rules,
                                         const llvm::StringSet<> &userFunctions) {
  for (const TokenLog::Include &include : tokens.vendorIncludes)
    if (!include.isReplaced)
      return SignOfCuda{include.name, "this header"};

  llvm::SetVector<const FunctionDecl *> kernels;
  for (const FunctionDecl *function : functions) {
    if (function->isDependentContext())
      continue;
    if (const Stmt *call = findNarrowMask(*function, rules, userFunctions))
      return SignOfCuda{call->getBeginLoc(), "masks of 32 lanes"};
    if (function->hasAttr<CUDAGlobalAttr>())
      kernels.insert(function);
  }
  if (SourceLocation assembly = findReachedPtx(std::move(kernels)); assembly.isValid())
    return SignOfCuda{assembly, "inline PTX"};
  return std::nullopt;
}

} // namespace intrinsify
