#include "extract/program_reader.h"

#include "extract/graph_reader.h"
#include "extract/launch_reader.h"
#include "extract/shared_variables.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"

using namespace clang;

namespace intrinsify {
namespace {

/// Only through these can one thread of a block depend on another.
bool involvesOtherThreads(const Stmt &statement, const RuleSet &rules) {
  if (const auto *expression = dyn_cast<Expr>(&statement);
      expression && !expression->getType().isNull() && expression->getType().isVolatileQualified())
    return true;
  const auto *name = dyn_cast<DeclRefExpr>(&statement);
  if (isa<GCCAsmStmt, AtomicExpr>(statement) || (name && isShared(*name->getDecl())))
    return true;
  const auto *call = dyn_cast<CallExpr>(&statement);
  const FunctionDecl *callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || isUserCode(*callee))
    return false;
  std::string known = libraryName(*call);
  return known.contains("::") || llvm::any_of(ArrayRef{Role::BlockBarrier, Role::WarpBarrier,
                                                       Role::Exchange, Role::Poll, Role::Atomic},
                                              [&](Role role) { return rules.plays(known, role); });
}

} // namespace

int64_t bytesOf(QualType type, const ASTContext &context) {
  if (type->isReferenceType())
    type = context.VoidPtrTy;
  if (type->isIncompleteType() || type->isDependentType() || type->isFunctionType() ||
      type->isPlaceholderType() || type->isUndeducedType() || !type->isConstantSizeType())
    return 0;
  const RecordDecl *record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return record && record->isInvalidDecl() ? 0 : context.getTypeSizeInChars(type).getQuantity();
}

ProgramIndex::ProgramIndex(ArrayRef<const FunctionDecl *> functions, Program &program)
    : program_(program) {
  for (auto [index, function] : llvm::enumerate(functions))
    functions_[function->getCanonicalDecl()] = index;
}

uint32_t ProgramIndex::functionOf(const FunctionDecl *function) const {
  return function ? functions_.lookup_or(function->getCanonicalDecl(), none) : none;
}

uint32_t ProgramIndex::addTemporary(const FunctionDecl &function, int64_t bytes) {
  program_.variables.push_back({Variable::Storage::Local, functionOf(&function), bytes});
  return program_.variables.size() - 1;
}

uint32_t ProgramIndex::variableOf(const VarDecl &variable) {
  using enum Variable::Storage;
  // All arrays of dynamic shared memory are one.
  bool isDynamic = isShared(variable) && variable.getType()->isIncompleteArrayType();
  auto [entry, isNew] = variables_.try_emplace(isDynamic ? nullptr : variable.getCanonicalDecl(),
                                               program_.variables.size());
  if (isNew)
    program_.variables.push_back({isShared(variable)           ? Shared
                                  : variable.hasLocalStorage() ? Local
                                                               : Global,
                                  functionOf(dyn_cast<FunctionDecl>(variable.getDeclContext())),
                                  bytesOf(variable.getType(), variable.getASTContext())});
  return entry->second;
}

uint32_t ProgramIndex::thisOf(const FunctionDecl &function) {
  const auto *outer = dyn_cast_or_null<FunctionDecl>(function.getParentFunctionOrMethod());
  if (outer && isLambdaCallOperator(&function))
    return thisOf(*outer);
  auto [entry, isNew] = variables_.try_emplace(&function);
  if (isNew)
    entry->second = addTemporary(
        function, bytesOf(function.getASTContext().VoidPtrTy, function.getASTContext()));
  return entry->second;
}

Program readProgram(ArrayRef<const FunctionDecl *> functions, ASTContext &context,
                    const RuleSet &rules, Locator &locator) {
  Program program;
  if (llvm::none_of(functions, [&](const FunctionDecl *function) {
        return findStatement(function->getBody(),
                             [&](const Stmt &each) { return involvesOtherThreads(each, rules); });
      }))
    return program;
  ProgramIndex index(functions, program);
  for (const FunctionDecl *function : functions)
    program.functions.push_back(readGraph(*function, index, rules, locator));
  program.launches = readLaunches(context, index, rules, locator);
  return program;
}

} // namespace intrinsify
