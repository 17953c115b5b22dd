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

} // namespace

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
