#include "frontend/body_skipper.h"

#include "extract/unit_reader.h"
#include "extract/user_code.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace intrinsify {
namespace {

bool mentionsUserTemplate(ArrayRef<TemplateArgument> arguments);

/// Whether library code that is given `type` can instantiate a template of the user's.
bool mentionsUserTemplate(QualType type) {
  const CXXRecordDecl *record =
      type.getNonReferenceType()->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
  if (!record)
    return false;
  if (!isUserCode(*record)) {
    const auto *specialization = dyn_cast<ClassTemplateSpecializationDecl>(record);
    return specialization && mentionsUserTemplate(specialization->getTemplateArgs().asArray());
  }
  if (record->isLambda())
    return record->isGenericLambda();
  return isa<ClassTemplateSpecializationDecl>(record) || record->getMemberSpecializationInfo() ||
         llvm::any_of(record->decls(), llvm::IsaPred<FunctionTemplateDecl>) ||
         (record->hasDefinition() && llvm::any_of(record->bases(), [](const auto &base) {
            return mentionsUserTemplate(base.getType());
          }));
}

bool mentionsUserTemplate(ArrayRef<TemplateArgument> arguments) {
  return llvm::any_of(arguments, [](const TemplateArgument &argument) {
    if (argument.getKind() == TemplateArgument::Pack)
      return mentionsUserTemplate(argument.pack_elements());
    return argument.getKind() == TemplateArgument::Type &&
           mentionsUserTemplate(argument.getAsType());
  });
}

} // namespace

void jumpOverBody(Preprocessor &preprocessor) {
  auto *lexer = static_cast<Lexer *>(preprocessor.getCurrentLexer());
  if (!lexer || lexer->getCurrentBufferOffset() == 0 || lexer->getBufferLocation()[-1] != '{')
    return;
  StringRef text = lexer->getBuffer();
  Lexer scout(lexer->getFileLoc(), preprocessor.getLangOpts(), text.begin(),
              lexer->getBufferLocation(), text.end());
  unsigned depth = 1;
  // Each branch of a conditional must close the braces that it opens.
  SmallVector<unsigned> branchDepths;
  for (Token token; !scout.LexFromRawLexer(token);) {
    if (token.is(tok::l_brace)) {
      ++depth;
    } else if (token.is(tok::r_brace) && --depth == 0) {
      if (branchDepths.empty())
        lexer->seek(scout.getCurrentBufferOffset() - 1, false);
      return;
    } else if (token.is(tok::hash)) {
      scout.LexFromRawLexer(token);
      StringRef directive = token.is(tok::raw_identifier) ? token.getRawIdentifier() : "";
      if (directive.starts_with("if"))
        branchDepths.push_back(depth);
      else if (!(directive.starts_with("el") || directive == "endif") || branchDepths.empty() ||
               branchDepths.back() != depth)
        return;
      else if (directive == "endif")
        branchDepths.pop_back();
    }
  }
}

bool BodySkipper::shouldSkip(const Decl &declaration) {
  if (level_ == Bodies::All)
    return false;
  if (!isUserCode(declaration))
    return true;
  const FunctionDecl *function = declaration.getAsFunction();
  if (level_ == Bodies::User || !function)
    return false;

  bool isDevice = sideOf(*function) != Side::Host;
  if (function->isTemplated()) {
    // Host code instantiates templates, so it matters from the first one that is on the device.
    sawDeviceTemplate_ |= isDevice;
    const SourceManager &sources = function->getASTContext().getSourceManager();
    userBodyMayInstantiate_ |=
        sawDeviceTemplate_ && lastSkipped_.isValid() &&
        sources.isBeforeInTranslationUnit(function->getFirstDecl()->getLocation(), lastSkipped_);
    return false;
  }
  if (isDevice || sawDeviceTemplate_)
    return false;
  lastSkipped_ = function->getLocation();
  return true;
}

void BodySkipper::noteInstantiation(const FunctionDecl &function) {
  if (!function.hasSkippedBody() || libraryBodyMayInstantiate_)
    return;
  if (const TemplateArgumentList *arguments = function.getTemplateSpecializationArgs())
    libraryBodyMayInstantiate_ |= mentionsUserTemplate(arguments->asArray());
  if (const auto *owner = dyn_cast<ClassTemplateSpecializationDecl>(function.getDeclContext()))
    libraryBodyMayInstantiate_ |= mentionsUserTemplate(owner->getTemplateArgs().asArray());
}

Bodies BodySkipper::levelNeeded(const UnitReader &reader) const {
  if (reader.hasMemberTemplateSites() && libraryBodyMayInstantiate_)
    return Bodies::All;
  if (lastSkipped_.isValid() &&
      (reader.hasLostDeviceCode() || (reader.hasTemplateSites() && userBodyMayInstantiate_)))
    return Bodies::User;
  return level_;
}

} // namespace intrinsify
