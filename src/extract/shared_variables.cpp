#include "extract/shared_variables.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/ParsedAttrInfo.h"
#include "clang/Sema/ParsedAttr.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr const char *annotation = "intrinsify_shared";

/// nvcc lets a function's shared variable have a constructor, and does not run it. Clang discards
/// the variable with all its uses. So our parse of CUDA adds this attribute to `__shared__`, and
/// makes a plain device variable of one that may have a constructor.
struct MayHaveConstructor : ParsedAttrInfo {
  MayHaveConstructor() {
    static constexpr Spelling spellings[] = {{ParsedAttr::AS_GNU, annotation}};
    Spellings = spellings;
  }

  AttrHandling handleDeclAttribute(Sema &, Decl *declaration, const ParsedAttr &) const override {
    auto *variable = dyn_cast<VarDecl>(declaration);
    if (!variable || !variable->isLocalVarDecl() || variable->hasExternalStorage() ||
        !(variable->getType()->isDependentType() ||
          variable->getType()->getBaseElementTypeUnsafe()->isRecordType()))
      return AttributeApplied;
    ASTContext &context = variable->getASTContext();
    variable->dropAttr<CUDASharedAttr>();
    variable->setStorageClass(SC_Static);
    variable->addAttr(CUDADeviceAttr::CreateImplicit(context));
    variable->addAttr(AnnotateAttr::CreateImplicit(context, annotation, nullptr, 0));
    return AttributeApplied;
  }
};

const ParsedAttrInfoRegistry::Add<MayHaveConstructor> registration(annotation, "");

} // namespace

bool isShared(const Decl &variable) {
  const auto *note = variable.getAttr<AnnotateAttr>();
  return variable.hasAttr<CUDASharedAttr>() || (note && note->getAnnotation() == annotation);
}

} // namespace intrinsify
