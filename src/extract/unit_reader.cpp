#include "extract/unit_reader.h"

#include "extract/cuda_signs.h"
#include "extract/declarations.h"
#include "extract/error_index.h"
#include "extract/function_reader.h"
#include "extract/intrinsic_reader.h"
#include "extract/labels/label_reader.h"
#include "extract/missing_overloads.h"
#include "extract/omitted_values.h"
#include "extract/preprocessor_facts.h"
#include "extract/program_reader.h"
#include "extract/unseen_bindings.h"
#include "extract/user_code.h"
#include "extract/vendor_names.h"

#include <set>

using namespace clang;

namespace intrinsify {
namespace {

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

class UnitReader::State {
public:
  explicit State(const RuleSet &rules) : rules(rules) {}

  Unit read(ASTContext &context) {
    found_ = matchDeclarations(context, rules);
    Locator locator(context.getSourceManager(), context.getLangOpts(), tokens.emptyMacros,
                    unit_.files);
    std::vector<ParseError> blocking = findLostCode(context);
    // Nothing after a fatal error was parsed, and the rest of the file may use any macro.
    auto fatal = llvm::find_if(errors, [](const ParseError &error) { return error.isFatal; });
    if (fatal != errors.end())
      blocking = {*fatal};
    else
      readFunctions(context, locator, blocking);
    addMessages(context, locator, blocking);

    if (fatal == errors.end())
      unit_.labelled = readLabels(found_.labelled.getArrayRef(),
                                  {rules, tokens, found_.functions.getArrayRef(), errors, locator});
    addPreprocessorFacts(tokens, std::move(uses_), context, locator, unit_);
    if (context.getLangOpts().HIP)
      if (auto sign =
              findSignOfCuda(found_.functions.getArrayRef(), tokens, rules, found_.userFunctions))
        unit_.signOfCuda = {Message::Severity::Note, locator.seen(sign->place),
                            "only CUDA has " + sign->what +
                                ", so the source is read as CUDA that hipify has converted"};
    readVendorNames(context, locator);
    if (context.getLangOpts().HIP)
      for (SourceLocation call : findNarrowedMasks(found_.functions.getArrayRef(), rules))
        if (std::optional<Anchor> anchor = locator.anchorOf(call))
          unit_.configuration.narrowedMasks.push_back(*anchor);
    found_.userNames.insert_range(tokens.macros.keys());
    unit_.userNames = sorted(found_.userNames);
    unit_.userOverloads = sorted(found_.userOverloads);
    return std::move(unit_);
  }

  const RuleSet &rules;
  TokenLog tokens;
  std::vector<ParseError> errors;
  bool hasTemplateSites = false;
  bool hasLostDeviceCode = false;
  UnseenBindings unseen;

private:
  /// The errors that made Clang drop a whole device function.
  std::vector<ParseError> findLostCode(ASTContext &context) {
    const SourceManager &sources = context.getSourceManager();
    ErrorIndex index(errors, sources);
    std::vector<ParseError> causes;
    for (SourceLocation mark : tokens.deviceMarks) {
      if (found_.deviceMarks.contains(sources.getExpansionLoc(mark)))
        continue;
      hasLostDeviceCode = true;
      if (const ParseError *error = index.near(mark))
        causes.push_back(*error);
    }
    return causes;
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
    for (const FunctionDecl *function : found_.functions) {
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
      addDependentExpressions(*function, dependent_);
    }

    CallReader calls(context, rules, tokens, found_.userFunctions, locator);
    FloatKernels floatKernels(found_.functions.getArrayRef());
    std::vector<const FunctionDecl *> templates;
    std::vector<const FunctionDecl *> patternOfSite;
    std::vector<const FunctionDecl *> whole;
    for (const FunctionDecl *function : found_.functions) {
      if (broken.contains(identity(function)))
        continue;
      addIntrinsics(readIntrinsics(*function, rules, calls, locator));
      if (!function->isDependentContext() && function->getBody())
        whole.push_back(function);
      if (function->isDependentContext() && instantiated.contains(identity(function)))
        continue;
      OriginFinder origins(*function, dependent_, tokens, rules);
      FunctionSites found =
          readFunction(*function, {calls, origins, locator, *tokens.otherBuilds, floatKernels});
      const FunctionDecl *pattern =
          function->isDependentContext() ? function : function->getTemplateInstantiationPattern();
      if (pattern && (llvm::any_of(found.sites, mayComputeInFloatingPoint) ||
                      (function->isDependentContext() && found.hasForeignNames)))
        templates.push_back(pattern);
      patternOfSite.insert(patternOfSite.end(), found.sites.size(), pattern);
      uses_.inSites.insert_range(found.tokens);
      llvm::append_range(uses_.foreign, found.foreignTokens);
      llvm::move(found.sites, std::back_inserter(unit_.sites));
    }
    for (const DeclRefExpr *variable : found_.variables)
      if (llvm::none_of(brokenText, [&](SourceRange range) {
            return context.getSourceManager().isPointWithin(variable->getLocation(),
                                                            range.getBegin(), range.getEnd());
          }))
        addIntrinsics(readVariable(*variable, rules, calls));
    // The portable target loads no hazards, and they are all that needs whole functions.
    if (!rules.differences().empty())
      unit_.program = readProgram(whole, context, rules, locator);
    hasTemplateSites = !templates.empty();
    unseen = findUnseenBindings(context, templates, tokens, errors);
    for (auto [site, pattern] : llvm::zip(unit_.sites, patternOfSite)) {
      site.inTemplate = pattern != nullptr;
      unseen.describe(site, pattern);
    }
  }

  void addIntrinsics(FunctionIntrinsics found) {
    for (auto [token, intrinsic] : llvm::zip(found.tokens, found.calls))
      uses_.inSites[token] = intrinsic.call.anchor->span;
    llvm::append_range(uses_.foreign, found.foreignTokens);
    llvm::move(found.calls, std::back_inserter(unit_.intrinsics));
    llvm::move(found.assembly, std::back_inserter(unit_.assembly));
    unit_.libraryCalls.append_range(found.libraryCalls);
    unit_.hazards.append_range(found.hazards);
    unit_.operands.append_range(found.operands);
  }

  /// What host code has too, and a target reads otherwise than CUDA.
  void readVendorNames(ASTContext &context, Locator &locator) {
    unit_.names.append_range(readRenamedNames(tokens, rules, context, locator));
    if (!context.getLangOpts().HIP) {
      unit_.operands.append_range(readOmittedValues(found_, rules, context, locator));
      unit_.operands.append_range(readMissingOverloads(found_, tokens, rules, context, locator));
      unit_.operands.append_range(readVendorFields(found_, rules, locator));
    } else if (!unit_.signOfCuda) {
      unit_.signOfCuda = findConvertedType(tokens, rules, errors, locator);
    }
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

  Declarations found_;
  DependentExpressions dependent_;
  TokenUses uses_;
  Unit unit_;
};

UnitReader::UnitReader(const RuleSet &rules) : state_(std::make_unique<State>(rules)) {}
UnitReader::~UnitReader() = default;

void UnitReader::watch(Preprocessor &preprocessor, bool skipMissingHeaders) {
  state_->tokens.watch(preprocessor, state_->rules, skipMissingHeaders);
}

void UnitReader::noteError(ParseError error) { state_->errors.push_back(std::move(error)); }

void UnitReader::ignoreSkippedUses(const llvm::StringSet<> &names) {
  for (StringRef name : names.keys())
    state_->tokens.skippedNames.erase(name);
}

Unit UnitReader::read(ASTContext &context) { return state_->read(context); }
bool UnitReader::hasTemplateSites() const { return state_->hasTemplateSites; }
bool UnitReader::hasMemberTemplateSites() const { return state_->unseen.reachableThroughObjects; }
bool UnitReader::errorsMayHideInstantiations() const { return state_->unseen.behindErrors; }
bool UnitReader::hasLostDeviceCode() const { return state_->hasLostDeviceCode; }

} // namespace intrinsify
