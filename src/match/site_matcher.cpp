#include "match/site_matcher.h"

#include "match/cuda_signs.h"
#include "match/error_index.h"
#include "match/function_reader.h"
#include "match/intrinsic_reader.h"
#include "match/labels/label_reader.h"
#include "match/unseen_bindings.h"
#include "match/user_code.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "llvm/ADT/SetVector.h"

#include <set>

using namespace clang;
using namespace clang::ast_matchers;

namespace intrinsify {
namespace {

AST_MATCHER(Decl, isInUserCode) { return isUserCode(Node); }

AST_MATCHER(FunctionDecl, runsOnDevice) { return sideOf(Node) != Side::Host; }

AST_MATCHER(FunctionDecl, isLabelled) { return !llvmLabelOf(Node).empty(); }

AST_MATCHER_P(NamedDecl, hasTableName, const RuleSet *, rules) {
  return Node.getIdentifier() && !rules->lookup(Node.getName()).empty();
}

/// Whether a call with only numbers for arguments could reach `function`.
bool acceptsNumbers(const FunctionDecl &function) {
  return llvm::none_of(function.parameters(), [](const ParmVarDecl *parameter) {
    QualType type = parameter->getType().getNonReferenceType();
    return type->isRecordType() || type->getAs<TemplateSpecializationType>();
  });
}

/// False for the likes of `min(i + 1, n)`, which no instantiation gives anything to edit.
bool mayComputeInFloatingPoint(const Site &site) {
  return llvm::any_of(site.nodes, [](const Node &node) {
    return node.type != ValueType::Integer || node.origin.generic;
  });
}

std::vector<std::string> sorted(const llvm::StringSet<> &names) {
  std::vector<std::string> result(names.keys().begin(), names.keys().end());
  llvm::sort(result);
  return result;
}

} // namespace

class SiteMatcher::State : public MatchFinder::MatchCallback {
public:
  explicit State(const RuleSet &rules) : rules(rules) {}

  void registerMatchers(MatchFinder &finder) {
    finder.addMatcher(functionDecl(isDefinition(), isInUserCode(), unless(isImplicit()),
                                   unless(isDefaulted()), unless(isDeleted()), runsOnDevice())
                          .bind("device"),
                      this);
    finder.addMatcher(
        decl(anyOf(hasAttr(attr::CUDADevice), hasAttr(attr::CUDAGlobal)), isInUserCode())
            .bind("marked"),
        this);
    finder.addMatcher(namedDecl(hasTableName(&rules), isInUserCode(),
                                unless(anyOf(usingDecl(), isImplicit(), functionTemplateDecl())))
                          .bind("namesake"),
                      this);
    // Such a constant may stand in a type or a default argument, outside any function's body.
    if (llvm::any_of(rules.rules(), std::mem_fn(&Rule::isVariable)))
      finder.addMatcher(
          declRefExpr(to(varDecl(hasTableName(&rules), unless(isInUserCode())))).bind("variable"),
          this);
    finder.addMatcher(functionDecl(isLabelled(), isInUserCode()).bind("labelled"), this);
  }

  void run(const MatchFinder::MatchResult &result) override {
    if (const auto *function = result.Nodes.getNodeAs<FunctionDecl>("device")) {
      functions_.insert(function);
    } else if (const auto *variable = result.Nodes.getNodeAs<DeclRefExpr>("variable")) {
      variables_.push_back(variable);
    } else if (const auto *labelled = result.Nodes.getNodeAs<FunctionDecl>("labelled")) {
      labelled_.insert(labelled);
    } else if (const auto *marked = result.Nodes.getNodeAs<Decl>("marked")) {
      for (const Attr *attribute : marked->attrs())
        if (isa<CUDADeviceAttr, CUDAGlobalAttr>(attribute))
          keptMarks_.insert(result.SourceManager->getExpansionLoc(attribute->getLocation()));
    } else {
      addNamesake(*result.Nodes.getNodeAs<NamedDecl>("namesake"));
    }
  }

  Unit finish(ASTContext &context) {
    Locator locator(context.getSourceManager(), context.getLangOpts(), unit_.files);
    listFiles(context, locator);
    std::vector<ParseError> blocking = findLostCode(context);
    // Nothing after a fatal error was parsed, and the rest of the file may use any macro.
    auto fatal = llvm::find_if(errors, [](const ParseError &error) { return error.isFatal; });
    if (fatal != errors.end())
      blocking = {*fatal};
    else
      readFunctions(context, locator, blocking);
    addMessages(context, locator, blocking);

    if (fatal == errors.end())
      unit_.labelled = readLabels(labelled_.getArrayRef(),
                                  {rules, tokens, functions_.getArrayRef(), errors, locator});
    listOtherUses(locator);
    for (SourceLocation name : tokens.skippedCandidates)
      if (std::optional<Span> span = locator.spelled(name))
        unit_.skippedCandidates.push_back(*span);
    for (const auto &[name, length, header, isReplaced] : tokens.vendorIncludes)
      if (std::optional<Span> span = locator.spelled(name))
        unit_.includes.push_back(
            {{span->file, span->begin, span->begin + length}, header, isReplaced});
    // A new name may show in a string, as hipify's would, but must not make another identifier.
    for (const auto &[place, name, value] : tokens.renamed)
      if (std::optional<Span> span = locator.spelled(place);
          span && !tokens.quotedTokens.lookup(context.getSourceManager().getSpellingLoc(place)))
        unit_.gaps.push_back({GapSite::Kind::Name, name, value, {*span, *span}});
    if (context.getLangOpts().HIP)
      if (auto sign = findSignOfCuda(functions_.getArrayRef(), tokens, rules, userFunctions_))
        unit_.signOfCuda = {Message::Severity::Note, locator.seen(sign->place),
                            "only CUDA has " + sign->what +
                                ", so the source is read as CUDA that hipify has converted"};
    userNames_.insert_range(tokens.macros.keys());
    unit_.userNames = sorted(userNames_);
    unit_.userOverloads = sorted(userOverloads_);
    return std::move(unit_);
  }

  const RuleSet &rules;
  TokenLog tokens;
  std::vector<ParseError> errors;
  bool hasTemplateSites = false;
  bool hasLostDeviceCode = false;
  UnseenBindings unseen;

private:
  void addNamesake(const NamedDecl &declaration) {
    const auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (function)
      userFunctions_.insert(declaration.getName());
    // Anything but a global function hides the library's overloads rather than joining them.
    if (!function || !function->getDeclContext()->getRedeclContext()->isTranslationUnit())
      userNames_.insert(declaration.getName());
    if (function && !isa<CXXMethodDecl>(function) && function->isDefined() &&
        sideOf(*function) != Side::Host && acceptsNumbers(*function))
      userOverloads_.insert(declaration.getName());
  }

  void listFiles(ASTContext &context, Locator &locator) {
    const SourceManager &sources = context.getSourceManager();
    // The ranges of the declarations that an `#include` must not be put into.
    std::map<std::pair<FileID, unsigned>, unsigned> declarations;
    for (const Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
      if (isUserCode(*declaration))
        declarations[sources.getDecomposedExpansionLoc(declaration->getEndLoc())] =
            sources.getFileOffset(sources.getExpansionLoc(declaration->getBeginLoc()));
    for (FileID file : tokens.files) {
      std::optional<uint32_t> index = locator.indexOf(file);
      for (FileID inner = file; index && sources.getIncludeLoc(inner).isValid();) {
        auto position = sources.getDecomposedExpansionLoc(sources.getIncludeLoc(inner));
        inner = position.first;
        auto next = declarations.lower_bound(position);
        if (next != declarations.end() && next->first.first == inner &&
            next->second < position.second)
          if (std::optional<uint32_t> host = locator.indexOf(inner))
            unit_.files[*index].includeHost = *host;
      }
    }
  }

  void listOtherUses(Locator &locator) {
    std::set<Span> uses;
    for (SourceLocation name : tokens.names)
      if (std::optional<Span> span =
              siteTokens_.contains(name) ? std::nullopt : locator.spelled(name))
        uses.insert(*span);
    for (SourceLocation token : foreignTokens_)
      siteTokens_.erase(token);
    for (SourceLocation token :
         llvm::concat<const SourceLocation>(tokens.literals, foreignTokens_)) {
      Span own = siteTokens_.lookup(token);
      for (Span place : locator.trace(token))
        if (place.file != own.file || place.begin < own.begin || place.end > own.end)
          uses.insert(place);
    }
    unit_.otherUses.assign(uses.begin(), uses.end());
  }

  /// The errors that made Clang drop a whole device function.
  std::vector<ParseError> findLostCode(ASTContext &context) {
    const SourceManager &sources = context.getSourceManager();
    ErrorIndex index(errors, sources);
    std::vector<ParseError> causes;
    for (SourceLocation mark : tokens.deviceMarks) {
      if (keptMarks_.contains(sources.getExpansionLoc(mark)))
        continue;
      hasLostDeviceCode = true;
      if (const ParseError *error = index.near(mark))
        causes.push_back(*error);
    }
    return causes;
  }

  /// Returns where it begins. Asking Clang, for each operator of a long sum, would be quadratic.
  SourceLocation collectDependent(const Stmt *statement) {
    if (!statement)
      return {};
    // Children go first, so that a value wins over a pack or a list that has the same range.
    SourceLocation begin;
    for (const Stmt *child : statement->children())
      if (SourceLocation first = collectDependent(child); begin.isInvalid())
        begin = first;
    if (!isa<BinaryOperator>(statement))
      begin = statement->getBeginLoc();
    if (const auto *expression = dyn_cast<Expr>(statement);
        expression && expression->isTypeDependent())
      dependent_.try_emplace({begin, expression->getEndLoc()}, expression);
    return begin;
  }

  void readFunctions(ASTContext &context, Locator &locator, std::vector<ParseError> &blocking) {
    ErrorIndex index(errors, context.getSourceManager());
    // One broken instantiation spoils the source that all of them share.
    llvm::DenseSet<SourceLocation> broken;
    std::vector<SourceRange> brokenText;
    llvm::DenseSet<SourceLocation> instantiated;
    auto identity = [](const FunctionDecl *function) {
      return writtenForm(function)->getLocation();
    };
    for (const FunctionDecl *function : functions_) {
      std::vector<ParseError> touching = index.touching(*function);
      if (!touching.empty() && broken.insert(identity(function)).second) {
        llvm::append_range(blocking, touching);
        brokenText.push_back(function->getSourceRange());
      }
      if (!function->isDependentContext()) {
        if (function->getBody())
          instantiated.insert(identity(function));
        continue;
      }
      collectDependent(function->getBody());
      if (const auto *constructor = dyn_cast<CXXConstructorDecl>(function))
        for (const CXXCtorInitializer *initializer : constructor->inits())
          collectDependent(initializer->getInit());
    }

    CallReader calls(context, rules, tokens, userFunctions_, locator);
    std::vector<const FunctionDecl *> templates;
    std::vector<const FunctionDecl *> patternOfSite;
    for (const FunctionDecl *function : functions_) {
      if (broken.contains(identity(function)))
        continue;
      addIntrinsics(readIntrinsics(*function, rules, calls, locator));
      if (function->isDependentContext() && instantiated.contains(identity(function)))
        continue;
      OriginFinder origins(*function, dependent_, tokens, rules);
      FunctionSites found = readFunction(*function, {calls, origins, locator});
      const FunctionDecl *pattern =
          function->isDependentContext() ? function : function->getTemplateInstantiationPattern();
      if (pattern && (llvm::any_of(found.sites, mayComputeInFloatingPoint) ||
                      (function->isDependentContext() && found.hasForeignNames)))
        templates.push_back(pattern);
      patternOfSite.insert(patternOfSite.end(), found.sites.size(), pattern);
      siteTokens_.insert_range(found.tokens);
      llvm::append_range(foreignTokens_, found.foreignTokens);
      llvm::move(found.sites, std::back_inserter(unit_.sites));
    }
    for (const DeclRefExpr *variable : variables_)
      if (llvm::none_of(brokenText, [&](SourceRange range) {
            return context.getSourceManager().isPointWithin(variable->getLocation(),
                                                            range.getBegin(), range.getEnd());
          }))
        addIntrinsics(readVariable(*variable, rules, calls));
    hasTemplateSites = !templates.empty();
    unseen = findUnseenBindings(context, templates, tokens, errors);
    for (auto [site, pattern] : llvm::zip(unit_.sites, patternOfSite)) {
      site.inTemplate = pattern != nullptr;
      site.mayLackInstantiations = unseen.templates.contains(pattern);
    }
  }

  void addIntrinsics(FunctionIntrinsics found) {
    for (auto [token, intrinsic] : llvm::zip(found.tokens, found.calls))
      siteTokens_[token] = intrinsic.call.anchor->span;
    llvm::append_range(foreignTokens_, found.foreignTokens);
    llvm::move(found.calls, std::back_inserter(unit_.intrinsics));
    llvm::move(found.assembly, std::back_inserter(unit_.assembly));
    llvm::move(found.gaps, std::back_inserter(unit_.gaps));
  }

  void addMessages(ASTContext &context, Locator &locator, ArrayRef<ParseError> blocking) {
    const SourceManager &sources = context.getSourceManager();
    for (const auto &[location, name] : tokens.missingHeaders)
      unit_.messages.push_back({Message::Severity::Note, locator.seen(location),
                                "'" + name + "' was not found; code that needs it is left alone"});
    constexpr size_t maxErrors = 20;
    std::set<std::pair<SourceLocation, StringRef>> reported;
    for (const ParseError &error : blocking) {
      if (!reported.emplace(sources.getFileLoc(error.location), error.text).second)
        continue;
      unit_.messages.push_back(
          {Message::Severity::Error, locator.seen(error.location), error.text});
      if (reported.size() == maxErrors)
        break;
    }
  }

  llvm::SetVector<const FunctionDecl *> functions_;
  std::vector<const DeclRefExpr *> variables_;
  llvm::SetVector<const FunctionDecl *> labelled_;
  llvm::DenseSet<SourceLocation> keptMarks_;
  llvm::StringSet<> userFunctions_;
  llvm::StringSet<> userOverloads_;
  llvm::StringSet<> userNames_;
  DependentExpressions dependent_;
  llvm::DenseMap<SourceLocation, Span> siteTokens_;
  std::vector<SourceLocation> foreignTokens_;
  Unit unit_;
};

SiteMatcher::SiteMatcher(const RuleSet &rules) : state_(std::make_unique<State>(rules)) {}
SiteMatcher::~SiteMatcher() = default;

void SiteMatcher::watch(Preprocessor &preprocessor, bool skipMissingHeaders) {
  state_->tokens.watch(preprocessor, state_->rules, skipMissingHeaders);
}

void SiteMatcher::noteError(ParseError error) { state_->errors.push_back(std::move(error)); }

void SiteMatcher::registerMatchers(MatchFinder &finder) { state_->registerMatchers(finder); }

void SiteMatcher::matchUserCode(ASTContext &context) {
  std::vector<Decl *> scope;
  for (Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
    if (isUserCode(*declaration))
      scope.push_back(declaration);
  context.setTraversalScope(scope);
  MatchFinder finder;
  registerMatchers(finder);
  finder.matchAST(context);
}

Unit SiteMatcher::finish(ASTContext &context) { return state_->finish(context); }
bool SiteMatcher::hasTemplateSites() const { return state_->hasTemplateSites; }
bool SiteMatcher::hasMemberTemplateSites() const { return state_->unseen.reachableThroughObjects; }
bool SiteMatcher::errorsMayHideInstantiations() const { return state_->unseen.behindErrors; }
bool SiteMatcher::hasLostDeviceCode() const { return state_->hasLostDeviceCode; }

} // namespace intrinsify
