#include "match/cuda_signs.h"

#include "intrinsify/ptx.h"
#include "match/call_reader.h"
#include "match/user_code.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace intrinsify {
namespace {

/// HIP's functions of these names assert that a mask has 64 bits.
bool passesNarrowMask(const CallExpr &call, const RuleSet &rules, const ASTContext &context) {
  ArrayRef<const Rule *> overloads = rules.lookup(writtenName(call).name);
  if (overloads.empty() || !overloads.front()->cudaOnly || call.getNumArgs() == 0 ||
      !llvm::any_of(overloads.front()->parameters,
                    [](const Parameter &each) { return each.name == "members"; }))
    return false;
  QualType mask = call.getArg(0)->IgnoreImpCasts()->getType();
  return mask->isIntegerType() && context.getTypeSize(mask) <= 32;
}

const FunctionDecl *functionUsedBy(const Stmt &statement) {
  if (const auto *name = dyn_cast<DeclRefExpr>(&statement))
    return dyn_cast<FunctionDecl>(name->getDecl());
  if (const auto *member = dyn_cast<MemberExpr>(&statement))
    return dyn_cast<FunctionDecl>(member->getMemberDecl());
  const auto *construct = dyn_cast<CXXConstructExpr>(&statement);
  return construct ? construct->getConstructor() : nullptr;
}

/// Pops the next statement of a walk in source order, and pushes what is in it.
const Stmt *advance(std::vector<const Stmt *> &pending) {
  const Stmt *statement = pending.back();
  pending.pop_back();
  if (statement && !isa<LambdaExpr>(statement))
    llvm::append_range(pending, llvm::reverse(llvm::to_vector(statement->children())));
  return statement;
}

SourceLocation findNarrowMask(const FunctionDecl &function, const RuleSet &rules,
                              const llvm::StringSet<> &userFunctions) {
  for (std::vector<const Stmt *> pending = {function.getBody()}; !pending.empty();)
    if (const auto *call = dyn_cast_or_null<CallExpr>(advance(pending));
        call && passesNarrowMask(*call, rules, function.getASTContext()) &&
        !userFunctions.contains(writtenName(*call).name))
      return call->getBeginLoc();
  return {};
}

/// A working program may hold PTX that no kernel reaches, since that is never assembled.
SourceLocation findReachedPtx(llvm::SetVector<const FunctionDecl *> reached) {
  for (size_t index = 0; index < reached.size(); ++index)
    for (std::vector<const Stmt *> pending = {reached[index]->getBody()}; !pending.empty();) {
      const auto *branch = dyn_cast_or_null<IfStmt>(pending.back());
      if (bool holds = false;
          branch && branch->getCond() && !branch->getCond()->isValueDependent() &&
          branch->getCond()->EvaluateAsBooleanCondition(holds, reached[index]->getASTContext())) {
        pending.back() = holds ? branch->getThen() : branch->getElse();
        continue;
      }
      const Stmt *statement = advance(pending);
      if (const auto *assembly = dyn_cast_or_null<GCCAsmStmt>(statement);
          assembly && ptx::vendorOf(assembly->getAsmString()) == ptx::Vendor::Nvidia)
        return assembly->getAsmLoc();
      if (const FunctionDecl *used = statement ? functionUsedBy(*statement) : nullptr;
          used && used->hasBody(used) && isUserCode(*used))
        reached.insert(used);
    }
  return {};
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
    if (SourceLocation call = findNarrowMask(*function, rules, userFunctions); call.isValid())
      return SignOfCuda{call, "masks of 32 lanes"};
    if (function->hasAttr<CUDAGlobalAttr>())
      kernels.insert(function);
  }
  if (SourceLocation assembly = findReachedPtx(std::move(kernels)); assembly.isValid())
    return SignOfCuda{assembly, "inline PTX"};
  return std::nullopt;
}

} // namespace intrinsify
