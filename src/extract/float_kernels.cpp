#include "extract/float_kernels.h"

#include "extract/user_code.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace intrinsify {
namespace {

using Functions = llvm::DenseSet<const FunctionDecl *>;
using Calls = llvm::DenseMap<const FunctionDecl *, std::vector<const FunctionDecl *>>;

/// Looks through pointers, arrays and members.
bool mayHoldDouble(QualType whole) {
  llvm::DenseSet<const CXXRecordDecl *> seen;
  for (SmallVector<QualType> pending = {whole}; !pending.empty();) {
    const Type *type = pending.pop_back_val().getNonReferenceType().getTypePtr();
    while (type != type->getPointeeOrArrayElementType())
      type = type->getPointeeOrArrayElementType();
    if (type->isDoubleType() || type->isDependentType())
      return true;
    const CXXRecordDecl *record = type->getAsCXXRecordDecl();
    if (!record || !record->hasDefinition() || !seen.insert(record).second)
      continue;
    for (const FieldDecl *field : record->getDefinition()->fields())
      pending.push_back(field->getType());
    for (const CXXBaseSpecifier &base : record->bases())
      pending.push_back(base.getType());
  }
  return false;
}

bool takesOrGivesDouble(const FunctionDecl &function) {
  const auto *method = dyn_cast<CXXMethodDecl>(&function);
  return mayHoldDouble(function.getReturnType()) ||
         (method && method->isInstance() &&
          mayHoldDouble(method->getFunctionObjectParameterType())) ||
         llvm::any_of(function.parameters(),
                      [](const ParmVarDecl *each) { return mayHoldDouble(each->getType()); });
}

struct Body : ConstDynamicRecursiveASTVisitor {
  std::vector<const FunctionDecl *> callees;
  bool hasDoubleData = false;

  void refer(const ValueDecl *declaration) {
    if (!isUserCode(*declaration))
      return;
    if (const auto *function = dyn_cast<FunctionDecl>(declaration))
      callees.push_back(function->getCanonicalDecl());
    // Shared memory holds what the kernel put there, and a named number is no data.
    const auto *variable = dyn_cast<VarDecl>(declaration);
    if (variable && variable->hasGlobalStorage() && !variable->hasAttr<CUDASharedAttr>() &&
        !(variable->getType().isConstQualified() && variable->getType()->isArithmeticType()))
      hasDoubleData |= mayHoldDouble(variable->getType());
  }

  bool VisitStmt(const Stmt *statement) override {
    if (const auto *name = dyn_cast<DeclRefExpr>(statement))
      refer(name->getDecl());
    else if (const auto *member = dyn_cast<MemberExpr>(statement))
      refer(member->getMemberDecl());
    else if (const auto *construct = dyn_cast<CXXConstructExpr>(statement))
      refer(construct->getConstructor());
    else if (const auto *lambda = dyn_cast<LambdaExpr>(statement))
      refer(lambda->getCallOperator());
    else if (const auto *cast = dyn_cast<ExplicitCastExpr>(statement))
      hasDoubleData |= cast->getType()->isPointerType() && mayHoldDouble(cast->getType());
    return true;
  }
};

Functions closure(Functions found, Calls &edges) {
  for (std::vector<const FunctionDecl *> pending(found.begin(), found.end()); !pending.empty();) {
    const FunctionDecl *function = pending.back();
    pending.pop_back();
    for (const FunctionDecl *next : edges[function])
      if (found.insert(next).second)
        pending.push_back(next);
  }
  return found;
}

Functions findReached(ArrayRef<const FunctionDecl *> functions) {
  Calls callees;
  Calls callers;
  Functions withDoubleData;
  for (const FunctionDecl *function : functions) {
    Body body;
    if (!function->isDependentContext())
      body.TraverseDecl(function);
    function = function->getCanonicalDecl();
    for (const FunctionDecl *callee : body.callees)
      if (callee != function)
        callers[callee].push_back(function);
    callees[function].append_range(body.callees);
    if (body.hasDoubleData)
      withDoubleData.insert(function);
  }
  withDoubleData = closure(std::move(withDoubleData), callers);

  Functions kernels;
  for (const FunctionDecl *function : functions)
    if (const FunctionDecl *key = function->getCanonicalDecl();
        (function->hasAttr<CUDAGlobalAttr>() || callers[key].empty()) &&
        !withDoubleData.contains(key) && !takesOrGivesDouble(*function))
      kernels.insert(key);
  return closure(std::move(kernels), callees);
}

} // namespace

bool FloatKernels::reach(const FunctionDecl &function) {
  if (!reached_)
    reached_ = findReached(functions_);
  return reached_->contains(function.getCanonicalDecl());
}

} // namespace intrinsify
