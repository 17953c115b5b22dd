#include "extract/warp_hazards.h"

#include "extract/fragments.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"

using namespace clang;

namespace intrinsify {
namespace {

bool hasWideScope(const ClassTemplateSpecializationDecl &barrier, const RuleSet &rules) {
  const TemplateArgument &scope = barrier.getTemplateArgs()[0];
  const EnumDecl *scopes = scope.getKind() == TemplateArgument::Integral
                               ? scope.getIntegralType()->getAsEnumDecl()
                               : nullptr;
  return scopes && llvm::any_of(scopes->enumerators(), [&](const EnumConstantDecl *each) {
           return llvm::APSInt::isSameValue(each->getInitVal(), scope.getAsIntegral()) &&
                  rules.plays(each->getName(), Role::WideScope);
         });
}

/// The uses of barriers and pipelines other than those in which a whole block meets.
std::optional<Hazard> unportableWait(const CallExpr &call, const RuleSet &rules) {
  const FunctionDecl *callee = call.getDirectCallee();
  StringRef name = callee && callee->getIdentifier() ? callee->getName() : "";
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(&call)) {
    const Expr *object = member->getImplicitObjectArgument();
    if (!object)
      return std::nullopt;
    // The method may be a base class's.
    QualType type = object->IgnoreParenImpCasts()->getType();
    type = type->isPointerType() ? type->getPointeeType() : type;
    const auto *barrier = asInstanceOf(Role::Barrier, type, rules);
    if (barrier && !rules.plays(name, Role::BarrierMeeting))
      return Hazard::SplitWait;
    if (barrier && hasWideScope(*barrier, rules))
      return Hazard::WideBarrier;
    if (rules.plays(name, Role::PipelineExit) && asInstanceOf(Role::Pipeline, type, rules))
      return Hazard::PartialPipeline;
    return std::nullopt;
  }
  if (!rules.plays(name, Role::PipelineMaker) || call.getNumArgs() == 0 ||
      !asInstanceOf(Role::Pipeline, call.getType(), rules))
    return std::nullopt;
  const RecordDecl *group = call.getArg(0)->getType()->getAsRecordDecl();
  if (call.getNumArgs() == 2 && group && rules.plays(group->getName(), Role::BlockGroup))
    return std::nullopt;
  return Hazard::PartialPipeline;
}

} // namespace

std::vector<FoundHazard> findWarpHazards(const FunctionDecl &function, const RuleSet &rules) {
  std::vector<FoundHazard> hazards;
  // A template's loops show their bounds only in its instantiations.
  if (function.isDependentContext() || rules.differences().empty())
    return hazards;
  for (SourceLocation place :
       findFragmentPositions(function.getBody(), function.getASTContext(), rules))
    hazards.push_back({Hazard::FragmentPosition, place});
  forEachStatement(function.getBody(), [&](const Stmt &statement) {
    const auto *call = dyn_cast<CallExpr>(&statement);
    if (std::optional<Hazard> wait = call ? unportableWait(*call, rules) : std::nullopt)
      hazards.push_back({*wait, call->getExprLoc()});
    else if (isa<CUDAKernelCallExpr>(statement) && sideOf(function) == Side::Device)
      hazards.push_back({Hazard::DeviceLaunch, statement.getBeginLoc()});
  });
  return hazards;
}

} // namespace intrinsify
